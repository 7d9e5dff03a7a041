def balanced_ternary(n: int) -> str:
    higher, digit = divmod(n + 1, 3)
    return (balanced_ternary(higher) if higher else "") + "-0+"[digit]
