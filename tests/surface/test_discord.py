"""What people and old messages rely on. To release something new, add it to the released files: never take away."""

from pathlib import Path

import pytest
from pydantic import TypeAdapter

from bot.chat import presses
from bot.client import KINDS, PRESSES, Cardnight
from bot.config import Settings
from bot.screens.custom_ids import NEVER_STALE, Address, read_custom_id
from bot.tables.table import Table

HERE = Path(__file__).parent


def released(name):
    return set((HERE / name).read_text(encoding="utf-8").splitlines())


def command_tree():
    """A line for each command, option and choice."""
    tree = Cardnight(Settings()).tree

    def walk(path, node):
        path = f"{path} {node['name']}".strip()
        if node["type"] > 2:
            limits = [f"{key}={node[key]}" for key in ("min_value", "max_value", "max_length") if key in node]
            yield " ".join([f"{path}: type {node['type']}", *limits, *["required"] * node["required"]])
            yield from (f"{path} = {choice['value']}" for choice in node.get("choices", ()))
        else:
            yield path
            yield from (line for option in node.get("options", ()) for line in walk(path, option))

    return {line for command in tree.get_commands() for line in walk("", command.to_dict(tree))}


def stored_fields():
    """A line for each field and enum value in a table's JSON."""

    def walk(path, node, known):
        node = known[node["$ref"].rpartition("/")[2]] if "$ref" in node else node
        yield from (f"{path} = {value}" for value in node.get("enum", ()))
        for name, field in node.get("properties", {}).items():
            yield f"{path}.{name}"
            yield from walk(f"{path}.{name}", field, known)
        for inner in (*node.get("anyOf", ()), *node.get("prefixItems", ()), *filter(None, [node.get("items")])):
            yield from walk(path, inner, known)

    shapes = {"table": Table} | {f"{kind.game} rules": kind.rules_type for kind in KINDS}
    shapes |= {f"{kind.game} score": kind.score_type for kind in KINDS}
    schemas = {name: TypeAdapter(shape).json_schema(mode="serialization") for name, shape in shapes.items()}
    found = {line for name, schema in schemas.items() for line in walk(name, schema, schema.get("$defs", {}))}
    return found | {f"kind {kind.name} of {kind.game}" for kind in KINDS}


def test_the_slash_commands_are_as_released():
    tree, promised = command_tree(), released("commands.txt")
    assert not promised - tree
    for line in tree - promised:
        command = line.partition(":")[0].rpartition(" ")[0]
        assert not (line.endswith("required") and command in promised), "a new option must be optional"


def test_no_stored_field_is_renamed():
    """A field of another name would quietly load as its default: a score of 0. Write a migration instead."""
    assert not released("stored.txt") - stored_fields()


@pytest.mark.parametrize(
    ("custom_id", "address", "verb", "arg"),
    [
        ("cn:Zk3v9QaB:x1T0pLm2:s:move:2:play TH", Address("Zk3v9QaB", "x1T0pLm2", False), "move", "2:play TH"),
        ("cn:Zk3v9QaB::d:look:0:sheet", Address("Zk3v9QaB"), "look", "0:sheet"),
        ("cn:::d:setting:dms=off", Address(), "setting", "dms=off"),
    ],
)
def test_the_custom_id_format(custom_id, address, verb, arg):
    press = read_custom_id(custom_id)
    assert (press.address, press.verb, press.arg) == (address, verb, arg)
    assert address.custom_id(verb, arg) == custom_id


def test_the_verbs_on_old_buttons():
    with_revision = "move enter agree decline next redeal new deal cancel"
    without = (
        "hand table refresh page show look prefer dismiss ask ready deals join leave guest sit pick variant end "
        "replace change computers take-back swap reseat accept refuse"
    )
    assert set(with_revision.split()) <= set(presses.CHANGES) - NEVER_STALE
    assert set(without.split()) <= NEVER_STALE
    assert set(without.split()) <= {*presses.CHANGES, *presses.LOOKS, "dismiss", "replace"}
    assert {"setting", "forget", "pinochle-rule"} <= set(PRESSES)
