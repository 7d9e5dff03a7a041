from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Deposit:
    amount: int


@dataclass
class Withdrawal:
    amount: int


@dataclass
class Interest:
    percent: int


Posting = Deposit | Withdrawal | Interest


def post(balance: int, posting: Posting) -> int:
    figure = posting.percent if isinstance(posting, Interest) else posting.amount
    if figure <= 0:
        raise ValueError("a posting must be positive")
    if not isinstance(posting, Withdrawal):
        added = balance * figure // 100 if isinstance(posting, Interest) else figure
        print(f"in {added} = {balance + added}")
        return balance + added
    if figure > balance:
        print(f"declined {figure}")
        return balance
    print(f"out {figure} = {balance - figure}")
    return balance - figure


def run_ledger(opening: int, postings: list[Posting]) -> int:
    balance = opening
    for posting in postings:
        balance = post(balance, posting)
    return balance
