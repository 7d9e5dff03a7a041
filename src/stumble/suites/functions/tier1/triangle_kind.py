def triangle_kind(a: int, b: int, c: int) -> str:
    short, middle, longest = sorted((a, b, c))
    if longest >= short + middle:
        return "impossible"
    excess = longest**2 - middle**2 - short**2
    if excess == 0:
        return "right"
    return "acute" if excess < 0 else "obtuse"
