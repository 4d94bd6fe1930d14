"""The score pad for Rummy 500."""

from rummy.games.five_hundred.rules import FiveHundred
from rummy.hand.results import Settlement
from rummy.messages import N_
from rummy.pad.scorer import Answers, PadQuestion, Scorer

COUNTS = {"laid": N_("Laid on the table"), "held": N_("Left in hand")}


class FiveHundredScorer(Scorer):
    rules: FiveHundred

    def questions(self, answers: Answers) -> list[PadQuestion]:
        return [
            PadQuestion(f"{name}{seat}", label, about=seat)
            for seat in self.seats
            for name, label in COUNTS.items()
        ]

    def partner(self, seat: int) -> int | None:
        return self.rules.partner(seat)

    def settle(self, answers: Answers) -> Settlement:
        return self.rules.settle(self.each("laid", answers), self.each("held", answers))


SCORER = FiveHundredScorer
