"""Calls a player whose turn comes while they look elsewhere: in the tab's title, and by a ring or a buzz."""

from web.data.settings import Settings
from web.i18n import _
from web.online.protocol.messages import State
from web.platform import device, dom
from web.session.offers import seat_to_move
from web.widgets import dialogs, notices

SETTING = "turn_call"


class TurnCall:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._title = settings, device.title()
        self._is_due = False
        self._stop_watching = device.on_visibility_change(self._draw)

    def follow(self, state: State | None) -> None:
        view = state.view if state else None
        is_due = view is not None and view.hand_result is None and seat_to_move(view) == view.seat
        if is_due != self._is_due:
            self._is_due = is_due
            self._draw()
            if is_due:
                _call(self._settings)

    def close(self) -> None:
        self._stop_watching()
        self.follow(None)

    def _draw(self) -> None:
        is_calling = self._is_due and device.is_hidden()
        device.set_title(f"● {_('Your turn.')} {self._title}" if is_calling else self._title)


def offer_choice(settings: Settings, dialog: dom.Element) -> None:
    """A call is tried out as it is chosen."""
    select = dom.find("#online-turn-call", dialog)

    def choose(_event: dom.Event) -> None:
        settings.set(SETTING, select.value)
        _call(settings)

    dom.find("[value=buzz]", select).disabled = not device.can_buzz()
    select.value = settings[SETTING]
    dialogs.while_open(dialog, dom.listen(select, "change", choose))


def _call(settings: Settings) -> None:
    if settings[SETTING] == "sound":
        notices.sound("chat")
    elif settings[SETTING] == "buzz":
        device.buzz()
