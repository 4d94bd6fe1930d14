"""Where the unseen cards probably are, judged by what the next player took, passed and discarded."""

from collections.abc import Collection
from math import fsum

from rummy.bots.memory import Memory
from rummy.bots.skills.patterns import patterns_of
from rummy.cards import Card
from rummy.hand.view import View
from rummy.rules import seat_after
from rummy.rules.registry import rules_of

# How the odds that a player holds a card change with what they did with one of its partners.
NEAR_TAKEN = 1.8
NEAR_DISCARDED = 0.65
NEAR_PASSED = 0.9
RECENT = 5
"""Older discards and passes say little, since the hand has changed."""
REFUSED_PAIR = 0.35
"""A player who lately let a card go hardly holds two that it would have melded."""


class CardOdds:
    def __init__(self, view: View) -> None:
        self.view, self.rules, self.memory = view, rules_of(view), Memory(view)
        self.patterns = patterns_of(self.rules.meld_rules(view.wild_rank))
        self.seat = seat_after(view.seat, view.players, view.out)
        """The next player, who gets this seat's discard."""
        self.rivals = [seat for seat in range(view.players) if seat != view.seat and seat not in view.out]
        self.layoffs = self.patterns.layoffs(view.melds)
        self.swaps = self.patterns.swaps(view.melds if self.rules.may_swap else ())
        """The cards for which a wild card could be taken off the table."""
        memory = self.memory
        self._refused = {*memory.discarded[self.seat][-RECENT:], *memory.passed[self.seat][-RECENT:]}
        self.share = self._shares()
        """By card, the chance that one unseen copy is in the next player's hand."""
        self.holds = {card: min(1.0, share * memory.unseen[card]) for card, share in self.share.items()}
        """By card, the chance that the next player holds it."""
        for card in memory.held[self.seat]:
            self.holds[card] = 1.0
        self._elsewhere = max(1, memory.unseen_count - memory.unknown_in_hand(self.seat))

    def _shares(self) -> dict[Card, float]:
        memory, seat, partners = self.memory, self.seat, self.patterns.partners
        odds = dict.fromkeys(partners, 1.0)
        for cards, factor in (
            (self.kept_by(seat), NEAR_TAKEN),
            (memory.discarded[seat][-RECENT:], NEAR_DISCARDED),
            (memory.passed[seat][-RECENT:], NEAR_PASSED),
        ):
            for card in cards:
                for partner in partners[card]:
                    odds[partner] *= factor
        total = fsum([weight * memory.unseen[card] for card, weight in odds.items()])
        unknown = memory.unknown_in_hand(seat)
        if unknown >= memory.unseen_count:
            return dict.fromkeys(odds, 1.0)
        scale = unknown / total * memory.unseen_count / (memory.unseen_count - unknown)
        return {card: scale * weight / (1 + scale * weight) for card, weight in odds.items()}

    def kept_by(self, seat: int) -> list[Card]:
        """The discards that a seat chose to take, and still holds."""
        return [card for card in self.memory.taken[seat] if card in self.memory.held[seat]]

    def draw_chance(self, card: Card) -> float:
        """The chance that one draw from the stock brings this card."""
        if stock := self.memory.stock:
            return stock.count(card) / len(stock)
        return self.memory.unseen[card] * (1 - self.share[card]) / self._elsewhere

    def is_live(self, card: Card) -> bool:
        """Whether it could yet be drawn, or dug out of a pile that allows that."""
        in_pile = self.rules.discards_show and card in self.view.discard
        return self.memory.unseen[card] > 0 or card in self.memory.stock or in_pile

    def live_outs(self, hand: Collection[Card]) -> int:
        return sum(map(self.is_live, self.patterns.outs(hand)))

    def melds_with(self, card: Card, pile: tuple[Card, ...] = ()) -> float:
        """The chance that the next player can make a new meld with this card, their hand and `pile`."""
        if self.patterns.rules.is_wild(card):
            return 1.0
        safe, holds = 1.0, self.holds
        for first, second in self.patterns.pairs[card]:
            chance = (1.0 if first in pile else holds[first]) * (1.0 if second in pile else holds[second])
            if 0 < chance < 1 and self._refused_pair(first, second):
                chance *= REFUSED_PAIR
            safe *= 1 - chance
        return 1 - safe

    def _refused_pair(self, first: Card, second: Card) -> bool:
        refused = self._refused
        return any(
            (one == second and other in refused) or (other == second and one in refused)
            for one, other in self.patterns.pairs[first]
        )
