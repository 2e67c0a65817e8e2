"""Tricks on a screen, for any game that has them."""

from typing import Any

from bot.screens.hands import Suits, card_rows
from bot.screens.pictures.panels import Baize, Spot
from bot.screens.pictures.picture import Label, Panel, suit_rows
from bot.screens.scene import Scene
from bot.screens.screen import Button
from cardcore.cards import Cards
from cardcore.game import Seat
from cardcore.tricks import Trick, Tricks, play

AnyScene = Scene[Any, Any, Any]


def who(scene: AnyScene, seat: Seat) -> str:
    return "You" if seat == scene.seat else str(scene.names[seat])


def dealer_line(scene: AnyScene) -> str:
    return "You deal." if scene.dealer == scene.seat else f"{scene.names[scene.dealer]} deals."


def seat_line(scene: AnyScene, partner: Seat | None) -> str:
    if scene.seat is None:
        return ""
    name = scene.names[scene.seat]
    return f"{name}, you are **{name.seat}**." + (
        "" if partner is None else f"\nYour partner is {scene.names[partner]}."
    )


def turn_line(scene: AnyScene, seat: Seat, action: str) -> str:
    return (
        f"👉 **Your turn to {action}.**" if seat == scene.seat else f"Waiting for **{scene.names[seat]}** to {action}."
    )


def trick_lines(scene: AnyScene, tricks: Tricks) -> list[str]:
    def plays(trick: Trick, winner: Seat | None = None) -> list[str]:
        """Two to a line: a longer line would wrap on a phone, perhaps between a rank and its suit."""
        each = [
            f"{who(scene, seat)} {card.face}" + (" (winning)" if seat == winner else "")
            for seat, card in tricks.plays(trick)
        ]
        return [" · ".join(each[start : start + 2]) for start in range(0, len(each), 2)]

    text = []
    if tricks.done:
        text += [
            f"-# {line}" for line in (f"Previous trick, to {scene.names[tricks.winners[-1]]}:", *plays(tricks.done[-1]))
        ]
    if tricks.current.cards:
        text += ["This trick:", *plays(tricks.current, tricks.winning(tricks.current)[0])]
    return text


def baize(scene: AnyScene, tricks: Tricks) -> Baize:
    """The reader sits at the bottom. A finished trick stays until the next one is led to."""
    finished = bool(tricks.done) and not tricks.current.cards
    trick = tricks.done[-1] if finished else tricks.current
    played, winner = dict(tricks.plays(trick)), tricks.winning(trick)[0] if trick.cards else None
    first = scene.seat or 0
    seats = [(first + step) % tricks.seats for step in range(tricks.seats)]
    spots = tuple(
        Spot(
            scene.names[seat].label(after=" (led)" * (seat == trick.leader and bool(played))),
            played.get(seat),
            seat == winner,
            seat == tricks.turn and not finished,
        )
        for seat in seats
    )
    return Baize(spots, scene.names[tricks.turn].label(after=" took it") if finished else Label(""))


def hand_panels(suits: Suits, playable: Cards, marked: Cards = (), marked_as: str = "chosen") -> tuple[Panel, ...]:
    """With anything playable, the rest is dimmed."""
    dimmed = [card for cards in suits.values() for card in cards if playable and card not in playable]
    return suit_rows(suits, marked=marked, marked_as=marked_as, dimmed=dimmed)


def play_buttons(scene: AnyScene, suits: Suits, playable: Cards) -> tuple[tuple[Button, ...], ...]:
    ordered = dict.fromkeys(card for cards in suits.values() for card in cards if card in playable)
    return card_rows([scene.card(card, play(card)) for card in ordered])
