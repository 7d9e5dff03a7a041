def check_rack(*rolls: int) -> None:
    standing = 10
    for pins in rolls:
        if not 0 <= pins <= standing:
            raise ValueError(f"a roll cannot take {pins} pins")
        standing = standing - pins or 10


def running_totals(frames: int, rolls: list[int]) -> list[int]:
    totals, total, start, end = [], 0, 0, 0
    for _ in range(frames):
        strike = rolls[start] == 10
        end = start + (3 if strike or rolls[start] + rolls[start + 1] == 10 else 2)
        check_rack(*rolls[start:end])
        total += sum(rolls[start:end])
        totals.append(total)
        start += 1 if strike else 2
    if end != len(rolls):
        raise ValueError("too few or too many rolls")
    return totals


def score_bowling(frames: int, rolls: list[int]) -> int:
    totals = running_totals(frames, rolls)
    for number, total in enumerate(totals, start=1):
        print(f"frame {number}: {total}")
    return totals[-1]
