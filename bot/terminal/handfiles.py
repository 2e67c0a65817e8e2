"""Hands written a file a seat, as the BASIC dealers wrote them."""

import contextlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

import click

from cardcore.cards import Cards
from cardcore.game import Refusal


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
