"""Two thousand ways that the rest of a hand could go, all looked at together.

A *chance* is an integer in which bit `n` says that something happens in simulation `n`. So `a & b` is both,
`a | b` is either, and counting bits gives a probability. The simulations are fixed, so that two moves are
always compared on the same luck. They come in eight bands, from a hand that ends at once to one that drags.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import sha256

LENGTHS = (0.15, 0.35, 0.55, 0.75, 0.95, 1.2, 1.65, 2.4)
"""How long the hand lasts in each band, against the expected length."""
BAND = 256
SIMULATIONS = BAND * len(LENGTHS)
ALWAYS = (1 << SIMULATIONS) - 1

_DIGITS = 8
_STEPS = 1 << _DIGITS
_NOISE = int.from_bytes(b"".join(sha256(bytes([block])).digest() for block in range(64)), "big")


def probability(chance: int) -> float:
    return chance.bit_count() / SIMULATIONS


@cache
def _rolls(stream: int) -> list[int]:
    """A stream's random number for each simulation, as its binary digits, lowest first."""
    return [_NOISE >> 23 * (_DIGITS * stream + digit) & ALWAYS for digit in range(_DIGITS)]


@lru_cache(maxsize=512)
def _limits(now: int, later: int, ceiling: int) -> list[int]:
    """The roll to stay under in each simulation, in the same form."""
    digits = [0] * _DIGITS
    for band, length in enumerate(LENGTHS):
        tries = min(2.0, (now + later * length) / _STEPS)
        limit = min(_STEPS - 1, round(ceiling * tries * (1 - tries / 4)))  # Close to 1 - exp(-tries).
        for digit in range(_DIGITS):
            if limit >> digit & 1:
                digits[digit] |= (1 << BAND) - 1 << BAND * band
    return digits


def happens(stream: int, now: float, later: float, ceiling: float = 1.0) -> int:
    """Something that is due `now` times at once and `later` times in a hand of the expected length.

    Different streams, from 0 to 70, are independent. In one stream, a likelier thing happens whenever a
    less likely one does. Nothing is likelier than `ceiling`.
    """
    return _under(stream, round(now * _STEPS), 2 * round(later * _STEPS / 2), 8 * round(ceiling * _STEPS / 8))


@lru_cache(maxsize=2048)
def _under(stream: int, now: int, later: int, ceiling: int) -> int:
    under = 0
    for roll, limit in zip(_rolls(stream), _limits(now, later, ceiling), strict=True):
        under = (under | limit) & ~roll | under & limit
    return under


def at_least(chances: Iterable[int], counts: list[int]) -> list[int]:
    """Add events to `counts`, in which item `n` is the chance that at least `n` have happened."""
    counts = list(counts)
    for chance in chances:
        for count in range(len(counts) - 1, 0, -1):
            counts[count] |= counts[count - 1] & chance
    return counts
