"""Runs a table for its guests: lets them in, takes their messages, and tells each what its seat may know.

The host's own player is a guest like any other, over a connection inside the page.
"""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from rummy import AmbiguousMoveError, IllegalMoveError, Move, View, parse_move, rules_type
from rummy.errors import Reason
from rummy.hand.moves import PASS
from rummy.messages import Message
from web.data.codec import LONGEST_STRING
from web.data.errors import DamagedDataError, blaming, require
from web.data.fields import clean_name
from web.online.protocol import messages as m
from web.online.protocol import signs
from web.online.protocol.channel import FROM_GUEST, SILENCE, Channel, Clock, Inbox
from web.online.protocol.hosted_table import HostedTable, Member
from web.online.protocol.messages import HOST_SEAT, Farewell, Presence
from web.online.protocol.offer_clock import OfferClock
from web.online.protocol.state_checks import MOST_LINES, MOST_TERMS
from web.online.protocol.timer import TurnTimer
from web.session.offers import OFFER_SECONDS
from web.sharing.fields import GameSetup

MOST_UNSEATED = 8
"""Connections that have no seat yet."""
GRACE = 15
"""Seconds that a guest may be away before a bot stands in unasked: time enough for a reload."""
CHAT_GAP = 0.5
"""Seconds between one person's lines."""


@dataclass(eq=False)
class Visitor:
    """One connection."""

    channel: Channel
    inbox: Inbox
    invited: bool
    binding: str
    hello: m.Hello | None = None
    member: Member | None = None
    refusal: m.MoveRefusal | None = None
    serial: int = 0
    chat_read: int = 0
    spoke_at: float = -math.inf

    def send(self, message: m.FromHost) -> None:
        self.channel.send(m.write(message))


