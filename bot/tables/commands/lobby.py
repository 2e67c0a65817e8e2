"""Commands that fill and change the seats."""

from dataclasses import dataclass, replace
from typing import Self

from bot.tables import access
from bot.tables.access import Who
from bot.tables.commands.base import Pressable, Submitted, UnknownButton
from bot.tables.commands.playing import EndTable
from bot.tables.context import CommandContext
from bot.tables.dealing import check_dealable
from bot.tables.players import Player, escaped, tidy
from bot.tables.seating import arranged, as_before, filled, identities, sit_down, with_computers
from bot.tables.table import Lobby, Table
from bot.tables.types import R, S
from cardcore.game import Refusal, Seat


def _lobby(table: Table[R, S]) -> Lobby[R]:
    """The lobby of a table that anyone may join."""
    if table.fixed_seats:
        raise Refusal("The players of a match cannot be changed.")
    return table.open_lobby()


def _joined(table: Table[R, S], lobby: Lobby[R], player: Player) -> Lobby[R]:
    if player.identity in identities(lobby.seats):
        raise Refusal("You already have a guest at this table." if player.guest else "You already have a seat.")
    if None not in lobby.seats and (computers := [each for each in lobby.seated if each.computer]):
        lobby = replace(lobby, seats=tuple(None if each is computers[0] else each for each in lobby.seats))
    if None not in lobby.seats:
        variants = table.kind.variants
        larger = [each for each in variants.alternatives(lobby.rules) if len(variants.seats(each)) > len(lobby.seats)]
        otherwise = f", or a player can change the game to {variants.title(larger[0])}" if larger else ""
        raise Refusal(f"The seats are all taken. Someone has to leave first{otherwise}.")
    return replace(lobby, seats=filled(lobby.seats, [player]))


class ChangePlayers(Pressable):
    verb, who = "change", Who.PLAYER

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        if table.lobby:
            return table
        seats = tuple(None if player.gone else player for player in table.players)
        table = table.revised(lobby=Lobby(table.rules, seats), request=None)
        return arranged(table, _lobby(table), context)


@dataclass(frozen=True)
class ConfirmPlayers(Pressable):
    verb, who, needs_revision = "deal", Who.IN_LOBBY, True
    sheet: str | None
    """None for the likely one, and empty for a new one."""

    @classmethod
    def read(cls, submitted: Submitted) -> Self:
        return cls({"": None, "new-score": ""}.get(submitted.arg, submitted.arg))

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        return sit_down(table, context, self.sheet)


class CancelChange(Pressable):
    verb, who, needs_revision = "cancel", Who.IN_LOBBY, True

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        table.in_play()
        return table.revised(lobby=None)


class Join(Pressable):
    verb, who = "join", Who.ANYONE

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        return arranged(table, _joined(table, _lobby(table), context.player), context)


@dataclass(frozen=True)
class AddGuest(Pressable):
    verb, who = "guest", Who.ANYONE
    name: str

    @classmethod
    def read(cls, submitted: Submitted) -> Self:
        return cls(tidy(submitted.typed.get("name", "")))

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        if not self.name:
            raise Refusal("Your guest needs a name.")
        lobby = _lobby(table)
        if context.player.identity not in identities(lobby.seats):
            if lobby.seats.count(None) < 2:
                raise Refusal("You and your guest need two empty seats.")
            lobby = _joined(table, lobby, context.player)
        return arranged(table, _joined(table, lobby, Player(self.name, context.account, guest=True)), context)


class Leave(Pressable):
    verb, who = "leave", Who.ANYONE

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        lobby = _lobby(table)
        if context.player.identity not in identities(lobby.seats):
            raise Refusal("You don't have a seat.")
        seats = tuple(None if player and player.account == context.account else player for player in lobby.seats)
        if table.deal and table.accounts == (context.account,) and not identities(seats):
            return EndTable().apply(table, context)  # only computer players would be left
        return arranged(table, replace(lobby, seats=seats), context)


@dataclass(frozen=True)
class MoveSeat(Pressable):
    """Take a seat, changing places with whoever has it; or free one."""

    verb, who = "sit", Who.ANYONE
    seat: Seat
    free: bool

    @classmethod
    def read(cls, submitted: Submitted) -> Self:
        match " ".join(submitted.picked).split():
            case ["sit" | "free" as action, seat] if seat.isdecimal():
                return cls(int(seat), action == "free")
        raise UnknownButton

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        lobby, player = _lobby(table), context.player
        seats = list(lobby.seats)
        if self.seat >= len(seats):
            raise Refusal("This game has no such seat.")
        mine = [place for place, held in enumerate(seats) if held and held.identity == player.identity]
        if self.free:
            access.check(Who.IN_LOBBY, table, context.actor, context.now)
        elif mine:
            seats[mine[0]] = seats[self.seat]
        elif seats[self.seat]:
            raise Refusal("That seat is taken. Pick an empty one.")
        seats[self.seat] = None if self.free else player
        # Someone who joins a game in progress by its empty seat has not chosen new partners.
        by_hand = lobby.by_hand or (not self.free and (bool(mine) or table.deal is None))
        return arranged(table, replace(lobby, seats=tuple(seats), by_hand=by_hand), context)


