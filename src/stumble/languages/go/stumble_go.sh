# `go build` needs a cache that it can write to, which one attempt could poison for the next. So the standard
# library is compiled once, into a folder that attempts can only read, and the compiler is called directly.
set -eu
action=$1
shift

if [ "$action" = prepare ]; then
    export GOCACHE="$PWD/cache"
    # The packages for networks, tools, tests and file formats would make the wait several times as long.
    wanted='^(bufio|bytes|cmp|container/.*|context|crypto/(md5|sha1|sha256)|encoding(/(base..|binary|csv|hex|json))?'
    wanted="$wanted|errors|flag|fmt|hash.*|html|io.*|iter|log|maps|math.*|os|path.*|reflect|regexp.*|runtime(/debug)?"
    wanted="$wanted|slices|sort|strconv|strings|sync.*|text/(scanner|tabwriter)|time|unicode.*|unique)\$"
    "$GO" list -deps -export -f '{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}' \
        $("$GO" list std | grep -E "$wanted" | grep -v internal) >archives
    while read -r package archive; do
        mkdir -p "$(dirname "$GO_ARCHIVES/$package")"
        cp "$archive" "$GO_ARCHIVES/$package.a"
    done <archives
    exit
fi

"$GO_COMPILE" -p main -complete -errorurl -dwarf=false -trimpath "$PWD" -I "$GO_ARCHIVES" -pack -o solution.a "$@"
if [ "$action" = build ]; then
    "$GO_LINK" -s -w -L "$GO_ARCHIVES" -o solution.exe solution.a
    rm solution.a
fi
