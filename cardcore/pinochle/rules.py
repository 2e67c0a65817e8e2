"""The rules that a table plays by."""

from dataclasses import dataclass

from cardcore.pinochle.variants import Variant


@dataclass(frozen=True)
class Rules:
    variant: Variant = Variant.DOUBLE_DECK
