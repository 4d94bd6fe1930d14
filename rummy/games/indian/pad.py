"""The score pad for Indian rummy."""

from dataclasses import replace

from rummy.games.indian.rules import OPTIONS, Fate, Indian
from rummy.hand.results import Settlement
from rummy.messages import N_, Message
from rummy.pad.scorer import LOWEST_WINS, NOBODY, WHO, Answers, PadQuestion, Scorer
from rummy.rules.options import Option

STAYED = 0
FATES = {
    STAYED: N_("Played on"),
    Fate.FIRST_DROP.value: N_("Dropped at once"),
    Fate.LATER_DROP.value: N_("Dropped later"),
    Fate.WRONG_SHOW.value: N_("Wrong show"),
}


def _with_open_end(match_format: Option) -> Option:
    words = N_("Points: as many hands as you like")
    return replace(match_format, choices={**match_format.choices, "points": words})


class Evening(Indian):
    """Points rummy is a match of one hand, but people play hand after hand and keep one total."""

    known_options = (_with_open_end(OPTIONS[0]), *OPTIONS[1:])

    def configure(self) -> None:
        super().configure()
        if self.options["format"] == "points":
            self.max_hands = self.number("max_hands")


class IndianScorer(Scorer):
    rules: Indian
    own_rules = Evening
    goal_options = ("format", *Scorer.goal_options)

    def goal(self) -> list[Message]:
        if self.rules.is_pool:
            out = Message.of("Pool: a player is out at {target}.", target=self.rules.target)
            return [out, *self.hand_limit(), Message.of("The last one left wins.")]
        length = self.hand_limit() or [Message.of("Play as many hands as you like.")]
        return [*length, Message(LOWEST_WINS)]

    def questions(self, answers: Answers) -> list[PadQuestion]:
        asked = [PadQuestion("winner", WHO, self.seats, {NOBODY: N_("Nobody")})]
        winner = answers.get("winner", self.seats[0])
        for seat in self.seats:
            if seat != winner:
                asked.append(PadQuestion(f"fate{seat}", N_("In this hand"), choices=FATES, about=seat))
                if winner != NOBODY and answers.get(f"fate{seat}", STAYED) == STAYED:
                    asked.append(PadQuestion(f"held{seat}", N_("Points not melded"), about=seat))
        return asked

    def settle(self, answers: Answers) -> Settlement:
        winner, held = self.winner(answers), self.each("held", answers)
        fates = {seat: Fate(fate) for seat, fate in enumerate(self.each("fate", answers)) if fate != STAYED}
        values = {seat: held[seat] for seat in self.seats if seat not in (winner, *fates)}
        settled = self.rules.settle(winner, fates, values)
        as_asked = {seat: Message(FATES[fate]) for seat, fate in fates.items()}
        return settled._replace(
            lines=[replace(line, label=as_asked.get(line.seat, line.label)) for line in settled.lines]
        )


SCORER = IndianScorer
