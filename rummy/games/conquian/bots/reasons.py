"""Conquian's own reasons: the count towards a complete hand, and what an offer does for the opponent."""

from collections.abc import Sequence
from functools import cached_property

from rummy.bots.choices import Weighed
from rummy.bots.reasons import Facts, Reasons
from rummy.bots.reasons.facts import Fact, fact
from rummy.bots.reasons.holding import Holding
from rummy.bots.reasons.lays import beyond
from rummy.cards import Card, without
from rummy.cards.melds import Meld
from rummy.games.conquian.moves import Force, Take
from rummy.games.conquian.rules import Conquian, ConquianDetails
from rummy.hand.moves import PASS, Discard
from rummy.messages import N_


class ConquianHolding(Holding):
    @cached_property
    def table(self) -> Sequence[Meld]:
        return [meld for meld in self.view.melds if meld.owner == self.view.seat]

    def stock_hopes(self) -> Fact | None:
        return None


class ConquianReasons(Reasons):
    rules: Conquian

    @cached_property
    def theirs(self) -> list[Meld]:
        return [meld for meld in self.view.melds if meld.owner != self.view.seat]

    @property
    def their_count(self) -> int:
        return sum([len(meld.cards) for meld in self.theirs])

    def about(self, each: Weighed) -> Facts:
        move, view = each.move, self.view
        if isinstance(move, Take):
            text = N_("That puts {count} of the {needed} cards that you need on the table.")
            count = fact(text, count=len(move.named_cards()), needed=self.rules.complete_hand)
            return [fact(N_("It completes your hand.")) if each.goes_out else count]
        if isinstance(move, Force):
            card = move.card or view.discard[-1]
            if self.their_count + 1 >= self.rules.complete_hand:
                return [fact(N_("The {card} would complete your opponent's hand."), card=card)]
            text = N_("Your opponent must add the {card} to {meld}, and then give up a card.")
            return [fact(text, card=card, meld=view.melds[(move.on or 0) - 1].cards)]
        if move == PASS and not any(isinstance(other.move, Take) for other in self.ranked):
            return [fact(N_("The {card} makes no meld for you."), card=view.discard[-1])]
        return super().about(each)

    def about_discard(self, each: Weighed, card: Card) -> Facts:
        """A last discard does not go out here."""
        return [self.holding.excuse(card)]

    def contrast(self, worse: Weighed, *, is_for_best: bool) -> Fact | None:
        move, other = self.best.move, worse.move
        if self.best.goes_out and not worse.goes_out:
            return super().contrast(worse, is_for_best=is_for_best)
        if isinstance(move, Take) and isinstance(other, Take):
            return self.between_takes(move, other)
        if isinstance(move, Take):
            return self.denial() or (self.about(self.best)[0] if is_for_best else self.missed(move))
        if isinstance(other, Take):
            return self.price_of(other) or (self.about(self.best)[0] if isinstance(move, Force) else None)
        if isinstance(move, Force) and not isinstance(other, Force):
            return self.about(self.best)[0] if is_for_best else self.missed_force(move)
        if isinstance(other, Force) and not isinstance(move, Force):
            text = N_(
                "Forcing the {card} would give your opponent {count} of the {needed} cards that they need."
            )
            card = other.card or self.view.discard[-1]
            return fact(text, card=card, count=self.their_count + 1, needed=self.rules.complete_hand)
        return super().contrast(worse, is_for_best=is_for_best) if isinstance(move, Discard) else None

    def between_takes(self, take: Take, other: Take) -> Fact | None:
        cards, others = take.cards_played(self.view), other.cards_played(self.view)
        if len(cards) > len(others):
            text = N_("The best move puts {count} cards on your table, against {fewer}.")
            return fact(text, count=len(take.named_cards()), fewer=len(other.named_cards()))
        if kept := beyond(others, cards):
            return fact(N_("The best move keeps {cards} in your hand, to meld or to discard."), cards=kept)
        return None

    def denial(self) -> Fact | None:
        offer = self.view.discard[-1]
        if ConquianDetails.of(self.view).offer_is_own and (meld := self.holding.fitted(offer, self.theirs)):
            return fact(N_("Your opponent could add the {card} to {meld}."), card=offer, meld=meld.cards)
        return None

    def missed(self, take: Take) -> Fact:
        text = N_("The best move puts {count} cards on your table, against {fewer}.")
        fewer = sum([len(meld.cards) for meld in self.holding.table])
        return fact(text, count=len(take.named_cards()), fewer=fewer)

    def missed_force(self, force: Force) -> Fact:
        text = N_("Forcing the {card} would make your opponent give up a card.")
        return fact(text, card=force.card or self.view.discard[-1])

    def price_of(self, take: Take) -> Fact | None:
        """A take is paid for with a discard."""
        if len(left := without(self.view.hand, take.cards_played(self.view))) == 0:
            return None
        text = N_("After taking the {card} you would have to give up a card from {cards}.")
        return fact(text, card=self.view.discard[-1], cards=sorted(left))
