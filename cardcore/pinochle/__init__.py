"""Pinochle: double deck, cutthroat and single deck. Only the names in `__all__` are public; submodules are internal."""

from cardcore.pinochle.api import classic_deal, deal_hands, find_meld
from cardcore.pinochle.meld import Item, Meld
from cardcore.pinochle.variants import Variant

__all__ = ["Item", "Meld", "Variant", "classic_deal", "deal_hands", "find_meld"]
