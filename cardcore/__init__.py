"""Cards, the shuffle and four card games, with no Discord, files, clock or global randomness.

Public are the names in `__all__` here and in `pinochle`, `gin`, `bridge` and `agram`. Every other module is internal,
as is all of `bot`. See docs/library.md.
"""

from cardcore.api import deal_key, fingerprint, shuffled
from cardcore.cards import DECK, Card, Rank, Suit
from cardcore.game import Refusal, Unreadable
from cardcore.notation import read_cards

__all__ = ["DECK", "Card", "Rank", "Refusal", "Suit", "Unreadable", "deal_key", "fingerprint", "read_cards", "shuffled"]
