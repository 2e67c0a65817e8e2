"""How one person likes their cards, as kept in the preference `cards`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

PREFERENCE = "cards"
STYLES = {
    "two-colour": (False, False),
    "four-colour": (True, False),
    "text": (False, True),
    "four-colour-text": (True, True),
}
"""By stored value: four colours, and text only."""


@dataclass(frozen=True)
class CardStyle:
    four_colour: bool = False
    text_only: bool = False

    @classmethod
    def of(cls, preferences: Mapping[str, str]) -> Self:
        return cls(*STYLES.get(preferences.get(PREFERENCE, ""), ()))

    @property
    def stored(self) -> str:
        return next(value for value, style in STYLES.items() if style == (self.four_colour, self.text_only))
