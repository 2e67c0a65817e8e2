"""Filling and changing the seats."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.tables.actions import deal, end, next_deal, unspent
from bot.tables.players import Player, computer_player, escaped, tidy
from bot.tables.table import Group, Lobby, Table
from cardcore.game import Refusal

GROUPS_REMEMBERED = 6


def _people(players: Sequence[Player | None]) -> set[tuple[int | None, bool]]:
    return {player.identity for player in players if player and player.account}


def _order(players: Sequence[Player | None]) -> list[object]:
    """A guest of another name is another person."""
    return [player and (player if player.guest else player.identity) for player in players]


def remembered(table: Table) -> tuple[Group, ...]:
    """The groups that this table knows of, its own players first."""
    if table.hand is None:
        return table.groups
    own = Group(table.players, table.hand.rules, table.score, table.hand.dealer)
    others = [
        group
        for group in table.groups
        if (_order(group.players), table.kind.title(group.rules)) != (_order(table.players), table.title)
    ]
    return (own, *others)[:GROUPS_REMEMBERED]


def _filled(seats: Sequence[Player | None], players: Sequence[Player]) -> tuple[Player | None, ...]:
    queue = iter(players)
    return tuple(player or next(queue, None) for player in seats)


def _as_before(players: Sequence[Player], size: int, groups: Sequence[Group]) -> tuple[Player | None, ...]:
    """Seat these people where they last sat together; failing that, where each sat last time."""
    fitting = [group for group in groups if len(group.players) == size]
    fitting.sort(key=lambda group: _people(group.players) != _people(players))
    here = {player.identity: player for player in players}
    seats = [here.pop(old.identity, None) for old in fitting[0].players] if fitting else [None] * size
    return _filled(seats, list(here.values()))


def _with_guests(people: Sequence[Player], groups: Sequence[Group]) -> list[Player]:
    accounts = {player.account for player in people}
    guests = [player for group in groups[:1] for player in group.players if player.guest and player.account in accounts]
    return [*people, *guests]


def first_seating(
    table: Table, variants: Sequence[Any], named: Sequence[Player | None], present: Sequence[Player], guests: bool
) -> Lobby:
    """Choose a variant and seat whoever was named, or else whoever is present, with their last `guests`."""
    kind = table.kind
    recent = [kind.title(group.rules) for group in table.groups]
    variants = sorted(variants, key=lambda rules: [*recent, kind.title(rules)].index(kind.title(rules)))
    chosen = [player for player in named if player]
    if len(_people(chosen)) < len(chosen):
        raise Refusal("You named the same person twice. For two people on one account, use Add a guest.")
    others = [player for player in present if player.identity not in _people(chosen)]

    def seated(rules: Any, extra: Sequence[Player]) -> Lobby:
        size = len(kind.seats(rules))
        if not chosen:
            return Lobby(rules, _as_before(extra, size, table.groups))
        places = [*named, *[None] * size][:size] if not any(named[size:]) else [*chosen, *[None] * size][:size]
        return Lobby(rules, _filled(places, extra))

    for extra in ([], others) if chosen else (_with_guests(others, table.groups) if guests else others, others):
        for rules in variants:
            if len(kind.seats(rules)) == len(chosen) + len(extra):
                return seated(rules, extra)
    roomy = [rules for rules in variants if len(kind.seats(rules)) >= max(len(chosen), 1)]
    if not roomy:
        size = len(kind.seats(variants[0]))
        raise Refusal(f"{kind.title(variants[0])} seats {size} players, and you named {len(chosen)}.")
    if len(chosen) + len(others) <= len(kind.seats(roomy[0])):
        return seated(roomy[0], others)
    largest = max(roomy, key=lambda rules: len(kind.seats(rules)))
    return replace(seated(largest, []), waiting=(*chosen, *others))


def _is_back(group: Group, players: Sequence[Player]) -> bool:
    """Anyone may take the place of someone who had their data erased."""
    pairs = zip(group.players, players, strict=True)
    return any(old.account for old in group.players) and all(
        old.gone or _order([old]) == _order([new]) for old, new in pairs
    )


def sit_down(table: Table, keep_score: bool = True) -> Table:
    """Settle the seats and deal. A group that has played here before takes up its own score."""
    seating, kind = _open(table), table.kind
    if None in seating.seats:
        raise Refusal(f"{seating.seats.count(None)} of the seats are still empty.")
    title = kind.title(seating.rules)
    after = replace(table, seating=None, players=seating.seated, rules=seating.rules, groups=remembered(table))
    if table.hand and title == table.title and _order(seating.seats) == _order(table.players):
        return after.revised(groups=table.groups)
    after = replace(after, away=())
    same = [group for group in after.groups if kind.title(group.rules) == title and _is_back(group, seating.seated)]
    # A group that is back takes up its parked score, unless that would push a newer one aside.
    parked = same and same[0] in table.groups and not table.has_score
    if table.hand and title == table.title and keep_score and not parked:
        after = replace(after, plan=table.plan.afresh(more=1), groups=table.groups)
        over = not kind.own_cards and table.in_play()[1].outcome is not None
        after = next_deal(after, 0) if over else deal(after, table.hand.dealer)
        return after.noting("The players changed: these are new cards.")
    score = kind.opening_score(seating.rules, same[0].score if same else None)
    plan = unspent(table) if _order(seating.seats) == _order(table.players) else table.plan
    after = replace(after, score=score, plan=plan.afresh(more=1) if table.hand else plan)
    after = deal(after, kind.dealer(seating.rules, score, same[0].dealer if same else None))
    left_behind = not same and any(kind.has_score(group.score) for group in after.groups[:1])
    return after.noting("-# A new score: the last one is kept for its own players and game.") if left_behind else after


def _open(table: Table) -> Lobby:
    if table.seating is None:
        raise Refusal("The seats are all taken and the cards are dealt. A player can let you in with Change players.")
    return table.seating


def gathering(table: Table) -> tuple[int | None, ...]:
    """The accounts that a table belongs to until its first deal."""
    if table.hand or table.seating is None:
        return ()
    return (table.host, *(player.account for player in (*table.seating.seated, *table.seating.waiting)))


def _managed(table: Table, account: int) -> Lobby:
    seating = _open(table)
    if account not in (*gathering(table), *table.accounts, *(player.account for player in seating.seated)):
        raise Refusal("Only the players at this table can do that. Press Join to take a seat.")
    return seating


def arranged(table: Table, seating: Lobby) -> Table:
    """A new table deals as soon as it is full. A change of players waits for Deal."""
    hosts = {player.account for player in seating.seated if not player.guest}
    seats = tuple(
        None if player and player.guest and player.account not in hosts else player for player in seating.seats
    )
    table = replace(table, seating=replace(seating, seats=seats))
    return sit_down(table) if table.hand is None and None not in seats else table


def change_players(table: Table) -> Table:
    return (
        table
        if table.seating
        else table.revised(
            seating=Lobby(table.rules, tuple(None if player.gone else player for player in table.players)),
            request=None,
        )
    )


def confirm(table: Table, account: int, keep_score: bool) -> Table:
    _managed(table, account)
    return sit_down(table, keep_score)


def with_computers(seating: Lobby) -> Lobby:
    seats = seating.seats
    while None in seats:
        seats = _filled(seats, [computer_player(seats)])
    return replace(seating, seats=seats)


def add_computers(table: Table, account: int) -> Table:
    seating = _managed(table, account)
    if table.kind.computer(seating.rules) is None:
        raise Refusal("This table has no computer players.")
    if not _people(seating.seats):
        raise Refusal("Someone has to take a seat first.")
    return arranged(table, with_computers(seating))


def cancel(table: Table, account: int) -> Table:
    _managed(table, account)
    table.in_play()
    return table.revised(seating=None)


def join(table: Table, player: Player) -> Table:
    seating = _open(table)
    if player.identity in _people(seating.seats):
        raise Refusal("You already have a guest at this table." if player.guest else "You already have a seat.")
    if None not in seating.seats and (computers := [each for each in seating.seated if each.computer]):
        seating = replace(seating, seats=tuple(None if each is computers[0] else each for each in seating.seats))
    if None not in seating.seats:
        kind = table.kind
        larger = [rules for rules in kind.variants(seating.rules) if len(kind.seats(rules)) > len(seating.seats)]
        otherwise = f", or a player can change the game to {kind.title(larger[0])}" if larger else ""
        raise Refusal(f"The seats are all taken. Someone has to leave first{otherwise}.")
    return arranged(table, replace(seating, seats=_filled(seating.seats, [player])))


def add_guest(table: Table, host: Player, name: str) -> Table:
    if not tidy(name):
        raise Refusal("Your guest needs a name.")
    seating = _open(table)
    if host.identity not in _people(seating.seats):
        if seating.seats.count(None) < 2:
            raise Refusal("You and your guest need two empty seats.")
        table = join(table, host)
    return join(table, Player(tidy(name), host.account, guest=True))


def leave(table: Table, account: int) -> Table:
    seating = _open(table)
    if (account, False) not in _people(seating.seats):
        raise Refusal("You don't have a seat.")
    seats = tuple(None if player and player.account == account else player for player in seating.seats)
    return arranged(table, replace(seating, seats=seats))


def sit(table: Table, player: Player, seat: int) -> Table:
    """Take a seat, changing places with whoever has it."""
    seating = _open(table)
    seats = list(seating.seats)
    if seat >= len(seats):
        raise Refusal("This game has no such seat.")
    mine = [place for place, held in enumerate(seats) if held and held.identity == player.identity]
    if mine:
        seats[mine[0]] = seats[seat]
    elif seats[seat]:
        raise Refusal("That seat is taken. Pick an empty one.")
    seats[seat] = player
    return arranged(table, replace(seating, seats=tuple(seats)))


def free_seat(table: Table, account: int, seat: int) -> Table:
    seating = _managed(table, account)
    seats = tuple(None if place == seat else player for place, player in enumerate(seating.seats))
    return arranged(table, replace(seating, seats=seats))


def pick(table: Table, account: int, people: Sequence[Player]) -> Table:
    """Seat these people in the empty seats; if they don't fit there, they replace whoever was not picked."""
    seating = _managed(table, account)
    if len(people) > len(seating.seats):
        raise Refusal(f"There are only {len(seating.seats)} seats.")
    new = [player for player in people if player.identity not in _people(seating.seats)]
    seats = seating.seats
    if len(new) > seats.count(None):
        if len(people) < len(seats):
            raise Refusal("There is no room for them. Free a seat first, or pick everyone who plays.")
        seats = tuple(player if player and player.identity in _people(people) else None for player in seats)
    seats = _filled(seats, new) if any(seats) else _as_before(new, len(seats), table.groups)
    return arranged(table, replace(seating, seats=seats))


