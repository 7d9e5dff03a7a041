import re
from collections import Counter


def top_words(text: str, limit: int) -> list[tuple[str, int]]:
    counts = Counter(re.findall("[a-z]+", text.lower()))
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))[:limit]
