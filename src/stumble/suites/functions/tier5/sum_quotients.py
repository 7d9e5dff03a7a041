import re


def quotient(row: str) -> int:
    if not re.fullmatch("[0-9]{1,9}/[0-9]{1,9}", row):
        raise ValueError("malformed")
    dividend, divisor = map(int, row.split("/"))
    if divisor == 0:
        raise ValueError("zero divisor")
    if dividend % divisor:
        raise ValueError("inexact")
    return dividend // divisor


def sum_quotients(rows: list[str], allowed: int) -> int:
    total = reported = 0
    for number, row in enumerate(rows, start=1):
        try:
            total += quotient(row)
        except ValueError as reason:
            print(f"row {number}: {reason}")
            reported += 1
            if reported > allowed:
                raise
    return total
