"""What a player's record counts in Rummy 500, where the one who goes out need not score most."""

from rummy.hand.events import Act
from rummy.messages import N_
from rummy.rules.rates import Outcome, Rate


def _dug(hand: Outcome) -> bool:
    return any(event.act is Act.DRAW_DISCARD and len(event.cards) > 1 for event in hand.deeds)


RATES = (
    Rate("out", N_("You went out"), lambda hand: hand.is_won),
    Rate("deep", N_("You took several discards at once"), _dug),
    Rate("minus", N_("You scored below zero"), lambda hand: hand.result.points[hand.seat] < 0),
)
