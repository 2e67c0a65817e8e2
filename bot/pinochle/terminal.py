"""`cardnight pinochle`."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import click

from bot.handfiles import deals_option, hand_line, json_option, out_option, seed_option, write_hands
from bot.pinochle.answers import counted, meld_lines
from bot.pinochle.classic import classic_seed, pinochle_cards, pinochle_keys
from bot.terminal import Reply, answers_hands
from cardcore.cards import Cards, Suit, by_suit
from cardcore.game import Unreadable
from cardcore.notation import read_suit
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.variants import RANKS, Variant
from cardcore.shuffle import fingerprint


@dataclass(frozen=True)
class _Deal:
    variant: Variant
    number: int
    key: str
    dealt: Cards

    @property
    def hands(self) -> dict[str, Cards]:
        hands, box = self.variant.hands(self.dealt)
        return dict(zip(self.variant.seats, hands, strict=True)) | ({"Box": box} if box else {})

    @property
    def file_number(self) -> int:
        seed = classic_seed(self.key)
        return self.number if seed is None else seed

    def as_json(self) -> str:
        seed = classic_seed(self.key)
        return json.dumps(
            {
                "deal": self.number,
                "variant": self.variant,
                "hands": self.hands,
                "key": self.key,
                **({} if seed is None else {"seed": seed}),
                "fingerprint": fingerprint(self.key, self.dealt),
            }
        )

    def as_text(self) -> str:
        lines = [
            f"Deal {self.number}: {self.variant.label}",
            *(f"{seat:<6} {hand_line(by_suit(hand, RANKS))}" for seat, hand in self.hands.items()),
            f"Fingerprint {fingerprint(self.key, self.dealt)}",
            f"Key {self.key}",
        ]
        return "\n".join(lines)


_variant_option = click.option(
    "--variant",
    type=click.Choice([variant.value for variant in Variant], case_sensitive=False),
    default=Variant.DOUBLE_DECK.value,
    show_default=True,
    help="Which game.",
)


@click.group("pinochle")
def terminal() -> None:
    """Pinochle: double deck, cutthroat and single deck."""


@terminal.command()
@_variant_option
@seed_option
@click.option("--classic", is_flag=True, help="Deal as the BASIC programs did, from a seed of up to seven digits.")
@deals_option
@out_option
@json_option
def deal(variant: str, seed: str | None, classic: bool, deals: int, out: Path | None, as_json: bool) -> None:
    """Deal and print every hand."""
    chosen = Variant(variant)
    made = [
        _Deal(chosen, number, key, pinochle_cards(chosen, key))
        for number, key in enumerate(pinochle_keys(deals, seed, classic), 1)
    ]
    if out:
        write_hands(out, ((one.file_number, one.hands) for one in made))
    click.echo("\n".join(map(_Deal.as_json, made)) if as_json else "\n\n".join(map(_Deal.as_text, made)))


def _trump(context: click.Context, parameter: click.Parameter, text: str) -> Suit:
    try:
        return read_suit(text)
    except Unreadable as refusal:
        raise click.BadParameter(str(refusal)) from None


@terminal.command()
@_variant_option
@click.option("--trump", required=True, metavar="SUIT", callback=_trump, help="A letter, word or symbol: H, hearts, ♥.")
@answers_hands
def meld(cards: Cards, variant: str, trump: Suit) -> Reply:
    """Count the meld in a hand, or in a part of one.

    Example: cardnight pinochle meld --trump H AH 10H KH QH JH QS JD
    """
    rules = Rules.standard(Variant(variant))
    found = counted(cards, trump, rules)
    lines = [*meld_lines(found, rules), f"Total with {trump.word} as trump: {found.total}"]
    return Reply("\n".join(lines), {"total": found.total, "trump": trump, "items": [*map(asdict, found.items)]})
