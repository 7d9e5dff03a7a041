VALUES = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50}
VALUES |= {"XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


def to_roman(number: int) -> str:
    numeral = ""
    for symbol, value in VALUES.items():
        times, number = divmod(number, value)
        numeral += symbol * times
    return numeral


def parse_roman(numeral: str) -> int:
    for number in range(1, 4000):
        if to_roman(number) == numeral:
            return number
    raise ValueError(f"{numeral!r} is not a standard numeral")
