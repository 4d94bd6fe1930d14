"""The score pad for Gin Rummy."""

from rummy.games.gin.rules import Gin
from rummy.hand.results import Settlement
from rummy.messages import N_
from rummy.pad.scorer import HOW, NO_SCORE, Answers, PadQuestion, Scorer

KNOCK, BIG_GIN, VOID = range(3)


class GinScorer(Scorer):
    rules: Gin

    def questions(self, answers: Answers) -> list[PadQuestion]:
        endings = {KNOCK: N_("Knock or gin")} | ({BIG_GIN: N_("Big gin")} if self.rules.big_gin else {})
        asked = [PadQuestion("ending", HOW, choices=endings | {VOID: NO_SCORE})]
        ending, knocker = answers.get("ending", KNOCK), answers.get("knocker", 0)
        if ending == VOID:
            return asked
        asked.append(PadQuestion("knocker", N_("Who knocked?"), self.seats))
        if self.rules.options["spades_double"] == "yes":
            asked.append(
                PadQuestion("doubled", N_("Doubled for spades"), choices={0: N_("No"), 1: N_("Yes")})
            )
        for seat in self.seats:
            if seat != knocker:
                asked.append(PadQuestion(f"deadwood{seat}", N_("Deadwood after layoffs"), about=seat))
            elif ending == KNOCK:
                limit = self.rules.knock_limit(None)
                asked.append(PadQuestion(f"deadwood{seat}", N_("Deadwood"), most=limit, about=seat))
        return asked

    def adapted(self, answers: Answers) -> Answers:
        if answers.get("ending") == BIG_GIN and not self.rules.big_gin:
            answers = {**answers, "ending": KNOCK, f"deadwood{answers.get('knocker')}": 0}
        return {"doubled": 0, **answers}

    def settle(self, answers: Answers) -> Settlement:
        deadwood, is_big = self.each("deadwood", answers), answers["ending"] == BIG_GIN
        return self.rules.settle(
            answers.get("knocker"), deadwood, big=is_big, doubled=bool(answers.get("doubled"))
        )


SCORER = GinScorer
