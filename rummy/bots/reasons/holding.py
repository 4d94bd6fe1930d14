"""What each card does for a hand: the melds that it is in, fits or waits for.

*Loose* cards are the natural ones outside the best melds that need no wild card. An *out* is a natural card
that makes a meld with loose ones.
"""

from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from rummy import solver
from rummy.bots.reasons.facts import Fact, fact, some_of
from rummy.bots.skills.odds import CardOdds
from rummy.bots.skills.patterns import Cards, MeldPatterns
from rummy.cards import JOKER, Card, without
from rummy.cards.melds import SHORTEST_MELD, Arrangement, Meld
from rummy.messages import N_, any_of
from rummy.rules import MOST_STEPS

WILD = N_("The {card} is wild, and can stand for any card.")
MAKES = N_("The {card} makes a meld with {cards}.")
FITS = N_("The {card} fits {meld} on the table.")
FREES = N_("The {card} frees a wild card on the table.")
GOES_WITH = N_("The {card} goes with {cards}.")


class Kind(Enum):
    WILD = auto()
    GOAL = auto()
    """What one game asks for above all, such as a pure run."""
    NEAR_GOAL = auto()
    MELD = auto()
    TABLE = auto()
    OUTS = auto()
    WITH_WILD = auto()
    NEAR_MELD = auto()
    PARTNERS = auto()


class Use(NamedTuple):
    """One thing that speaks for having a card."""

    kind: Kind
    fact: Fact
    size: int = 1
    """For a use of which one card can have more than another."""


@cache
def shapes_of(patterns: MeldPatterns, card: Card) -> list[Cards]:
    """The other cards of each shortest meld that a card can be in, the runs first."""
    rules = patterns.rules
    if card is JOKER:
        return []
    runs = [tuple(without(run, [card])) for run in patterns.runs[card] if len(run) == rules.shortest_run]
    if rules.twins_in_sets:
        return [*runs, *combinations_with_replacement(patterns.of_rank(card), SHORTEST_MELD - 1)]
    return [*runs, *combinations(without(patterns.of_rank(card), [card]), SHORTEST_MELD - 1)]


def lacking(shape: Cards, cards: Collection[Card]) -> list[Card]:
    """What some cards lack of a shape, in which a card can be twice."""
    if shape[0] == shape[1]:
        return list(shape[sum([card == shape[0] for card in cards]) :])
    return [card for card in shape if card not in cards]


