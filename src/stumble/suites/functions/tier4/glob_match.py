def glob_match(pattern: str, path: str) -> bool:
    if not pattern:
        return not path
    crosses = pattern.startswith("**")
    usable = path != "" and (crosses or path[0] != "/")
    if pattern[0] == "*":
        rest = pattern[2:] if crosses else pattern[1:]
        return glob_match(rest, path) or (usable and glob_match(pattern, path[1:]))
    fits = usable if pattern[0] == "?" else path.startswith(pattern[0])
    return fits and glob_match(pattern[1:], path[1:])
