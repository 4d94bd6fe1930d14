"""Decides, on a guest's own device, whether its player is asked about an offer. Nobody else learns of it."""

from collections.abc import Callable

from rummy import AmbiguousMoveError, IllegalMoveError, Move, View, parse_move, rules_of
from rummy.errors import Reason
from rummy.hand.moves import PASS
from rummy.rules.offers import ANSWER_FIRST
from web.online.protocol.guest import Guest
from web.online.protocol.messages import State
from web.session import offers


class Asking:
    def __init__(self, guest: Guest, setting: Callable[[], str]) -> None:
        self._guest, self._setting = guest, setting
        self._offer: object = None
        self._is_asking = False

    def view(self) -> View | None:
        """The view to draw: with the question, or with no sign of it."""
        state = self._guest.state
        if state is None or state.view is None:
            return None
        view, claims = state.view, self._claims(state)
        if claims and self._offer != (offer := (state.match, view.hand_number, len(view.history))):
            self._offer, self._is_asking = offer, offers.wants_asking(self._setting(), view)
        if claims and self._is_asking and not self._guest.sent_claim:
            return offers.asked(view, claims)
        return offers.unasked(view)

    def answer(self, move: Move) -> None:
        """A pass only puts the question away. A claim may leave out its meld, as in the engine."""
        claims, view = self._claims(self._guest.state), self.view()
        meant = [claim for claim in claims if f"{claim} ".startswith(f"{move} ")]
        if move == PASS:
            self._is_asking = False
        elif len(meant) > 1:
            raise AmbiguousMoveError(Reason.AMBIGUOUS, meant)
        elif meant:
            self._guest.claim(meant[0])
        elif claims and view:
            raise IllegalMoveError(ANSWER_FIRST, card=view.discard[-1])

    def pass_if_alone(self) -> None:
        """Among bots there is nothing to hide, and so no need to sit out the clock."""
        guest, state = self._guest, self._guest.state
        is_next = state and state.view and state.view.legal_moves and self._claims(state)
        is_alone = state and sum(map(bool, state.seats)) == 1
        if is_next and is_alone and not (self._is_asking or guest.sent_claim):
            guest.play(PASS)

    def _claims(self, state: State | None) -> tuple[Move, ...]:
        if state is None or state.view is None or state.offer is None:
            return ()
        return tuple([parse_move(text, rules_of(state.view).own_moves) for text in state.offer.claims])
