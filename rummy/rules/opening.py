"""The opening: a player's first move onto the table must be new melds that count enough together."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import islice

from rummy.cards import JOKER, Card, without
from rummy.cards.bags import bag_of, holds
from rummy.cards.melds import SHORTEST_MELD, Meld
from rummy.hand.moves import Move, laying
from rummy.hand.view import Phase
from rummy.messages import N_
from rummy.rules.options import Option
from rummy.rules.owing import OwingCards
from rummy.solver.openings import openings

MOST_LISTED = 8
"""Openings from the search. A hand can have thousands."""


class OpeningRefusal(StrEnum):
    OPEN_FIRST = N_("Open with melds of your own first.")
    TOO_LITTLE = N_("Your first melds must count at least {needed} together.")


def opening(default: int) -> Option:
    explanation = N_("What your first melds must count together. Until then you may not lay off.")
    return Option("opening", N_("Points to open"), explanation, default, numbers=range(101))


class OpeningFirst(OwingCards):
    last_found: tuple[Meld, ...] = ()
    """The opening that the search gave last, for any hand."""

    def must_open(self, seat: int) -> bool:
        return self.rules.opening > 0 and not self.has_opened(seat)

    def layoff_refusal(self) -> str | None:
        return super().layoff_refusal() or (OpeningRefusal.OPEN_FIRST if self.must_open(self.turn) else None)

    def laying_refusal(self, cards: Sequence[Card], number: int | None, *melds: Meld) -> str | None:
        rules = self.rules
        if (
            rules.opening
            and self.must_open(self.turn)
            and sum(map(rules.opening_value, melds)) < rules.opening
        ):
            return OpeningRefusal.TOO_LITTLE
        return super().laying_refusal(cards, number, *melds)

    def refusal_values(self) -> dict[str, object]:
        return super().refusal_values() | {"needed": self.rules.opening}

    def new_melds(self) -> list[Move]:
        moves = super().new_melds()
        if self.must_open(self.turn):
            found = islice(self.ways_to_open(self.hand, self.duty), MOST_LISTED)
            moves = list(dict.fromkeys([*moves, *map(laying, found)]))
        return moves

    def ways_to_open(self, hand: Sequence[Card], duty: Card | None) -> Iterator[tuple[Meld, ...]]:
        rules = self.rules
        most_cards, most_melds = len(hand) - rules.cards_to_keep, self.new_melds_left()
        # Each depth of a long pile asks whether there is any way, and the last one found mostly still serves.
        if duty and self.phase is Phase.DRAW and 0 < len(self.last_found) < most_melds:
            yield from self._beside_last_found(hand, duty, most_cards)
        for melds in openings(
            hand,
            self.meld_rules,
            rules.rank_value,
            rules.opening,
            most_cards=most_cards,
            most_melds=most_melds,
            using=duty,
        ):
            self.last_found = melds
            yield melds

    def _beside_last_found(self, hand: Sequence[Card], duty: Card, most: int) -> Iterator[tuple[Meld, ...]]:
        known = [card for meld in self.last_found for card in meld.cards]
        if holds(bag_of(hand), bag_of(known)):
            spare = without(hand, known)
            near = [card for card in spare if card.rank == duty.rank or abs(card - duty) < SHORTEST_MELD]
            for meld in self.meld_rules.melds_in(near + [JOKER] * (JOKER in spare and JOKER not in near)):
                if duty in meld.cards and len(known) + len(meld.cards) <= most:
                    yield (*self.last_found, meld)
