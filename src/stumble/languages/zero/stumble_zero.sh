# Builds with Zero 0.1, whose own linker refuses some programs that its object files can hold, such as those
# that use `std.fs`. It says CGEN004, and then the C compiler links.
zero=$1 cc=$2 source=$3 exe=$4

said=$("$zero" build --emit exe --out "$exe" "$source" 2>&1) && exit
case $said in
*CGEN004*) "$zero" build --emit obj --out solution.o "$source" && "$cc" -o "$exe" solution.o ;;
*) printf '%s\n' "$said" >&2 && exit 1 ;;
esac
