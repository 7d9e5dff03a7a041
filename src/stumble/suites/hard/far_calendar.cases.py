from far_calendar import solve


def make(rng, size):
    lengths = [rng.randint(3, 12 if size < 3 else 7) for _ in range(size)]
    years, week = rng.randint(1, 5 if size < 3 else 3), rng.randint(2, 7 if size < 4 else 4)
    leap_month = rng.randint(1, size)
    yield " ".join(map(str, lengths))
    yield f"{years} {leap_month} {week}"
    holidays = [f"{month + 1}-{rng.choice([1, length, length + 1])}" for month, length in enumerate(lengths)]
    weekend = rng.sample(range(week), min(week // 2, (sum(lengths) - size - 1) // (sum(lengths) // week + 1)))
    yield " ".join(["off", *map(str, weekend), *holidays])

    def date(far):
        year = rng.randint(2, 10**9 if rng.random() < far else 7)
        month = rng.randint(1, size)
        return year, month, rng.randint(1, lengths[month - 1] + (year % years == 0 and month == leap_month))

    def written(*dates):
        return " ".join("-".join(map(str, each)) for each in sorted(dates))

    def some(items):
        return ",".join(map(str, rng.sample(items, min(len(items), rng.randint(1, 3)))))

    for turn in range(5):
        ordinals = [f"{day}{tail}" for day in range(week) for tail in ("", "", "#1", "#2", "#-1", "#-2")]
        choices = [
            (0.25, f"months={some(range(1, size + 1))}"),
            (0.3, f"days={some([1, 2, 4, 6, -1, -2, -5])}"),
            (0.4, f"weekdays={some(ordinals)}"),
            (0.4, f"pick={some([1, 2, 3, -1, -2])}"),
            (0.7, f"roll={rng.choice(['next', 'back', 'stay'])}"),
            (0.5, f"count={rng.randint(1, rng.choice([9, 30, 10**9]))}"),
        ]
        options = [option for chance, option in choices if rng.random() < chance]
        rng.shuffle(options)
        verb, start = rng.choice(["add", "drop"]) if turn else "add", date(0.15)
        unit = rng.choice(["week", "month", "year"])
        yield " ".join([f"{verb} {unit} {rng.choice([1, 1, 2, 3, 4])} {written(start)}", *options])
        yield f"nth {start[0] - 1}-1-1 {rng.randint(1, 2)}"
        yield f"between 0-1-1 {written(start)}"
        for _ in range(2):
            yield f"nth {written(date(0.2))} {rng.randint(1, rng.choice([9, 10**9]))}"
            yield f"between {written(date(0), date(0.5))}"


def cases(rng):
    for size in (1, 2, 2, 2, 3, 3, 3, 4, 5):
        stdin = "".join(f"{line}\n" for line in make(rng, size))
        yield {"stdin": stdin, "stdout": solve(stdin)}
