def rank_scores(scores: list[int]) -> list[float]:
    return [sum(other > score for other in scores) + (scores.count(score) + 1) / 2 for score in scores]
