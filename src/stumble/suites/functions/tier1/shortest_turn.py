def shortest_turn(heading: float, target: float) -> float:
    turn = (target - heading) % 360
    return turn - 360 if turn > 180 else turn
