"""Compares moves on the same deals, and stops as soon as the answer is plain."""

from collections.abc import Sequence
from math import copysign, fsum, inf, sqrt
from typing import NamedTuple, Protocol

from rummy.hand.moves import Move

SCREEN = ((8, -0.3), (16, 0.3), (32, 1.0), (64, 1.9))
"""After so many deals, the least lead in standard errors at which a candidate is still worth the work."""
CONFIRM = ((16, -1.0), (32, -0.3), (48, 0.3), (64, 0.7), (96, 1.2), (128, 1.7), (192, 2.3), (256, 3.0))
"""The same, on new deals."""
BEATEN = 3.0
"""A move that trails by so many standard errors is played no more."""
LEAST_DEALS = 96
"""For the margin over the obvious move, which players are told."""
LEAST_MARGIN = 2.0
"""In points. A lead can be certain and still be too small to be worth a puzzle."""
RECHECK = (16, 24, 32, 48, 64, 96, 128, 192, 256, 384)


class Points(Protocol):
    def of(self, move: Move, deals: int) -> list[float]: ...


class Lead(NamedTuple):
    """Of one move over another."""

    points: float
    errors: float
    """The same in standard errors."""
    deals: int


def lead(results: Points, move: Move, rival: Move, deals: int) -> Lead:
    gaps = [a - b for a, b in zip(results.of(move, deals), results.of(rival, deals), strict=True)]
    mean = fsum(gaps) / deals
    error = sqrt(fsum((gap - mean) ** 2 for gap in gaps) / (deals - 1) / deals)
    return Lead(mean, mean / error if error else mean and copysign(inf, mean), deals)


def is_promising(results: Points, best: Move, rivals: Sequence[Move]) -> bool:
    """A cheap first look, which most candidates fail within a few deals."""
    for deals, least in SCREEN:
        ahead = []
        for rival in rivals:
            ahead.append(lead(results, best, rival, deals).errors)
            if ahead[-1] < least:
                return False
        if deals > SCREEN[0][0] and min(ahead) >= BEATEN:
            break
    return True


def confirm(results: Points, best: Move, obvious: Move, others: Sequence[Move]) -> Lead | None:
    """The lead over the obvious move, if the best beats that and every other."""
    rivals, margin = list(dict.fromkeys([*others, obvious])), None
    for deals, least in CONFIRM:
        for rival in rivals.copy():
            ahead = lead(results, best, rival, deals)
            if ahead.errors < least:
                return None
            if rival == obvious:
                margin = ahead
            if ahead.errors >= BEATEN and (rival != obvious or deals >= LEAST_DEALS):
                rivals.remove(rival)
    return margin if margin and not rivals and margin.points >= LEAST_MARGIN else None


def winner(results: Points, moves: Sequence[Move]) -> Move | None:
    """The move that scores most, with no favourite. In a dead heat there is none."""
    for deals in RECHECK:
        totals = {move: fsum(results.of(move, deals)) for move in moves}
        leader = max(moves, key=totals.__getitem__)
        moves = [move for move in moves if lead(results, leader, move, deals).errors < BEATEN]
        if len(moves) == 1:
            break
    return leader if [totals[move] for move in moves].count(totals[leader]) == 1 else None
