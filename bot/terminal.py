"""What the terminal's commands share."""

import json
import sys
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, BinaryIO, NamedTuple

import click

from bot.reading import MAX_BYTES, BadLine, decode, read_lines
from cardcore.cards import Cards
from cardcore.notation import read_cards


class Reply(NamedTuple):
    """One hand's answer, for people and for `--json`."""

    text: str
    json: Mapping[str, object]


def answers_hands(reply: Callable[..., Reply]) -> Callable[..., None]:
    """Make a command of `reply(cards, **options)`; put this decorator nearest the function.

    The command takes cards as arguments, or a hand a line from `--file` or standard input. A line that is refused goes
    to standard error, the others are still answered, and the status is 1.
    """

    @click.argument("cards", nargs=-1)
    @click.option("--file", type=click.File("rb"), help="Read a hand a line from this file, not from standard input.")
    @click.option("--json", "as_json", is_flag=True, help="Write one JSON object a line.")
    @wraps(reply)
    def command(cards: tuple[str, ...], file: BinaryIO | None, as_json: bool, **options: Any) -> None:
        def answer(hand: Cards) -> Reply:
            return reply(hand, **options)

        def show(answered: Reply, **more: int) -> None:
            click.echo(json.dumps({**more, **answered.json}) if as_json else answered.text)

        if cards and file:
            raise click.UsageError("Give cards or --file, not both.")
        if cards:
            show(answer(read_cards(" ".join(cards))))
            return
        if not file and sys.stdin.isatty():
            raise click.UsageError("Give the cards, or a file of hands with --file.")
        lines = read_lines(decode((file or sys.stdin.buffer).read(MAX_BYTES + 1)), answer)
        for line in lines:
            if isinstance(line, BadLine):
                click.echo(str(line), err=True)
            else:
                show(line.value, line=line.number)
        if any(isinstance(line, BadLine) for line in lines):
            click.get_current_context().exit(1)

    return command
