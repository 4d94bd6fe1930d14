"""How many cards a hand lacks for a contract, and the plans by which it comes that near."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from rummy.cards import PACK, RANKS, SUITS, Card, card_of
from rummy.cards.melds import MeldRules
from rummy.games.contract.contracts import RUN, SET, SIZES

SET_SIZE, RUN_SIZE = SIZES[SET], SIZES[RUN]
MOST_PLANS = 60
"""Of those that are equally near. The search still goes on for a nearer one."""


class Part(NamedTuple):
    """One set or run of a contract, as far as a hand has it without a card that stands for another."""

    size: int
    held: tuple[Card, ...]
    wants: tuple[Card, ...]
    """The natural cards that would add to it."""
    naturals: int
    """How many held cards are not wild. A wild 2 may be held in its own place in a run."""
    reach: int
    """How many of its places are filled once it has all the wild cards that it may."""
    run: tuple[Card, ...] = ()
    """Of a run that is begun, all four cards."""


Plan = tuple[Part, ...]


class Progress(NamedTuple):
    missing: int
    """The fewest cards that would have to join the hand before it can go down."""
    plans: tuple[Plan, ...]
    """The nearest. Where nothing is missing, only one."""
    wilds: int

    def open_parts(self, plan: Plan) -> list[Part]:
        """The parts that one more natural card would help. Spare wild cards already see to the others."""
        has_spare_wilds = sum([part.naturals for part in plan]) + self.wilds >= sum(
            [part.reach for part in plan]
        )
        return [part for part in plan if (part.reach if has_spare_wilds else len(part.held)) < part.size]

    def helped_by(self, card: Card) -> Part | None:
        """The fullest part through which a natural card brings the contract nearer, if it does."""
        parts = [part for plan in self.plans for part in self.open_parts(plan) if card in part.wants]
        return max(parts, key=lambda part: len(part.held), default=None)

    def is_real_step(self, card: Card) -> bool:
        """Whether a natural card brings the contract nearer by more than a mere pair."""
        part = self.helped_by(card)
        return part is not None and (len(part.held) > 1 or self.missing == 1)


def is_spare(card: Card, plan: Plan, hand: Sequence[Card]) -> bool:
    """Whether the hand has a copy of the card that the plan does not use."""
    return sum([part.held.count(card) for part in plan]) < hand.count(card)


def progress(hand: Iterable[Card], contract: str, rules: MeldRules) -> Progress:
    return _progress(tuple(sorted(hand)), contract, rules)


@lru_cache(maxsize=64)
def _progress(hand: tuple[Card, ...], contract: str, rules: MeldRules) -> Progress:
    """Remembered, because a seat is offered many cards before its hand changes."""
    search = _Search(hand, contract, rules)
    search.extend((), 0, 0, 0)
    return Progress(search.size - search.best, tuple(search.plans), search.wilds)


def parts_in(hand: Sequence[Card], size: int, rules: MeldRules) -> list[Part]:
    """Every set or run that some cards of a sorted hand begin, the fullest first and an empty one last."""
    if size == SET_SIZE:
        naturals = [card for card in hand if not rules.is_wild(card)]
        groups = (_sets(tuple([card for card in naturals if card.rank == rank])) for rank in RANKS)
    else:
        once = dict.fromkeys(hand)
        groups = (_runs(tuple([card for card in once if card.suit is suit]), rules) for suit in SUITS)
    parts = sorted([part for group in groups for part in group], key=lambda part: -len(part.held))
    return [*parts, Part(size, (), PACK, 0, size // 2)]


class _Search:
    """Branch and bound, a part at a time. A plan fills the places of its own cards, and one for each wild
    card as far as its parts reach."""

    def __init__(self, hand: Sequence[Card], contract: str, rules: MeldRules) -> None:
        self.sizes = sorted([SIZES[letter] for letter in contract], reverse=True)
        self.size = sum(self.sizes)
        self.parts = {size: parts_in(hand, size, rules) for size in set(self.sizes)}
        self.left = dict(Counter(hand))
        self.wilds = sum(map(rules.is_wild, hand))
        self.best = 0
        """The most places that a plan has filled."""
        self.needed = 0
        """What a plan has to fill to be kept."""
        self.plans: list[Plan] = []

    def extend(self, plan: Plan, first: int, naturals: int, reach: int) -> None:
        """Add each part from number `first` on, so that no plan is found again in another order."""
        size, *later = self.sizes[len(plan) :]
        parts, alike, left = self.parts[size], 1 + later.count(size), self.left
        unlike = [self.parts[other][0] for other in later if other != size]
        most_held = naturals + self.wilds + sum([len(part.held) for part in unlike])
        most_reach = reach + sum([part.reach for part in unlike])
        for number in range(first, len(parts)):
            part = parts[number]
            held = part.held
            if most_held + alike * len(held) < self.needed or most_reach + alike * part.reach < self.needed:
                return
            if not all(map(left.get, held)) or (part.run and _joins(part, plan)):
                continue
            for card in held:
                left[card] -= 1
            if size == SET_SIZE and any(left[card] < 0 for card in held):
                pass  # It asks for twins, of which another part has one.
            elif later:
                next_first = number if alike > 1 else 0
                self.extend((*plan, part), next_first, naturals + part.naturals, reach + part.reach)
            else:
                self.keep((*plan, part), min(naturals + part.naturals + self.wilds, reach + part.reach))
            for card in held:
                left[card] += 1

    def keep(self, plan: Plan, filled: int) -> None:
        if filled < self.needed:
            return
        if filled > self.best:
            self.best, self.plans = filled, []
        self.plans.append(plan)
        self.needed = filled + (filled == self.size or len(self.plans) >= MOST_PLANS)


def _joins(part: Part, plan: Plan) -> bool:
    """Whether a run would go on where one of the plan ends, or end where it starts."""
    return any(abs(part.run[0] - other.run[0]) == RUN_SIZE for other in plan if other.run)


@cache
def _sets(cards: tuple[Card, ...]) -> tuple[Part, ...]:
    """The parts that natural cards of one rank begin."""
    wants = tuple(card_of(card.rank, suit) for card in cards[:1] for suit in SUITS)
    return tuple(
        Part(SET_SIZE, held, wants if len(held) < SET_SIZE else (), len(held), min(SET_SIZE, len(held) + 1))
        for held in dict.fromkeys(_some_of(cards, SET_SIZE))
    )


@lru_cache(maxsize=1 << 10)
def _runs(cards: tuple[Card, ...], rules: MeldRules) -> tuple[Part, ...]:
    """The parts that different cards of one suit begin."""
    parts: list[Part] = []
    for suit in {card.suit for card in cards if card.suit is not None}:
        for span in rules.spans(RUN_SIZE):
            run = tuple([card_of(rank, suit) for rank in span])
            for held in _some_of([card for card in run if card in cards], RUN_SIZE):
                wants = tuple([card for card in run if card not in held])
                naturals = len(held) - sum(map(rules.is_wild, held))
                parts.append(Part(RUN_SIZE, held, wants, naturals, min(RUN_SIZE, len(held) + 2), run))
    return tuple(parts)


def _some_of(cards: Sequence[Card], most: int) -> Iterator[tuple[Card, ...]]:
    for count in range(1, most + 1):
        yield from combinations(cards, count)
