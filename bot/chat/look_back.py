"""The presses that turn the pages of a hand that is over."""

from contextlib import suppress

from bot.chat import asides
from bot.chat.press import Press
from bot.screens.custom_ids import Address
from bot.screens.look_back import VERB, page_screen
from bot.screens.names import names_of
from bot.screens.notes import with_stand_ins
from bot.service.loaded import TableGone
from bot.tables.commands.base import UnknownButton
from cardcore.game import Refusal

__all__ = ["VERB", "turn_page"]


async def turn_page(press: Press) -> None:
    context, (number, page, *_) = press.context, (*press.arg.split(":"), "")
    page = next(iter(press.submitted.picked), page)
    if not (number.isdecimal() and page.isdecimal()):
        raise UnknownButton
    kind, deal = context.service.records.deal(press.address.table, int(number))
    seats = [seat for seat, player in enumerate(deal.players) if player.account == context.account]
    names = names_of(deal.players, kind.variants.seats(deal.rules))
    pages = context.screens_by_game(kind.game).sheets.look_back(deal, names, seats[0] if seats else None)
    if not pages:
        raise Refusal("That hand was not played to its end by buttons, so there is nothing to look back at.")
    with suppress(TableGone):
        table = (await context.service.records.table_for(press.address.table)).table
        # A board from a file can be dealt again.
        if (
            table.deal
            and table.game
            and table.deal.cards == deal.cards
            and not table.kind.dealing.shows_key(table.game.view(None))
        ):
            raise Refusal("The same cards are in play now, so I cannot show them until that hand is over.")
    screen = with_stand_ins(page_screen(kind.scoring.name(deal), deal.number, pages, int(page)), names)
    await asides.answer(press, screen, Address(press.address.table))
