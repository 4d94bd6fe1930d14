"""Brings a player back from a review, or any other detour, when their online match needs them."""

from web.app.app import App
from web.i18n import N_, _
from web.online.protocol.messages import Presence, State
from web.online.screens.session import OnlineSession
from web.platform import dom
from web.widgets import notices

OTHERS_READY = N_("The others are ready for the next hand.")


class Recall:
    def __init__(self, app: App) -> None:
        self._app = app
        self._hand_number, self._was_to_move = 0, False
        self._has_told = False

    def follow(self, session: OnlineSession, state: State) -> None:
        """A deal or the player's turn ends the detour. While people only wait, the player decides."""
        app, view = self._app, session.view
        is_to_move = view.hand_result is None and bool(view.legal_moves)
        is_needed = view.hand_number != self._hand_number or (is_to_move and not self._was_to_move)
        self._hand_number, self._was_to_move = view.hand_number, is_to_move

        async def go_back() -> None:
            if session in app.table.sessions[:-1]:
                await app.open_table(session)

        if is_needed:
            dom.spawn(go_back())
        if app.session is session or view.hand_result is None or not _is_awaited(state):
            self.close()
        elif not self._has_told:
            self._has_told = True
            notices.notify(_(OTHERS_READY), action=(_("Back to the table"), go_back))

    def close(self) -> None:
        if self._has_told:
            self._has_told = False
            notices.withdraw(_(OTHERS_READY))


def _is_awaited(state: State) -> bool:
    others = [one for one in state.seats if one and one is not state.me and one.presence is Presence.HERE]
    return not state.me.ready and bool(others) and all(one.ready for one in others)
