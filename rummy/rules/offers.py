"""A chance to take the top discard out of turn: it is offered to one seat after another, until one takes it.

Who is asked follows from public facts alone, and a pass leaves no trace, so an offer gives nothing away.
"""

from abc import abstractmethod
from collections.abc import Callable

from rummy.errors import IllegalMoveError
from rummy.hand.moves import PASS, Move, Pass
from rummy.hand.view import Phase
from rummy.messages import N_
from rummy.rules.turns import DrawAndDiscard

ANSWER_FIRST = N_("The {card} is on offer. Take it, or pass.")


class OutOfTurn(DrawAndDiscard):
    @abstractmethod
    def claims(self) -> list[Move]:
        """The moves by which the seat that is asked may take the card."""

    @abstractmethod
    def claim(self, move: Move) -> Move | None:
        """Make such a move. `None` if it is of another kind."""

    @abstractmethod
    def resume(self) -> None:
        """Go on with the turn that has waited."""

    def offer(self, after: int, is_eligible: Callable[[int], bool]) -> bool:
        """Hold up this turn to ask each eligible seat, from the left of `after`, if there is one."""
        players = len(self.hands)
        self.offered_to = tuple(filter(is_eligible, [(after + step) % players for step in range(1, players)]))
        if self.offered_to:
            self.waiting, self.turn, self.phase = self.turn, self.offered_to[0], Phase.OFFER
        return bool(self.offered_to)

    def legal_moves(self) -> list[Move]:
        return super().legal_moves() if self.waiting is None else [*self.claims(), PASS]

    def apply(self, move: Move) -> Move:
        if self.waiting is None:
            return super().apply(move)
        answer = move if isinstance(move, Pass) else self.claim(move)
        if answer is None:
            raise IllegalMoveError(ANSWER_FIRST, card=self.discard[-1])
        self.reveals += 1  # An answer is final: what follows it shows what the others said.
        self.offered_to = self.offered_to[1:] if answer == PASS else ()
        if self.offered_to:
            self.turn = self.offered_to[0]
        else:
            self.turn, self.waiting = self.waiting, None
            self.resume()
        return answer
