"""Indian rummy's own reasons. Until a hand has its pure run and a second run, they are about those."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from rummy.bots.choices import Weighed
from rummy.bots.reasons import Facts, Reasons
from rummy.bots.reasons.facts import Fact, fact, some_of
from rummy.bots.reasons.holding import Holding, Kind, Use, lacking
from rummy.bots.skills.patterns import Cards
from rummy.cards import Card, without
from rummy.games.indian.moves import DROP, Declare
from rummy.games.indian.rules import Indian, IndianDetails
from rummy.games.indian.show import RUNS_NEEDED
from rummy.messages import N_, any_of

# Each by the number of runs that the hand has.
NEEDS = (N_("You have no pure run yet."), N_("You have a pure run, but no second run yet."))
MAKES = (N_("The {card} makes a pure run with {cards}."), N_("The {card} makes a second run with {cards}."))
MAKES_NONE = (N_("The {card} makes no pure run."), N_("The {card} makes no second run."))
LOSES = (
    N_("Without the {card} you would have no pure run."),
    N_("Without the {card} you would have no second run."),
)


class IndianHolding(Holding):
    def run_shapes(self, card: Card) -> list[Cards]:
        return [shape for shape in self.shapes(card) if shape[0].rank != card.rank]

    def runs_in(self, cards: Sequence[Card]) -> list[Cards]:
        """None, a pure run, or that and a second run. Every run holds one of three cards."""
        found: list[Cards] = []
        held = set(cards)
        for card in sorted(held):
            for shape in self.run_shapes(card):
                if card < min(shape) and held.issuperset(shape):
                    if second := self.run_in(without(cards, pure := (card, *shape))):
                        return [pure, second]
                    found = found or [pure]
        return found

    def run_in(self, cards: Sequence[Card]) -> Cards:
        wilds = list(filter(self.is_wild, cards))
        naturals = set(without(cards, wilds))
        for card in sorted(naturals):
            for shape in self.run_shapes(card):
                if len(gap := lacking(shape, naturals)) <= len(wilds):
                    return (card, *without(shape, gap), *wilds[: len(gap)])
        return ()

    @cached_property
    def runs(self) -> list[Cards]:
        return self.runs_in(self.hand)

    def run_outs(self, card: Card, hand: Sequence[Card]) -> list[Card]:
        """The live cards that would make a run with this card and one of the `hand`, beside a pure run."""
        if len(self.runs) == RUNS_NEEDED or (self.runs and self.runs[0].count(card) > hand.count(card)):
            return []
        free = without(hand, self.runs[0]) if self.runs else hand
        gaps = [lacking(shape, free) for shape in self.run_shapes(card)]
        return sorted({gap[0] for gap in gaps if len(gap) == 1 and self.odds.is_live(gap[0])})

    def run_hope(self, card: Card, hand: Sequence[Card]) -> Use | None:
        if not (outs := self.run_outs(card, hand)):
            return None
        text = N_("You may still draw {outs} for a run with the {card}.")
        return Use(Kind.NEAR_GOAL, fact(text, outs=any_of(outs), card=card), len(outs))

    def find_uses(self, card: Card) -> Iterator[Use]:
        rest = without(self.hand, [card])
        is_in_run = any(card in run for run in self.runs)
        if is_in_run and (left := len(self.runs_in(rest))) < len(self.runs):
            yield Use(Kind.GOAL, fact(LOSES[left], card=card), RUNS_NEEDED - left)
        if card not in rest and (hope := self.run_hope(card, rest)):
            yield hope
        yield from super().find_uses(card)

    def gain(self, card: Card, above: Sequence[Card] = ()) -> Fact | None:
        if len(runs := self.runs_in([*self.hand, card])) > len(self.runs):
            for run in runs:
                if card in run:
                    return fact(MAKES[len(self.runs)], card=card, cards=without(run, [card]))
        return super().gain(card, above)

    def promise(self, card: Card, above: Sequence[Card] = ()) -> Fact | None:
        hope = self.run_hope(card, self.hand)
        return self.gain(card) or (hope.fact if hope else super().promise(card, above))

    def lack(self, card: Card, above: Sequence[Card] = ()) -> Fact | None:
        if len(self.runs_in([*self.hand, card])) == len(self.runs) < RUNS_NEEDED:
            return fact(MAKES_NONE[len(self.runs)], card=card)
        return super().lack(card, above)

    def stock_hopes(self) -> Fact | None:
        outs = {out for card in set(self.hand) for out in self.run_outs(card, without(self.hand, [card]))}
        if outs := set(filter(self.may_be_drawn, outs)):
            return fact(N_("The stock may bring {outs} for a run."), outs=some_of(outs))
        return super().stock_hopes()


class IndianReasons(Reasons):
    holding: IndianHolding
    rules: Indian

    def facts(self, each: Weighed) -> Facts:
        runs = len(self.holding.runs)
        return [fact(NEEDS[runs]) if runs < RUNS_NEEDED else None, *super().facts(each)]

    def about(self, each: Weighed) -> Facts:
        if isinstance(each.move, Declare):
            return [fact(N_("All your other cards are in melds, with a pure run and a second run."))]
        return [self.price_of_dropping()] if each.move == DROP else super().about(each)

    def about_discard(self, each: Weighed, card: Card) -> Facts:
        """A last discard does not go out here."""
        return [self.holding.excuse(card)]

    def contrast(self, worse: Weighed, *, is_for_best: bool) -> Fact | None:
        if self.best.move == DROP:
            if self.holding.runs:
                return None
            points = min(self.holding.points(self.view.hand), self.rules.full_count)
            text = N_("If another player declares first, a hand like this costs {points} points.")
            return fact(text, points=points)
        if worse.move == DROP:
            return self.price_of_dropping()
        return super().contrast(worse, is_for_best=is_for_best)

    def price_of_dropping(self) -> Fact:
        points = IndianDetails.of(self.view).drop_cost
        return fact(N_("A drop costs {points} points for certain."), points=points)
