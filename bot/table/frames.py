"""Whole screens: a game's body inside what every table shows. Only `scene_of` reads the hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.keys import classic_seed
from bot.table import actions
from bot.table.kind import Body, Scene
from bot.table.lobby import lobby
from bot.table.players import listed
from bot.table.screen import Button, Controls, Private, Public, Screen, Tone, in_rows, lines
from bot.table.state import Status, Table
from bot.table.store import Reach
from cardcore.game import Seat

MORE = "more"
MY_HAND = Button("My hand", "hand", tone=Tone.MAIN)
REFRESH = Button("Refresh", "refresh")
OPEN_DMS = "To get DMs, tap the server's name, then Privacy Settings, and allow Direct Messages."


@dataclass(frozen=True)
class Reader:
    """How one private message is being read."""

    account: int
    preferences: Mapping[str, str] = field(default_factory=dict)
    fleeting: bool = False
    """It is a message that only its reader sees, and that cannot be updated for long."""
    seat: Seat | None = None
    """Which of a shared account's hands is showing."""
    page: str = ""
    remark: str = ""


def scene_of(
    table: Table, seat: Seat | None, page: str = "", preferences: Mapping[str, str] | None = None
) -> Scene[Any, Any, Any]:
    hand, game = table.in_play()
    legal = () if seat is None else game.legal_moves(seat)
    return Scene(
        game.view(seat),
        seat,
        legal,
        hand.rules,
        table.score,
        hand.number,
        hand.dealer,
        table.names,
        page,
        preferences or {},
    )


def heading(table: Table) -> str:
    return f"**{table.title} · Deal {table.number}**"


def _key(table: Table) -> str:
    hand, game = table.in_play()
    if not table.kind.shows_key(game.view(None)):
        return ""
    if table.plan.follows_from(hand.key):
        secret = "key" if classic_seed(hand.key) is None else "seed"
        return f"-# The {secret} stays secret, because the next deals follow from it."
    return f"-# Key `{hand.key}`"


def _small_print(table: Table) -> str:
    hand, _ = table.in_play()
    prepared, classic = len(table.plan.prepared), classic_seed(hand.key) is not None
    return lines(
        "-# The classic dealer has only 65,536 deals, so a computer could work them out." if classic else "",
        f"-# Fingerprint {hand.fingerprint}" + (f" · {prepared} more prepared" if prepared else ""),
        _key(table),
    )


def _news(table: Table) -> list[str]:
    news = list(table.notes)
    if table.in_play()[0].seeded:
        news.append("Dealt from a seed: anyone who knows it knows every hand.")
    if request := table.request:
        others = [table.names[seat] for seat in actions.may_agree(table, request.seat)]
        what = table.kind.needs_agreement(request.move)
        news.append(f"✋ **{table.names[request.seat]} asks to {what}.** {listed(others, 'or')}: do you agree?")
    return news


def _answers(table: Table, account: int | None) -> tuple[Button, ...]:
    if table.request is None:
        return ()
    seats = actions.may_agree(table, table.request.seat)
    if account is None or any(table.players[seat].account == account for seat in seats):
        return Button("Agree", "agree", tone=Tone.GO), Button("No", "decline")
    return (Button("Never mind", "decline"),) if table.players[table.request.seat].account == account else ()


def _next(table: Table) -> tuple[Button, ...]:
    if not actions.may_deal_next(table):
        return ()
    onward = Button(table.kind.next_label, "next", tone=Tone.PLAIN if table.kind.own_cards else Tone.MAIN)
    return (onward,) if table.kind.in_channel else (onward, Button(table.kind.end_label, "ask", "end"))


def _housekeeping(table: Table) -> tuple[Button, ...]:
    wanted = (
        (Button("Redeal", "ask", "redeal"), table.kind.own_cards),
        (Button("Change players", "change"), table.kind.in_channel),
        (Button("Download my hands", "deals"), bool(table.plan.prepared)),
    )
    return tuple(button for button, offered in wanted if offered)


def _seat_line(table: Table, seat: Seat, reach: Mapping[int, Reach]) -> str:
    name, player = table.names[seat], table.players[seat]
    facts = [f"{name.seat}: **{name}**"]
    if player.guest and player.account:
        facts.append(f"guest of {table.names[table.seats_of(player.account)[0]]}")
    if seat == table.in_play()[0].dealer:
        facts.append("dealer")
    if seat in table.ready:
        facts.append("✅ ready")
    elif player.account:
        words = {Reach.SENDING: "sending…", Reach.REACHED: "hand sent"}
        facts.append(words.get(reach.get(player.account, Reach.SENDING), "⚠️ not reached"))
    return " · ".join(facts)


