"""A game by link at the table: one person's turn, the bots' that follow, and then a link to send."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

import rummy
from rummy import IllegalMoveError, Move, View
from rummy.hand.events import Event
from rummy.hand.moves import DEAL
from web.by_link import seats
from web.by_link.match import START, LinkMatch
from web.by_link.merging import MY_SEAT_MOVED
from web.by_link.saves import LinkSave, LinkSaveStore
from web.data.errors import DataError
from web.i18n import N_, _
from web.session.local import OTHER_TAB_SECONDS
from web.session.session import Command, Finished, Player, Session, covered
from web.session.thinking import PAUSES, think
from web.sharing.turns import LinkSeat

NOT_NOW = N_("Wait for your turn.")


class LinkScreen(Protocol):
    """What a game by link asks of the page, beside the table."""

    def draw(self) -> None: ...
    def close(self) -> None: ...
    def send(self) -> None: ...
    def ask_for_seat(self) -> None: ...
    def start_rematch(self) -> None: ...
    def leave_gone(self) -> None: ...
    def after_paint(self, work: Callable[[], object]) -> None: ...


class LinkSession(Session):
    kind = "link"
    allows_hints = False

    def __init__(self, store: LinkSaveStore, save: LinkSave, match: LinkMatch, screen: LinkScreen) -> None:
        super().__init__()
        self.save, self.match, self._store, self._screen = save, match, store, screen
        self._has_painted = asyncio.Event()
        self._missed: tuple[object, tuple[Event, ...]] = None, ()
        self._changes = 0
        self._not_before = 0.0
        if save.seat is not None:
            self.hand_orders[save.seat] = save.hand_order
        self.look()

    # What the player sees

    @property
    def is_behind(self) -> bool:
        """Whether the table shows the result of a hand, and the next has been dealt."""
        return self.save.shown_hand < self.match.end.hand

    @property
    def has_link(self) -> bool:
        """Whether there is nothing left to do in this browser but to send the game on."""
        seat = self.save.held_seat
        return seat is not None and (self.match.game.is_over or self.match.waits_for not in (None, seat))

    @property
    def has_played(self) -> bool:
        """Since the last link came."""
        return self.match.end > self.save.received

    @property
    def next_person(self) -> LinkSeat | None:
        return None if self.match.waits_for is None else self.match.seats[self.match.waits_for]

    def missed(self) -> tuple[Event, ...]:
        """What the last link brought of the hand at the table. It shows until the player has answered it."""
        match, seat, number, received = (
            self.match,
            self.save.held_seat,
            self.save.shown_hand,
            self.save.received,
        )
        if seat is None or number > received.hand or (self.has_played and self._is_turn_done(seat)):
            return ()
        seen = match.after_last_move_of(seat, received)
        span = (
            number,
            seen.moves if seen.hand == number else 0,
            received.moves if received.hand == number else None,
        )
        if span != self._missed[0]:
            start, end = (match.hand_at(number, moves).view(seat).history for moves in span[1:])
            self._missed = span, end[len(start) :]
        return self._missed[1]

    def _is_turn_done(self, seat: int) -> bool:
        """Not while the bots move, so that the table keeps its shape until the link takes that place."""
        if self.has_link or self.view.hand_result:
            return True
        movers = {made.seat for made in self.match.moves_from(self.save.received)}
        return len(movers) > 1 and self.match.waits_for == seat

    def look(self) -> None:
        match, seat = self.match, self.save.held_seat
        game = match.hand_at(self.save.shown_hand) if self.is_behind else match.game
        view = _with_known_sheet(game.view(self.save.seat or 0), match.first_hand)
        self.players = seats.players_of(match.seats)
        self.view = covered(view) if seat is None else view
        self.is_covered = seat is None and view.hand_result is None

    def seats_here(self) -> tuple[int, ...]:
        return () if self.save.held_seat is None else (self.save.held_seat,)

    def status(self) -> str | None:
        person = self.next_person
        if self.save.held_seat is None and self.save.seat is not None:
            return _(MY_SEAT_MOVED)
        if person is None or self.view.hand_result or self.match.waits_for == self.save.held_seat:
            return None
        return turn_line(person)

    def commands(self) -> list[Command]:
        screen, commands = self._screen, []
        if self.is_behind:
            is_lit = not (self.has_link and self.has_played)
            commands.append(Command("deal", _("Next hand"), self._next_hand, lit=is_lit))
        if self.save.held_seat is None:
            label = _("Take a seat") if self.save.seat is None else _("Take my seat back")
            return commands if self.save.is_over else [*commands, Command("seat", label, screen.ask_for_seat)]
        if self.view.is_over:
            commands.append(Command("again", _("Rematch"), screen.start_rematch, lit=not self.has_played))
        if self.has_link:
            commands.append(Command("send", self._send_label(), screen.send, lit=self.is_news))
        return commands

    def _send_label(self) -> str:
        person = self.next_person
        if person is None or person.is_free or self.view.hand_result:  # A result has more buttons.
            return _("Send")
        return _("Send to {name}").format(name=person.name)

    @property
    def is_news(self) -> bool:
        """Whether nobody else has this link: it holds moves made here, or starts a rematch."""
        return self.has_played or self.match.end == START

    # What the player does

    def play(self, move: Move) -> None:
        if self.catch_up():
            return
        if move == DEAL and self.is_behind:
            self._next_hand()
        elif self.is_behind or self.match.waits_for != self.save.held_seat:
            raise IllegalMoveError(NOT_NOW)
        else:
            self._make(move)

    @property
    def can_undo(self) -> bool:
        is_mine = self.save.held_seat == self.match.game.turn and not self.is_behind
        return is_mine and self.has_played and self.match.game.can_undo

    def undo(self) -> None:
        if not self.can_undo:
            super().undo()
        elif not self.catch_up():
            self.match.undo()
            self._commit(self.save.following(self.match))

    def keep(self) -> None:
        if not self.catch_up():
            self._write(self.save)

    def close(self) -> None:
        self._screen.close()

    def sit_down(self, person: Player) -> None:
        """Take the free seat whose turn it is. Raises `RummyError` for a name that will not do."""
        if not self.catch_up() and (seat := self.free_seat) is not None:
            self._hold(seat, seats.sat_down(self.match.seats, person))

    def take_over(self, seat: int) -> None:
        if not self.catch_up() and seat in self.seats_to_take_over:
            self._hold(seat, seats.taken_over(self.match.seats[seat]))

    @property
    def free_seat(self) -> int | None:
        """The seat that this browser may take by giving a name."""
        person = self.next_person
        return self.match.waits_for if self.save.seat is None and person and person.is_free else None

    @property
    def seats_to_take_over(self) -> list[int]:
        """A browser that has had a seat is offered no other."""
        if self.save.held_seat is not None or self.save.is_over:
            return []
        taken = [number for number, seat in enumerate(self.match.seats) if seat.mark]
        return taken if self.save.seat is None else [self.save.seat]

    def _hold(self, number: int, seat: LinkSeat) -> None:
        self.match.seats = (*self.match.seats[:number], seat, *self.match.seats[number + 1 :])
        self._commit(self.save.seated(self.match, number))

    def _next_hand(self) -> None:
        if not self.catch_up() and self.is_behind:
            self._commit(replace(self.save, shown_hand=self.save.shown_hand + 1))
            self.report_hand()

    def _make(self, move: Move) -> None:
        was_running = self.view.hand_result is None
        self.match.play(move)
        self._commit(self.save.following(self.match))
        if was_running:
            self.report_hand()

    # The bots

    async def run(self) -> None:
        self.report_hand()
        while True:
            self._has_painted.clear()
            game, changes = self.match.game, self._changes
            level = self.match.seats[game.turn].level
            if level is None or game.is_over or self.save.held_seat is None:
                await self._has_painted.wait()
                continue
            is_watched = not self.is_behind and self.save.held_seat not in self.view.out
            ready = max(time.monotonic() + (PAUSES[self.pace()] if is_watched else 0), self._not_before)
            move = await think(level, game.view(game.turn))
            await asyncio.sleep(max(ready - time.monotonic(), 0))
            if changes == self._changes and not self.catch_up():
                self._make(move)
            if changes == self._changes:  # the game is gone
                return

    # Storage

    def catch_up(self) -> bool:
        """Take over what another tab has done to this game. Returns whether there was anything."""
        try:
            save = self._store.read(self.match.id)
            if save and save.turn != self.save.turn:
                self.match = save.match()
        except DataError:
            save = None
        if save is None:
            self._screen.leave_gone()
            return True
        if replace(save, hand_order="", time=0) == replace(self.save, hand_order="", time=0):
            return False
        self.save, self._not_before = save, time.monotonic() + OTHER_TAB_SECONDS
        self._show()
        return True

    def _commit(self, save: LinkSave) -> None:
        """A move is stored before its outcome shows, so that no draw can be taken back."""
        self._write(save)
        self._show()

    def _write(self, save: LinkSave) -> None:
        self.save = (
            save if save.seat is None else replace(save, hand_order=self.hand_orders.get(save.seat, ""))
        )
        self._store.keep(self.save)

    def _show(self) -> None:
        self.look()
        self._changes += 1
        self._screen.after_paint(self._has_painted.set)
        self._screen.draw()
        self.changed()

    # The record

    def has_record_of_hand(self) -> bool:
        return self.match.first_hand == 1 and self.view.hand_result is not None

    def finished_record(self) -> str:
        """Up to the hand at the table. A browser that has missed a hand has no record."""
        number = len(self.view.sheet)
        if self.match.first_hand > 1 or not number:
            return ""
        game = self.match.game.rewound(number, len(self.match.hands[number].moves))
        return rummy.dumps(game, finished_only=True)

    def report_hand(self) -> None:
        if self.watcher and self.has_record_of_hand() and self.save.held_seat is not None:
            match_id, players = f"{self.match.id}{self.view.seat}", tuple(self.players)
            self.watcher.hand_finished(
                Finished(match_id, self.kind, self.view, players, self.finished_record())
            )


def turn_line(person: LinkSeat) -> str:
    if person.is_free:
        return _("It is a new player's turn.")
    return _("It is {name}'s turn.").format(name=person.name)


def _with_known_sheet(view: View, first_hand: int) -> View:
    """Of the hands before a checkpoint only the sum is known, which stands in the last of their rows."""
    unknown = max(first_hand - 2, 0)
    return replace(view, sheet=((),) * unknown + view.sheet[unknown:])
