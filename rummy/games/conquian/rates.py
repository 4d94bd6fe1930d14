"""What a player's record counts in Conquian."""

from rummy.games.conquian.moves import ConquianAct
from rummy.messages import N_
from rummy.rules.rates import WON, Rate

RATES = (
    WON,
    Rate("tie", N_("Hands tied"), lambda hand: hand.result.winner is None),
    Rate("force", N_("You forced a card"), lambda hand: hand.did(ConquianAct.FORCE)),
)
