def refills(since: int, until: int, period: int) -> int:
    if until < since:
        raise ValueError("time cannot run backwards")
    return until // period - since // period


def limit_requests(capacity: int, period: int, times: list[int]) -> int:
    tokens, previous, dropped = capacity, 0, 0
    for time in times:
        tokens = min(tokens + refills(previous, time, period), capacity)
        previous = time
        if tokens > 0:
            tokens -= 1
            print(time, "ok", tokens)
        else:
            dropped += 1
            print(time, "wait", period - time % period)
    return dropped
