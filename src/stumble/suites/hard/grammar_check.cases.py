from grammar_check import solve


def derive(rng, rules, limit):
    text = "A"
    for _ in range(30):
        capital = next((char for char in text if char.isupper()), None)
        bodies = [body for head, body in rules if head == capital]
        if not bodies:
            break
        if len(text) > limit - 2:
            bodies = sorted(bodies, key=lambda body: sum(map(str.isupper, body)))[:1]
        text = text.replace(capital, rng.choice(bodies), 1)
    return "".join(filter(str.islower, text))[:limit]


def make(rng, size):
    if size == 4:
        rules = [("A", "AA"), ("A", "a"), ("A", "AAA"), ("A", rng.choice(["a", "aA", "Aa"])), ("A", "bB")]
        words = ["a" * rng.randint(14, 16), "aab"]
    else:
        capitals = "ABCDE"[: min(5, 1 + size // 3)]
        rules = []
        for number in range(size):
            symbols = "abcd" if number < len(capitals) - 1 else capitals * 2 + "aabcd"
            body = "".join(rng.choices(symbols, k=rng.choice([0, 1, 1, 2, 2, 2, 3, 3, 4])))
            rules.append((capitals[number % len(capitals)], body))
        words = []
        for _ in range(12):
            word = derive(rng, rules, 6)
            at = rng.randint(0, len(word))
            words.append(rng.choice([word, word, word[:at], word[:at] + rng.choice("abcd") + word[at:]]))
    rng.shuffle(rules)
    yield from (f"{head} -> {body or '-'}" for head, body in rules)
    yield from (f"? {word or '-'}" for word in dict.fromkeys(words))


def cases(rng):
    for size in (3, 5, 6, 7, 8, 9, 10, 11, 12, 4):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}
