"""What the expert makes of the other players: how soon they may go out, and which cards they want."""

from rummy.bots.memory import Memory
from rummy.bots.skills.patterns import MeldPatterns
from rummy.cards import RANKS, Card
from rummy.games.contract.contracts import RUN, SET
from rummy.hand.view import View

OUT_NEXT_TURN = (0.0, 0.3, 0.15, 0.08, 0.05, 0.03)
"""By the cards of a player who is down, the chance that they go out in one turn."""
WANTED = 0.13
"""The chance that a player can use a discard, when nothing is known."""
SHOWN = 6
"""A partner in a run that they are known to hold counts as so many unseen partners."""
REFUSED, NEIGHBOUR_REFUSED = 0.1, 0.65
"""What is left of the chance if they have let such a card go, or one next to it in its suit."""


def threat(view: View) -> float:
    """The chance that another player goes out before this seat's next turn."""
    calm = 1.0
    for seat, size in enumerate(view.hand_sizes):
        if seat != view.seat and view.has_opened(seat):
            calm *= 1 - OUT_NEXT_TURN[min(size, len(OUT_NEXT_TURN) - 1)]
    return 1 - calm


def wanted(card: Card, seat: int, contract: str, memory: Memory, patterns: MeldPatterns) -> float:
    """The chance that a natural card brings a seat nearer to the contract."""
    of_rank = patterns.of_rank(card)
    partners = [*of_rank] if SET in contract else []
    refused = {*memory.discarded[seat], *memory.passed[seat]}
    if RUN in contract:
        partners += [other for other in patterns.partners[card] if other.suit is card.suit]
        chance = WANTED * (REFUSED if card in refused else 1)
        for _ in refused.intersection(patterns.neighbours[card]):
            chance *= NEIGHBOUR_REFUSED
    else:
        chance = WANTED * (REFUSED if refused.intersection(of_rank) else 1)
    shown = [other for other in memory.held[seat] if other in partners and other.rank != card.rank]
    about = sum([memory.unseen[other] for other in partners]) + SHOWN * len(shown)
    usual = memory.unseen_count * len(set(contract)) / len(RANKS)  # Four partners for each kind of meld.
    return min(1.0, chance * about / max(1.0, usual))
