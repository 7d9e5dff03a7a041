from itertools import zip_longest


def compare_versions(first: str, second: str) -> int:
    for a, b in zip_longest(map(int, first.split(".")), map(int, second.split(".")), fillvalue=0):
        if a != b:
            return -1 if a < b else 1
    return 0
