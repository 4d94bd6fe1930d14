"""Draws the status line, the game's gauge and the buttons under the hand."""

from collections.abc import Sequence

from web.platform import dom
from web.platform.cached_element import CachedElement
from web.session.session import Guide
from web.table.model.controls import Button
from web.table.model.prompts import StatusLine
from web.widgets import presses

LONGEST_FIGURE = 9
"""A gauge with more characters than this is words, and is written smaller."""


class Bar:
    def __init__(self) -> None:
        self._bar = CachedElement(dom.find("#actions"))
        self._own = CachedElement(dom.find("#own"))
        self._places = [
            CachedElement(element) for element in dom.find_all("[data-action=press]", self._bar.element)
        ]
        self.main = self._places[-1].element
        self.buttons: Sequence[Button] = ()

    def button_at(self, element: dom.Element) -> Button | None:
        name = element.getAttribute("data-button")
        return next((button for button in self.buttons if button.name == name and button.enabled), None)

    def draw_buttons(self, buttons: Sequence[Button], guide: Guide) -> None:
        """The buttons fill their places from the last, so that the main action never moves."""
        self.buttons = buttons
        self._bar.attribute("data-buttons", str(len(buttons)))
        self._bar.flag("data-commands", any(button.is_command for button in buttons))
        spare: list[Button | None] = [None] * (len(self._places) - len(buttons))
        for place, button in zip(self._places, [*spare, *buttons], strict=True):
            place.show(button)
            if place.differs("meaning", button and button.name):
                presses.renew(place.element)
                place.attribute("data-button", button.name if button else None)
            if button:
                place.text(button.label)
                place.attribute("aria-keyshortcuts", button.key or None)
                place.attribute("aria-disabled", None if button.enabled else "true")
                place.attribute("class", "button primary" if button.lit and button.enabled else "button")
                place.flag("data-pointed", f"button-{button.name}" in guide.places)

    def renew(self) -> None:
        """The buttons look as they did, but are about other cards."""
        for place in self._places:
            presses.renew(place.element)

    def draw_tools(self, *, can_undo: bool, has_hand: bool, can_review: bool) -> None:
        self._bar["#undo"].attribute("aria-disabled", None if can_undo else "true")
        for tool in ("#undo", "#sort"):
            self._bar[tool].show(has_hand)
        for tool in ("#review-hand", "#share-hand"):
            self._bar[tool].show(can_review)

    def draw_status(self, status: StatusLine) -> None:
        line = self._own["#status"]
        line.attribute("data-mood", status.mood)
        line["strong"].text(status.headline)
        line["span"].text(status.detail)
        line["em"].text(status.aside)

    def draw_gauge(self, gauge: tuple[str, str] | None) -> None:
        cached = self._own["#gauge"]
        cached.show(gauge)
        if gauge:
            cached["span"].text(gauge[0])
            cached["strong"].text(gauge[1])
            cached.flag("data-wordy", len(gauge[1]) > LONGEST_FIGURE)
