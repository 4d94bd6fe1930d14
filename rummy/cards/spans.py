"""Which ranks follow one another in a run, for each kind of ace and pack."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache

from rummy.cards import ACE, RANKS

Span = tuple[int, ...]
"""The ranks of a run, from its low end."""


class Ace(StrEnum):
    LOW = "low"
    HIGH_LOW = "high_low"
    WRAP = "wrap"


@cache
def spans_of(ace: Ace, ranks: Span, length: int) -> tuple[Span, ...]:
    if length > len(ranks):
        return ()
    ladder = {Ace.LOW: ranks, Ace.HIGH_LOW: (*ranks, ACE), Ace.WRAP: ranks + ranks[: length - 1]}[ace]
    return tuple(ladder[start : start + length] for start in range(len(ladder) - length + 1))


@cache
def spans_around(ace: Ace, ranks: Span, length: int, run: Span) -> Sequence[Span]:
    """The spans of this length that hold `run` in one piece."""
    first, spans = run[0], spans_of(ace, ranks, length)
    return distinct(
        [span for span in spans if first in span and span[span.index(first) :][: len(run)] == run]
    )


def distinct(spans: list[Span]) -> list[Span]:
    """Runs through the whole suit differ only in where they start. Keep one, its ace high if it may be."""
    if len(spans) > 1 and len(spans[0]) == len(RANKS):
        return [max(spans, key=lambda span: span[-1] == ACE)]
    return spans
