"""One move to find. The table waits while the player reads the verdict. Nothing is saved or counted."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from rummy.hand.moves import Move
from rummy.hand.view import View
from rummy.match.game import Game
from web.coach.verdict import Verdict, clear_verdict, show_verdict, verdict_on
from web.i18n import N_, _
from web.platform import loader
from web.session import offers
from web.session.session import Command, Guide, Player, Session
from web.session.thinking import in_slices


class TrialSession(Session):
    kind = "practice"
    allows_hints = False

    def __init__(self, game: Game, players: Sequence[Player], onward: Command) -> None:
        """The player has the seat that is to move. `onward` stands beside "Try again"."""
        super().__init__()
        self.players, self._game, self._onward = players, game, onward
        self._place = game.hand_number, len(game.hands[-1].moves)
        self.view = self._asked = game.view(game.turn)
        self.title = N_("Practice")
        self.answers: Sequence[Move] = ()
        """With none, the expert's grade says whether a move is right."""
        self.note = ""
        self.on_done: Callable[[], object] = onward.run
        self.on_verdict: Callable[[Verdict], object] = lambda _verdict: None
        self._tried: asyncio.Queue[tuple[Move, View]] = asyncio.Queue()
        self._verdict: Verdict | None = None
        self._has_moved = False

    def play(self, move: Move) -> None:
        played, after = self._game.play(move), self._game.view(self._asked.seat)
        self._tried.put_nowait((played, after))
        # The verdict speaks of the cards as they were: not of the hand's end, nor of what the stock brought.
        is_spoilt = after.hand_result or after.stock_size != self._asked.stock_size
        shown = self._asked if is_spoilt else offers.unasked(after)
        self.view, self._has_moved, self.is_waiting = replace(shown, legal_moves=()), True, True
        self.changed()

    async def run(self) -> None:
        await loader.bots(self.view.variant)
        while True:
            judging = verdict_on(self._asked, *await self._tried.get(), self.answers, self.note)
            verdict = self._verdict = await in_slices(judging)
            self.guide = Guide("", verdict.choices[0].move.cards_played(self._asked))
            show_verdict(verdict).toggleAttribute("data-waits", True)
            self.changed()
            self.on_verdict(verdict)

    def occasion(self) -> str:
        return _(self.title)

    def status(self) -> str | None:
        return _("The coach is looking at your move…") if self._has_moved else _("Find the best move.")

    def commands(self) -> list[Command]:
        if not self._has_moved:
            return []
        is_judged, is_right = self._verdict is not None, self._verdict is not None and self._verdict.is_right
        again = Command("try-again", _("Try again"), self._try_again, lit=not is_right, enabled=is_judged)
        return [again, self._onward._replace(lit=is_right, enabled=is_judged)]

    def _try_again(self) -> None:
        self._game = self._game.rewound(*self._place)
        self.view, self.guide, self._verdict = self._asked, None, None
        self._has_moved = self.is_waiting = False
        clear_verdict()
        self.changed()
