"""The score pad for Conquian."""

from rummy.games.conquian.rules import Conquian
from rummy.hand.results import Settlement
from rummy.pad.scorer import CARDS_LEFT, NO_SCORE, NOBODY, WHO, Answers, PadQuestion, Scorer


class ConquianScorer(Scorer):
    rules: Conquian

    def questions(self, answers: Answers) -> list[PadQuestion]:
        asked, winner = [PadQuestion("winner", WHO, self.seats, {NOBODY: NO_SCORE})], answers.get("winner", 0)
        if winner == NOBODY or self.rules.for_stake:
            return asked
        return asked + [
            PadQuestion(f"held{seat}", CARDS_LEFT, about=seat) for seat in self.seats if seat != winner
        ]

    def settle(self, answers: Answers) -> Settlement:
        return self.rules.settle(self.winner(answers), self.each("held", answers), self.standing)


SCORER = ConquianScorer
