"""How near a hand is to gin: a sum over its ways of becoming a four and two threes."""

from math import log

from cardcore.gin.knees.gin128_reading import FOURS, THREES
from cardcore.gin.knees.gin128_weights import WEIGHTS


def _beginnings(held: int, chance: list[float]) -> tuple[dict[int, float], dict[int, float]]:
    """For each group of held cards that begins a set, its promise as a three and as a four."""
    threes: dict[int, float] = {}
    fours: dict[int, float] = {}
    by_count = (*WEIGHTS.three, 1.0)
    for bits, (a, b, c) in THREES.items():
        if (part := bits & held) and (ways := chance[a] * chance[b] * chance[c]):
            threes[part] = threes.get(part, 0.0) + ways * by_count[part.bit_count()]
    by_count = (*WEIGHTS.four, 1.0)
    for bits, (a, b, c, d) in FOURS.items():
        if (part := bits & held) and (ways := chance[a] * chance[b] * chance[c] * chance[d]):
            fours[part] = fours.get(part, 0.0) + ways * by_count[part.bit_count()]
    return threes, fours


def worth_without(hand: list[int], live: list[float]) -> list[float]:
    """The log worth of what is left of eleven cards after discarding each."""
    chance = live.copy()
    for card in hand:
        chance[card] = 1.0
    held = sum(1 << card for card in hand)
    threes, fours = _beginnings(held, chance)

    # A plan is up to three separate groups: (cards used, groups, promise as all threes, promise with one four).
    plans = [(0, 0, 1.0, 0.0)]
    for part in threes | fours:
        if part & (part - 1):
            three, four = threes.get(part, 0.0) ** WEIGHTS.more_outs, fours.get(part, 0.0) ** WEIGHTS.more_outs
            plans += [
                (used | part, groups + 1, plain * three, plain * four + long * three)
                for used, groups, plain, long in plans
                if groups < 3 and not used & part
            ]

    # The sets that a plan lacks must grow from its spare cards, or from nothing.
    singles = [(at, 1 << card, threes.get(1 << card, 0.0), fours.get(1 << card, 0.0)) for at, card in enumerate(hand)]
    worth = [0.0] * len(hand)
    for used, groups, plain, long in plans:
        if not (plain or long):
            continue
        spares = [single for single in singles if not single[1] & used]
        if groups == 3:
            for at, _, _, _ in spares:
                worth[at] += long
            continue
        new_three, new_four = WEIGHTS.three[0], WEIGHTS.four[0]
        for _, _, three, four in spares:
            new_three += three
            new_four += four
        for at, _, three, four in spares:
            three, four = new_three - three, new_four - four
            if groups == 2:
                worth[at] += plain * four + long * three
            elif groups == 1:
                worth[at] += (plain * four + long * three / 2) * three
            else:
                worth[at] += four * three * three / 2
    return [log(value) for value in worth]
