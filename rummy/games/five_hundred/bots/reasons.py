"""Rummy 500's own reasons: what is laid scores, and a card that was dug out has to be laid."""

from collections.abc import Sequence

from rummy.bots.choices import Weighed
from rummy.bots.reasons import Reasons
from rummy.bots.reasons.facts import Fact, fact
from rummy.bots.reasons.holding import Holding
from rummy.bots.skills.turn_planner import TableMove, table_after
from rummy.cards import Card
from rummy.games.five_hundred.rules import FiveHundred, FiveHundredDetails
from rummy.hand.moves import Discard
from rummy.messages import N_


class FiveHundredHolding(Holding):
    def richer(self, card: Card, other: Card) -> Fact | None:
        if self.value(other) <= self.value(card):
            return None
        text = N_("On the table the {other} can score {points}, and the {card} only {less}.")
        return fact(text, other=other, points=self.value(other), card=card, less=self.value(card))


class FiveHundredReasons(Reasons):
    rules: FiveHundred

    def duties(self) -> Sequence[Card]:
        duty = FiveHundredDetails.of(self.view).duty
        return (*self.view.owed, *([duty] if duty else []))

    def contrast(self, worse: Weighed, *, is_for_best: bool) -> Fact | None:
        if isinstance(self.best.move, TableMove) and isinstance(worse.move, Discard) and worse.goes_out:
            return self.gain_of_laying(self.best.move)
        return super().contrast(worse, is_for_best=is_for_best)

    def gain_of_laying(self, move: TableMove) -> Fact:
        before, after = (
            self.rules.laid_value(melds, self.view.seat)
            for melds in (self.view.melds, table_after(self.view, move))
        )
        return fact(N_("Laying {cards} scores {points}."), cards=move.named_cards(), points=after - before)
