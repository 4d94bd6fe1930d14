"""The score pad for Classic Rummy."""

from rummy.games.classic.rules import Classic
from rummy.hand.results import Settlement
from rummy.messages import N_
from rummy.pad.scorer import CARDS_LEFT, HOW, NO_SCORE, WHO, Answers, PadQuestion, Scorer

OUT, RUMMY, LOWEST, VOID = range(4)


class ClassicScorer(Scorer):
    rules: Classic

    def questions(self, answers: Answers) -> list[PadQuestion]:
        endings = {OUT: N_("Going out")}
        if self.rules.options["rummy_bonus"] == "double":
            endings[RUMMY] = N_("Going rummy")
        if self.rules.options["second_stock_out"] != "stalemate":
            endings[LOWEST] = N_("The lowest hand wins")
        asked = [PadQuestion("ending", HOW, choices=endings | {VOID: NO_SCORE})]
        ending, winner = answers.get("ending", OUT), None
        if ending == VOID:
            return asked
        if ending != LOWEST:
            asked.append(PadQuestion("winner", WHO, self.seats))
            winner = answers.get("winner", 0)
        return asked + [
            PadQuestion(f"held{seat}", CARDS_LEFT, about=seat) for seat in self.seats if seat != winner
        ]

    def adapted(self, answers: Answers) -> Answers:
        ending, offered = answers.get("ending"), self.questions({})[0].offered
        instead = {RUMMY: OUT, LOWEST: VOID}
        if ending in instead and ending not in offered:
            return {**answers, "ending": instead[ending]}
        return answers

    def settle(self, answers: Answers) -> Settlement:
        if (ending := answers["ending"]) == VOID:
            return Settlement(None, "")
        return self.rules.settle(self.each("held", answers), answers.get("winner"), rummy=ending == RUMMY)


SCORER = ClassicScorer
