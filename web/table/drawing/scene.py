"""Draws the table's state onto its zones, and keeps the focus where a keyboard can carry on."""

from collections.abc import Callable

from rummy.hand.view import Phase, View
from rummy.rules import Rules
from web.i18n import _, language
from web.platform import dom, scheduling
from web.platform.cached_element import CachedElement
from web.session.session import Guide, Session
from web.table.drawing import result, room
from web.table.drawing.bar import Bar
from web.table.drawing.finale import Finale
from web.table.drawing.hand import HandZone
from web.table.drawing.melds import MeldZone
from web.table.drawing.piles import PileZone
from web.table.drawing.seats import SeatZone
from web.table.model.controls import GameControls
from web.table.model.playback import Playback
from web.table.model.prompts import buttons_of, status_of
from web.table.model.showdown import Showdown
from web.table.model.state import TableState
from web.table.model.wording import dotted
from web.widgets import dialogs

LONG_HAND = 26
"""A longer hand may take a row from the melds. A group takes the room of two more cards."""


class Scene:
    def __init__(self, on_resize: Callable[[], None], on_result: Callable[[View], None]) -> None:
        self.hand, self.piles, self.melds = HandZone(), PileZone(), MeldZone()
        self.seats, self.bar = SeatZone(), Bar()
        self._frame = CachedElement(dom.find("#table"))
        self._on_resize, self._on_result = on_resize, on_result
        self._frame["#table-title"].element.append(dom.clone("title-button"))
        self._is_showdown = False
        dom.watch_sizes(dom.find_all(room.WATCHED), on_resize)

    def set_out(self, rules: Rules) -> None:
        """Shape the table for a game."""
        self.seats.set_out(rules.players)
        self._frame.flag("data-sides", rules.players > 2)
        self._frame.differs("company", None)
        self._set_showdown(False)
        self._frame.attribute("data-game", rules.name)
        self._frame.flag("data-melds", rules.melds_on_table)
        self._frame.flag("data-spread", rules.discards_show)
        self._frame.flag("data-house-rules", rules.changed_options())
        self._frame.flag("data-result", False)  # a zone that the last result hid cannot be measured
        self._frame.differs("result", None)
        self._measure_twice()

    def clear(self) -> None:
        self.hand.clear()
        result.clear_result()
        for slot in ("#table-tools", "#table-panel"):
            dom.find(slot).replaceChildren()

    def measure(self) -> None:
        if not self._is_showdown:  # which may put the hand away
            room.choose_seating(self._frame, self.seats)
        room.measure_zones(self.hand, self.piles, self.melds, self.seats)

    def _measure_twice(self) -> None:
        """Panels and words are still to come. If they bring back the old sizes, no observer will tell."""
        self.measure()
        scheduling.after_paint(self._on_resize)

    def draw_prompt(
        self, state: TableState, session: Session, controls: GameControls, guide: Guide, finale: Finale
    ) -> None:
        status = status_of(state, session, controls, guide)
        self.bar.draw_status(status._replace(aside=_("Tap to skip.")) if finale.showdown else status)

    def draw_cards(
        self, state: TableState, session: Session, controls: GameControls, guide: Guide, finale: Finale
    ) -> None:
        """The cards in their new places, and the prompt."""
        focus = dom.focused()
        place_in_hand = self.hand.index_at(focus)
        shown = finale.showdown.shown if finale.showdown else ()
        has_changed = self._set_showdown(bool(shown))
        if self._frame.differs("result", finale.is_shown and (state.view, language())):
            self._draw_result(state, session, controls, finale)
        elif has_changed:
            self._measure_twice()
        self._frame["#cover"].show(session.is_covered)
        self._frame.flag("data-long-hand", len(state.hand) + 2 * len(state.groups) > LONG_HAND)
        self.piles.draw(state, controls)
        self.melds.draw(state.view, session.players, controls, shown)
        self.hand.draw(state, guide)
        self.draw_prompt(state, session, controls, guide, finale)
        if (
            focus
            and not finale.is_shown
            and (_is_gone(focus) or (has_changed and shown and not dialogs.is_open()))
        ):
            self._refocus(None if shown else place_in_hand)

    def draw_rest(
        self, state: TableState, session: Session, controls: GameControls, guide: Guide, finale: Finale
    ) -> None:
        """What can wait for the next frame."""
        view, is_running, focus = state.view, state.view.phase is not Phase.OVER, dom.focused()
        self._draw_company(state, session, controls, finale.showdown)
        self._frame["#hint"].show(session.allows_hints and is_running and not session.is_covered)
        self._frame["#hide"].show(session.can_cover)
        targets = controls.targets(state) if state.is_my_turn else set()
        self.piles.light(view, targets, guide)
        self.melds.light(targets, guide)
        self.hand.describe(state, controls)
        self.bar.draw_gauge(controls.gauge(state) if state.hand and is_running else None)
        self.bar.draw_tools(
            can_undo=session.can_undo,
            has_hand=not (finale.is_shown or isinstance(session, Playback)),
            can_review=finale.is_shown and session.has_record_of_hand(),
        )
        buttons = buttons_of(state, session, controls)
        if finale.showdown:  # just after a hand's last move, a second tap must not deal the next
            buttons = [button._replace(enabled=False) for button in buttons]
        self.bar.draw_buttons(buttons, guide)

        if focus and not finale.is_shown and _is_gone(focus):
            self._refocus(None)

    def _set_showdown(self, is_showdown: bool) -> bool:
        """Returns whether that is a change."""
        was_showdown, self._is_showdown = self._is_showdown, is_showdown
        self._frame.flag("data-showdown", is_showdown)
        return was_showdown != is_showdown

    def _draw_company(
        self, state: TableState, session: Session, controls: GameControls, showdown: Showdown | None
    ) -> None:
        company = tuple(session.players), dict(session.badges), session.occasion()
        if self._frame.differs("company", (state.view, company, showdown, language())):
            self._frame["#game-name"].text(_(state.rules.title))
            heading = dotted(session.occasion(), controls.heading(state))
            self._frame["#game-goal"].text(_in_whole_phrases(heading))
            self._frame["#actions"].attribute("data-occasion", session.occasion() or None)
            self._frame["#title-button"].attribute("aria-label", _("The rules at this table"))
            self.seats.draw(state, session, controls, showdown)

    def _draw_result(
        self, state: TableState, session: Session, controls: GameControls, finale: Finale
    ) -> None:
        self._frame.flag("data-result", finale.is_shown)
        self._frame["#result"].show(finale.is_shown)
        if not finale.is_shown:
            result.clear_result()
            self._measure_twice()
            return
        result.draw_result(state, session, controls)
        if not dialogs.is_open() and dom.has_focus():
            dom.find("#result-title").focus()
        self._on_result(state.view)

    def _refocus(self, place_in_hand: int | None) -> None:
        """The focused element has gone: take the card now in its place, or else the main button."""
        hand = self.hand.order
        if place_in_hand is not None and hand:
            self.hand.cards[hand[min(place_in_hand, len(hand) - 1)]].element.focus()
        else:
            self.bar.main.focus()


def _is_gone(element: dom.Element) -> bool:
    return not element.isConnected or bool(element.closest("[hidden]"))


def _in_whole_phrases(heading: str) -> str:
    """A line that is too long breaks after a dot."""
    return heading.replace(" ", "\N{NO-BREAK SPACE}").replace("·\N{NO-BREAK SPACE}", "· ")
