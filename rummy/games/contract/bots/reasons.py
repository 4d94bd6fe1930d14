"""Contract's own reasons. Only the contract's melds count, and after it only layoffs."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from rummy.bots.choices import Weighed
from rummy.bots.reasons import Facts, Reasons
from rummy.bots.reasons.facts import Fact, fact, some_of
from rummy.bots.reasons.holding import GOES_WITH, WILD, Holding, Kind, Use
from rummy.bots.skills.patterns import Cards
from rummy.bots.skills.turn_planner import TableMove
from rummy.cards import Card, without
from rummy.cards.melds import Arrangement
from rummy.games.contract.contracts import RUN, SET
from rummy.games.contract.moves import BUY
from rummy.games.contract.progress import Progress, is_spare, progress
from rummy.games.contract.rules import Contract
from rummy.hand.moves import PASS
from rummy.messages import N_

FITS_NOWHERE = N_("The {card} fits no meld on the table.")


class ContractHolding(Holding):
    rules: Contract

    @cached_property
    def contract(self) -> str:
        return self.rules.contract_in(self.view.hand_number)

    @cached_property
    def is_down(self) -> bool:
        return self.view.has_opened(self.view.seat)

    @cached_property
    def progress(self) -> Progress:
        return progress(self.hand, self.contract, self.meld_rules)

    def missing(self, hand: Sequence[Card]) -> int:
        return progress(hand, self.contract, self.meld_rules).missing

    def sort(self, naturals: Sequence[Card]) -> Arrangement:
        """A meld in the hand is nothing by itself, so every card is loose."""
        return Arrangement((), tuple(naturals), self.points(naturals))

    def shapes(self, card: Card) -> list[Cards]:
        shapes = super().shapes(card)
        return [shape for shape in shapes if (SET if shape[0].rank == card.rank else RUN) in self.contract]

    def outs(self, card: Card, others: Collection[Card]) -> list[Card]:
        return [] if self.is_down else super().outs(card, others)

    def is_needed(self, card: Card) -> bool:
        """The plans that are listed show most cards to be spare, with no new search."""
        if self.is_down or any(is_spare(card, plan, self.hand) for plan in self.progress.plans):
            return False
        return self.missing(without(self.hand, [card])) > self.progress.missing

    def find_uses(self, card: Card) -> Iterator[Use]:
        if self.is_needed(card):
            yield Use(
                Kind.GOAL, fact(N_("Without the {card} you are further from your contract."), card=card)
            )
        yield from super().find_uses(card)

    def hopes(self, card: Card, loose: Sequence[Card]) -> Iterator[Use]:
        """A card with a whole meld, or a player who is down, waits for no outs."""
        for use in super().hopes(card, loose):
            if use.kind is Kind.NEAR_MELD or not (self.is_down or self.meld_with(card, loose)):
                yield use

    def uses(self, card: Card) -> list[Use]:
        return [use for use in super().uses(card) if not (self.is_down and use.kind is Kind.PARTNERS)]

    def excuse(self, card: Card) -> Fact:
        uses = self.uses(card)
        if uses and uses[0].kind in (Kind.WILD, Kind.GOAL, Kind.TABLE):
            return uses[0].fact
        if self.is_down:
            return fact(FITS_NOWHERE, card=card)
        return fact(N_("You are just as near to your contract without the {card}."), card=card)

    def gain(self, card: Card, above: Sequence[Card] = ()) -> Fact | None:
        if self.is_wild(card):
            return fact(WILD, card=card)
        if self.is_down:
            return next((use.fact for use in self.table_uses(card)), None)
        if (part := self.progress.helped_by(card)) and self.progress.is_real_step(card) and part.held:
            text = N_("With {cards}, the {card} brings you nearer to your contract.")
            return fact(text, cards=part.held, card=card)
        return None

    def promise(self, card: Card, above: Sequence[Card] = ()) -> Fact | None:
        uses = (use.fact for uses in (self.table_uses(card), self.hopes(card, self.naturals)) for use in uses)
        if found := self.gain(card) or next(uses, None):
            return found
        if not self.is_down and (near := self.partners(card, self.naturals)):
            return fact(GOES_WITH, card=card, cards=near)
        return self.cheaper(card, max(self.naturals or [card], key=self.value))

    def lack(self, card: Card, above: Sequence[Card] = ()) -> Fact | None:
        if self.gain(card):
            return None
        if self.is_down:
            return fact(FITS_NOWHERE, card=card)
        if self.missing([*self.hand, card]) == self.progress.missing:
            return fact(N_("The {card} brings you no nearer to your contract."), card=card)
        return None if self.meld_with(card, self.naturals) else super().lack(card)

    def stock_hopes(self) -> Fact | None:
        if self.is_down:
            return super().stock_hopes()
        plan = self.progress.plans[0]
        outs = [out for part in self.progress.open_parts(plan) if part.held[1:] for out in part.wants]
        if outs := [out for out in outs if self.may_be_drawn(out) and not self.is_wild(out)]:
            return fact(N_("The stock may bring {outs} for your contract."), outs=some_of(outs))
        return None


@dataclass
class ContractReasons(Reasons):
    holding: ContractHolding
    is_guarding: bool = False
    """Whether the expert sheds points to keep a lead."""

    def about_discard(self, each: Weighed, card: Card) -> Facts:
        facts = super().about_discard(each, card)
        if self.is_guarding and each is self.best:
            seat, scores = self.view.seat, self.view.scores
            lead = min(scores[:seat] + scores[seat + 1 :]) - scores[seat]
            facts.append(
                fact(N_("You lead by {points} in the last hand, so keep your points low."), points=lead)
            )
        return facts

    def gain_of_laying(self, move: TableMove) -> Fact:
        if self.holding.is_down:
            return super().gain_of_laying(move)
        return fact(N_("You have the contract, and can go down."))

    def draw_contrast(self, worse: Weighed, *, is_for_best: bool) -> Fact | None:
        found = super().draw_contrast(worse, is_for_best=is_for_best)
        if not found and (self.best.move, worse.move) == (PASS, BUY):
            return fact(
                N_("Buying the {card} means two more cards to get rid of."), card=self.view.discard[-1]
            )
        return found
