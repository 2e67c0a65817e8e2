"""Handing a seat over, taking it back, and leaving for good."""

from tests.support.evenings import reading
from tests.support.evenings.room import NAMES, expect_same


async def hand_over(evening):
    if not (account := evening.someone_seated()):
        return False
    room, chance, table = evening.room, evening.chance, evening.book.table
    empty = [seat for seat, player in enumerate(table.players) if player.account is None]
    seat = chance.choice(empty or chance.choice((table.seats_of(account), range(len(table.players)))))
    standing = [name for name in NAMES if name not in table.accounts]
    were_seated = [name for name in standing if table.hand.seen[name]]
    new = reading.PLAYERS[chance.choice(chance.choices((standing, were_seated or standing, NAMES), (5, 4, 1))[0])]
    if new.account in standing and chance.random() < (0.6 if empty else 0.15):
        await _ask_for_seat(evening, account, new, empty)
        return True
    dialog = await room.press(account, room.table, "Hand over a seat")
    dialog = await room.press(account, dialog, list(dialog.buttons)[seat])
    await room.choose(account, dialog, "Pick a person", new.account)
    allowed, keeper = table.may_sit(new, seat), table.keeper(seat)
    seconds = [each for each in map(table.keeper, range(len(table.players))) if each not in (None, account)]
    asks = allowed and keeper not in (account, new.account) and bool(seconds)
    expect_same("Agree" in room.table.buttons, asks, "Whether a second person is asked about the seat")
    if asks:
        expect_same(reading.players(room.table), table.players, "The seats before anyone agrees")
        allowed = chance.random() < 0.9
        await room.press(chance.choice(seconds), room.table, "Agree" if allowed else "No")
    if allowed:
        _sit(evening, new, seat)
    return True


async def _ask_for_seat(evening, account, new, empty):
    """`account` answers for the players. The asker stops waiting unless they get a seat now."""
    room, table = evening.room, evening.book.table
    answer = await room.press(new.account, room.table, "Ask for a seat")
    seats = [seat for seat in empty if table.may_sit(new, seat)]
    expect_same("Agree" in room.table.buttons, bool(seats), f"Whether the players are asked about {new.name}")
    if not seats:
        await room.press(new.account, answer, "Stop waiting")
        return
    seat = min(seats, key=lambda each: (table.keeper(each) is not None, _has_no_partner(table, each)))
    await room.press(account, room.table, "Agree")
    if (keeper := table.keeper(seat)) not in (None, account, new.account):
        expect_same(reading.players(room.table), table.players, "The seats before a second player agrees")
        await room.press(keeper, room.table, "Agree")
    _sit(evening, new, seat)


def _has_no_partner(table, seat):
    return len(table.players) != 4 or table.players[seat - 2].account is None


def _sit(evening, player, seat):
    table = evening.book.table
    if old := table.players[seat].account:
        evening.unseated.append(old)
    table.sit(player, seat)


async def take_seat_back(evening):
    """Someone who gave up a seat tries to: its owner, or a stand-in who has no claim."""
    room, table = evening.room, evening.book.table
    if table is None or not evening.unseated:
        return False
    account = evening.unseated.pop(evening.chance.randrange(len(evening.unseated)))
    claims, dialog = table.claims(account), await room.slash(account, "table swap")
    offered = [label for label in dialog.buttons if label.endswith("seat back")]
    expect_same(bool(offered), bool(claims), f"Whether {account} may take a seat back")
    if claims:
        dm = room.dm(account)
        on_dm = offered[0] in dm.buttons and "is playing in your place" in dm.text and evening.chance.random() < 0.5
        await room.press(account, dm if on_dm else dialog, offered[0])
        if table.may_sit(table.owners[claims[0]], claims[0]):
            _sit(evening, table.owners[claims[0]], claims[0])
    return True


async def forget_me(evening):
    account = evening.chance.choice(NAMES)
    await evening.room.press(account, await evening.room.slash(account, "forget-me"), "Yes, erase my data")
    evening.book.forget(account)
    evening.proposals = [each for each in evening.proposals if reading.PLAYERS[account] not in each.players]
    return True


async def fetch_hand(evening):
    """Anyone presses My hand, with a seat or without."""
    if evening.book.table is None:
        return False
    await evening.room.press(evening.chance.choice(NAMES), evening.room.table, "My hand")
    return True
