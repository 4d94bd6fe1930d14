"""What a player's record counts in Rommé."""

from rummy.hand.events import Act
from rummy.messages import N_
from rummy.rules.laying import RUMMY
from rummy.rules.rates import WON, Rate

RATES = (
    WON,
    Rate("open", N_("You opened"), lambda hand: hand.did(Act.MELD)),
    Rate("rummy", N_("You went rummy"), lambda hand: hand.won_by(RUMMY)),
)
