"""The presses that turn the pages of a hand that is over."""

from contextlib import suppress

from bot.chat import asides
from bot.chat.context import InteractionContext
from bot.chat.press import Press
from bot.screens.custom_ids import Address
from bot.screens.look_back import OR_EARLIER, page_screen
from bot.screens.names import names_of
from bot.screens.notes import with_stand_ins
from bot.screens.screen import Screen
from bot.service.loaded import TableGone
from bot.tables.commands.base import UnknownButton
from bot.tables.deal import AnyDeal
from cardcore.game import Refusal

MOST_SKIPPED = 4
"""Hands that were thrown in, on the way back to the last that was played out."""


async def _check_not_in_play(context: InteractionContext, sheet_id: str, deal: AnyDeal) -> None:
    """A board from a file can be dealt again."""
    with suppress(TableGone):
        table = (await context.service.records.table_for(sheet_id)).table
        if table.deal and table.game and table.deal.cards == deal.cards and not table.cards_are_open:
            raise Refusal("The same cards are in play now, so I cannot show them until that hand is over.")


async def _screen(context: InteractionContext, sheet_id: str, number: int, page: int) -> Screen | None:
    kind, deal = context.service.records.deal(sheet_id, number)
    seats = [seat for seat, player in enumerate(deal.players) if player.account == context.account]
    names = names_of(deal.players, kind.variants.seats(deal.rules))
    if not (pages := context.screens_by_game(kind.game).sheets.look_back(deal, names, seats[0] if seats else None)):
        return None
    await _check_not_in_play(context, sheet_id, deal)
    return with_stand_ins(page_screen(kind.scoring.name(deal), number, pages, page), names)


async def turn_page(press: Press) -> None:
    number, page, purpose, *_ = *press.arg.split(":"), "", ""
    page = next(iter(press.submitted.picked), page)
    if not (number.isdecimal() and page.isdecimal()):
        raise UnknownButton
    earliest = max(int(number) - MOST_SKIPPED, 1) if purpose == OR_EARLIER else int(number)
    for each in range(int(number), earliest - 1, -1):
        if screen := await _screen(press.context, press.address.table, each, int(page)):
            return await asides.answer(press, screen, Address(press.address.table))
    raise Refusal("That hand was not played to its end by buttons, so there is nothing to look back at.")
