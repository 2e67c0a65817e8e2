"""Tables as JSON. The field names of `Table`, and of each game's rules and score, are the stored format."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bot.tables.kind import AnyKind
from bot.tables.table import Table

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def to_json(value: object, leaving_out: set[str] | None = None) -> str:
    return _adapter(type(value)).dump_json(value, exclude=leaving_out).decode()


def from_json(shape: type[Any], text: str) -> object:
    return _adapter(shape).validate_json(text)


def typed(kind: AnyKind, part: dict[str, Any] | None) -> dict[str, Any] | None:
    """Give a stored part's rules and score the types that its game has for them."""
    if part is None:
        return None
    shapes = {"rules": kind.rules_type, "score": kind.score_type}
    return {
        name: _adapter(shapes[name]).validate_python(value) if name in shapes else value for name, value in part.items()
    }


def table_from_json(kinds: Mapping[str, AnyKind], kind_name: str, text: str) -> Table:
    """The table as stored, its hand not yet replayed."""
    kind, stored = kinds[kind_name], json.loads(text)
    parts = {
        "kind": kind,
        "hand": typed(kind, stored["hand"]),
        "seating": typed(kind, stored["seating"]),
        "groups": [typed(kind, group) for group in stored["groups"]],
    }
    table: Table = _adapter(Table).validate_python(typed(kind, stored | parts))
    return table
