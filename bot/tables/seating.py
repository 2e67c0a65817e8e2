"""Choosing the seats of a new table, and settling them."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.context import CommandContext
from bot.tables.dealing import deal, deal_after, deal_next, unspent
from bot.tables.players import Player, computer_player
from bot.tables.table import Group, Lobby, Table
from bot.tables.types import R, S
from cardcore.game import Refusal

GROUPS_REMEMBERED = 6

Seats = tuple[Player | None, ...]


def identities(players: Sequence[Player | None]) -> set[tuple[int | None, bool]]:
    return {player.identity for player in players if player and player.account}


def _order(players: Sequence[Player | None]) -> list[object]:
    """A guest of another name is another person."""
    return [player and (player if player.guest else player.identity) for player in players]


def remembered(table: Table[R, S]) -> tuple[Group[R, S], ...]:
    """The groups that this table knows of, its own players first."""
    if table.hand is None:
        return table.groups
    own = Group(table.players, table.hand.rules, table.score, table.hand.dealer)
    others = [
        group
        for group in table.groups
        if (_order(group.players), table.kind.variants.key(group.rules)) != (_order(table.players), table.variant)
    ]
    return (own, *others)[:GROUPS_REMEMBERED]


def filled(seats: Sequence[Player | None], players: Sequence[Player]) -> Seats:
    queue = iter(players)
    return tuple(player or next(queue, None) for player in seats)


def as_before(players: Sequence[Player], size: int, groups: Sequence[Group[R, S]]) -> Seats:
    """Seat these people where they last sat together; failing that, where each sat last time."""
    fitting = [group for group in groups if len(group.players) == size]
    fitting.sort(key=lambda group: identities(group.players) != identities(players))
    here = {player.identity: player for player in players}
    seats = [here.pop(old.identity, None) for old in fitting[0].players] if fitting else [None] * size
    return filled(seats, list(here.values()))


def _with_guests(people: Sequence[Player], groups: Sequence[Group[R, S]]) -> list[Player]:
    accounts = {player.account for player in people}
    guests = [player for group in groups[:1] for player in group.players if player.guest and player.account in accounts]
    return [*people, *guests]


def first_lobby(
    table: Table[R, S], offered: Sequence[R], named: Sequence[Player | None], present: Sequence[Player], guests: bool
) -> Lobby[R]:
    """Choose a variant and seat whoever was named, or else whoever is present, with their last `guests`."""
    variants = table.kind.variants
    recent = [variants.key(group.rules) for group in table.groups]
    offered = sorted(offered, key=lambda rules: [*recent, variants.key(rules)].index(variants.key(rules)))
    chosen = [player for player in named if player]
    if len(identities(chosen)) < len(chosen):
        raise Refusal("You named the same person twice. For two people on one account, use Add a guest.")
    others = [player for player in present if player.identity not in identities(chosen)]

    def size_of(rules: R) -> int:
        return len(variants.seats(rules))

    def seated(rules: R, extra: Sequence[Player]) -> Lobby[R]:
        size = size_of(rules)
        if not chosen:
            return Lobby(rules, as_before(extra, size, table.groups))
        places = [*named, *[None] * size][:size] if not any(named[size:]) else [*chosen, *[None] * size][:size]
        return Lobby(rules, filled(places, extra))

    for extra in ([], others) if chosen else (_with_guests(others, table.groups) if guests else others, others):
        for rules in offered:
            if size_of(rules) == len(chosen) + len(extra):
                return seated(rules, extra)
    roomy = [rules for rules in offered if size_of(rules) >= max(len(chosen), 1)]
    if not roomy:
        title = variants.title(offered[0])
        raise Refusal(f"{title} seats {size_of(offered[0])} players, and you named {len(chosen)}.")
    if len(chosen) + len(others) <= size_of(roomy[0]):
        return seated(roomy[0], others)
    return replace(seated(max(roomy, key=size_of), []), waiting=(*chosen, *others))


def with_computers(lobby: Lobby[R]) -> Lobby[R]:
    seats = lobby.seats
    while None in seats:
        seats = filled(seats, [computer_player(seats)])
    return replace(lobby, seats=seats)


def _is_back(group: Group[R, S], players: Sequence[Player]) -> bool:
    """Anyone may take the place of someone who had their data erased."""
    pairs = zip(group.players, players, strict=True)
    return any(old.account for old in group.players) and all(
        old.gone or _order([old]) == _order([new]) for old, new in pairs
    )


def sit_down(table: Table[R, S], context: CommandContext, keep_score: bool = True) -> Table[R, S]:
    """Settle the seats and deal. A group that has played here before takes up its own score."""
    lobby, kind, fresh_key = table.open_lobby(), table.kind, context.shuffler.fresh_key
    if None in lobby.seats:
        raise Refusal(f"{lobby.seats.count(None)} of the seats are still empty.")
    variant = kind.variants.key(lobby.rules)
    after = replace(table, lobby=None, players=lobby.seated, rules=lobby.rules, groups=remembered(table))
    if table.hand and variant == table.variant and _order(lobby.seats) == _order(table.players):
        return after.revised(groups=table.groups)
    after = replace(after, away=())
    same = [each for each in after.groups if kind.variants.key(each.rules) == variant and _is_back(each, lobby.seated)]
    # A group that is back takes up its parked score, unless that would push a newer one aside.
    parked = same and same[0] in table.groups and not table.has_score
    if table.hand and variant == table.variant and keep_score and not parked:
        after = replace(after, plan=table.plan.afresh(fresh_key, more=1), groups=table.groups)
        over = not kind.real_cards and table.in_play()[1].outcome is not None
        after = deal_next(after, context) if over else deal(after, table.hand.dealer, context)
        return after.noting("The players changed: these are new cards.")
    score = kind.scoring.resumed(lobby.rules, same[0].score) if same else kind.score_type()
    plan = unspent(table) if _order(lobby.seats) == _order(table.players) else table.plan
    after = replace(after, score=score, plan=plan.afresh(fresh_key, more=1) if table.hand else plan)
    after = deal_after(after, same[0].dealer if same else None, context)
    left_behind = not same and any(kind.scoring.has_score(group.score) for group in after.groups[:1])
    return after.noting("-# A new score: the last one is kept for its own players and game.") if left_behind else after


def arranged(table: Table[R, S], lobby: Lobby[R], context: CommandContext) -> Table[R, S]:
    """The table with this lobby. A new table deals as soon as it is full; a change of players waits for Deal."""
    hosts = {player.account for player in lobby.seated if not player.guest}
    seats = tuple(None if player and player.guest and player.account not in hosts else player for player in lobby.seats)
    table = replace(table, lobby=replace(lobby, seats=seats))
    return sit_down(table, context) if table.hand is None and None not in seats else table
