"""What each discard is worth, term by term."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy.bots.choices import Weighed
from rummy.cards import Card
from rummy.hand.moves import DISCARDS
from rummy.hand.view import View


class DiscardValue(NamedTuple):
    """On giving up one card. Each term is in points, and more is better."""

    card: Card
    hopes: float
    """What the other cards may still become."""
    burden: float
    """What they will cost if they do not."""
    safety: float
    """What the next player may make of the card."""

    @property
    def value(self) -> float:
        return self.hopes + self.burden + self.safety

    def weighed(self, extra: float = 0.0) -> Weighed:
        return Weighed(DISCARDS[self.card], self.value + extra, self[1:])


def best_value(discards: Sequence[DiscardValue], barred: Card | None = None) -> float:
    allowed = [discard.value for discard in discards if discard.card != barred]
    return max(allowed or [discard.value for discard in discards])


def legal_discards(view: View, discards: Sequence[DiscardValue], extra: float = 0.0) -> list[Weighed]:
    """Best first, with `extra` added to each value."""
    legal = [discard for discard in discards if DISCARDS[discard.card] in view.legal_moves]
    return [discard.weighed(extra) for discard in sorted(legal, key=lambda discard: -discard.value)]
