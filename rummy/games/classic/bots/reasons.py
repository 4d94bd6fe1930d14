"""Classic's own reason: the cards of a pile that was turned over are known."""

from dataclasses import dataclass

from rummy.bots.reasons import Facts, Reasons
from rummy.bots.reasons.facts import fact
from rummy.cards import Card
from rummy.messages import N_


@dataclass
class ClassicReasons(Reasons):
    next_card: Card | None = None
    """The top of the stock, if this seat has seen it."""

    def about_stock(self) -> Facts:
        if self.next_card is None:
            return super().about_stock()
        known = fact(N_("The pile was turned over, so the next card is the {card}."), card=self.next_card)
        return [known, self.holding.promise(self.next_card)]
