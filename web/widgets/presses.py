"""Keeps the second half of a double tap, or a held key, from doing something that the player never saw.

A press is ignored if it falls where the last one did, and what lies there has been in sight for only a
moment. A press anywhere else is deliberate, however quick. A control that is meant to be pressed again and
again, such as "Next move", says so with `data-repeats`. A script's own `click()` is never ignored.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from web.platform import dom, scheduling

MOMENT_MS = 400
"""The time to see a change and mean to answer it. Most double taps take under 300 ms."""
SAME_SPOT = 10
"""Pixels. Two taps this close are one aim, even across the edge of a control."""
REACH = 48
"""Pixels. A thumb that taps twice strays no further."""
CONTROLS = "button, label, a, summary"
FIELDS = "input:not([type=radio], [type=checkbox]), textarea"


@dataclass(slots=True)
class Press:
    """A tap, a click or a key."""

    target: dom.Element
    key: str = ""
    x: float = 0
    y: float = 0
    box: dom.Element = None
    """Where the control lay that was tapped, if one was."""
    answered_at: float = 0
    """When the page had shown what came of it."""


_last: Press | None = None
_coming: Press | None = None
"""The tap whose click is still to come."""
_is_ignoring = False
_touched_at = math.inf
_renewed: list[tuple[dom.Element, float]] = []


def attach() -> None:
    for kind, judge in (("pointerdown", _touch), ("mousedown", _aim), ("click", _click), ("keydown", _key)):
        # The window hears of an event before the page's own handlers, which listen on the document.
        dom.listen(dom.window, kind, partial(_hear, judge), capture=True)


def renew(element: dom.Element) -> None:
    """Note that an element has appeared, or means something else, perhaps long after the press that asked."""
    now = dom.window.performance.now()
    _renewed[:] = [*[(other, time) for other, time in _renewed if now - time < MOMENT_MS], (element, now)]


def _hear(judge: Callable[[dom.Event], None], event: dom.Event) -> None:
    if event.isTrusted:
        judge(event)


def _touch(event: dom.Event) -> None:
    global _touched_at
    _touched_at = event.timeStamp
    scheduling.expect_tap()


def _aim(event: dom.Event) -> None:
    """A finger sends this too, as it lifts. It moves the focus and opens a list, so it is judged here."""
    global _coming, _is_ignoring
    target, last = event.target, _last
    control = target.closest(CONTROLS)
    _coming = Press(target, "", event.clientX, event.clientY, control and control.getBoundingClientRect())
    _is_ignoring = bool(last and _is_same_aim(last, _coming) and _is_too_soon(last, target, event.timeStamp))
    if _is_ignoring:
        _ignore(event)


def _click(event: dom.Event) -> None:
    global _coming, _touched_at
    press, touched_at, _coming, _touched_at = _coming, _touched_at, None, math.inf
    if press is None or not event.detail:  # a label hands its click on to its field; a key is judged already
        return
    if _is_ignoring or _was_renewed(event.target, since=touched_at):  # it may change under a resting finger
        _ignore(event)
    else:
        _accept(press)


def _key(event: dom.Event) -> None:
    global _last
    key, target = getattr(event, "key", ""), event.target
    if event.ctrlKey or event.metaKey or event.altKey or not _is_command(key, target):
        _last = None
    elif _is_key_again(key, target, event):
        _ignore(event)
    else:
        _accept(Press(target, key))


def _is_key_again(key: str, target: dom.Element, event: dom.Event) -> bool:
    if event.repeat:
        return not target.closest("[data-repeats]")
    # Escape does no harm, and people press it twice to close two dialogs.
    return bool(_last and _last.key == key != "Escape" and _is_too_soon(_last, target, event.timeStamp))


def _is_command(key: str, target: dom.Element) -> bool:
    """Whether a key does something, as against typing, scrolling or moving the focus."""
    if key == "Escape":
        return True
    if key == "Enter":
        return not target.matches("textarea")
    if key == " ":
        return bool(target.closest(CONTROLS)) and not target.matches(FIELDS)
    return len(key) == 1 and not target.matches(f"{FIELDS}, select")


def _is_too_soon(last: Press, target: dom.Element, time: float) -> bool:
    if target.closest("[data-repeats]") and last.target.closest("[data-repeats]"):
        return False
    return time < last.answered_at + MOMENT_MS or _was_renewed(target, since=time - MOMENT_MS)


def _is_same_aim(last: Press, press: Press) -> bool:
    distance = math.hypot(press.x - last.x, press.y - last.y)
    if last.key or distance > REACH:
        return False
    if press.target == last.target:
        return bool(press.box) and not press.target.matches(FIELDS)  # a double click selects a word
    box = last.box
    is_inside = bool(box) and box.left <= press.x < box.right and box.top <= press.y < box.bottom
    is_elsewhere = _layer_of(press.target) != _layer_of(last.target)
    return distance <= SAME_SPOT or is_inside or is_elsewhere


def _layer_of(element: dom.Element) -> dom.Element:
    return element.closest("dialog, #start-screen, #table")


def _was_renewed(target: dom.Element, *, since: float) -> bool:
    return any(time > since and element.contains(target) for element, time in _renewed)


def _accept(press: Press) -> None:
    global _last
    _last = press

    def note_answer() -> None:
        press.answered_at = dom.window.performance.now()

    note_answer()
    scheduling.after_paint(note_answer)


def _ignore(event: dom.Event) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
