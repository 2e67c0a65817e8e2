"""The channel's screen while seats are filled or changed."""

from typing import Any

from bot.screens.screen import Button, Choice, Controls, Menu, Screen, Tone, in_rows, lines
from bot.tables.players import Player, escaped, listed
from bot.tables.table import AnyTable, Lobby, SheetOffer

MOST_CHOICES = 25


def _occupant(player: Player | None) -> str:
    if player is None:
        return "*empty*"
    role = " (guest)" if player.guest else " (computer)" if player.computer else ""
    return f"**{escaped(player.name)}**{role}"


def _partners(table: AnyTable, lobby: Lobby[Any]) -> str:
    seats = table.kind.variants.seats(lobby.rules)
    partners = [(seat, table.kind.variants.partner(lobby.rules, seat)) for seat in range(len(seats))]
    pairs = [f"{seats[seat]}–{seats[partner]}" for seat, partner in partners if partner is not None and seat < partner]
    return f"-# Partners: {listed(pairs)}." if pairs else ""


def _prompt(table: AnyTable, lobby: Lobby[Any]) -> str:
    if table.deal:
        if len(lobby.offers) > 1:
            return "Change what you like, then pick the score to play on. None is lost. Any change deals new cards."
        return "Change what you like, then press **Deal**. Any change deals new cards."
    if lobby.waiting:
        return f"There are {len(lobby.waiting)} of you and {len(lobby.seats)} seats. **Pick who sits.**"
    return f"Waiting for {lobby.seats.count(None)} more: press **Join**. I deal as soon as the table is full."


def _smaller_game(table: AnyTable, lobby: Lobby[Any]) -> str:
    kind, seated = table.kind, len(lobby.seated)
    fitting = [
        kind.variants.title(rules)
        for rules in kind.variants.alternatives(lobby.rules)
        if len(kind.variants.seats(rules)) == seated
    ]
    if not fitting or None not in lobby.seats:
        return ""
    return f"Just the {seated} of you? Pick **{fitting[0]}** in the last list below."


def _challenge(table: AnyTable, lobby: Lobby[Any], invited: int) -> Screen:
    text = f"<@{invited}>, **{escaped(lobby.seated[0].name)}** challenges you to **{table.title}**."
    answers = Button("Accept", "accept", tone=Tone.GO), Button("Decline", "refuse")
    return Screen(text, rows=(answers,), pings=(invited,), plain=True)


def _deal_buttons(lobby: Lobby[Any]) -> list[Button]:
    def label(offer: SheetOffer) -> str:
        if offer.figures:
            return f"{'Carry on at' if offer.current else 'Back to'} {offer.figures}"
        return "New game" if len(lobby.offers) > 1 else "Deal"

    if not lobby.offers:
        return [Button("Deal", "deal", tone=Tone.GO, disabled=None in lobby.seats)]
    return [
        Button(label(offer), "deal", offer.sheet or "new-score", Tone.PLAIN if place else Tone.GO)
        for place, offer in enumerate(lobby.offers)
    ]


def lobby_screen(table: AnyTable, lobby: Lobby[Any]) -> Screen:
    if lobby.challenged:
        return _challenge(table, lobby, lobby.challenged.account or 0)
    kind, title = table.kind, table.kind.variants.title(lobby.rules)
    seats = list(zip(kind.variants.seats(lobby.rules), lobby.seats, strict=True))
    computers = (
        (Button("Play with computers", "computers"),) if kind.computer(lobby.rules) and None in lobby.seats else ()
    )
    rows: list[Controls] = [
        (
            Button("Join", "join", tone=Tone.MAIN if None in lobby.seats else Tone.PLAIN),
            *computers,
            Button("Leave", "leave"),
            Button("Add a guest", "ask", "guest"),
        )
    ]
    # A list holds 25. With no choices of ours it is Discord's own, which can be searched.
    listable = lobby.waiting if len(lobby.waiting) <= MOST_CHOICES else ()
    waiting = tuple(Choice(player.name, str(player.account)) for player in listable)
    rows.append(Menu("Pick who sits", "pick", waiting, most=min(len(seats), len(waiting) or len(seats))))
    moves = [
        Choice(f"Sit {name}" + (f" (change with {player.name})" if player else ""), f"sit {seat}")
        for seat, (name, player) in enumerate(seats)
    ]
    frees = [Choice(f"Free {player.name}'s seat", f"free {seat}") for seat, (_, player) in enumerate(seats) if player]
    rows.append(Menu("Move me, or remove a player", "sit", (*moves, *frees)))
    variants, chosen = kind.variants, kind.variants.key(lobby.rules)
    games = [
        Choice(variants.title(rules), variants.key(rules), variants.key(rules) == chosen)
        for rules in variants.alternatives(lobby.rules)
    ]
    if len(games) > 1:
        rows.append(Menu("Game", "variant", tuple(games)))
    if table.deal:
        rows += in_rows([*_deal_buttons(lobby), Button("Cancel", "cancel")])
    places = [f"{name}: {_occupant(player)}" for name, player in seats]
    text = lines(f"**{title}**", _prompt(table, lobby), places, _smaller_game(table, lobby), _partners(table, lobby))
    return Screen(text, rows=tuple(rows))
