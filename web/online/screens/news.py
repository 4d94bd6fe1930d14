"""Tells a player who is looking elsewhere that people come and go, and that the next hand is near."""

from collections.abc import Callable

from web.app.app import App
from web.data.fields import clean_name
from web.i18n import N_, _
from web.online.connection.table_connection import TableConnection
from web.online.protocol.messages import Presence, State
from web.online.screens.waiting_room import WaitingRoom
from web.platform import dom
from web.widgets import notices

WARNING_SECONDS = 10
NEXT_HAND_SOON = N_("The next hand is about to start.")


def ring(app: App) -> None:
    if app.settings["sound"] == "on":
        notices.sound("chat")


class TableNews:
    def __init__(self, connection: TableConnection, room: WaitingRoom) -> None:
        self._connection, self._room = connection, room
        self._names: dict[int, str] = {}
        """Of the people at the table, by their numbers."""
        self._knocks: set[str] = set()
        self._away: set[str] = set()
        self._warned_after: tuple[int, int] | None = None
        """The match and the hand."""

    def follow(self, state: State) -> None:
        names = {one.number: one.name for one in state.seats if one}
        for number in self._names.keys() - names.keys():
            self._tell(_("{name} has left the table.").format(name=self._names[number]))
        self._names = names
        self._call_host(state)
        self._warn_of_next_hand(state)

    def close(self) -> None:
        for text in (*self._knocks, _(NEXT_HAND_SOON)):
            notices.withdraw(text)

    def _tell(self, text: str, action: tuple[str, Callable[[], object]] | None = None) -> None:
        """The open room shows it already, and a notice would cover its buttons."""
        if self._room.is_open:
            notices.announce(text)
        else:
            notices.notify(text, action=action)

    def _call_host(self, state: State) -> None:
        if self._room.hosting is None:
            return
        callers = [clean_name(one.hello.name) for one in self._room.hosting.host.knocking if one.hello]
        knocks = {_("{name} wants to join.").format(name=name) for name in callers}
        absent = [one.name for one in state.seats if one and one.presence is Presence.AWAY]
        away = {_("{name} is away.").format(name=name) for name in absent}
        for text in knocks - self._knocks:
            ring(self._connection.app)
            self._tell(text, (_("People"), self._room.show))
        for text in self._knocks - knocks:
            notices.withdraw(text)
        for text in away - self._away:  # Their seat shows it.
            notices.announce(text)
        self._knocks, self._away = knocks, away
        if count := dom.find("#table-tools [data-action=online-room] .online-count"):
            count.textContent = str(len(knocks | away) or "")

    def _warn_of_next_hand(self, state: State) -> None:
        """A notice shows over a review too, which has no clock."""
        view, seconds = state.view, self._connection.guest.seconds_left
        if view is None:
            return
        hand = state.match, view.hand_number
        if self._warned_after not in (None, hand):
            self._warned_after = None
            notices.withdraw(_(NEXT_HAND_SOON))
            notices.notify(_("The next hand has started."))
        is_near = view.hand_result and seconds is not None and seconds <= WARNING_SECONDS
        if is_near and self._warned_after is None and not (state.me.ready or state.shuffle):
            self._warned_after = hand
            ring(self._connection.app)
            notices.notify(_(NEXT_HAND_SOON), stay=True)
