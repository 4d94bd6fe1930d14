"""Plays the end of a hand out on the felt, and then lets its sheet take the table's place."""

import asyncio
import contextlib
from collections.abc import Callable, Sequence

from rummy.hand.view import Phase
from web.platform import browser, dom, scheduling
from web.session.session import Session
from web.table.drawing import result
from web.table.drawing.narrator import Narrator
from web.table.model import wording
from web.table.model.controls import GameControls
from web.table.model.prompts import hand_winners, verdict_of
from web.table.model.showdown import Showdown, moments
from web.table.model.state import TableState
from web.widgets import notices

SLOWNESS = {"slow": 1.6, "normal": 1.0, "instant": 0.0}


class Finale:
    def __init__(self, narrator: Narrator, redraw: Callable[[], None]) -> None:
        self.is_shown = False
        """Whether the sheet is."""
        self.showdown: Showdown | None = None
        self._narrator, self._redraw = narrator, redraw
        self._playing: asyncio.Task[None] | None = None
        self._skipped = asyncio.Event()
        dom.on("click", "#seats, #middle, #own, #hand-zone, #actions", lambda _event, _zone: self.skip())

    def skip(self) -> None:
        self._skipped.set()

    def start_at(self, session: Session | None) -> None:
        """A hand that was over before the table opened shows its result at once, and without fuss."""
        if self._playing:
            self._playing.cancel()
        self._playing = self.showdown = None
        self.is_shown = session is not None and session.view.phase is Phase.OVER

    def follow(
        self, state: TableState, session: Session, controls: GameControls, pace: str, scores: tuple[int, ...]
    ) -> None:
        """`scores` are those that the seats have shown until now."""
        if session.view.phase is not Phase.OVER:
            self.start_at(session)
        elif self.is_shown or self.showdown:
            return
        elif SLOWNESS[pace]:
            self.showdown = Showdown(0, scores)
            self._playing = dom.spawn(self._play(state, session, controls, SLOWNESS[pace], scores))
        else:
            self._reveal(state, session, controls)

    async def _play(
        self,
        state: TableState,
        session: Session,
        controls: GameControls,
        slowness: float,
        scores: tuple[int, ...],
    ) -> None:
        await scheduling.painted()
        self._skipped.clear()  # the tap that ended the hand does not skip its end
        await self._go_through(moments(state, controls, scores), slowness)
        self._reveal(state, session, controls)
        self._redraw()

    async def _go_through(self, showdowns: Sequence[Showdown], slowness: float) -> None:
        for showdown in showdowns:
            if self.showdown and showdown.shown != self.showdown.shown:
                self._narrator.sound("meld")
            self.showdown = showdown
            self._redraw()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._skipped.wait(), showdown.seconds * slowness)
                return

    def _reveal(self, state: TableState, session: Session, controls: GameControls) -> None:
        view, players = state.view, session.players
        shares_hand = not view.is_over and not hand_winners(state, controls).isdisjoint(session.seats_here())
        has_won = session.has_won() or shares_hand
        self.is_shown, self.showdown = True, None
        self._narrator.sound("win" if has_won else "lose")
        if has_won and not browser.wants_less_motion():
            result.celebrate()
        notices.announce(wording.ending_line(view, players))
        if view.is_over and session.is_match:
            notices.announce(verdict_of(state, players, controls))
