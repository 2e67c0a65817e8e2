"""Each game's format 1 score as lines."""

from typing import Any

Json = dict[str, Any]
Lines = dict[int, Json]
"""By deal number."""

TOTALS_ONLY = ("gin", "agram")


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
            points = _added(line.get(name, []), entry["points"])
            line[name] = points if any(points) else []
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


def has_results(line: Json) -> bool:
    """True if format 1 gave each of its players a row in `results`."""
    return any(map(line.get, ("bid", "result", "passed_out"))) or line.get("winner") is not None


def has_points(line: Json) -> bool:
    return has_results(line) or "entry" in line or any(line.get("brought_forward") or ())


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
