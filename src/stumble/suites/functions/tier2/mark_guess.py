from collections import Counter


def mark_guess(secret: str, guess: str) -> str:
    pairs = list(zip(secret, guess, strict=True))
    unused = Counter(wanted for wanted, letter in pairs if wanted != letter)
    marks = ""
    for wanted, letter in pairs:
        if wanted == letter:
            marks += "="
        elif unused[letter] > 0:
            unused[letter] -= 1
            marks += "?"
        else:
            marks += "."
    return marks
