"""The chance that the next player takes a discard. With two packs and wild cards little can be deduced, so
the odds are fitted to played hands: `python -m tools.training.indian_wants` prints them.
"""

from collections.abc import Iterator

from rummy.bots.memory import Memory
from rummy.cards import ACE, KING, Card

ODDS = {
    "any card": 0.30,
    "each turn": 1.08,
    "ace or king": 0.77,
    "discarded twin": 0.20,
    "discarded rank": 0.93,
    "discarded near": 0.80,
    "passed twin": 0.34,
    "passed rank": 0.68,
    "passed near": 0.81,
    "took twin": 0.58,
    "took rank": 1.71,
    "took near": 2.32,
}
"""Each clue multiplies the odds."""
RECENT = 5
LONGEST = 8


def clues(memory: Memory, seat: int, card: Card) -> Iterator[str]:
    yield "any card"
    yield from ["each turn"] * min(memory.turns[seat], LONGEST)
    if card.rank in (ACE, KING):
        yield "ace or king"
    for deed, others in (
        ("discarded", memory.discarded[seat][-RECENT:]),
        ("passed", memory.passed[seat][-RECENT:]),
        ("took", memory.held[seat]),
    ):
        for other in others:
            if other.rank == card.rank:
                yield f"{deed} twin" if other == card else f"{deed} rank"
            elif other.suit is card.suit and abs(other - card) <= 3:
                yield f"{deed} near"


def take_chance(memory: Memory, seat: int, card: Card) -> float:
    odds = 1.0
    for clue in clues(memory, seat, card):
        odds *= ODDS[clue]
    return odds / (1 + odds)
