"""Where the unseen cards probably are, judged by what the opponent took, left and threw away.

Each unseen card has five *clues*. A learned table gives the factor by which each clue changes the odds that
the opponent holds the card. The odds are then scaled so that the chances add up to a hand.
"""

from collections.abc import Sequence

from rummy.games.gin.bots.gin_memory import GinMemory
from rummy.games.gin.bots.hand_masks import places
from rummy.solver.masks import COLUMN

PLACES = 64
"""Chances are listed by a card's number. The places between the suits hold 0, so a run stops there."""

# Where each kind of clue starts in the table.
_BY_DISCARD = 14 * 6
_BY_RUN = _BY_DISCARD + 14 * 14
_BY_SET = _BY_RUN + 256 * 2
_BY_ROOM = _BY_SET + 64 * 2 * 3
CLUES = _BY_ROOM + 16 * 2 * 6


def _near(mask: int, card: int) -> int:
    """Four bits: the two cards below this one in its suit, and the two above."""
    window = (mask >> card - 2 if card > 1 else mask << 1) & 31
    return window & 3 | window >> 3 << 2


def clues(memory: GinMemory, card: int) -> tuple[int, int, int, int, int]:
    """Rank by stage, rank against the last discard, suit neighbours, cards of its rank, room to meld."""
    rank, stage = card & 15, min((memory.their_turns + 1) // 2, 5)
    # Few players keep a loose card that is higher than the ones they throw away.
    high = int(rank > max(memory.last_rank, memory.rank_before) > 0)
    # Two bits a neighbour: held, unseen, refused, or gone some other way.
    possible = _near(memory.theirs | memory.unseen, card)
    neighbours = possible * 16 + _near(memory.theirs | memory.refused, card)
    mates = COLUMN << rank ^ 1 << card
    held, unseen = (mates & memory.theirs).bit_count(), (mates & memory.unseen).bit_count()
    same_rank = held * 16 + unseen * 4 + (mates & memory.refused).bit_count()
    runs = (possible & possible >> 1).bit_count()
    return (
        rank * 6 + stage,
        _BY_DISCARD + rank * 14 + memory.last_rank,
        _BY_RUN + neighbours * 2 + high,
        _BY_SET + (same_rank * 2 + high) * 3 + stage // 2,
        _BY_ROOM + (((held + unseen) * 4 + runs) * 2 + high) * 6 + stage,
    )


def held_chances(memory: GinMemory, factors: Sequence[float]) -> list[float]:
    """For each card, the chance that the opponent holds it."""
    chances = [0.0] * PLACES
    cards = places(memory.unseen)
    hidden = max(0.5, min(memory.hand_size - memory.theirs.bit_count(), len(cards) - 0.5))
    for card in cards:
        first, second, third, fourth, fifth = clues(memory, card)
        chances[card] = factors[first] * factors[second] * factors[third] * factors[fourth] * factors[fifth]
    scale = 1.0
    for _ in range(3 if cards else 0):
        total = 0.0
        for card in cards:
            total += chances[card] / (chances[card] + scale)
        scale *= total / (len(cards) - total) * (len(cards) - hidden) / hidden
    for card in cards:
        chances[card] /= chances[card] + scale
    for card in places(memory.theirs):
        chances[card] = 1.0
    return chances


def set_chance(card: int, chances: Sequence[float]) -> float:
    """The chance that two more cards of this rank are there."""
    first, second, third = chances[card ^ 16], chances[card ^ 32], chances[card ^ 48]
    return first * second + first * third + second * third - 2 * first * second * third


def run_chance(card: int, chances: Sequence[float]) -> float:
    """The chance that two cards are there which make a run with this one."""
    lowest, low, high, highest = chances[card - 2], chances[card - 1], chances[card + 1], chances[card + 2]
    return low * high + low * lowest * (1 - high) + high * highest * (1 - low)


def layoff_chance(card: int, chances: Sequence[float]) -> float:
    """Roughly, the chance that a whole meld is there which this card would lengthen."""
    chance = chances[card ^ 16] * chances[card ^ 32] * chances[card ^ 48]
    if card & 15 > 3:
        chance += chances[card - 1] * chances[card - 2] * chances[card - 3]
    if card & 15 < 11:
        chance += chances[card + 1] * chances[card + 2] * chances[card + 3]
    return min(chance, 1.0)
