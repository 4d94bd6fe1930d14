"""The score pad for Contract Rummy."""

from rummy.games.contract.contracts import RUN, SET
from rummy.games.contract.rules import Contract
from rummy.hand.results import Settlement
from rummy.messages import N_, Message
from rummy.pad.scorer import CARDS_LEFT, NOBODY, WHO, Answers, PadQuestion, Scorer


class ContractScorer(Scorer):
    rules: Contract

    def questions(self, answers: Answers) -> list[PadQuestion]:
        losers = [seat for seat in self.seats if seat != answers.get("winner", 0)]
        held = [PadQuestion(f"held{seat}", CARDS_LEFT, about=seat) for seat in losers]
        return [PadQuestion("winner", WHO, self.seats, {NOBODY: N_("Nobody")}), *held]

    def settle(self, answers: Answers) -> Settlement:
        return self.rules.settle(self.each("held", answers), self.winner(answers))

    def task_of(self, hand_number: int) -> Message | None:
        if hand_number > len(self.rules.contracts):
            return None
        sets, runs = map(self.rules.contract_in(hand_number).count, (SET, RUN))
        if sets and runs:
            return Message.of("Sets: {sets}, runs: {runs}", sets=sets, runs=runs)
        return Message.of("Sets: {sets}", sets=sets) if sets else Message.of("Runs: {runs}", runs=runs)


SCORER = ContractScorer
