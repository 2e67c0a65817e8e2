"""The score sheet, as text, picture and CSV."""

import csv
import io
from collections.abc import Sequence
from dataclasses import replace

from bot.screens.names import Name, together
from bot.screens.pictures.panels import Grid
from bot.screens.pictures.picture import Label, Picture
from bot.screens.screen import Download, Screen, lines, unbroken
from cardcore.pinochle.rules import Rules, Side
from cardcore.pinochle.scoring import Entry, Result, Sheet

ROWS_SHOWN = 12


def side_name(side: Side, rules: Rules, names: Sequence[Name]) -> Name:
    return together(names[side :: rules.sides])


def by_side(values: Sequence[int], rules: Rules, names: Sequence[Name], form: str = "") -> str:
    return " · ".join(
        unbroken(f"{side_name(side, rules, names)} **{value * rules.scale:{form}}**")
        for side, value in enumerate(values)
    )


def standing(sheet: Sheet, rules: Rules, names: Sequence[Name]) -> str:
    totals, winner = by_side(sheet.totals(rules), rules, names), sheet.winner(rules)
    if winner is None:
        return f"Score, to {sheet.target(rules) * rules.scale}: {totals}"
    return lines(f"🏆 **{side_name(winner, rules, names)} won the game!**", totals)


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
    ]


def _what(entry: Entry, rules: Rules, names: Sequence[Name]) -> Label:
    if entry.bid is None:
        return Label(entry.result)
    suit = f" {entry.bid.trump.symbol}" if entry.bid.trump else ""
    return names[entry.bid.seat].label(
        after=f" {entry.bid.amount * rules.scale}{suit}" + " set" * (entry.result is not Result.MADE)
    )


def _told(entry: Entry, rules: Rules, names: Sequence[Name]) -> str:
    return f"{names[entry.bid.seat]} {entry.bid.amount * rules.scale}, {entry.result}" if entry.bid else entry.result


def last_hand(sheet: Sheet, number: int, rules: Rules, names: Sequence[Name]) -> str:
    """For whoever had not yet read the result when another pressed Next deal."""
    played = [entry for entry in sheet.entries if entry.number == number - 1 and entry.bid]
    return f"-# Last hand: {_told(played[-1], rules, names)}." if played else ""


def grid(sheet: Sheet, rules: Rules, names: Sequence[Name], most: int = ROWS_SHOWN) -> Grid:
    rows = [(Label("Bid"), *(side_name(side, rules, names).label() for side in range(rules.sides)))]
    if earlier := max(len(sheet.entries) - most, 0):
        rows.append((Label("Earlier"), *(Label(str(total * rules.scale)) for total in sheet.running(rules)[earlier])))
    for entry in sheet.entries[earlier:]:
        rows.append((_what(entry, rules, names), *(Label(f"{points * rules.scale:+}") for points in entry.points)))
    rows.append((Label("Total"), *(Label(str(total * rules.scale)) for total in sheet.totals(rules))))
    return Grid(tuple(rows), total=True)


def sheet_screen(sheet: Sheet, rules: Rules, names: Sequence[Name]) -> Screen:
    if not sheet.entries:
        return Screen("No hands have been scored yet.")
    text = [
        f"Deal {entry.number}, {_told(entry, rules, names)}: "
        + " / ".join(f"{points * rules.scale:+}" for points in entry.points)
        for entry in sheet.entries[-ROWS_SHOWN:]
    ]
    return Screen(lines(standing(sheet, rules, names), text), Picture((grid(sheet, rules, names),)))


def _cell(text: str) -> str:
    """A spreadsheet would run a name like `=1+1`."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def as_csv(sheet: Sheet, rules: Rules, names: Sequence[Name]) -> Download:
    out, sides = io.StringIO(), [side_name(side, rules, names).plain for side in range(rules.sides)]
    writer = csv.writer(out)
    columns = [_cell(f"{side} {column}") for side in sides for column in ("meld", "tricks", "points", "total")]
    writer.writerow(["Deal", "Bidder", "Bid", "Trump", "Result", *columns])
    for entry, totals in zip(sheet.entries, sheet.running(rules)[1:], strict=True):
        bid, figures = entry.bid, list[int | None]()
        for side in range(rules.sides):
            meld = sum(entry.melds[side :: rules.sides]) if entry.melds else None
            figures += [meld, entry.taken[side] if entry.taken else None, entry.points[side], totals[side]]
        about = (
            (_cell(names[bid.seat].plain), bid.amount * rules.scale, bid.trump and bid.trump.word)
            if bid
            else ("", "", "")
        )
        writer.writerow([entry.number, *about, entry.result, *(each and each * rules.scale for each in figures)])
    return Download("pinochle.csv", out.getvalue().encode("utf-8-sig"))


def with_csv(sheet: Sheet, rules: Rules, names: Sequence[Name]) -> Screen:
    return replace(sheet_screen(sheet, rules, names), downloads=(as_csv(sheet, rules, names),) if sheet.entries else ())
