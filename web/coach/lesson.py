"""Shows a guided hand at the real table. It is never saved or counted."""

import asyncio
from collections.abc import Callable, Sequence

from rummy.coach.lesson import LEARNER, Lesson, Script
from rummy.errors import IllegalMoveError
from rummy.hand.moves import Move
from web.coach.pointing import guide_to
from web.i18n import N_, _
from web.session.session import Command, Guide, Player, Session
from web.table.model.wording import event_line

NOT_YET = N_("Not yet. {step}")
PAUSES = {"slow": 2.4, "normal": 1.7, "instant": 0.0}
"""Seconds after each of the opponent's moves: time for a newcomer to read what it was."""


class LessonSession(Session):
    kind = "lesson"
    allows_hints = False

    def __init__(self, variant: str, script: Script, players: Sequence[Player]) -> None:
        super().__init__()
        self.lesson, self.players = Lesson(variant, script), players
        self.clear_selection: Callable[[], object] = lambda: None
        self.on_done: Callable[[], object] = lambda: None
        # However this player likes to sort, the lesson speaks of cards that lie together.
        self.hand_orders[LEARNER] = "1 melds"
        self._stirred = asyncio.Event()
        self._show()

    def play(self, move: Move) -> None:
        if not self.lesson.attempt(move):
            self.clear_selection()
            raise IllegalMoveError(NOT_YET, step=self.guide.text)
        self._show()

    async def run(self) -> None:
        while True:
            await self._stirred.wait()
            self._stirred.clear()
            while self.lesson.is_opponents_turn:
                await asyncio.sleep(PAUSES[self.pace()])
                self.lesson.advance()
                self._show()

    def commands(self) -> list[Command]:
        if self.lesson.is_done:
            return [Command("done", _("Finish the lesson"), self.on_done)]
        if self.lesson.move is None:
            return [Command("next", _("Next"), self._next)]
        return []

    def may_light(self, button: str) -> bool:
        """Only the one that the step asks for, unless the learner is to find the move."""
        return self.lesson.is_challenge or f"button-{button}" in self.guide.places

    def _next(self) -> None:
        self.lesson.advance()
        self.clear_selection()
        self._show()

    def _show(self) -> None:
        self.view = self.lesson.game.view(LEARNER)
        self._stirred.set()
        self.changed()

    @property
    def guide(self) -> Guide:  # type: ignore[override]
        """Worked out at each drawing, so that it follows a change of language."""
        lesson, name = self.lesson, self.players[1 - LEARNER].name
        if lesson.is_opponents_turn:
            last = self.view.history[-1]
            watch = _("Now watch what {name} does.").format(name=name)
            return Guide(watch if last.seat == LEARNER else event_line(last, self.players))
        text = lesson.message.render(_, name=name)
        if lesson.is_challenge:
            return Guide(text)
        if lesson.move is None:
            return Guide(text, lesson.cards, () if lesson.is_done else ("button-next",))
        return guide_to(lesson.move, self.view, text, lesson.cards)
