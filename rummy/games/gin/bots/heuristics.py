"""Rules of thumb for one's own hand. The two lower levels play by them, and so do the expert's trainers."""

from rummy.games.gin.bots.hand_masks import deadwood_of, loose_cards, meld_makers, places, points


def plain_discard(hand: int, barred: int, live: int, hope: float) -> int:
    """The card that leaves least deadwood. Each live card that would make a meld is worth `hope` points."""
    allowed = hand & ~barred
    spare = allowed & loose_cards(hand)
    choice, least = 0, 1e9
    for card in places(spare if spare and hope else allowed):
        loose = loose_cards(hand ^ 1 << card)
        # Of two cards that count the same, the higher has fewer neighbours.
        cost = points(loose) - hope * (meld_makers(loose) & live).bit_count() - (card & 15) / 100
        if cost < least:
            choice, least = card, cost
    return choice


def deadwood_with(hand: int, card: int) -> int:
    """The least deadwood after taking a card from the pile and discarding another."""
    hand |= 1 << card
    return deadwood_of(hand ^ 1 << plain_discard(hand, 1 << card, 0, 0.0))


def worth_taking(hand: int, card: int, knock_at: int, low: int) -> bool:
    """Whether a card melds, brings a knock, or is of rank `low` or less and replaces a much higher one."""
    before, after = deadwood_of(hand), deadwood_with(hand, card)
    melds = not loose_cards(hand | 1 << card) >> card & 1
    return (
        after <= min(knock_at, before)
        or (melds and after < before)
        or (card & 15 <= low and after <= before - 4)
    )