class Host:
    """Call `tick` every second. `changed` is called before anyone hears of a change: save then.

    Turns and offers are timed by `awake`, which stops while the host's page sleeps and nobody can move.
    """

    def __init__(
        self, table: HostedTable, clock: Clock, changed: Callable[[], object], awake: Clock | None = None
    ) -> None:
        self.table = table
        self._clock, self._changed = clock, changed
        self._visitors: dict[Channel, Visitor] = {}
        self._chat: deque[m.ChatLine] = deque(maxlen=MOST_LINES)
        self._left_at = {member.number: clock() for member in table.members}
        self._timer = TurnTimer(table, awake or clock)
        self.pace: Callable[[], str] = lambda: "normal"
        self._offer_clock = OfferClock(table, awake or clock, lambda: OFFER_SECONDS[self.pace()])
        self._offer_clock.follow(extra_seconds=GRACE)  # After a reload, the guests must first come back.
        for member in table.members:
            self._mark_away(member)

    # Connections.

    def connect(self, channel: Channel, *, invited: bool, binding: str = "") -> Visitor:
        """Someone who is not `invited`, and has neither the link nor a seat, waits for `admit`.

        Only a guest who knows of signs has a `binding`.
        """
        visitor = Visitor(channel, Inbox(FROM_GUEST, self._clock), invited, binding)
        self._visitors[channel] = visitor
        unseated = [other for other in self._visitors.values() if not other.member]
        if len(unseated) > MOST_UNSEATED:  # The oldest goes, so that a crowd cannot lock a member out.
            self._send_away(unseated[0], Farewell.FULL)
            self._publish()
        return visitor

    def lost(self, channel: Channel) -> None:
        if visitor := self._visitors.pop(channel, None):
            if visitor.member:
                self._mark_away(visitor.member)
            self._publish()

    def receive(self, channel: Channel, text: object) -> None:
        visitor = self._visitors.get(channel)
        if visitor is None:
            return
        try:
            changed = self._take(visitor, visitor.inbox.read(text))
        except DamagedDataError:  # A guest of another version learns that from the farewell's own version.
            self._send_away(visitor, Farewell.BAD_DATA)
            changed = True
        if changed:
            self._publish()

    def tick(self) -> None:
        before = [member.presence for member in self.table.members], len(self._visitors)
        for visitor in list(self._visitors.values()):
            if visitor.inbox.silence > SILENCE and visitor.member:
                self._mark_away(visitor.member)  # The connection stays: a phone may only be asleep.
            elif visitor.inbox.silence > SILENCE and not visitor.invited:
                self._send_away(visitor, None)
        for member in self.table.members:
            away = member.presence is Presence.AWAY
            if away and self.table.policy.stand_in and self._clock() - self._left_at[member.number] > GRACE:
                member.presence = Presence.COVERED
        after = [member.presence for member in self.table.members], len(self._visitors)
        if before != after or self._timer.is_up or self._due_answer():
            self._publish()

    # What the person who hosts can do.

    @property
    def knocking(self) -> list[Visitor]:
        return [visitor for visitor in self._visitors.values() if visitor.hello and not visitor.member]

    @property
    def cut_off(self) -> set[int]:
        """The numbers of the guests who are waited for and have no connection, not even a silent one."""
        connected = {visitor.member.number for visitor in self._visitors.values() if visitor.member}
        return {one.number for one in self.table.members if one.presence is Presence.AWAY} - connected

    def silent_for(self, seconds: float) -> set[int]:
        """The numbers of the people who have not been heard from for so long, or have no connection."""
        heard = [one.member for one in self._visitors.values() if one.inbox.silence <= seconds]
        return {member.number for member in self.table.members if member not in heard}

    def admit(self, visitor: Visitor) -> None:
        if visitor in self.knocking and visitor.hello:
            visitor.invited = True
            self._greet(visitor, visitor.hello)
            self._publish()

    def decline(self, visitor: Visitor) -> None:
        if visitor in self.knocking:
            self._send_away(visitor, Farewell.DECLINED)
            self._publish()

    def remove(self, seat: int) -> None:
        """Send a guest away for good. A bot takes the seat."""
        if seat != HOST_SEAT and (member := self.table.seats[seat]):
            self.table.removed.append(member.token)
            self._unseat(member, Farewell.REMOVED)
            self._publish()

    def cover(self, seat: int) -> None:
        """Let a bot stand in for a guest who is away, until they are back."""
        if (member := self.table.seats[seat]) and member.presence is Presence.AWAY:
            member.presence = Presence.COVERED
            self._publish()

    def introduce_host(self, name: str, avatar: str) -> None:
        self.table.introduce(self.table.members[HOST_SEAT], name, avatar)
        self._publish()

    def arrange(self, setup: GameSetup) -> None:
        self.table.arrange(setup)
        self._publish()

    def set_policy(self, policy: m.Policy) -> None:
        self.table.policy = policy
        self._publish()

    def start(self) -> None:
        if self.table.in_waiting_room:
            self.table.start()
            self._publish()

    def close(self, *, for_good: bool = True) -> None:
        for visitor in list(self._visitors.values()):
            self._send_away(visitor, Farewell.CLOSED if for_good else None)

    # Bots.

    @property
    def bot_is_due(self) -> bool:
        """Whether the seat to move is free, is covered, or has run out of time."""
        if self.table.turn is None:
            return False
        return not self.table.is_person(self.table.turn) or (self._timer.is_up and not self.table.is_offering)

    def bot_view(self) -> View:
        assert self.table.game is not None
        return self.table.game.view(self.table.game.turn)

    def play_for_bot(self, position: tuple[int, int, int], move: Move) -> None:
        """Make a bot's move, unless the game has gone on, or the person came back, while it thought."""
        if self.bot_is_due and position == self.table.position:
            self.table.play(move, by_bot=True)
            self._publish()

    # Offers out of turn.

    def _due_answer(self) -> Move | None:
        """For the seat that an offer has come to: its claim, or a person's pass once the time is up."""
        table = self.table
        if table.turn is None or not table.is_offering:
            return None
        if claim := table.claims.get(table.turn):
            return parse_move(claim, rules_type(table.setup.variant).own_moves)
        return PASS if table.is_person(table.turn) and self._offer_clock.is_up else None

    def _claim(self, visitor: Visitor, seat: int, claim: m.Claim) -> bool:
        """Unless it takes the card at once, only the claimant is told: a state would be a sign to others."""
        if not self.table.take_claim(seat, claim):
            return False
        if seat == self.table.turn:
            return True
        self._changed()
        self._tell(visitor)
        return False

    # Messages. Each of these returns whether the table changed.

    def _take(self, visitor: Visitor, message: object) -> bool:
        if isinstance(message, m.Sign):
            self._countersign(visitor, message)
            return False
        if isinstance(message, m.Hello):
            return self._greet(visitor, message)
        member = visitor.member
        if member is None:
            return False
        returned = member.presence is not Presence.HERE
        member.presence = Presence.HERE
        return self._take_seated(visitor, member, message) or returned

    def _countersign(self, visitor: Visitor, sign: m.Sign) -> None:
        secrets, table = self.table.link_secrets, self.table
        keys = (*secrets, *(member.token for member in table.members), *table.removed)
        key = next((key for key in keys if signs.sign(key, visitor.binding) == sign), None)
        if key is None or not visitor.binding:
            raise DamagedDataError("an unknown sign")
        visitor.invited |= key == secrets[-1]
        visitor.send(signs.countersign(key, visitor.binding))

    def _greet(self, visitor: Visitor, hello: m.Hello) -> bool:
        require(clean_name(hello.name), "no name")
        require(visitor.hello is None or visitor.hello.token == hello.token, "a second token")
        is_new, visitor.hello = hello != visitor.hello, hello
        table = self.table
        member = next((member for member in table.members if member.token == hello.token), None)
        if member is None:
            if hello.token in table.removed or not table.has_room:
                self._send_away(visitor, Farewell.REMOVED if hello.token in table.removed else Farewell.FULL)
                return True
            if not visitor.invited:
                visitor.send(m.Wait())
                return is_new
            member = table.seat(hello)
        if visitor.binding:
            visitor.send(signs.countersign(hello.token, visitor.binding))
        if visitor.member:
            self._tell(visitor)
            return False
        self._disconnect(member, Farewell.ELSEWHERE)
        visitor.member, member.presence = member, Presence.HERE
        return True

    def _take_seated(self, visitor: Visitor, member: Member, message: object) -> bool:
        table, shuffle, seat = self.table, self.table.shuffle, self.table.seats.index(member)
        match message:
            case m.Pulse(serial, chat):
                visitor.chat_read = max(visitor.chat_read, chat)
                visitor.send(m.Wait()) if serial == visitor.serial else self._tell(visitor)
            case m.Play():
                with blaming("move"):
                    kinds = rules_type(table.setup.variant).own_moves
                    move = None if message.move == m.UNDO else parse_move(message.move, kinds)
                if seat == table.turn and message[1:4] == table.position:
                    return self._play(visitor, message.attempt, move)
            case m.Claim():
                return self._claim(visitor, seat, message)
            case m.Ready() if table.turn is None and message == table.position[:2] and not member.ready:
                member.ready = True
                return True
            case m.Commit(number, commitment) if shuffle and number == shuffle.number:
                return shuffle.commit(seat, commitment)
            case m.Reveal(number, share) if shuffle and number == shuffle.number:
                return shuffle.reveal(seat, share)
            case m.AskProof(match, hand) if match == table.match and (proof := table.proof(hand)):
                visitor.send(proof)
            case m.Say(number) if number == member.said + 1 and self._clock() - visitor.spoke_at >= CHAT_GAP:
                require(0 < len(message.text) <= m.LONGEST_LINE, "too long a line")
                member.said, visitor.spoke_at, table.lines = number, self._clock(), table.lines + 1
                self._chat.append(m.ChatLine(table.lines, member.number, member.name, *message[1:]))
                return True
            case m.Leave() if seat != HOST_SEAT:
                self._unseat(member, None)
                return True
        return False

    def _play(self, visitor: Visitor, attempt: int, move: Move | None) -> bool:
        """None takes the last move back."""
        if visitor.refusal and attempt <= visitor.refusal.attempt:
            return False
        try:
            if move is not None:
                self.table.play(move, by_bot=False)
            elif self._can_undo:
                self.table.undo()
            else:
                raise IllegalMoveError(Reason.NO_UNDO)
        except IllegalMoveError as error:
            meanings = (
                tuple(map(str, error.moves[:MOST_TERMS])) if isinstance(error, AmbiguousMoveError) else ()
            )
            # A list of cards or of meanings can be longer than a string on the wire may be.
            values = [
                (name, value[:LONGEST_STRING] if isinstance(value, str) else value)
                for name, value in error.message.values
            ]
            visitor.refusal = m.MoveRefusal(attempt, Message(error.message.text, tuple(values)), meanings)
            self._tell(visitor)
            return False
        return True

    @property
    def _can_undo(self) -> bool:
        return self.table.can_undo and not self._timer.is_up

    def _mark_away(self, member: Member) -> None:
        if member.presence is Presence.HERE and member is not self.table.seats[HOST_SEAT]:
            member.presence, self._left_at[member.number] = Presence.AWAY, self._clock()

    def _unseat(self, member: Member, why: Farewell | None) -> None:
        self._disconnect(member, why)
        self.table.vacate(self.table.seats.index(member))

    def _disconnect(self, member: Member, why: Farewell | None) -> None:
        for visitor in list(self._visitors.values()):
            if visitor.member is member:
                self._send_away(visitor, why)

    def _send_away(self, visitor: Visitor, why: Farewell | None) -> None:
        if why:
            visitor.send(m.Bye(why))
        visitor.channel.close()
        del self._visitors[visitor.channel]
        if visitor.member:
            self._mark_away(visitor.member)

    def _publish(self) -> None:
        self._offer_clock.follow()
        while answer := self._due_answer():
            self.table.play(answer, by_bot=False)  # The proof, too, must not tell silence from a pass.
        self._timer.follow()
        self.table.advance(overdue=self._timer.is_up)
        self._timer.follow()
        self._offer_clock.follow()
        self._changed()
        for visitor in list(self._visitors.values()):
            if visitor.member:
                self._tell(visitor)

    def _tell(self, visitor: Visitor) -> None:
        assert visitor.member is not None
        table = self.table
        seat = table.seats.index(visitor.member)
        visitor.serial += 1
        state = m.State(
            serial=visitor.serial,
            seat=seat,
            setup=table.setup,
            policy=table.policy,
            seats=tuple(member.public if member else None for member in table.seats),
            match=table.match,
            step=table.position[2],
            view=table.view(seat),
            shuffle=table.shuffle.public if table.shuffle else None,
            seconds_left=self._timer.seconds_left,
            refusal=visitor.refusal,
            chat=tuple(line for line in self._chat if line.number > visitor.chat_read),
            said=visitor.member.said,
            offer=self._offer_clock.shown_to(seat),
            can_undo=seat == table.turn and self._can_undo,
        )
        visitor.send(state)
