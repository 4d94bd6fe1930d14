"""A match between two hands in a few numbers, however long it has been: enough to play on by its rules."""

from itertools import takewhile
from typing import NamedTuple, Self

from rummy.errors import SetupError
from rummy.hand.results import HandResult, Standing
from rummy.messages import N_
from rummy.rules import Rules

MOST_HANDS = 9999
IMPOSSIBLE = N_("No match by these rules can go on from these scores.")


class Checkpoint(NamedTuple):
    """Rules may ask of earlier hands only how many there were, who won how many, and the latest ties."""

    scores: tuple[int, ...]
    leader: int
    wins: tuple[int, ...]
    """Hands, by seat."""
    ties: int
    """Hands that nobody won."""
    latest_ties: int
    """Those of them since the last win."""

    @classmethod
    def of(cls, standing: Standing) -> Self:
        winners = [result.winner for result in standing.results]
        wins = tuple([winners.count(seat) for seat in range(len(standing.scores))])
        latest_ties = len(list(takewhile(lambda winner: winner is None, reversed(winners))))
        return cls(standing.scores, standing.leader, wins, winners.count(None), latest_ties)

    @property
    def hands(self) -> int:
        return sum(self.wins) + self.ties

    def standing(self, rules: Rules) -> Standing:
        """For `Game`. Its results are stand-ins, with all the points so far in the last."""
        if not (self._adds_up(rules.players) and self.leader not in rules.seats_out(self.scores)):
            raise SetupError(IMPOSSIBLE)
        winners: list[int | None] = [None] * (self.ties - self.latest_ties)
        winners += [seat for seat, count in enumerate(self.wins) for _hand in range(count)]
        winners += [None] * self.latest_ties
        results = [HandResult(winner, (0,) * rules.players, "") for winner in winners[:-1]]
        results += [HandResult(winner, self.scores, "") for winner in winners[-1:]]
        standing = Standing(self.scores, tuple(results), self.leader)
        if Checkpoint.of(standing) != self or (results and rules.match_result(standing)):
            raise SetupError(IMPOSSIBLE)
        return standing

    def _adds_up(self, players: int) -> bool:
        return (
            len(self.scores) == len(self.wins) == players
            and self.leader in range(players)
            and min(self.wins) >= 0
            and 0 <= self.latest_ties <= self.ties
            and self.hands <= MOST_HANDS
            and (self.hands > 0 or not (self.leader or any(self.scores)))
        )
