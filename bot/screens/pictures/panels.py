"""Panels of the table itself: its seats, and the cards that lie on it. `panel_layout` arranges them."""

from dataclasses import dataclass

from bot.screens.pictures.picture import Face, Panel
from bot.screens.pictures.words import NO_LABEL, Label, Wording, joined, labelled
from cardcore.cards import Card, Cards


@dataclass(frozen=True)
class Spot:
    """One seat's place in a trick."""

    label: Label
    card: Card | None = None
    winning: bool = False
    to_play: bool = False
    led: bool = False

    def played(self, wording: Wording) -> str:
        if self.card is None:
            return "to play" if self.to_play else ""
        notes = ", ".join(note for note, applies in (("led", self.led), ("winning", self.winning)) if applies)
        return wording.strong(wording.card(self.card)) + (f" ({notes})" if notes else "")


@dataclass(frozen=True)
class Baize(Panel):
    """A trick on the table."""

    spots: tuple[Spot, ...]
    """Two to five, clockwise from the bottom."""

    def words(self, wording: Wording) -> list[str]:
        first = next((place for place, spot in enumerate(self.spots) if spot.led), 0)
        in_turn = (*self.spots[first:], *self.spots[:first])
        return [labelled(wording.label(spot.label), spot.played(wording) or "no card") for spot in in_turn]


@dataclass(frozen=True)
class Place:
    seat: str
    who: Label
    """Empty for an empty seat."""
    notes: tuple[Label, ...] = ()
    lit: bool = False


@dataclass(frozen=True)
class Seats(Panel):
    """Who sits where."""

    places: tuple[Place, ...]
    """Two to five, in the order of the seats."""

    def words(self, wording: Wording) -> list[str]:
        return [
            f"{place.seat}: {wording.strong(wording.label(place.who)) or 'empty'}"
            + (f" · {wording.label(joined(place.notes))}" if place.notes else "")
            for place in self.places
        ]


def at_the_bottom(seats: int) -> int:
    """The seat nearest to someone who is only watching. With four it is South."""
    return 0 if seats % 2 else seats // 2


@dataclass(frozen=True)
class Piles(Panel):
    """Side by side: the top card of each, if it has one, and what the pile is."""

    piles: tuple[tuple[Face | None, Label], ...]

    def words(self, wording: Wording) -> list[str]:
        return [
            labelled(wording.label(label), wording.strong(wording.card(top.card)) if top and top.card else "")
            if top
            else f"{wording.label(label)}: none"
            for top, label in self.piles
        ]


@dataclass(frozen=True)
class Holding(Panel):
    """Someone's cards in one low line, a tile for each suit."""

    label: Label
    suits: tuple[Cards, ...]
    spot: Spot | None = None
    """Their part in a trick, at the right."""
    aside: Label = NO_LABEL
    """At the right, where there is no trick."""
    may_wrap: bool = False
    """True if many cards may take a second line, rather than be squeezed."""

    def words(self, wording: Wording) -> list[str]:
        if wording is Wording.WRITTEN:  # a suit's ranks stay with it
            tiles = (f"{cards[0].suit.symbol} {' '.join(card.rank.face for card in cards)}" for cards in self.suits)
            held = " ".join(tile.replace(" ", "\N{NO-BREAK SPACE}") for tile in tiles)
        else:
            held = wording.cards([(card, "") for cards in self.suits for card in cards])
        trick = self.spot.played(wording) if self.spot and self.spot.card else ""
        label = wording.label(joined((self.label, self.aside)))
        return [labelled(label, held), trick and f"Played {trick}"]


@dataclass(frozen=True)
class Compass(Panel):
    """A hand diagram."""

    hands: tuple[Holding, ...]
    """North, East, South and West."""

    def words(self, wording: Wording) -> list[str]:
        return [line for hand in self.hands for line in hand.words(wording)]
