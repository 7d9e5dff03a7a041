def look_up(cache: list[str], key: str, capacity: int) -> bool:
    hit = key in cache
    if hit:
        cache.remove(key)
        print("hit", key)
    elif len(cache) < capacity:
        print("miss", key)
    else:
        print("miss", key, "evict", cache.pop(0))
    cache.append(key)
    return hit


def trace_cache(capacity: int, keys: list[str]) -> int:
    if capacity < 1:
        raise ValueError("the capacity must be positive")
    cache: list[str] = []
    return sum(look_up(cache, key, capacity) for key in keys)
