"""Contract's own move, and its event."""

from dataclasses import dataclass

from rummy.hand.events import HAND, PILE, EventKind, Traits
from rummy.hand.moves import Move
from rummy.hand.position import CardsInSight
from rummy.messages import N_, Message

_BUYS = N_("{name} buys the {card}.", you="You buy the {card}.")


class ContractAct(EventKind):
    BUY = Traits("buy", PILE, HAND, _BUYS, N_("Bought {card}"), "+")


@dataclass(frozen=True, slots=True)
class Buy(Move):
    """Take the top discard out of turn, and the stock's top card with it."""

    verb = "buy"

    def instruction(self, view: CardsInSight) -> Message:
        return Message.of("Buy the {card}.", card=view.discard[-1])

    def pile_depth(self, view: CardsInSight) -> int:
        return 1


BUY = Buy()
