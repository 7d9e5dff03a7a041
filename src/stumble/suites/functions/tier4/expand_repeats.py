import re


def expand_repeats(packed: str) -> str:
    groups = [""]
    for token, count in re.findall(r"(\D)(\d*)", packed):
        if token == "(":
            groups.append("")
        else:
            item = groups.pop() if token == ")" else token
            groups[-1] += item * int(count or 1)
    return groups[0]
