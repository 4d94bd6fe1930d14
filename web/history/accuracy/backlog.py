"""Reads the verdicts for Your record, and then judges what was never judged, latest first."""

from collections.abc import Callable, Sequence

from rummy.bots import Thinking
from web.app.app import App
from web.history.accuracy import lulls
from web.history.accuracy.verdicts import Verdicts
from web.history.matches.entries import MatchEntry
from web.history.matches.judged import JudgedHand
from web.history.matches.ledger import HEADROOM, Ledger
from web.session.thinking import in_slices


class Backlog:
    def __init__(self, app: App, entries: Sequence[MatchEntry]) -> None:
        self.judged: dict[str, tuple[JudgedHand, ...]] = {}
        self.waiting: list[MatchEntry] | None = None
        """Oldest first. None until the verdicts are read."""
        self._app, self._entries = app, entries
        self._ledger, self._verdicts = Ledger(app.storage), Verdicts(app.storage)

    async def work_off(self, on_progress: Callable[[], None]) -> None:
        self.waiting = waiting = await in_slices(self._read())
        on_progress()
        while waiting:
            if self._ledger.has_room(HEADROOM // 2):
                record = self._verdicts.record_of(entry := waiting[-1])
                await lulls.judge(self._verdicts, entry, record, may_hurry=self._app.session is None)
                self.judged[entry.id] = self._verdicts.hands(entry) or ()
                waiting.pop()
            else:  # No replay shall make way for the verdict on an older one.
                waiting.clear()
            on_progress()

    def _read(self) -> Thinking[list[MatchEntry]]:
        at_hand, waiting = self._verdicts.with_records(), []
        for entry in self._entries:
            yield
            if (hands := self._verdicts.hands(entry)) is not None:
                self.judged[entry.id] = hands
                if entry.id in at_hand and len(hands) < len(entry.hands):
                    waiting.append(entry)
        return waiting