def _unreached(table: Table, reach: Mapping[int, Reach]) -> str:
    missed = [account for account in table.accounts if reach.get(account) in (Reach.CLOSED, Reach.FAILED)]
    if not missed:
        return ""
    who = listed([table.names[table.seats_of(account)[0]] for account in missed])
    advice = f"\n-# {OPEN_DMS}" if any(reach[account] is Reach.CLOSED for account in missed) else ""
    return f"⚠️ I could not send a DM to {who}. Press **My hand** to see your cards here, privately.{advice}"


def _ended(table: Table) -> Screen:
    standing = table.kind.standing(table.hand.rules, table.score, table.names) if table.hand else ""
    return Screen(lines(f"**{table.title}**: this table has ended.", standing, table.notes))


def public(table: Table, reach: Mapping[int, Reach]) -> Public:
    if table.status is Status.ENDED:
        return Public(_ended(table))
    if table.seating:
        return Public(lobby(table, table.seating))
    body = table.kind.show(scene_of(table, None))
    seats = [_seat_line(table, seat, reach) for seat in range(len(table.players))] if table.kind.own_cards else []
    text = lines(heading(table), seats, body.text, _unreached(table, reach), _news(table))
    groups = (_answers(table, None), (MY_HAND, *_next(table), *body.extras), (*body.more, *_housekeeping(table)))
    rows = (*body.rows, *(row for group in groups for row in in_rows(group)))
    return Public(Screen(text, body.picture, rows, small_print=_small_print(table)))


def _covered(table: Table, seats: tuple[Seat, ...], public: Body) -> Body:
    """Two people share this screen, so it shows only what the channel sees until one of them asks."""
    shows = tuple(Button(f"Show {table.names[seat].plain}'s hand", "show", str(seat), Tone.MAIN) for seat in seats)
    who = listed([f"**{table.names[seat]}** ({table.names[seat].seat})" for seat in seats])
    text = lines(f"{who} share this screen. Look away while the other looks.", public.text)
    return replace(public, text=text, rows=(shows,))


def _ready(table: Table, seat: Seat) -> Button:
    if seat in table.ready:
        return Button("✓ Ready", "ready", f"{seat}:{table.number}", disabled=True)
    return Button("Ready", "ready", f"{seat}:{table.number}", Tone.GO)


def private(table: Table, reader: Reader) -> Private:
    seats = table.seats_of(reader.account)
    if table.status is Status.ENDED:
        return Private(reader.account, _ended(table))
    if not seats:
        return Private(reader.account, Screen(f"**{table.title}**: you are no longer at this table."))
    seat = seats[0] if len(seats) == 1 else reader.seat if reader.seat in seats else None
    scene = scene_of(table, seat, reader.page, reader.preferences)
    body = table.kind.show(scene)
    if seat is None:
        body = _covered(table, seats, body)
    hide = (Button("Hide", "show", tone=Tone.MAIN),) if len(seats) > 1 and seat is not None else ()
    refresh = (REFRESH,) if reader.fleeting else ()
    # Until its player is ready, a thumb aiming for Ready must not find Next deal.
    sorting = table.kind.own_cards and seat is not None and seat not in table.ready and not table.in_play()[1].outcome
    rows: tuple[Controls, ...]
    if reader.page == MORE:
        end = Button(table.kind.end_label, "ask", "end", Tone.STOP)
        rows = (
            *in_rows(_answers(table, reader.account)),
            *in_rows((*(_next(table) if sorting else ()), *body.more, *_housekeeping(table), end)),
            (scene.turn_to("Back", ""), *hide, *refresh),
        )
    else:
        ready = ((_ready(table, seat),),) if table.kind.own_cards and seat is not None else ()
        usual = _answers(table, reader.account) or (*(() if sorting else _next(table)), *body.extras)
        rows = (*ready, *body.rows, *in_rows((*hide, *usual, scene.turn_to("More…", MORE), *refresh)))
    where = f" · <#{table.channel}>" if table.channel else ""
    changing = f"The players are being changed in <#{table.channel}>." if table.seating else ""
    text = lines(heading(table) + where, body.text, _news(table), changing, reader.remark)
    return Private(reader.account, Screen(text, body.picture, rows, small_print=_small_print(table)))
