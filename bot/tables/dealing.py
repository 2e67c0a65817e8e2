"""Dealing at a table."""

from dataclasses import replace

from bot.tables.context import CommandContext
from bot.tables.hand import Hand
from bot.tables.plan import Plan
from bot.tables.table import Table
from bot.tables.types import R, S
from cardcore.game import Seat


def deal(table: Table[R, S], dealer: Seat, context: CommandContext) -> Table[R, S]:
    dealing, (key, plan) = table.kind.dealing, table.plan.draw(context.shuffler.fresh_key)
    cards = context.shuffler.cards(dealing, table.rules, key)
    hand = Hand(table.number + 1, dealer, key, cards, table.rules, table.score, table.plan.seeded, table.plan.brought)
    hand = dealing.set_up(hand, table.plan.starts_at)
    table = replace(table, plan=plan, number=hand.number, hand=hand, game=dealing.start(hand), score=hand.score)
    return table.revised(ready=(), request=None, notes=(), undo=None, seen=())


def deal_after(table: Table[R, S], last_dealer: Seat | None, context: CommandContext) -> Table[R, S]:
    """Deal with whoever comes after that dealer."""
    return deal(table, table.kind.dealing.dealer(table.score, len(table.players), last_dealer), context)


def deal_next(table: Table[R, S], context: CommandContext) -> Table[R, S]:
    hand, _ = table.in_play()
    # The rules that the hand was played by say whether it ended the game.
    table = replace(table, score=table.kind.scoring.next_score(hand.rules, table.score))
    return deal_after(table, hand.dealer, context)


def check_dealable(table: Table[R, S], rules: R, plan: Plan) -> None:
    """Refuse now a variant that the plan's deals would not suit."""
    if not table.kind.dealing.is_slow(rules):
        table.kind.dealing.cards(rules, plan.draw()[0])


def may_deal_next(table: Table[R, S]) -> bool:
    return table.kind.real_cards or table.in_play()[1].outcome is not None


def may_redeal(table: Table[R, S]) -> bool:
    hand, game = table.in_play()
    return table.kind.real_cards and not hand.brought and game.outcome is None


def unspent(table: Table[R, S]) -> Plan:
    """The plan for the same people in the same seats, who lose no deal that they brought by starting again."""
    hand, _ = table.in_play()
    return table.plan.again(hand.key) if hand.brought and not (hand.moves or table.seen) else table.plan
