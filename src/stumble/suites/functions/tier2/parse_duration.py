import re


def parse_duration(text: str) -> int | None:
    found = re.fullmatch(r"(?:([0-9]{1,6})h)?(?:([0-9]{1,6})m)?(?:([0-9]{1,6})s)?", text)
    if not text or not found:
        return None
    hours, minutes, seconds = (int(digits or 0) for digits in found.groups())
    return hours * 3600 + minutes * 60 + seconds
