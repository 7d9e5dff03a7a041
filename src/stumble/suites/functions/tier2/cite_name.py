def cite_name(full_name: str) -> str:
    *given, family = full_name.split()
    initials = "".join(f" {word[0].upper()}." for word in given)
    return family.capitalize() + ("," + initials if given else "")
