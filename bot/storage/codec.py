"""Stored JSON. Each document carries its version, and an older one is upgraded as it is read."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bot.storage.upgrades import VERSION, upgraded
from bot.tables.hand import Hand
from bot.tables.kind import AnyKind, Kind
from bot.tables.table import AnyTable, StoredTable, Table
from bot.tables.types import R, S
from cardcore.game import Refusal

DOCUMENTS = (StoredTable, Hand)
"""The classes that are stored, each with a game's own types inside."""

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class UnreadableTable(Refusal):
    def __init__(self) -> None:
        super().__init__("I cannot read this table's record. It is kept as it is; deal again to start a new table.")


def shape_of(container: Any, kind: AnyKind) -> Any:
    """A generic class, given the kind's own types."""
    return container[kind.rules_type, kind.score_type]


def _to_json(shape: Any, value: object, leaving_out: set[str] | None = None) -> str:
    fields = _adapter(shape).dump_json(value, exclude=leaving_out).decode()
    return f'{{"version":{VERSION},{fields[1:]}'


def table_to_json(table: AnyTable) -> str:
    return _to_json(shape_of(StoredTable, table.kind), table)


def table_from_json(kinds: Mapping[str, AnyKind], kind_name: str, text: str) -> AnyTable:
    """The table as stored, its hand not yet replayed."""
    try:
        kind = kinds[kind_name]
        stored = _adapter(shape_of(StoredTable, kind)).validate_python(upgraded("table", kind_name, json.loads(text)))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise UnreadableTable from error
    return Table(**vars(stored), kind=kind)


def hand_to_json(kind: Kind[R, S, Any], hand: Hand[R, S], with_score: bool) -> str:
    return _to_json(shape_of(Hand, kind), hand, None if with_score else {"score"})


def outcome_to_json(outcome: object) -> str:
    return _adapter(type(outcome)).dump_json(outcome).decode()


def rules_to_json(kind: Kind[R, Any, Any], rules: R) -> str:
    return _to_json(kind.rules_type, rules)


def rules_from_json(kind: Kind[R, Any, Any], text: str) -> R:
    rules: R = _adapter(kind.rules_type).validate_python(upgraded("rules", kind.name, json.loads(text)))
    return rules
