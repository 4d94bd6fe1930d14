"""What a player's record counts in Classic rummy."""

from rummy.messages import N_
from rummy.rules.laying import RUMMY, WENT_OUT
from rummy.rules.rates import WON, Rate

RATES = (
    WON,
    Rate("out", N_("You went out"), lambda hand: hand.won_by(WENT_OUT, RUMMY)),
    Rate("rummy", N_("You went rummy"), lambda hand: hand.won_by(RUMMY)),
)
