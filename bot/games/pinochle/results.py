"""A game's score and a hand's result, as text and as a picture."""

from collections.abc import Sequence

from bot.games.pinochle.score import Score
from bot.screens.names import Name, together
from bot.screens.pictures.panels import Grid
from bot.screens.pictures.picture import Label
from bot.screens.screen import lines, unbroken
from cardcore.pinochle.rules import Rules, Side
from cardcore.pinochle.scoring import Entry, Result, Standing, why_nothing


def side_name(side: Side, rules: Rules, names: Sequence[Name]) -> Name:
    return together(names[side :: rules.sides])


def by_side(values: Sequence[int], rules: Rules, names: Sequence[Name], form: str = "") -> str:
    return " · ".join(
        unbroken(f"{side_name(side, rules, names)} **{value * rules.scale:{form}}**")
        for side, value in enumerate(values)
    )


def standing(score: Standing, rules: Rules, names: Sequence[Name]) -> str:
    totals = by_side(score.totals, rules, names)
    if score.winner is None:
        return f"Score, to {score.target(rules) * rules.scale}: {totals}"
    return lines(f"🏆 **{side_name(score.winner, rules, names)} won the game!**", totals)


def melds_by_side(entry: Entry, rules: Rules) -> list[int]:
    return [sum(entry.melds[side :: rules.sides]) for side in range(rules.sides)]


def reasons(entry: Entry, rules: Rules, names: Sequence[Name]) -> list[str]:
    """Why a side scored nothing, or lost its meld."""
    found = ((side, why_nothing(entry, side, rules)) for side in range(rules.sides))
    return [f"{side_name(side, rules, names)}: {why}" for side, why in found if why]


def result_lines(entry: Entry, rules: Rules, names: Sequence[Name]) -> list[str]:
    if entry.bid is None:
        return ["Everyone passed, so the hand is thrown in."]
    how = {
        Result.MADE: "made the bid",
        Result.SET: "went set",
        Result.CONCEDED: "conceded",
        Result.SET_WITHOUT_PLAY: "went set without play",
        Result.NO_MARRIAGE: "had no marriage, and went set",
    }[entry.result]
    return [
        f"**{names[entry.bid.seat]} {how}.**",
        f"In tricks: {by_side(entry.taken, rules, names)}" if entry.taken else "",
        f"This hand: {by_side(entry.points, rules, names, '+')}",
        *(f"-# {reason}" for reason in reasons(entry, rules, names)),
    ]


def told(entry: Entry, rules: Rules, names: Sequence[Name]) -> str:
    return f"{names[entry.bid.seat]} {entry.bid.amount * rules.scale}, {entry.result}" if entry.bid else entry.result


def last_hand(score: Score, number: int, rules: Rules, names: Sequence[Name]) -> str:
    """For whoever had not yet read the result when another pressed Next deal."""
    last = score.standing.last
    if last is None or last.number != number - 1:
        return ""
    names = names if score.last_bidder else [Name(name.seat, name.seat) for name in names]
    return f"-# Last hand: {told(last, rules, names)}."


def result_grid(entry: Entry, score: Standing, rules: Rules, names: Sequence[Name]) -> Grid:
    def row(label: str, figures: Sequence[int], form: str = "") -> tuple[Label, ...]:
        return Label(label), *(Label(f"{figure * rules.scale:{form}}") for figure in figures)

    rows = [(Label(f"Deal {entry.number}"), *(side_name(side, rules, names).label() for side in range(rules.sides)))]
    rows += [row("Meld", melds_by_side(entry, rules))] if entry.melds else []
    rows += [row("Tricks", entry.taken)] if entry.taken else []
    return Grid((*rows, row("This hand", entry.points, "+"), row("Score", score.totals)), total=True)
