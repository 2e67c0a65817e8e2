"""Finding room in a lobby. The questions that lead to a command use the same checks as the command."""

from dataclasses import replace

from bot.tables import partners
from bot.tables.dealing import check_dealable
from bot.tables.players import Player, escaped
from bot.tables.seating import filled, identities
from bot.tables.table import Lobby, Table
from bot.tables.types import R, S
from cardcore.game import Refusal


class NoRoom(Refusal):
    pass


def lobby_of(table: Table[R, S]) -> Lobby[R]:
    """The lobby of a table that anyone may join."""
    if table.fixed_seats:
        raise Refusal("The players of a match cannot be changed.")
    return table.open_lobby()


def game_for(table: Table[R, S], lobby: Lobby[R], players: int) -> R | None:
    """The usual variant with that many seats."""
    variants = table.kind.variants
    return next((each for each in variants.alternatives(lobby.rules) if len(variants.seats(each)) == players), None)


def _no_room(table: Table[R, S], lobby: Lobby[R], reason: str, needed: int) -> NoRoom:
    larger = game_for(table, lobby, len(lobby.people) + needed)
    otherwise = f", or a player can change the game to {table.kind.variants.title(larger)}" if larger else ""
    return NoRoom(f"{reason} Someone has to leave first{otherwise}.")


def joined(table: Table[R, S], lobby: Lobby[R], player: Player) -> Lobby[R]:
    """A computer player gives way if no seat is empty."""
    if player.identity in identities(lobby.seats):
        raise Refusal("You already have a seat.")
    if len(lobby.people) == len(lobby.seats):
        raise _no_room(table, lobby, "The seats are all taken.", 1)
    seats = lobby.seats
    if None not in seats:
        computer = next(each for each in lobby.seated if each.computer)
        seats = tuple(None if each is computer else each for each in seats)
    return replace(lobby, seats=filled(seats, [player]))


def seats_for_guest(lobby: Lobby[R], host: Player) -> int:
    """How many more seats it takes: the host's too, if they have none."""
    return 1 if host.identity in identities(lobby.seats) else 2


def check_guest(table: Table[R, S], lobby: Lobby[R], host: Player) -> None:
    if guest := next((each for each in lobby.seated if each.identity == (host.account, True)), None):
        raise Refusal(f"You already have a guest at this table: {escaped(guest.name)}. A screen is for two at most.")
    needed = seats_for_guest(lobby, host)
    if len(lobby.people) + needed > len(lobby.seats):
        reason = "There is no seat for a guest." if needed == 1 else "You and your guest need two seats."
        raise _no_room(table, lobby, reason, needed)


def with_guest(table: Table[R, S], lobby: Lobby[R], host: Player, name: str) -> Lobby[R]:
    check_guest(table, lobby, host)
    guest, fixed = Player(name, host.account, guest=True), partners.settled(table, lobby)
    if host.identity not in identities(lobby.seats):
        lobby = joined(table, lobby, host)
    return partners.together(table, joined(table, lobby, guest), (host, guest), fixed)


def with_variant(table: Table[R, S], lobby: Lobby[R], variant: str) -> Lobby[R]:
    variants = table.kind.variants
    # The menus of version 0.1.0 name a variant by its title.
    names = {name(each): each for each in variants.alternatives(lobby.rules) for name in (variants.title, variants.key)}
    if (rules := names.get(variant)) is None:
        raise Refusal("This table cannot play that.")
    check_dealable(table, rules, table.plan.afresh(more=1) if table.deal else table.plan)
    size, seats = len(variants.seats(rules)), list(lobby.seats)
    computers = [seat for seat, player in enumerate(seats) if player and player.computer]
    if len(lobby.people) > size:
        raise Refusal(f"{variants.title(rules)} seats {size}. Free a seat first.")
    for _ in lobby.seated[size:]:  # computer players give way
        seats[computers.pop()] = None
    kept = [player for player in seats if player] if any(seats[size:]) else seats
    return replace(lobby, rules=rules, seats=(*kept, *[None] * size)[:size])
