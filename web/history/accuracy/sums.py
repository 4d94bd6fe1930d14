"""Adds the verdicts of hands up: the accuracy, the kinds of mistake, and each game's own rates."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rummy.coach.judging import MistakeKind, percent
from rummy.rules.rates import rates_of
from web.history.matches.judged import JudgedHand


class Share(NamedTuple):
    title: str
    hands: int


def accuracy_of(hands: Sequence[JudgedHand]) -> int | None:
    """As if they were one long hand, so that a hand of two moves counts for little."""
    return percent(sum(hand.earned for hand in hands), sum(hand.possible for hand in hands))


def mistakes_in(hands: Sequence[JudgedHand]) -> list[tuple[MistakeKind, int]]:
    """Commonest first."""
    totals = map(sum, zip_longest(*(hand.mistakes for hand in hands), fillvalue=0))
    return (+Counter(dict(zip(MistakeKind, totals, strict=False)))).most_common()


def rates_in(variant: str, hands: Sequence[JudgedHand]) -> list[Share]:
    held = Counter(name for hand in hands for name in hand.rates or ())
    return [Share(rate.title, held[rate.name]) for rate in rates_of(variant)]
