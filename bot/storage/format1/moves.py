"""A real-cards deal's moves as entries. Format 1's own moves will not do: they could change other deals' scores."""

from typing import Any

from bot.storage.format1.lines import Json

Moves = list[tuple[int, str]]


def _bridge(line: Json) -> Moves:
    if (result := line.get("result")) is None:
        return [(0, f"result {line['number']} Pass")] if line.get("passed_out") else []
    contract = result["contract"]
    called = f"{contract['level']}{contract['strain']}{'X' * contract['doubled']}"
    return [(0, f"result {line['number']} {called} {result['declarer']} {result['tricks']}")]


def _with_verb(moves: Moves, *verbs: str) -> Moves:
    return [(seat, move) for seat, move in moves if move.split()[0] in verbs]


def _pinochle(moves: Moves, line: Json) -> Moves:
    def adjusting(name: str) -> Moves:
        return [(0, " ".join(["adjust", *map(str, line[name])]))] if line.get(name) else []

    hand = _with_verb(moves, "bid")[-1:]
    if hand and not hand[0][1].endswith("-"):
        hand += [*_with_verb(moves, "give"), *_with_verb(moves, "meld")[-1:]]
    elif "entry" not in line:  # a bid with no marriage was undone
        hand = []
    hand += [(0, line["ending"])] if line.get("ending") else []
    return [*adjusting("brought_forward"), *hand, *adjusting("adjustment")]


def as_entered(game: str, stored: list[list[Any]], line: Json) -> tuple[Json, list[Json]]:
    """The line, and entries that lead to it."""
    moves = [(seat, move) for seat, move in stored]
    if line.get("ending") and (endings := _with_verb(moves, "tricks", "conceded", "set")):
        line = line | {"ending": endings[-1][1]}  # only the move says who took no trick
    entries = [*_with_verb(moves, "reveal", "box"), *(_bridge(line) if game == "bridge" else _pinochle(moves, line))]
    return line, [{"seat": seat, "move": move, "by": None, "at": 0} for seat, move in entries]
