"""The channel's screen while seats are filled or changed."""

from bot.screens.screen import Button, Choice, Controls, Menu, Screen, Tone, lines
from bot.tables.players import Player, escaped, listed
from bot.tables.table import Lobby, Table

MOST_CHOICES = 25


def _occupant(player: Player | None) -> str:
    return (
        "*empty*"
        if player is None
        else f"**{escaped(player.name)}**" + " (guest)" * player.guest + " (computer)" * player.computer
    )


def _partners(table: Table, seating: Lobby) -> str:
    seats = table.kind.seats(seating.rules)
    partners = [(seat, table.kind.partner(seating.rules, seat)) for seat in range(len(seats))]
    pairs = [f"{seats[seat]}–{seats[partner]}" for seat, partner in partners if partner is not None and seat < partner]
    return f"-# Partners: {listed(pairs)}." if pairs else ""


def _prompt(table: Table, seating: Lobby) -> str:
    if table.hand:
        text = "Change what you like, then press **Deal**. Any change deals new cards."
        if table.has_score and table.kind.title(seating.rules) == table.title:
            return f"{text} The score carries on; with a new score, the old one is kept until its players are back."
        return f"{text} Another game has its own score; this one is kept." if table.has_score else text
    if seating.waiting:
        return f"There are {len(seating.waiting)} of you and {len(seating.seats)} seats. **Pick who sits.**"
    return f"Waiting for {seating.seats.count(None)} more: press **Join**. I deal as soon as the table is full."


def _smaller_game(table: Table, seating: Lobby) -> str:
    kind, seated = table.kind, len(seating.seated)
    fitting = [kind.title(rules) for rules in kind.variants(seating.rules) if len(kind.seats(rules)) == seated]
    if not fitting or None not in seating.seats:
        return ""
    return f"Just the {seated} of you? Pick **{fitting[0]}** in the last list below."


def _challenge(table: Table, seating: Lobby) -> Screen:
    if not (seating.seated and seating.waiting):
        return Screen(f"**{table.title}**: this challenge is off.")
    invited = seating.waiting[0].account or 0
    text = f"<@{invited}>, **{escaped(seating.seated[0].name)}** challenges you to **{table.title}**."
    answers = Button("Accept", "accept", tone=Tone.GO), Button("Decline", "refuse")
    return Screen(text, rows=(answers,), pings=(invited,), plain=True)


def lobby(table: Table, seating: Lobby) -> Screen:
    if not table.kind.in_channel:
        return _challenge(table, seating)
    kind, title = table.kind, table.kind.title(seating.rules)
    seats = list(zip(kind.seats(seating.rules), seating.seats, strict=True))
    computers = (
        (Button("Play with computers", "computers"),) if kind.computer(seating.rules) and None in seating.seats else ()
    )
    rows: list[Controls] = [
        (
            Button("Join", "join", tone=Tone.MAIN if None in seating.seats else Tone.PLAIN),
            *computers,
            Button("Leave", "leave"),
            Button("Add a guest", "ask", "guest"),
        )
    ]
    waiting = tuple(Choice(player.name, str(player.account)) for player in seating.waiting[:MOST_CHOICES])
    rows.append(Menu("Pick who sits", "pick", waiting, most=min(len(seats), len(waiting) or len(seats))))
    moves = [
        Choice(f"Sit {name}" + (f" (change with {player.name})" if player else ""), f"sit {seat}")
        for seat, (name, player) in enumerate(seats)
    ]
    frees = [Choice(f"Free {player.name}'s seat", f"free {seat}") for seat, (_, player) in enumerate(seats) if player]
    rows.append(Menu("Move me, or remove a player", "sit", (*moves, *frees)))
    titles = [kind.title(rules) for rules in kind.variants(seating.rules)]
    if len(titles) > 1:
        rows.append(Menu("Game", "variant", tuple(Choice(other, other, other == title) for other in titles)))
    if table.hand:
        empty = None in seating.seats
        park = (Button("Deal, with a new score", "deal", "new-score", disabled=empty),) if table.has_score else ()
        rows.append((Button("Deal", "deal", tone=Tone.GO, disabled=empty), *park, Button("Cancel", "cancel")))
    places = [f"{name}: {_occupant(player)}" for name, player in seats]
    text = lines(
        f"**{title}**", _prompt(table, seating), places, _smaller_game(table, seating), _partners(table, seating)
    )
    return Screen(text, rows=tuple(rows))
