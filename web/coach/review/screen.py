"""Puts a review on the table, answers its buttons and keys, and leads back to where the player came from."""

import asyncio

from web.app import matches
from web.app.app import App
from web.coach import detour
from web.coach.practice import PracticeSession
from web.coach.ranking import open_ranking
from web.coach.review.marks import clear_marks, draw_marks
from web.coach.review.panels import Panels
from web.coach.review.session import ReviewSession
from web.coach.trial import TrialSession
from web.i18n import N_, _
from web.platform import dom
from web.session.session import Command, Session
from web.widgets import dialogs

STEPS = {"ArrowLeft": -1, "ArrowRight": 1}


class ReviewScreen:
    _panels: Panels

    def __init__(self, app: App, review: ReviewSession, *, may_close: bool) -> None:
        self._app, self._review, self._may_close = app, review, may_close
        self._dialogs: list[dom.Element] = []
        """Those from which the review was opened."""
        self._opener = dom.focused()
        review.on_change, review.on_done = self._draw, lambda: dom.spawn(self._close())

    async def show(self) -> None:
        app = self._app
        await matches.fetch(self._review.view.variant)
        stops = [
            app.table_opening.subscribe(clear_marks),
            app.table_opened.subscribe(self._set_out),
            app.settings_changed.subscribe(self._draw),
            dom.listen(dom.window, "keydown", self._press, capture=True),
        ]
        self._dialogs = dialogs.put_aside()
        is_first = not any(isinstance(session, ReviewSession) for session in app.table.sessions)
        await detour.set_out(app, self._review, on_top=is_first)

        async def tidy_up() -> None:
            await app.table.until_closed(self._review)
            for stop in stops:
                stop()
            if not isinstance(app.session, ReviewSession):
                clear_marks()
            for dialog in self._dialogs:
                dialogs.close(dialog)

        dom.spawn(tidy_up())

    async def _close(self) -> None:
        if self._app.session is not self._review or not self._may_close:
            return
        waiting, self._dialogs = self._dialogs, []
        await detour.come_back(self._app)
        await asyncio.sleep(0)  # the start screen comes back in a task of its own
        for dialog in waiting:
            dialogs.bring_back(dialog)
        if self._opener:
            self._opener.focus()

    def _set_out(self, session: Session) -> None:
        review = self._review
        if session is not review:
            return
        self._panels = Panels(review)
        dom.listen(self._panels.root.element, "change", lambda _event: self._turn())
        for name, handler in {
            "summary": lambda _button: review.toggle_summary(),
            "hands": lambda _button: review.toggle_all_hands(),
            "move": lambda button: review.go_to(int(button.value)),
            "step": lambda button: review.go_to(review.place + int(button.value)),
            "mistake": lambda _button: review.go_on(),
            "ranking": lambda _button: self._show_ranking(),
            "try": lambda _button: self._try_again(),
            "play-on": lambda _button: self._play_on(),
        }.items():
            dom.on_action(f"review-{name}", handler)
        self._draw()
        if dom.has_focus():
            self._take_focus()

    def _draw(self) -> None:
        if self._app.session is self._review:
            focus = dom.focused()
            self._panels.draw()
            draw_marks(self._app.table.scene, self._review)
            if focus and focus.closest(".review") and not focus.getClientRects().length:
                self._take_focus()

    def _take_focus(self) -> None:
        selector = "#review-title" if self._review.shows_summary else ".review-bar [value='1']"
        self._panels.root[selector].element.focus(dom.js_object(preventScroll=True))

    def _press(self, event: dom.Event) -> None:
        review, key = self._review, getattr(event, "key", "")
        is_plain = not (event.ctrlKey or event.metaKey or event.altKey or event.defaultPrevented)
        if self._app.session is not review or not is_plain or dialogs.is_open():
            return
        if key == "Escape":
            review.on_done()
        elif key in (*STEPS, "Home", "End") and not event.target.closest("select"):
            ends = {"Home": 0, "End": len(review.hand.steps) - 1}
            review.go_to(ends[key] if key in ends else review.place + STEPS[key])
        else:
            return
        event.preventDefault()

    async def _turn(self) -> None:
        number, seat = (
            self._panels.root[f"[name={name}]"].element.selectedIndex for name in ("hand", "seat")
        )
        await self._review.turn_to(number + 1, seat)

    def _show_ranking(self) -> None:
        review = self._review
        if judged := review.judgement:
            played = judged.made.move if judged.made else judged.played
            open_ranking(review.hand.moments[review.step.moment].view, judged.choices, played)

    async def _try_again(self) -> None:
        back = Command("done", _("Back to the review"), self._come_back)
        session = TrialSession(self._review.position(), self._review.players, onward=back)
        session.title = N_("Find a better move")
        await self._practise(session)

    async def _play_on(self) -> None:
        app, review = self._app, self._review
        if review.is_at_end:
            return
        level = app.settings["level"]
        session = PracticeSession(review.position(), review.players, review.hand.seat, app.me(), level)
        session.ask_by(lambda: app.settings["offers"], dialogs.choose)
        session.on_done = self._come_back
        await self._practise(session)

    async def _practise(self, session: Session) -> None:
        if self._app.session is self._review:
            await detour.set_out(self._app, session, on_top=True)

    def _come_back(self) -> None:
        if self._app.session is not self._review:
            dom.spawn(detour.come_back(self._app))
