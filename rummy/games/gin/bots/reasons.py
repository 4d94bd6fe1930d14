"""Gin's own reasons: when to knock, and when to play on."""

from collections.abc import Iterator
from dataclasses import dataclass

from rummy.bots.choices import Weighed
from rummy.bots.reasons import Facts, Reasons
from rummy.bots.reasons.facts import Fact, fact, some_of
from rummy.cards import Card
from rummy.games.gin.bots.hand_masks import FULL_HAND, deadwood_of, loose_cards, meld_makers
from rummy.games.gin.moves import Knock
from rummy.hand.moves import Discard
from rummy.messages import N_, any_of
from rummy.solver.masks import cards_of, mask_of

SHORT_STOCK = 6


@dataclass
class GinReasons(Reasons):
    wins_match: bool = False
    """Whether the best move is a knock that should end the match."""

    def kept(self, card: Card | None) -> int:
        return mask_of(self.view.hand) & ~(0 if card is None else 1 << card)

    def gin_cards(self, card: Card | None) -> list[Card]:
        """The unseen cards that would make gin of the hand that is kept without `card`."""
        kept = self.kept(card)
        if kept.bit_count() >= FULL_HAND:  # Only a puzzle has so many, and to try them all takes too long.
            return []
        unseen = self.holding.odds.memory.unseen
        return [out for out in cards_of(meld_makers(kept)) if unseen[out] and any(_gins(kept | 1 << out))]

    def about(self, each: Weighed) -> Facts:
        if not isinstance(each.move, Knock):
            return super().about(each)
        if each.goes_out:
            return [fact(N_("All the cards that you keep are in melds: that is gin."))]
        text = N_("Knocking with the {card} leaves {points} deadwood.")
        return [fact(text, card=each.move.card, points=deadwood_of(self.kept(each.move.card)))]

    def about_taking(self, each: Weighed) -> Fact | None:
        if each.goes_out:
            return fact(N_("The {card} gives you gin."), card=self.view.discard[-1])
        return super().about_taking(each)

    def about_discard(self, each: Weighed, card: Card) -> Facts:
        may_knock = each is self.best and Knock(card) in self.view.legal_moves
        return [self.holding.excuse(card), self.for_waiting(card) if may_knock else None]

    def contrast(self, worse: Weighed, *, is_for_best: bool) -> Fact | None:
        move, other = self.best.move, worse.move
        if isinstance(move, Discard) and isinstance(other, Knock):
            return self.for_waiting(move.card)
        if not isinstance(move, Knock) or (self.best.goes_out and not worse.goes_out):
            return super().contrast(worse, is_for_best=is_for_best)
        if not isinstance(other, Knock):
            return self.for_knocking(move.card)
        if move.card is None:
            return fact(N_("Big gin, with no discard, has the larger bonus."))
        if deadwood_of(self.kept(move.card)) < deadwood_of(self.kept(other.card)):
            return self.about(worse if is_for_best else self.best)[0]
        return None

    def for_waiting(self, card: Card) -> Fact:
        if outs := self.gin_cards(card):
            return fact(N_("Don't knock yet: you can still make gin with {outs}."), outs=some_of(outs))
        knocks = [move.card for move in self.view.legal_moves if isinstance(move, Knock)]
        text = N_("Don't knock yet: a hand with {points} deadwood or less would undercut you.")
        return fact(text, points=min(deadwood_of(self.kept(knock)) for knock in knocks))

    def for_knocking(self, card: Card | None) -> Fact | None:
        view = self.view
        if self.wins_match:
            text = N_("At {own} to {theirs}, knocking now is likely to win you the match.")
            return fact(text, own=view.scores[view.seat], theirs=view.scores[1 - view.seat])
        if view.stock_size <= SHORT_STOCK:
            return fact(N_("Knock now: the stock is down to {count} cards."), count=view.stock_size)
        if len(view.hand) > FULL_HAND:
            return None
        if outs := self.gin_cards(card):
            return fact(
                N_("Knock now: of the unseen cards, only {outs} would give you gin."), outs=any_of(outs)
            )
        return fact(N_("Knock now: no unseen card would give you gin."))


def _gins(hand: int) -> Iterator[bool]:
    """For each discard, whether it leaves gin."""
    return (not loose_cards(hand ^ 1 << thrown) for thrown in cards_of(hand))
