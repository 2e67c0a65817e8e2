"""Figures, names and cards, read from screens as a player reads them."""

import csv
import io
import re

from tests.support.evenings.finding import HANDS
from tests.support.evenings.model.sheets import FORMER, VARIANTS, Player
from tests.support.evenings.room import NAMES, expect

SEAT = r"(North|East|South|West|Seat \d)"
SEAT_NUMBERS = {"North": 0, "East": 1, "South": 2, "West": 3, "Seat 1": 0, "Seat 2": 1, "Seat 3": 2}
GUESTS = dict(zip(NAMES, ("Abe", "Bea", "Cy", "Dot", "Ed", "Flo"), strict=True))
"""By host."""
PLAYERS = {name: Player(name, host) for host in NAMES for name in (host, GUESTS[host])}
_CARD = r"(?:10|[AKQJ2-9])[♠♥♦♣]"


def player(name):
    return FORMER if name.startswith(FORMER.name) else PLAYERS[name]


def heading(screen):
    """The variant and number of the deal that a table's screen shows, or None."""
    found = re.match(r"(.+?) · Deal (\d+)", screen.text)
    return found and (next(each for each in VARIANTS if each.title == found[1]), int(found[2]))


def _seat_lines(table):
    return re.findall(rf"^{SEAT}: (Former player|\w+)(.*)", table.text, re.MULTILINE)


def players(table):
    return [player(name) for _, name, _ in _seat_lines(table)]


def lobby_players(lobby):
    """None for an empty seat."""
    names = re.findall(rf"^{SEAT}: (\S+)", lobby.text, re.MULTILINE)
    return [PLAYERS.get(name) for _, name in names]


def dealer(table):
    return next(SEAT_NUMBERS[seat] for seat, _, rest in _seat_lines(table) if "dealer" in rest)


def board(table):
    return int(re.search(r"^Board (\d+) ·", table.text, re.MULTILINE)[1])


def sheet_id(screen):
    """From a table's screen, or a sheet's."""
    controls, labels = screen.buttons | screen.menus, ("Score sheet", "Keep score", "Enter the result", HANDS)
    ids = [controls[label]["custom_id"] for label in labels if label in controls]
    expect(ids, f"There is no way to the score sheet on:\n{screen}")
    return ids[0].split(":")[1]


def figures(text):
    return tuple(int(each.replace("−", "-")) for each in re.findall(r"[-−]?\d+", text))


def totals(screen):
    """Empty if it shows no score."""
    found = re.search(r"^(?:Score(?:, to \d+)?: |🏆 .* won the game!\n)(.*)", screen.text, re.MULTILINE)
    return tuple(figures(side)[-1] for side in found[1].split(" · ")) if found else ()


def winners(screen):
    found = re.search(r"^🏆 (.*) won the game!", screen.text, re.MULTILINE)
    return [player(name) for name in found[1].split(" & ")] if found else []


def own_hand(screen):
    """The seat and its cards, or None if it shows no player's own hand."""
    if "Your hand:" not in screen.text:
        return None
    rows = re.findall(r"^([♠♥♦♣]) (.+) – \d+ cards?$", screen.text, re.MULTILINE)
    seat = re.search(rf"you are {SEAT}", screen.text)[1]
    return SEAT_NUMBERS[seat], [rank + suit for suit, ranks in rows for rank in ranks.split()]


def shows_all_hands(screen):
    return bool(re.search(r"^(?!Your hand).+:\n[♠♥♦♣] ", screen.text, re.MULTILINE))


def shows_meld(screen):
    return bool(re.search(r"^Meld: | melds \d", screen.text, re.MULTILINE))


def box(screen):
    found = re.search(r"^The box: (.*)", screen.text, re.MULTILINE)
    return re.findall(_CARD, found[1]) if found else []


def records(stats, names):
    """The channel's part of `/stats`, by game and account. Figures that are 0 are left out."""
    found = {}
    for game, lines in re.findall(r"### (\w+) in this channel\n([^#]*)", stats.text):
        for account, line in re.findall(r"<@(\d+)>: (.*)", lines):
            pairs = re.findall(r"(games won|of|made|set|best meld|boards played|down) (\d+)", line)
            found[game.lower(), names[int(account)]] = {what: int(count) for what, count in pairs if int(count)}
    return found


def csv_rows(data):
    """The headings, and the rows."""
    headings, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    return headings, rows
