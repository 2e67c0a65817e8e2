"""Hands that leave the terminal: printed, or written a file a seat as the BASIC dealers wrote them."""

import contextlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

import click

from cardcore.cards import Cards, Suit
from cardcore.game import Refusal

MOST_DEALS = 10_000

deals_option = click.option(
    "--deals", type=click.IntRange(1, MOST_DEALS), default=1, metavar="N", help="How many deals to make."
)
seed_option = click.option("--seed", help="A word, a number or a deal's key. The same seed deals the same cards.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a deal.")
out_option = click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help='Also write a file a seat and deal, such as "North 1.TXT". Files already there are never replaced.',
)


def hand_line(suits: Mapping[Suit, Cards]) -> str:
    """A hand as `♠ A 10 K  ♥ -  ♣ Q J  ♦ 9`."""
    return "  ".join(
        f"{suit.symbol} {' '.join(card.rank.face for card in cards) or '-'}" for suit, cards in suits.items()
    )


def write_hands(
    folder: Path, deals: Iterable[tuple[int, Mapping[str, Cards]]], more: Mapping[str, bytes] | None = None
) -> None:
    """Write a file for each seat of each numbered deal, and any `more` by name: all of them, or none."""
    files = {f"{seat} {number}.TXT": _content(number, hand) for number, hands in deals for seat, hand in hands.items()}
    files |= more or {}
    folder, written = Path(os.path.expanduser(folder)), []  # noqa: PTH111 (pathlib's raises on an unknown user)
    try:
        if folder.is_file():
            raise Refusal(f"{folder} is a file. Give --out the name of a folder.")
        folder.mkdir(parents=True, exist_ok=True)
        # Names that differ only in case are one file once the folder is copied to Windows or a Mac.
        taken = {path.name.casefold(): path for path in folder.iterdir()}
        for name in files:
            if clash := taken.get(name.casefold()):
                raise Refusal(f"{clash} is already there, so nothing was written. Move it, or choose another folder.")
        for name, content in files.items():
            with (folder / name).open("xb") as file:
                written.append(folder / name)
                file.write(content)
    except OSError as error:
        for path in written:
            with contextlib.suppress(OSError):
                path.unlink()
        raise Refusal(f"The hands could not be written to {folder}: {error.strerror}.") from None
    click.echo(f"Wrote {len(files)} files to {folder}.", err=True)


def _content(number: int, hand: Cards) -> bytes:
    """The number and the cards, each followed by a space, then the byte that ends a DOS text file."""
    return f"{number} {''.join(f'{card.rank.face}{card.suit} ' for card in hand)}\x1a".encode("ascii")
