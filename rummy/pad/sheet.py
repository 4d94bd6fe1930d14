"""Sums the hands of a score pad.

A change to one hand or to the rules can end the match before later hands, or leave one of them without an
answer that it needs. The sum stops there, and the hands from there on wait uncounted.
"""

from collections.abc import Sequence

from rummy.hand.results import MatchResult, Standing
from rummy.pad.scorer import Answers, Scorer, scorer_type
from rummy.rules import Rules


class PadSheet:
    def __init__(self, rules: Rules, hands: Sequence[Answers]) -> None:
        self.rules, self.hands = rules, hands
        self.result: MatchResult | None = None
        self.unfit: int | None = None
        """The index of the hand that cannot be counted until it is edited."""
        kind = scorer_type(rules.name)
        self._scorers = [kind(rules, Standing((0,) * rules.players))]
        for index, hand in enumerate(hands):
            if self.scorer.unanswered(hand):
                self.unfit = index
                break
            result = self.scorer.settle(self.scorer.counted(hand)).result(rules.players)
            self._scorers.append(kind(rules, rules.after(self.standing, result)))
            self.result = rules.match_result(self.standing)
            if self.result:
                break

    @property
    def scorer(self) -> Scorer:
        """For the hand after those that count."""
        return self._scorers[-1]

    @property
    def standing(self) -> Standing:
        return self.scorer.standing

    def scorer_of(self, index: int) -> Scorer:
        """A hand that is not counted gets the players who were in when the sum stopped."""
        return self._scorers[min(index, len(self.standing.results) - bool(self.result))]

    def out_too_soon(self) -> dict[int, int]:
        """The seats that have answers in a hand for which they are out, each with its last hand's number."""
        found = {}
        for index, hand in enumerate(self.hands[: len(self._scorers) - bool(self.result)]):
            for seat in self._scorers[0].seats_in(hand) - set(self._scorers[index].seats):
                found[seat] = sum(seat in scorer.seats for scorer in self._scorers)
        return found
