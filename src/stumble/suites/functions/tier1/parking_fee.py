def parking_fee(minutes: int, resident: bool) -> int:
    if minutes <= 20:
        return 0
    days, remainder = divmod(minutes, 1440)
    fee = days * 1800 + min((remainder + 59) // 60 * 250, 1800)
    return max(fee - 300, 0) if resident else fee