class Holding:
    def __init__(self, odds: CardOdds) -> None:
        self.odds, self.view, self.rules, self.patterns = odds, odds.view, odds.rules, odds.patterns
        self.hand, self.meld_rules = odds.view.hand, odds.patterns.rules
        self.is_wild = self.meld_rules.is_wild
        self.wilds = sorted(filter(self.is_wild, self.hand), reverse=True)
        self.naturals = without(self.hand, self.wilds)
        self._uses: dict[Card, list[Use]] = {}

    def value(self, card: Card) -> int:
        return self.rules.value(card, self.view.wild_rank)

    def points(self, cards: Sequence[Card]) -> int:
        return sum(map(self.value, cards))

    def sort(self, naturals: Sequence[Card]) -> Arrangement:
        return solver.arrange(naturals, self.meld_rules, self.value, MOST_STEPS)

    @cached_property
    def sorted(self) -> Arrangement:
        return self.sort(self.naturals)

    @cached_property
    def table(self) -> Sequence[Meld]:
        """The melds that this seat's cards could be added to."""
        return self.view.melds

    def shapes(self, card: Card) -> list[Cards]:
        return shapes_of(self.patterns, card)

    def partners(self, card: Card, among: Collection[Card]) -> list[Card]:
        """The natural cards that *go with* a card: those that could share a shortest meld with it."""
        near = {other for shape in self.shapes(card) for other in shape}
        return sorted(other for other in near.intersection(among) if not self.is_wild(other))

    def outs(self, card: Card, others: Collection[Card]) -> list[Card]:
        gaps = [lacking(shape, others) for shape in self.shapes(card)]
        return sorted({gap[0] for gap in gaps if len(gap) == 1 and not self.is_wild(gap[0])})

    def meld_with(self, card: Card, others: Collection[Card], wilds: Sequence[Card] = ()) -> Cards:
        """The other cards of some meld for this card, with as few of the `wilds` as may be."""
        gaps = [(lacking(shape, others), shape) for shape in self.shapes(card)]
        for gap, shape in sorted(gaps, key=lambda found: len(found[0])):
            if len(gap) <= len(wilds):
                # A wild card in its own place in a run is natural, which some games ask for.
                fill = sorted(wilds, key=lambda wild: wild not in gap)[: len(gap)]
                if self.meld_rules.readings([card, *(cards := (*without(shape, gap), *fill))]):
                    return cards
        return ()

    def fitted(self, card: Card, melds: Sequence[Meld]) -> Meld | None:
        return next((meld for meld in melds if card in self.meld_rules.wants(meld)), None)

    def loose_beside(self, card: Card) -> list[Card]:
        """The other loose cards, beside a card of the hand."""
        loose = self.sorted.deadwood
        return without(loose, [card] if card in loose else [])

    # A card of the hand

    def uses(self, card: Card) -> list[Use]:
        """All that speaks for keeping a card, the weightiest first."""
        if card not in self._uses:
            wild = [Use(Kind.WILD, fact(WILD, card=card))]
            self._uses[card] = wild if self.is_wild(card) else list(self.find_uses(card))
        return self._uses[card]

    def find_uses(self, card: Card) -> Iterator[Use]:
        loose, others = self.loose_beside(card), without(self.naturals, [card])
        if meld := self.meld_of(card):
            is_needed = not self.meld_rules.readings(without(meld.cards, [card]))
            part = fact(N_("The {card} is part of {meld}."), card=card, meld=meld.cards)
            yield Use(Kind.MELD, part, 1 + is_needed)
        yield from self.table_uses(card)
        if not meld and card not in loose:  # A twin would wait for the same cards.
            yield from self.hopes(card, loose)
        if not meld and (near := self.partners(card, others)):
            yield Use(Kind.PARTNERS, fact(GOES_WITH, card=card, cards=near), len(near))

    def meld_of(self, card: Card) -> Meld | None:
        if card in self.sorted.deadwood:
            return None
        return next(meld for meld in self.sorted.melds if card in meld.cards)

    def table_uses(self, card: Card) -> Iterator[Use]:
        if card in self.odds.swaps:
            yield Use(Kind.TABLE, fact(FREES, card=card), 2)
        elif meld := self.fitted(card, self.table):
            yield Use(Kind.TABLE, fact(FITS, card=card, meld=meld.cards))

    def hopes(self, card: Card, loose: Sequence[Card]) -> Iterator[Use]:
        if outs := list(filter(self.odds.is_live, self.outs(card, loose))):
            text = N_("You may still draw {outs} to meld the {card}.")
            yield Use(Kind.OUTS, fact(text, outs=any_of(outs), card=card), len(outs))
        if self.wilds and (cards := self.meld_with(card, loose, self.wilds)):
            yield Use(Kind.WITH_WILD, fact(MAKES, card=card, cards=cards))
        for meld in (*self.table, *self.sorted.melds):
            for chain in self.patterns.chains(meld):
                if chain[1:2] == (card,) and (chain[0] in self.hand or self.odds.is_live(chain[0])):
                    text = N_("The {card} would fit {meld} after the {gap}.")
                    yield Use(Kind.NEAR_MELD, fact(text, card=card, meld=meld.cards, gap=chain[0]))

    def excuse(self, card: Card) -> Fact:
        """How a card stands, said for discarding it."""
        uses = [use for use in self.uses(card) if use.kind not in (Kind.PARTNERS, Kind.WITH_WILD)]
        loose = self.loose_beside(card)
        if uses and uses[0].kind is Kind.MELD and uses[0].size == 1 and (meld := self.meld_of(card)):
            text = N_("{meld} is still a meld without the {card}.")
            return fact(text, meld=without(meld.cards, [card]), card=card)
        if uses and uses[0].kind is Kind.OUTS:
            outs = any_of([out for out in self.outs(card, loose) if self.odds.is_live(out)])
            return fact(N_("The {card} is still waiting for {outs}."), card=card, outs=outs)
        if uses and uses[0].kind is not Kind.NEAR_MELD:
            return uses[0].fact
        if self.hand.count(card) > 1:
            return fact(N_("You hold more than one {card}."), card=card)
        if dead := self.outs(card, loose):
            text = N_("The {card} needs {outs}, but none is left in the stock.")
            return fact(text, card=card, outs=any_of(dead))
        if near := self.partners(card, loose):
            return fact(
                N_("The {card} needs a wild card to meld with the {other}."), card=card, other=near[0]
            )
        return fact(N_("The {card} goes with none of your loose cards."), card=card)

    # A card that could be taken

    def gain(self, card: Card, above: Sequence[Card] = ()) -> Fact | None:
        """What a card would do at once, beside the hand and the discards `above` it."""
        if self.is_wild(card):
            return fact(WILD, card=card)
        if card in self.odds.swaps:
            return fact(FREES, card=card)
        others = [*self.naturals, *(other for other in above if not self.is_wild(other))]
        if self.meld_with(card, others):
            after = self.sort([*others, card])
            if after.deadwood.count(card) <= (self.sorted.deadwood + tuple(above)).count(card):
                meld = next(meld for meld in after.melds if card in meld.cards)
                return fact(MAKES, card=card, cards=without(meld.cards, [card]))
        return next((use.fact for use in self.table_uses(card)), None)

    def promise(self, card: Card, above: Sequence[Card] = ()) -> Fact | None:
        """The best that can be said for taking a card."""
        if gain := self.gain(card, above):
            return gain
        loose, wilds = self.sorted.deadwood, [*self.wilds, *filter(self.is_wild, above)]
        others = [*self.naturals, *(other for other in above if not self.is_wild(other))]
        if cards := self.meld_with(card, loose, wilds) or self.meld_with(card, others):
            return fact(MAKES, card=card, cards=cards)
        if hope := next(self.hopes(card, loose), None):
            return hope.fact
        if cards := self.meld_with(card, others, wilds):
            return fact(MAKES, card=card, cards=cards)
        if near := self.partners(card, others):
            return fact(GOES_WITH, card=card, cards=near)
        return self.cheaper(card, max(loose or self.naturals or [card], key=self.value))

    def lack(self, card: Card, above: Sequence[Card] = ()) -> Fact | None:
        """What speaks against taking a card, if it does nothing at once."""
        if self.gain(card, above):
            return None
        others = [*self.naturals, *(other for other in above if not self.is_wild(other))]
        if cards := self.meld_with(card, others):
            for meld in self.sorted.melds:
                rest = [other for other in meld.cards if other not in cards]
                if lacking(cards, without(others, meld.cards)) and not self.meld_rules.readings(rest):
                    text = N_("The {card} would meld with {cards}, but that breaks up {meld}.")
                    return fact(text, card=card, cards=cards, meld=meld.cards)
            return None
        if self.meld_with(card, others, [*self.wilds, *filter(self.is_wild, above)]):
            return fact(N_("The {card} makes a meld only with a wild card."), card=card)
        return fact(N_("The {card} makes no meld with your cards."), card=card)

    def cheaper(self, card: Card, other: Card) -> Fact | None:
        if self.value(card) >= self.value(other):
            return None
        text = N_("The {card} counts {points} against you, and the {other} only {less}.")
        return fact(text, card=other, points=self.value(other), other=card, less=self.value(card))

    def richer(self, card: Card, other: Card) -> Fact | None:
        """For a game in which a card that is kept may score more than the one that is discarded."""
        return None

    def stock_hopes(self) -> Fact | None:
        """The unseen cards that would meld."""
        loose = self.sorted.deadwood
        outs = {out for card in set(loose) for out in self.outs(card, without(loose, [card]))}
        outs |= self.patterns.layoffs([*self.table, *self.sorted.melds])
        if outs := {out for out in outs if self.may_be_drawn(out) and not self.is_wild(out)}:
            return fact(N_("The stock may bring {outs} for a meld."), outs=some_of(outs))
        return None

    def may_be_drawn(self, card: Card) -> bool:
        return self.view.stock_size > 0 and self.odds.draw_chance(card) > 0
