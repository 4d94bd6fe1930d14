"""The dialog "Your record": its four tabs, their filters, and the list of finished matches."""

from datetime import date

import rummy
from web.app import features
from web.app.app import App
from web.history import figures, imports
from web.history.accuracy.backlog import Backlog
from web.history.matches.entries import SHARED, MatchEntry
from web.history.matches.ledger import Ledger
from web.history.screens import accuracy, drawing, luck, statistics
from web.history.screens.drawing import number
from web.i18n import _
from web.i18n.page import moment
from web.platform import browser, dom
from web.table.model.wording import name_of
from web.widgets import dialogs

PAGE = 20
"""Matches that the list shows at a time."""


class RecordScreen:
    def __init__(self, app: App) -> None:
        self._app, self._ledger = app, Ledger(app.storage)
        self._root = dialogs.show("history-record", _("Your record"), wide=True)
        self._fields = dom.find("form", self._root).elements
        self._unlisted: list[MatchEntry] = []
        found = self._ledger.read()
        self._entries, self._replays = found.items, self._ledger.with_replays()
        drawing.tell_of_unread(self._root, found)
        dom.add_options(self._fields.game, [(variant, drawing.title(variant)) for variant in rummy.VARIANTS])
        dom.add_options(self._fields.opponents, [(key, _(words)) for key, words in figures.OPPONENTS.items()])
        dom.on_action("history-review", self._review)
        dom.on_action("history-download", self._download)
        dom.on_action("history-more", lambda button: self._add_page(button.parentElement).focus())
        self._backlog, self._reports = Backlog(app, figures.own(self._entries)), 0
        self._judging = dom.spawn(self._backlog.work_off(self._show_progress))
        on_change = dom.on("change", ".history-filters", lambda _event, _form: self._draw())
        dialogs.while_open(self._root, on_change, self._stop_judging)
        self._draw()

    def _stop_judging(self) -> None:
        self._judging.cancel()

    def _show_progress(self) -> None:
        """A long history is slow to add up, so the figures follow after 1, 2, 4, 8… matches, and the last."""
        self._reports += 1
        if self._fields.tab.value != "accuracy":
            return
        if self._backlog.waiting and (self._reports - 1).bit_count() > 1:
            self._tell_of_waiting()
            return
        opened = [details.dataset.name for details in dom.find_all("details[open]", self._root)]
        focused = dom.find(".history-panel details:focus-within", self._root)
        self._draw()
        for details in dom.find_all("details", self._root):
            details.open = details.dataset.name in opened
            if focused and focused.dataset.name == details.dataset.name:
                details.firstElementChild.focus(dom.js_object(preventScroll=True))

    def _tell_of_waiting(self) -> None:
        line, waiting = dom.find(".history-waiting", self._root), self._backlog.waiting
        line.hidden = not waiting or self._fields.tab.value != "accuracy"
        text = _("The coach is looking through your matches. Still to do: {count}.")
        line.textContent = text.format(count=number(len(waiting or ())))

    def _draw(self) -> None:
        tab, game, opponents = self._fields.tab.value, self._fields.game.value, self._fields.opponents.value
        chosen = [
            entry
            for entry in self._entries
            if game in ("", entry.variant) and opponents in ("", figures.opponents_of(entry))
        ]
        if tab == "history":
            content = self._matches(chosen)
        elif tab == "accuracy":
            content = self._accuracy(figures.own(chosen))
        elif tab == "luck":
            content = luck.draw(figures.own(chosen))
        else:
            content = statistics.draw(figures.own(chosen), self._replays)
        if content is None and opponents == SHARED and tab != "history":
            content = dom.clone("history-empty", text=_("Pass and play counts only in the history."))
        elif content is None:
            content = dom.clone("history-empty", text=_("Play a match, and it shows here."))
        dom.find(".history-panel", self._root).replaceChildren(content)
        self._tell_of_waiting()

    def _accuracy(self, chosen: list[MatchEntry]) -> dom.Element:
        waiting = self._backlog.waiting
        content = None if waiting is None else accuracy.draw(chosen, self._backlog.judged)
        if content or not chosen:
            return content
        if waiting == []:
            return dom.clone("history-empty", text=_("Play a hand, and it shows here."))
        return dom.clone("history-empty", text=_("Loading…"))

    def _matches(self, chosen: list[MatchEntry]) -> dom.Element:
        self._unlisted = [entry for entry in chosen if entry.is_over]
        if not self._unlisted:
            return None
        element = dom.clone("history-matches")
        self._add_page(element)
        return element

    def _add_page(self, element: dom.Element) -> dom.Element:
        """Returns the first of the new rows."""
        rows = [self._row(self._unlisted.pop()) for _place in range(min(PAGE, len(self._unlisted)))]
        dom.find("ol", element).append(*rows)
        dom.find("[data-action=history-more]", element).hidden = not self._unlisted
        return rows[0]

    def _row(self, entry: MatchEntry) -> dom.Element:
        opponents = figures.opponents_of(entry)
        outcome = "shared" if opponents == SHARED else "won" if entry.is_won else "lost"
        winners = ", ".join(name_of(entry.players[seat]) for seat in entry.winners)
        words = {"won": _("Won"), "lost": _("Lost"), "shared": _("Won by {name}").format(name=winners)}
        details = f"{_(figures.OPPONENTS[opponents])} · {moment(entry.time)}"
        game = drawing.title(entry.variant)
        row = dom.clone("history-match", outcome=words[outcome], game=game, details=details)
        row.dataset.outcome, row.dataset.match = outcome, entry.id
        for seat, player in enumerate(entry.players):
            score = dom.clone("history-score", name=name_of(player), score=number(entry.scores[seat]))
            dom.find(".avatar", score).dataset.avatar = player.avatar
            dom.find(".icon", score).hidden = seat not in entry.winners
            dom.find(".history-scores", row).append(score)
        dom.find(".history-gone" if entry.id in self._replays else ".history-replay", row).remove()
        dom.find("p", row).id = f"match-{entry.id}"
        for button in dom.find_all("button", row):
            button.setAttribute("aria-describedby", f"match-{entry.id}")
        return row

    def _replay_of(self, button: dom.Element) -> tuple[MatchEntry, str]:
        match_id = button.closest("[data-match]").dataset.match
        entry = next(entry for entry in self._entries if entry.id == match_id)
        return entry, self._ledger.replay(match_id) or ""

    async def _review(self, button: dom.Element) -> None:
        entry, replay = self._replay_of(button)
        hand = int(button.value or 1)
        try:
            await features.coach.open_review(self._app, replay, hand, entry.seat, entry.players)
        except rummy.RummyError as error:
            cause = imports.explain(error) if replay else _("The replay was removed to make room.")
            await dialogs.tell(_("Review"), cause)

    def _download(self, button: dom.Element) -> None:
        entry, replay = self._replay_of(button)
        browser.download(f"rummy-{entry.variant}-{date.fromtimestamp(entry.time)}.txt", replay, "text/plain")
