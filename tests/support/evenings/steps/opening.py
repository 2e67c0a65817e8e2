"""Starting and ending tables."""

from dataclasses import dataclass

from tests.support.evenings.model.sheets import CHICAGO, CUTTHROAT, DOUBLE_DECK, DUPLICATE, SINGLE_DECK, Variant
from tests.support.evenings.room import Screen, expect_same
from tests.support.evenings.steps.dealing import dealt
from tests.support.evenings.steps.groups import check_together_again, next_group, sheet_dealt_on

OPTIONS = {
    DOUBLE_DECK: {"variant": "double-deck"},
    CUTTHROAT: {"variant": "cutthroat"},
    SINGLE_DECK: {"variant": "single-deck"},
    DUPLICATE: {"scoring": "duplicate"},
    CHICAGO: {"scoring": "chicago"},
}
SEATS = ("north", "east", "south", "west")


@dataclass
class Proposal:
    """A deal command that has been typed."""

    account: str
    variant: Variant
    players: list
    named: bool
    """True if it names the seats. Otherwise the players are those in the voice channel."""
    restarts_boards: bool
    tables_before: int
    answer: Screen


async def _propose(evening):
    """None if nobody of the group could end the live table."""
    room, book, chance = evening.room, evening.book, evening.chance
    game = book.sheets[-1].variant.game if book.sheets and chance.random() < 0.85 else None
    variant, players = next_group(evening, game, guests=False)
    accounts, options = [player.account for player in players], dict(OPTIONS[variant])
    if not (in_charge := [each for each in accounts if book.table is None or each in book.table.accounts]):
        return None
    if named := chance.random() < 0.3:
        options |= dict(zip(SEATS, accounts, strict=False))
    else:
        await room.gather(accounts)
    if restarts_boards := variant.rules is None and chance.random() < 0.3:
        options["board"] = 1
    answer = await room.slash(in_charge[0], f"{variant.game} deal", **options)
    return Proposal(in_charge[0], variant, players, named, restarts_boards, evening.tables_started, answer)


async def _begun(evening, proposal):
    evening.book.table = None
    evening.tables_started += 1
    sheet, seated = sheet_dealt_on(evening, proposal.variant, proposal.players)
    if proposal.named:
        expect_same(seated, proposal.players, "The seats that were named")
    else:
        check_together_again(evening.book, proposal.variant, sheet, seated)
    await dealt(evening, sheet, seated, new_owners=True, restarts_boards=proposal.restarts_boards)


async def start_table(evening):
    """A live table is started over."""
    if (proposal := await _propose(evening)) is None:
        return False
    if evening.book.table:
        await evening.room.press(proposal.account, proposal.answer, "Start over")
    await _begun(evening, proposal)
    return True


async def leave_start_over_open(evening):
    if evening.book.table is None or (proposal := await _propose(evening)) is None:
        return False
    evening.proposals.append(proposal)
    return True


async def start_over_late(evening):
    """It starts a table unless another has been started since, and is still live."""
    table = evening.book.table
    if not (proposals := [each for each in evening.proposals if table is None or each.account in table.accounts]):
        return False
    evening.proposals.remove(proposal := evening.chance.choice(proposals))
    await evening.room.press(proposal.account, proposal.answer, "Start over")
    if table is None or proposal.tables_before == evening.tables_started:
        await _begun(evening, proposal)
    return True


async def end_table(evening):
    if not (account := evening.someone_seated()):
        return False
    await evening.room.press(account, await evening.room.slash(account, "table end"), "Yes, end it")
    evening.book.table = None
    return True