def choose_variant(table: Table, account: int, title: str) -> Table:
    seating, kind = _managed(table, account), table.kind
    matching = [rules for rules in kind.variants(seating.rules) if kind.title(rules) == title]
    if not matching:
        raise Refusal("This table cannot play that.")
    rules = matching[0]
    plan = table.plan.afresh(more=1) if table.hand else table.plan
    kind.cards(rules, plan.draw()[0])  # refuses now what could not be dealt later
    size, seats = len(kind.seats(rules)), list(seating.seats)
    computers = [seat for seat, player in enumerate(seats) if player and player.computer]
    if len(seating.seated) - len(computers) > size:
        raise Refusal(f"{title} seats {size}. Free a seat first.")
    for _ in seating.seated[size:]:  # computer players give way
        seats[computers.pop()] = None
    kept = [player for player in seats if player] if any(seats[size:]) else seats
    return arranged(table, _with_waiting(replace(seating, rules=rules, seats=(*kept, *[None] * size)[:size])))


def _with_waiting(seating: Lobby) -> Lobby:
    """Once there is room for everyone, nobody has to be picked."""
    standing = [player for player in seating.waiting if player.identity not in _people(seating.seats)]
    if len(standing) > seating.seats.count(None):
        return seating
    return replace(seating, seats=_filled(seating.seats, standing), waiting=())


def _challenge(table: Table) -> Lobby:
    if table.kind.in_channel or table.seating is None:
        raise Refusal("That challenge has already been answered.")
    return table.seating


def accept(table: Table, player: Player) -> Table:
    seating = _challenge(table)
    if player.identity not in _people(seating.waiting):
        raise Refusal("Only the person who was challenged can accept.")
    return arranged(table, replace(seating, seats=_filled(seating.seats, [player])))


def refuse(table: Table, player: Player) -> Table:
    seating = _challenge(table)
    if player.identity not in _people((*seating.waiting, *seating.seated)):
        raise Refusal("That challenge is between two other people.")
    verb = "declined" if player.identity in _people(seating.waiting) else "withdrew"
    return replace(end(table, player), notes=(f"{escaped(player.name)} {verb} the challenge.",))