@dataclass(frozen=True)
class PickPlayers(Pressable):
    """Seat these people in the empty seats; if they don't fit there, they replace whoever was not picked."""

    verb, who = "pick", Who.IN_LOBBY
    accounts: tuple[str, ...]
    members: tuple[Player, ...]

    @classmethod
    def read(cls, submitted: Submitted) -> Self:
        return cls(submitted.picked, submitted.people)

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        lobby = _lobby(table)
        known = {str(player.account): player for player in (*lobby.waiting, *self.members)}
        if not known.keys() >= set(self.accounts):
            raise Refusal("That list is out of date. Please pick again.")
        people, seats = [known[account] for account in self.accounts], lobby.seats
        if len(people) > len(seats):
            raise Refusal(f"There are only {len(seats)} seats.")
        new = [player for player in people if player.identity not in identities(seats)]
        if len(new) > seats.count(None):
            if len(people) < len(seats):
                raise Refusal("There is no room for them. Free a seat first, or pick everyone who plays.")
            seats = tuple(player if player and player.identity in identities(people) else None for player in seats)
        recent = context.book.latest_rows(table.kind, table.scope)
        seats = filled(seats, new) if any(seats) else as_before(new, len(seats), recent)
        return arranged(table, replace(lobby, seats=seats), context)


class AddComputers(Pressable):
    verb, who = "computers", Who.IN_LOBBY

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        lobby = _lobby(table)
        if table.kind.computer(lobby.rules) is None:
            raise Refusal("This table has no computer players.")
        if not identities(lobby.seats):
            raise Refusal("Someone has to take a seat first.")
        return arranged(table, with_computers(lobby), context)


@dataclass(frozen=True)
class ChooseVariant(Pressable):
    verb, who = "variant", Who.IN_LOBBY
    variant: str

    @classmethod
    def read(cls, submitted: Submitted) -> Self:
        return cls("".join(submitted.picked))

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        lobby, variants = _lobby(table), table.kind.variants
        # The menus of version 0.1.0 name a variant by its title.
        names = {
            name(each): each for each in variants.alternatives(lobby.rules) for name in (variants.title, variants.key)
        }
        if (rules := names.get(self.variant)) is None:
            raise Refusal("This table cannot play that.")
        check_dealable(table, rules, table.plan.afresh(more=1) if table.deal else table.plan)
        size, seats = len(variants.seats(rules)), list(lobby.seats)
        computers = [seat for seat, player in enumerate(seats) if player and player.computer]
        if len(lobby.seated) - len(computers) > size:
            raise Refusal(f"{variants.title(rules)} seats {size}. Free a seat first.")
        for _ in lobby.seated[size:]:  # computer players give way
            seats[computers.pop()] = None
        kept = [player for player in seats if player] if any(seats[size:]) else seats
        return arranged(
            table, _with_waiting(replace(lobby, rules=rules, seats=(*kept, *[None] * size)[:size])), context
        )


def _with_waiting(lobby: Lobby[R]) -> Lobby[R]:
    """Once there is room for everyone, nobody has to be picked."""
    standing = [player for player in lobby.waiting if player.identity not in identities(lobby.seats)]
    if len(standing) > lobby.seats.count(None):
        return lobby
    return replace(lobby, seats=filled(lobby.seats, standing), waiting=())


def _challenge(table: Table[R, S]) -> tuple[Lobby[R], Player]:
    if table.lobby is None or table.lobby.challenged is None:
        raise Refusal("That challenge has already been answered.")
    return table.lobby, table.lobby.challenged


class AcceptChallenge(Pressable):
    verb, who = "accept", Who.ANYONE

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        lobby, challenged = _challenge(table)
        if context.account != challenged.account:
            raise Refusal("Only the person who was challenged can accept.")
        return arranged(table, replace(lobby, seats=filled(lobby.seats, [context.player])), context)


class RefuseChallenge(Pressable):
    verb, who = "refuse", Who.ANYONE

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        lobby, challenged = _challenge(table)
        if context.player.identity not in identities(lobby.named):
            raise Refusal("That challenge is between two other people.")
        did = "declined" if context.account == challenged.account else "withdrew"
        note = f"{escaped(context.player.name)} {did} the challenge."
        return replace(table, mentioned=(context.account,)).ended(note)


PRESSABLE = (
    *(ChangePlayers, ConfirmPlayers, CancelChange, Join, AddGuest, Leave, MoveSeat, PickPlayers),
    *(AddComputers, ChooseVariant, AcceptChallenge, RefuseChallenge),
)
