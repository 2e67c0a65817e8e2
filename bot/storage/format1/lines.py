"""Each game's format 1 score as lines, and a real-cards deal's moves as entries."""

from typing import Any

Json = dict[str, Any]
Lines = dict[int, Json]
"""By deal number."""


def _added(one: list[int], other: list[int]) -> list[int]:
    return [a + b for a, b in zip(one, other, strict=True)] if one else other


def _pinochle_ending(entry: Json, rules: Json) -> str:
    if not entry["taken"]:
        return {"conceded": "conceded", "set without play": "set"}.get(entry["result"], "")
    changed = [each["minimums"] for each in rules["changed"] if each["variant"] == rules["variant"]]
    needs_a_trick = changed == ["trick"] or (not changed and rules["variant"] == "cutthroat")
    figures = zip(entry["taken"], entry["points"], strict=True)
    return " ".join(
        ["tricks", *("-" if needs_a_trick and not taken and points <= 0 else str(taken) for taken, points in figures)]
    )


def _pinochle(score: Json, rules: Json) -> Lines:
    lines: Lines = {}
    for entry in score["entries"]:
        line = lines.setdefault(entry["number"], {})
        if entry["result"] == "correction":
            name = "adjustment" if "entry" in line else "brought_forward"
            line[name] = _added(line.get(name, []), entry["points"])
        else:
            line |= {
                "bid": entry["bid"],
                "melds": entry["melds"],
                "ending": _pinochle_ending(entry, rules),
                "entry": entry,
            }
    return lines


def _bridge(score: Json) -> Lines:
    lines: Lines = {}
    for entry in score["entries"]:
        passed_out = entry["points"] is not None and entry["result"] is None
        kept = {name: value for name, value in entry.items() if name != "points"}
        lines[entry["number"]] = kept | {"passed_out": passed_out, "kept_points": entry["points"]}
    if lines:
        lines[min(lines)]["brought_forward"] = score["earlier"]
    return lines


def lines_of(game: str, score: Json, rules: Json) -> Lines:
    """For Gin and Agram, whose scores were only totals, the line of the hand that had just ended, if any."""
    if game == "pinochle":
        return _pinochle(score, rules)
    if game == "bridge":
        return _bridge(score)
    if game == "gin":
        result = score["this_hand"]
        return {result["number"]: {"result": result}} if result else {}
    return {} if score["number"] is None else {score["number"]: {"winner": score["winner"]}}


def totals_line(game: str, score: Json) -> Json | None:
    """A line that brings a Gin or Agram score forward. None if there is nothing to bring."""
    if game == "gin" and (any(score["tally"]["won"]) or score["tally"]["ties"]):
        return {"brought_forward": score["tally"], "practice_before": score["practice"]}
    if game == "agram" and score["won"]:
        return {"brought_forward": score["won"], "last_winner": score["winner"]}
    return None


def brought_forward(game: str, lines: list[Json]) -> list[int]:
    """The points of Pinochle or bridge lines, added up by side."""
    totals: list[int] = []
    for line in lines:
        hand = line.get("kept_points") if game == "bridge" else line.get("entry", {}).get("points")
        for points in filter(None, (hand, line.get("brought_forward"), line.get("adjustment"))):
            totals = _added(totals, points)
    return totals


def has_points(line: Json) -> bool:
    named = ("entry", "adjustment", "result", "passed_out")
    return any(map(line.get, named)) or line.get("winner") is not None or any(line.get("brought_forward") or ())


def blank_line(game: str, number: int, board: int, dealer: int, rules: Json, key: str = "") -> Json:
    if game != "bridge":
        return {}
    cycle = ("None", "NS", "EW", "All")
    if key.startswith("board "):
        vulnerable = key.split()[3]
    elif rules["scoring"] == "chicago":
        vulnerable = ("None", "EW", "NS", "All")[(board - 1) % 4]
    else:
        vulnerable = cycle[((board - 1) % 16 + (board - 1) % 16 // 4) % 4]
    return {"number": number, "board": board, "dealer": dealer, "vulnerable": vulnerable}


def entries_of(game: str, moves: list[list[Any]], line: Json) -> list[tuple[int, str]]:
    """Entries that lead to the line. Format 1's own moves would not: they could change other deals' scores."""
    shown = [(seat, move) for seat, move in moves if move in ("reveal", "box")]
    if game == "bridge":
        if (result := line.get("result")) is None:
            return [*shown, *([(0, f"result {line['number']} Pass")] if line.get("passed_out") else [])]
        contract = result["contract"]
        called = f"{contract['level']}{contract['strain']}{'X' * contract['doubled']}"
        typed = f"{called} {result['declarer']} {result['tricks']}"
        return [*shown, (0, f"result {line['number']} {typed}")]

    def last(verb: str) -> list[tuple[int, str]]:
        return [(seat, move) for seat, move in moves if move.startswith(f"{verb} ")][-1:]

    def adjusting(name: str) -> list[tuple[int, str]]:
        return [(0, " ".join(["adjust", *map(str, line[name])]))] if line.get(name) else []

    bid = [each for each in last("bid") if line.get("entry") or not each[1].endswith("-")]  # else it was undone
    gives = [(seat, move) for seat, move in moves if move.startswith("give ")]
    ending = [(0, line["ending"])] if line.get("ending") else []
    melded = [*gives, *last("meld")] if bid and not bid[0][1].endswith("-") else []
    return [*shown, *adjusting("brought_forward"), *bid, *melded, *ending, *adjusting("adjustment")]
