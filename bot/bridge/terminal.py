"""`cardnight bridge`."""

import json
from dataclasses import dataclass
from pathlib import Path

import click

from bot.handfiles import deals_option, hand_line, json_option, out_option, seed_option, write_hands
from bot.keys import bridge_cards, keys
from cardcore.bridge.board import SEATS, SUITS, dealer_of, points, shape, vulnerability
from cardcore.cards import ACE_HIGH, Cards, by_suit
from cardcore.dealt import split
from cardcore.shuffle import fingerprint

_LAST_FIRST_BOARD = 999_999


@dataclass(frozen=True)
class _Deal:
    board: int
    number: int
    key: str
    dealt: Cards

    @property
    def hands(self) -> dict[str, Cards]:
        return dict(zip(SEATS, split(self.dealt, len(SEATS), 13)[0], strict=True))

    def as_json(self) -> str:
        return json.dumps(
            {
                "deal": self.number,
                "board": self.board,
                "dealer": SEATS[dealer_of(self.board)][0],
                "vulnerable": vulnerability(self.board),
                "hands": self.hands,
                "key": self.key,
                "fingerprint": fingerprint(self.key, self.dealt),
            }
        )

    def as_text(self) -> str:
        lines = [
            f"Board {self.board}: {SEATS[dealer_of(self.board)]} deals. {vulnerability(self.board).label} vulnerable.",
            *(f"{seat:<6} {_described(hand)}" for seat, hand in self.hands.items()),
            f"Fingerprint {fingerprint(self.key, self.dealt)}",
            f"Key {self.key}",
        ]
        return "\n".join(lines)


def _described(hand: Cards) -> str:
    held = points(hand)
    lengths = "-".join(map(str, shape(hand)))
    return f"{hand_line(by_suit(hand, ACE_HIGH, SUITS)):<44} {lengths} {held:>3} point{'' if held == 1 else 's'}"


@click.group("bridge")
def terminal() -> None:
    """Contract bridge."""


@terminal.command()
@click.option(
    "--board",
    type=click.IntRange(1, _LAST_FIRST_BOARD),
    default=1,
    metavar="N",
    help="The first board's number, which gives dealer and vulnerability.",
)
@seed_option
@deals_option
@out_option
@json_option
def deal(board: int, seed: str | None, deals: int, out: Path | None, as_json: bool) -> None:
    """Deal and print every hand."""
    made = [
        _Deal(board + number - 1, number, key, bridge_cards(key))
        for number, key in enumerate(keys(deals, seed, classic=False), 1)
    ]
    if out:
        write_hands(out, ((one.board, one.hands) for one in made))
    click.echo("\n".join(map(_Deal.as_json, made)) if as_json else "\n\n".join(map(_Deal.as_text, made)))
