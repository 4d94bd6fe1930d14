"""The score pad for Rommé."""

from rummy.games.romme.rules import Romme
from rummy.hand.results import Settlement
from rummy.messages import N_
from rummy.pad.scorer import CARDS_LEFT, HOW, WHO, Answers, PadQuestion, Scorer

OUT, RUMMY, NO_WINNER = range(3)
OPENED, NEVER_OPENED = range(2)
OPENINGS = {OPENED: N_("Opened"), NEVER_OPENED: N_("Never opened")}


class RommeScorer(Scorer):
    rules: Romme

    def questions(self, answers: Answers) -> list[PadQuestion]:
        endings = {OUT: N_("Going out")}
        if self.rules.rummy_doubles:
            endings[RUMMY] = N_("Going rummy")
        asked = [PadQuestion("ending", HOW, choices=endings | {NO_WINNER: N_("Nobody went out")})]
        winner = None
        if answers.get("ending") != NO_WINNER:
            asked.append(PadQuestion("winner", WHO, self.seats))
            winner = answers.get("winner", 0)
        for seat in (seat for seat in self.seats if seat != winner):
            if self.rules.unopened_cost:
                asked.append(PadQuestion(f"opening{seat}", N_("In this hand"), choices=OPENINGS, about=seat))
            if not (self.rules.unopened_cost and answers.get(f"opening{seat}") == NEVER_OPENED):
                asked.append(PadQuestion(f"held{seat}", CARDS_LEFT, about=seat))
        return asked

    def adapted(self, answers: Answers) -> Answers:
        """Where the pad did not ask who opened, the cards that were written down still count."""
        hand = {f"opening{seat}": OPENED for seat in self.seats if f"held{seat}" in answers} | dict(answers)
        if hand.get("ending") == RUMMY and not self.rules.rummy_doubles:
            hand["ending"] = OUT
        return hand

    def settle(self, answers: Answers) -> Settlement:
        held, opened = self.each("held", answers), [each == OPENED for each in self.each("opening", answers)]
        return self.rules.settle(held, answers.get("winner"), opened, rummy=answers["ending"] == RUMMY)


SCORER = RommeScorer
