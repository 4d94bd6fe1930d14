"""One seat's end of the conversation: follows the host, asks for what its player wants, and audits."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from rummy import Move
from web.data.codec import is_plain_text
from web.data.errors import DamagedDataError, NewerDataError
from web.online.protocol import messages as m
from web.online.protocol import signs
from web.online.protocol.added_fields import last_fields_are_optional
from web.online.protocol.audit import Audit, Evidence, SentClaim
from web.online.protocol.channel import FROM_HOST, SILENCE, Channel, Clock, Inbox
from web.online.protocol.messages import Farewell
from web.online.protocol.shares import fresh
from web.online.protocol.state_checks import checked_state
from web.sharing.verdicts import commitment

LINES_KEPT = 100
LINES_UNSENT = 5
TOKEN_NAME = 8
"""The digits at the start of a token that never change."""


@dataclass
class GuestState:
    """A guest's save: the token that is its claim to a seat, and its audit."""

    hello: m.Hello
    audit: Audit | None = None
    key: Annotated[str, "[0-9a-f]{0,64}"] = ""
    """What the host must know before it is shown the token. One who came by room code has none at first."""


last_fields_are_optional(GuestState)


class Guest:
    """Call `tick` every second. `changed` is called before anything is sent: save `kept` then."""

    def __init__(
        self, kept: GuestState, clock: Clock, changed: Callable[[], object], fresh: Callable[[], str] = fresh
    ) -> None:
        self.kept = kept
        self.state: m.State | None = None
        self.farewell: Farewell | None = None
        """Why this guest is no longer at the table."""
        self.pending: m.Play | None = None
        """The move that the host has yet to answer."""
        self.refusal: m.MoveRefusal | None = None
        """The answer to the last move, if it was no."""
        self.chat: deque[m.ChatLine] = deque(maxlen=LINES_KEPT)
        self.is_knocking = False
        self.met_impostor = False
        """Whether the last to answer could not countersign."""
        self.channel: Channel | None = None
        self._binding, self._is_host_known = "", True
        self._clock, self._changed, self._fresh = clock, changed, fresh
        self._inbox = Inbox(FROM_HOST, clock)
        self._serial = self._attempts = 0
        self._state_came = clock()
        self._ready: m.Ready | None = None
        self._unsent: deque[m.Say] = deque()
        self._sent: list[str] = []

    @property
    def is_connected(self) -> bool:
        return self.silence <= SILENCE

    @property
    def silence(self) -> float:
        """Seconds since the host was heard from, over the connection that there is."""
        return self._inbox.silence if self.channel else math.inf

    @property
    def is_seated(self) -> bool:
        return self.is_connected and self._serial > 0

    @property
    def seconds_left(self) -> int | None:
        if self.state is None or self.state.seconds_left is None:
            return None
        return self._left_of(self.state.seconds_left)

    @property
    def seconds_to_claim(self) -> int:
        return self._left_of(self.state.offer.seconds_left) if self.state and self.state.offer else 0

    @property
    def sent_claim(self) -> SentClaim | None:
        """For the offer that is open."""
        view, evidence = self.state and self.state.offer and self.state.view, self._evidence()
        return evidence.claims.get(len(view.history)) if view and evidence else None

    def connect(self, channel: Channel, binding: str = "") -> None:
        """With no `binding`, the channel is known to lead to the host: an invitation pins its certificate."""
        if self.channel:
            self.channel.close()
        if binding and not (self.kept.key or self.kept.audit):
            # Whoever answered the last knock may not have been the host. The token's start names the save.
            hello = self.kept.hello
            self.kept.hello = hello._replace(token=hello.token[:TOKEN_NAME] + self._fresh()[TOKEN_NAME:])
        self._binding, self._is_host_known = binding, not (binding and self.kept.key)
        self.channel, self.farewell, self._serial, self._sent = channel, None, 0, []
        self._inbox = Inbox(FROM_HOST, self._clock)
        self._update()

    def lost(self, channel: Channel) -> None:
        if channel is self.channel:
            self.channel, self.is_knocking = None, False
            self._changed()

    def receive(self, channel: Channel, text: object) -> None:
        if channel is not self.channel:
            return
        if not self._is_host_known:
            self._check_countersign(channel, text)
            return
        try:
            changed = self._take(self._inbox.read(text))
        except m.VersionError as error:
            self._part(Farewell.NEWER if error.theirs > m.VERSIONS[-1] else Farewell.OLDER)
        except NewerDataError:
            self._part(Farewell.NEWER)
        except DamagedDataError:
            self._part(Farewell.BAD_DATA)
        else:
            if changed:
                self._update()

    def tick(self) -> None:
        self._sent = []
        if self.channel and self._serial:
            self.channel.send(m.write(m.Pulse(self._serial, self.chat[-1].number if self.chat else 0)))
        self._send_what_is_owed()

    # What the player can do.

    def play(self, move: Move | str) -> None:
        """Ask for a move, or for `UNDO`. Once `pending` is None again, `refusal` tells how it went."""
        state = self.state
        if state and state.view and state.view.hand_result is None and self.pending is None:
            self._attempts += 1
            self.pending = m.Play(self._attempts, state.match, state.view.hand_number, state.step, str(move))
            self.refusal = None
            if evidence := self._evidence():
                evidence.moves[state.step] = str(move)
            self._update()

    def claim(self, move: Move) -> None:
        """Ask for the card on offer, with one of the offer's claims. It cannot be taken back."""
        state, evidence = self.state, self._evidence()
        if state and state.view and state.offer and evidence and str(move) in state.offer.claims:
            evidence.claims.setdefault(len(state.view.history), SentClaim(str(move)))
            self._update()

    def ready(self) -> None:
        if self.state and self.state.view and self.state.view.hand_result:
            self._ready = m.Ready(self.state.match, self.state.view.hand_number)
            self._update()

    def say(self, text: str, *, is_phrase: bool = False) -> bool:
        """Returns False if the line is empty, or too many are still on their way."""
        text = "".join(filter(is_plain_text, " ".join(text.split())))[: m.LONGEST_LINE].strip()
        if not text or self.state is None or len(self._unsent) >= LINES_UNSENT:
            return False
        last = self._unsent[-1].number if self._unsent else self.state.said
        self._unsent.append(m.Say(last + 1, text, is_phrase))
        self._send_what_is_owed()
        return True

    def leave(self) -> None:
        if self.channel:
            self.channel.send(m.write(m.Leave()))
            self.channel.close()
            self.channel = None

    # Following the host.

    def _left_of(self, seconds: int) -> int:
        return max(0, seconds - int(self._clock() - self._state_came))

    def _evidence(self) -> Evidence | None:
        """On the hand that shows."""
        state, audit = self.state, self.kept.audit
        return audit.evidence.get(state.view.hand_number) if state and state.view and audit else None

    def _check_countersign(self, channel: Channel, text: object) -> None:
        """Nothing else that a stranger says counts, not even a farewell, which would cost the seat."""
        self._is_host_known = text == m.write(signs.countersign(self.kept.key, self._binding))
        self.met_impostor = not self._is_host_known
        if self.met_impostor:
            channel.close()
            self.lost(channel)
        else:
            self._inbox.read(text)
            self._update()

    def _take(self, message: object) -> bool:
        """Returns whether anything changed."""
        audit = self.kept.audit
        match message:
            case m.State() if message.serial > self._serial:
                state = checked_state(message)
                self._audit(state)
                self._follow(state)
            case m.Proof(match, hand) if audit and self._proof_wanted() == (match, hand):
                audit.check(message)
                if self.state and self.state.shuffle:  # It may have been waiting for this proof.
                    audit.saw_shuffle(self.state.shuffle, self._fresh())
            case m.Countersign() if message == signs.countersign(self.kept.hello.token, self._binding):
                self.kept.key = self.kept.hello.token
            case m.Wait() if not self._serial and not self.is_knocking:
                self.is_knocking = True
            case m.Bye(why):
                self._part(why)
                return False
            case _:
                return False
        return True

    def _audit(self, state: m.State) -> None:
        audit = self.kept.audit
        terms = (state.match, state.setup, state.seat)
        if audit is None or state.in_waiting_room or (audit.match, audit.setup, audit.seat) != terms:
            abandoned = audit.abandoned + audit.unproven if audit else 0
            audit = self.kept.audit = Audit(*terms, abandoned)
        if state.view:
            audit.saw_view(state.step, state.view)
        if state.shuffle:
            audit.saw_shuffle(state.shuffle, self._fresh())

    def _follow(self, state: m.State) -> None:
        self.state, self._serial, self._state_came = state, state.serial, self._clock()
        self.is_knocking = False
        if state.offer and state.offer.has_claim and (claim := self.sent_claim):
            claim.is_acknowledged = True
        for line in state.chat:
            if not self.chat or line.number > self.chat[-1].number:
                self.chat.append(line)
        while self._unsent and self._unsent[0].number <= state.said:
            self._unsent.popleft()
        if self.pending:
            if self.pending[1:4] != (state.match, state.view and state.view.hand_number, state.step):
                self.pending = None
            elif state.refusal and state.refusal.attempt == self.pending.attempt:
                self.pending, self.refusal = None, state.refusal

    def _part(self, why: Farewell) -> None:
        if self.channel:
            self.channel.close()
        self.channel, self.farewell, self.pending, self.is_knocking = None, why, None, False
        self._changed()

    def _proof_wanted(self) -> m.AskProof | None:
        state, audit = self.state, self.kept.audit
        if state and state.view and audit and len(audit.verdicts) < len(state.view.sheet):
            return m.AskProof(state.match, len(audit.verdicts) + 1)
        return None

    def _owed(self) -> list[m.FromGuest | None]:
        state, audit = self.state, self.kept.audit
        if not self._is_host_known:
            return [signs.sign(self.kept.key, self._binding)]
        if state is None or audit is None or not self._serial:
            return [self.kept.hello]
        owed: list[m.FromGuest | None] = [self.pending, self._proof_wanted(), next(iter(self._unsent), None)]
        if state.view and state.offer and not state.offer.has_claim and (claim := self.sent_claim):
            owed.append(m.Claim(state.match, state.view.hand_number, len(state.view.history), claim.move))
        is_current = state.view and self._ready == (state.match, state.view.hand_number)
        if is_current and not state.me.ready and not self._proof_wanted():
            owed.append(self._ready)
        evidence = audit.evidence.get(state.shuffle.hand) if state.shuffle else None
        if state.shuffle and evidence and (pledge := evidence.pledge):
            if pledge.commitments:
                owed.append(m.Reveal(pledge.shuffle, pledge.share))
            elif not state.shuffle.commitments[state.seat]:
                owed.append(m.Commit(pledge.shuffle, commitment(pledge.share)))
        return owed

    def _update(self) -> None:
        self._changed()
        self._send_what_is_owed()

    def _send_what_is_owed(self) -> None:
        """Each message goes once, and again after every tick."""
        for text in [m.write(message) for message in self._owed() if message is not None]:
            if self.channel and text not in self._sent:
                self._sent.append(text)
                self.channel.send(text)
