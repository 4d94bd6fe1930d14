"""What a hand is made of, on the solver's masks: its loose cards, and the cards that would meld with it.

The solver gives a hand's deadwood as a number. A player also needs to know which cards those are, many
hundreds of times a turn, so these functions stay on bits.
"""

from rummy.cards import PACK
from rummy.solver.masks import COLUMN, ROW, in_runs, mask_of

WHOLE_PACK = mask_of(PACK)
FULL_HAND = 12
"""A hand after its draw, with one more card that is hoped for."""
MOST_CHOICES = 6**3
"""Ways to choose the sets: all that a full hand can have."""
MOST_PUZZLE_CHOICES = 8
"""A puzzle's larger hand has more cards to weigh, so it gets fewer for each."""
# The cards whose value, written in binary, has a one in each place.
_ONES, _TWOS, _FOURS, _EIGHTS = (mask_of(card for card in PACK if card.pips & bit) for bit in (1, 2, 4, 8))


def places(mask: int) -> list[int]:
    """The cards of a mask as plain numbers, in order."""
    cards = [0] * mask.bit_count()
    for index in range(len(cards)):
        cards[index] = (mask & -mask).bit_length() - 1
        mask &= mask - 1
    return cards


def pips(card: int) -> int:
    return min(card & 15, 10)


def points(mask: int) -> int:
    low = (mask & _ONES).bit_count() + 2 * (mask & _TWOS).bit_count()
    return low + 4 * (mask & _FOURS).bit_count() + 8 * (mask & _EIGHTS).bit_count()


def top_rank(mask: int) -> int:
    """The highest rank in a mask, or 0 if it is empty."""
    return (((mask | mask >> 16 | mask >> 32 | mask >> 48) & ROW) >> 1).bit_length()


def in_sets(mask: int) -> int:
    """The cards whose rank is there at least three times."""
    spades, hearts, diamonds, clubs = mask & ROW, mask >> 16 & ROW, mask >> 32 & ROW, mask >> 48
    return mask & (spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts)) * COLUMN


def best_sets(hand: int) -> int:
    """The cards that lie in sets when the hand has least deadwood."""
    best = in_sets(hand)
    contested = best & in_runs(hand)
    if contested:
        whole, least = best, points(hand ^ best ^ in_runs(hand ^ best))
        spared = chosen = 0
        for _ in range(MOST_CHOICES if hand.bit_count() <= FULL_HAND else MOST_PUZZLE_CHOICES):
            spared = _next_choice(spared, whole, contested)
            if spared == 0 or (least == 0 and chosen == 0):
                break
            sets = in_sets(hand ^ spared)
            left = points(hand ^ sets ^ in_runs(hand ^ sets))
            # Of equal ways, whole sets come first, and then the highest mask. The network was trained so.
            if left < least or (left == least and 0 < chosen < spared):
                best, least, chosen = sets, left, spared
    return best


def _next_choice(spared: int, sets: int, contested: int) -> int:
    """Counts through the cards that sets could spare for runs, with a digit for each rank, and back to 0.

    A set spares none, or one of its four, or all that the runs want.
    """
    while contested:
        column = COLUMN << top_rank(contested)
        wanted, given = contested & column, spared & column
        if given != wanted:
            untried = wanted & -(given << 1) if given else wanted
            return spared ^ given | (untried & -untried if untried and sets & column == column else wanted)
        spared, contested = spared ^ given, contested ^ wanted
    return 0


def loose_cards(hand: int) -> int:
    """The cards outside the melds when the hand has least deadwood."""
    rest = hand ^ best_sets(hand)
    return rest ^ in_runs(rest)


def deadwood_of(hand: int) -> int:
    return points(loose_cards(hand))


def meld_makers(hand: int) -> int:
    """The other cards that would make a meld with two cards of the hand."""
    spades, hearts, diamonds, clubs = hand & ROW, hand >> 16 & ROW, hand >> 32 & ROW, hand >> 48
    pairs = spades & hearts | diamonds & clubs | (spades | hearts) & (diamonds | clubs)
    runs = hand << 1 & hand << 2 | hand >> 1 & hand >> 2 | hand << 1 & hand >> 1
    return (pairs * COLUMN | runs) & WHOLE_PACK & ~hand


def fair_discards(hand: int, barred: int) -> int:
    """Of the eleven cards, those that can go without real harm to a meld. Never none."""
    most = deadwood_of(hand) + 6
    fair = 0
    for card in places(hand & ~barred):
        if deadwood_of(hand ^ 1 << card) <= most:
            fair |= 1 << card
    return fair if fair else hand & ~barred
