"""A bag is some cards as one integer, with six bits to count each card, so that twins and wild cards fit.

Bags add and subtract. `(bag - part) & SHORT` is nonzero if `bag` lacks something of `part`.
"""

from collections.abc import Iterable

from rummy.cards import JOKER, PACK, Card

_BITS = 6

ONE = {card: 1 << _BITS * card for card in (*PACK, JOKER)}
COPIES = {card: (one << _BITS - 1) - one for card, one in ONE.items()}
"""`bag & COPIES[card]` is the bag of all its copies of that card."""
SHORT = sum([one << _BITS - 1 for one in ONE.values()])
"""The top bit of each count, which only a borrow can set."""

_CARDS = {int(card): card for card in ONE}


def bag_of(cards: Iterable[Card]) -> int:
    return sum([ONE[card] for card in cards])


def lowest(bag: int) -> Card:
    return _CARDS[((bag & -bag).bit_length() - 1) // _BITS]


def cards_in(bag: int) -> list[Card]:
    cards = []
    while bag:
        cards.append(lowest(bag))
        bag -= ONE[cards[-1]]
    return cards


def holds(bag: int, part: int) -> bool:
    return not (bag - part) & SHORT
