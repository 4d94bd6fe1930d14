"""What a player's record counts in Gin."""

from rummy.games.gin.moves import GinAct
from rummy.games.gin.rules import HandEnding
from rummy.messages import N_
from rummy.rules.rates import WON, Outcome, Rate


def _is_gin(hand: Outcome) -> bool:
    return hand.won_by(HandEnding.GIN, HandEnding.BIG_GIN)


RATES = (
    WON,
    Rate("gin", N_("You went gin"), _is_gin),
    Rate("knock", N_("You knocked"), lambda hand: hand.did(GinAct.KNOCK) and not _is_gin(hand)),
    Rate("undercut", N_("You undercut a knock"), lambda hand: hand.won_by(HandEnding.UNDERCUT)),
    Rate("caught", N_("Your knock was undercut"), lambda hand: hand.did(GinAct.KNOCK) and not hand.is_won),
)
