"""What a player's record counts in Contract rummy."""

from rummy.games.contract.moves import ContractAct
from rummy.hand.events import Act
from rummy.messages import N_
from rummy.rules.rates import WON, Rate

RATES = (
    WON,
    Rate("down", N_("You laid the contract"), lambda hand: hand.did(Act.MELD)),
    Rate("buy", N_("You bought a card"), lambda hand: hand.did(ContractAct.BUY)),
)
