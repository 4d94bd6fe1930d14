"""Tells the player things that need no answer: in a notice, with a sound, or to a screen reader."""

import asyncio
from collections.abc import Callable

from web.art import sounds
from web.i18n import spoken
from web.platform import dom, speaker

SECONDS_SHOWN = 7
SPOKEN_LINES_KEPT = 6

_actions: dict[str, Callable[[], object] | None] = {}


def attach() -> None:
    dom.on_action("dismiss-notice", lambda button: _remove(button.closest(".notice")))
    dom.on_action("notice-action", _act)


def notify(text: str, *, stay: bool = False, action: tuple[str, Callable[[], object]] | None = None) -> None:
    """Show a notice. It goes by itself, unless it has an action (label, function) or is told to stay."""
    if text in _actions:
        return
    notice = dom.clone("notice", text=text, action=action[0] if action else "")
    _actions[text] = action[1] if action else None
    notice.dataset.text = text
    dom.find("#notices").append(notice)
    if not (stay or action):
        asyncio.get_event_loop().call_later(SECONDS_SHOWN, _remove, notice)


def withdraw(text: str) -> None:
    """Take down the notice with this text, if it shows."""
    for notice in dom.find_all(".notice") if text in _actions else ():
        if notice.dataset.text == text:
            _remove(notice)


def move_to(dialog: dom.Element) -> None:
    """Show the notices in this dialog, or with None on the page. All that lies behind a dialog is dead."""
    if dialog is None:
        dom.find("main").before(dom.find("#notices"))
    else:
        dialog.append(dom.find("#notices"))


def sound(name: str) -> None:
    speaker.play(name, sounds.mix, sounds.RATE)


def announce(text: str) -> None:
    """Say a sentence to screen readers alone."""
    region = dom.find("#announcer")
    region.append(dom.make("p", textContent=spoken(text)))
    if region.childElementCount > SPOKEN_LINES_KEPT:
        region.firstElementChild.remove()


def forget_announcements() -> None:
    dom.find("#announcer").replaceChildren()


def _act(button: dom.Element) -> object:
    notice = button.closest(".notice")
    action = _actions[notice.dataset.text]
    _remove(notice)
    return action() if action else None


def _remove(notice: dom.Element) -> None:
    if notice.isConnected:
        del _actions[notice.dataset.text]
        notice.remove()
