"""What a player's record counts in Indian rummy."""

from rummy.games.indian.moves import IndianAct
from rummy.messages import N_
from rummy.rules.rates import WON, Rate

RATES = (
    WON,
    Rate("show", N_("You declared"), lambda hand: hand.did(IndianAct.DECLARE)),
    Rate("drop", N_("You dropped"), lambda hand: hand.did(IndianAct.DROP)),
    Rate("wrong", N_("You made a wrong show"), lambda hand: hand.did(IndianAct.WRONG_SHOW)),
)
