"""One online match, as the table draws it."""

from collections.abc import Callable

from rummy import AmbiguousMoveError, IllegalMoveError, Move, View, parse_move, rules_of
from web.i18n import _
from web.online.protocol.asking import Asking
from web.online.protocol.messages import UNDO, MoveRefusal, State
from web.online.screens import wording
from web.online.screens.lineup import Lineups, players_of
from web.online.screens.waiting_room import WaitingRoom
from web.platform import dom
from web.session import offers
from web.session.session import Command, Finished, Player, Session
from web.sharing import proofs


class OnlineSession(Session):
    kind = "online"
    allows_hints = False

    def __init__(
        self, room: WaitingRoom, state: State, view: View, on_close: Callable[[Session], object]
    ) -> None:
        super().__init__()
        self.match, self._room, self._on_close = state.match, room, on_close
        self._connection, self._guest = room.connection, room.connection.guest
        self._state, self.view = state, view
        self._asking = Asking(self._guest, lambda: room.connection.app.settings["offers"])
        self._refusal = self._guest.refusal
        self._lineups = Lineups()
        self._hands_reported = 0
        self._drawn: object = None
        self.hand_orders[view.seat] = self._connection.saved.hand_order
        self.follow(state)

    def follow(self, state: State) -> None:
        """Take over what the guest now knows. Between two matches, the last view stays."""
        guest = self._guest
        self._state, self.view = state, self._asking.view() or self.view
        self.players = players = players_of(state)
        self._lineups.follow(self.view, players)
        self.is_waiting = guest.pending is not None or not guest.is_seated or self._is_held_up()
        self.badges = self._badges()
        offered = (
            self.is_waiting,
            self.can_undo,
            self._way_back(),
            self.has_record_of_hand(),
            self._deal_label(),
        )
        drawn = (self.view, state.seats, self.badges, self.status(), offered)
        if drawn != self._drawn:
            self._drawn = drawn
            self.changed()
        if guest.refusal is not self._refusal:
            self._refusal = guest.refusal
            if self.watcher and guest.refusal:
                self.watcher.refuse(_error(guest.refusal, self.view))
        self._report_hand()
        self._asking.pass_if_alone()

    def players_at(self, event: int) -> list[Player]:
        return self._lineups.at(event)

    def play(self, move: Move) -> None:
        if self.view.waiting is None:
            self._guest.play(move)
        else:
            self._asking.answer(move)
            self.follow(self._guest.state or self._state)

    @property
    def can_undo(self) -> bool:
        return self._state.can_undo and not self.is_waiting

    def undo(self) -> None:
        if not self.can_undo:
            super().undo()
        self._guest.play(UNDO)

    def keep(self) -> None:
        self._connection.saved.hand_order = self.hand_orders.get(self.view.seat, "")
        self._connection.keep()

    def status(self) -> str | None:
        if self._guest.farewell:
            return _(wording.FAREWELLS[self._guest.farewell])
        if not self._guest.is_seated:
            return _(wording.SEAT_KEPT)
        if self._state.offer and self._guest.sent_claim:
            return _("You have asked for the {card}.").format(card=self.view.discard[-1].pretty)
        return wording.waiting_line(self._state)

    def commands(self) -> list[Command]:
        if self._guest.farewell:
            return [Command("leave", _("Leave"), self._connection.app.go_home)]
        if label := self._way_back():
            return [Command("reconnect", label, self._room.show)]
        has_asked = bool(self._state.me.ready or self._state.shuffle)
        if self.view.is_over:
            again = Command("again", _("Rematch"), self._guest.ready, enabled=not has_asked)
            change = Command("rearrange", _("Change game"), self._room.reopen, lit=False)
            return [change, again] if self._room.hosting else [again]
        if self.view.hand_result:
            return [Command("deal", self._deal_label(), self._guest.ready, enabled=not has_asked)]
        return []

    async def may_leave(self) -> bool:
        return await self._room.ask_to_leave()

    def close(self) -> None:
        self._on_close(self)

    def finished_record(self) -> str:
        audit = self._guest.kept.audit
        return audit.record if audit else ""

    def has_record_of_hand(self) -> bool:
        audit = self._guest.kept.audit
        return audit is not None and len(audit.verdicts) >= self.view.hand_number

    def proof(self) -> list[dom.Element]:
        audit, hand = self._guest.kept.audit, self.view.hand_number
        names, parts = [player.name for player in self.players], []
        if audit and self.has_record_of_hand():
            parts = proofs.in_full(audit.verdicts[hand - 1], names)
        elif audit and (evidence := audit.evidence.get(hand)) and evidence.pledge:
            parts = [proofs.figures(names, evidence.pledge.commitments, ())]
        if audit and audit.abandoned:
            parts.append(proofs.note(_(wording.ABANDONED).format(count=audit.abandoned)))
        return [*parts, dom.clone("online-how-shared")]

    def _deal_label(self) -> str:
        """With the timer on, the next hand comes whether or not everyone is ready."""
        seconds = self._guest.seconds_left
        if seconds is None or self.view.hand_result is None or self._state.shuffle:
            return _("Next hand")
        return f"{_('Next hand')} ({_clock_face(seconds)})"

    def _way_back(self) -> str:
        """The button for a guest who needs a new invitation, or whose page is getting nowhere."""
        if self._guest.is_seated or self._room.hosting:
            return ""
        if self._connection.saved.servers.signal:
            return _("Details") if self._connection.problem else ""
        return _("Reconnect")

    def _is_held_up(self) -> bool:
        """Whether an offer runs that this player is not asked about."""
        return self.view.waiting is not None and not self.view.legal_moves

    def _badges(self) -> dict[int, str]:
        badges, view = {}, self.view
        if (seconds := self._guest.seconds_left) is not None and view.hand_result is None:
            badges[offers.seat_to_move(view)] = _clock_face(seconds)
        if view.waiting is not None and (seconds := self._guest.seconds_to_claim):
            badges[view.turn] = _clock_face(seconds)
        for seat, player in enumerate(self._state.seats):
            if player and player.presence in wording.PRESENCES:
                badges[seat] = _(wording.PRESENCES[player.presence])
            elif player and player.ready:
                badges[seat] = _("Ready")
        return badges

    def _report_hand(self) -> None:
        """A hand goes into the history once its record has come."""
        audit, view = self._guest.kept.audit, self.view
        is_new = view.hand_result and view.hand_number > self._hands_reported
        if is_new and self.watcher and audit and audit.game and len(audit.game.results) == view.hand_number:
            self._hands_reported = view.hand_number
            match_id = f"{audit.game.hands[0].secret[:15]}{view.seat}"
            self.watcher.hand_finished(Finished(match_id, self.kind, view, tuple(self.players), audit.record))


def _clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _error(refusal: MoveRefusal, view: View) -> IllegalMoveError:
    meanings = [parse_move(text, rules_of(view).own_moves) for text in refusal.meanings]
    error = AmbiguousMoveError("", meanings) if meanings else IllegalMoveError("")
    error.message = refusal.message
    return error
