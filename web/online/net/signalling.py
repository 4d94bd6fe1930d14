"""Finds a table by its room code, through a PeerJS server, which introduces browsers and sees no play.

PeerJS's connections are looked at several times a second, since it has no event for one that it gives up.
"""

import contextlib
import re
import time
from typing import Any, NamedTuple

from rummy.messages import N_, Message
from web.data.codec import from_json
from web.data.errors import DamagedDataError
from web.online.net.channels import (
    PATIENCE,
    DataChannel,
    NetworkError,
    Receiver,
    check_webrtc,
    count_connection,
)
from web.online.net.listings import Listing, open_tables
from web.online.net.registration import Registration
from web.online.net.servers import Servers, SignalServer
from web.online.protocol.shares import fresh
from web.online.protocol.signs import derived
from web.platform import browser, dom, loader
from web.platform.browser import BrowserError

LOOK_EVERY = 0.1
CALL_EVERY = 1.5
"""Seconds between a guest's calls. A host who wakes may have lost every earlier one."""
EAGER_FOR = 300
LATER_CALL_EVERY = 4
"""After so many seconds, a guest calls less often."""
UNANSWERED = 6
"""Seconds of calling, after which the guest is told that the host is not there."""
ROUTE_SEARCH = 10
"""Seconds from the host's answer, after which there is taken to be no route. The calls go on."""
MOST_CALLS = 48
"""That a host has answered, and that are not yet open. The oldest makes way."""
LARGEST_LIST = 1_000_000
"""Characters."""
SIGNS, NO_ROUTE_YET = "rummy signs", "rummy signs, no route"
"""The labels of a call. Both say that the guest knows of signs. An older host ignores them."""

NO_TABLE = N_("No table is open with the code {code}. Check the code, and that the host's page is open.")
NO_ROUTE_TO_HOST = N_("Your network and the host's have no route between them. Rummy keeps trying.")
NO_ROUTE_TO_GUEST = N_("A guest is trying to join, but your networks have no route between them.")
NO_LIST = N_("The server {host} gives no list of public tables.")


class Meeting(NamedTuple):
    channel: DataChannel
    binding: str
    """The certificates at both ends, or "" for a guest who knows nothing of signs."""


async def prepare() -> None:
    check_webrtc()
    await loader.script("peerjs")


class _Call:
    """One of PeerJS's connections, until it opens."""

    def __init__(self, connection: Any) -> None:
        count_connection()
        self.connection, self._began = connection, time.monotonic()

    @property
    def is_answered(self) -> bool:
        return bool(self.connection.peerConnection and self.connection.peerConnection.remoteDescription)

    @property
    def is_over(self) -> bool:
        return not self.connection.peerConnection or time.monotonic() - self._began > PATIENCE

    def meet(self, receiver: Receiver) -> Meeting:
        connection, ends = self.connection, self.connection.peerConnection
        channel = DataChannel(ends, connection.dataChannel, receiver, connection.close)
        if connection.label not in (SIGNS, NO_ROUTE_YET):
            return Meeting(channel, "")
        # All of them: a description with a second fingerprint must not pass for one that has only the first.
        descriptions = f"{ends.localDescription.sdp}\n{ends.remoteDescription.sdp}".lower()
        return Meeting(channel, " ".join(sorted(set(re.findall(r"a=fingerprint:([^\r\n]*)", descriptions)))))


def _sift(calls: list[_Call]) -> list[_Call]:
    """Take out the calls that have opened, which are returned, and those that are over."""
    opened = [call for call in calls if call.connection.open]
    waiting = [call for call in calls if call not in opened]
    calls[:] = [call for call in waiting if not call.is_over]
    for call in waiting:
        if call not in calls:
            call.connection.close()
    return opened


class RoomListener:
    """The host's side: keeps the room code registered, and answers whoever calls it."""

    def __init__(self, servers: Servers, code: str, hosts_token: str, receiver: Receiver) -> None:
        self._servers, self._receiver = servers, receiver
        self._signal, self._token = SignalServer.parse(servers.signal), derived(hosts_token, "signalling")
        self._room = Registration(servers, self._signal, _room_id(code), self._token)
        self._room.on_connection = self._answer
        self._notice: Registration | None = None
        self._listed: Listing | None = None
        self._calls: list[_Call] = []
        self._lacks_route = False

    @property
    def is_open(self) -> bool:
        return self._room.peer is not None

    @property
    def problem(self) -> Message | None:
        if self._lacks_route and self.is_open:
            return Message(NO_ROUTE_TO_GUEST)
        is_unlisted = self._notice and self._notice.problem
        return self._room.problem or (Message.of(NO_LIST, host=self._signal.host) if is_unlisted else None)

    def look(self, listing: Listing | None, *, is_expecting: bool) -> list[Meeting]:
        """Those who have arrived. The table is public for as long as it has a `listing`."""
        self._room.keep(is_expecting=is_expecting)
        if listing != self._listed:
            self._take_notice_down()
            self._listed = listing
            if listing:
                self._notice = Registration(self._servers, self._signal.listing, listing.peer_id, self._token)
        if self._notice:
            self._notice.keep()
        meetings = [call.meet(self._receiver) for call in _sift(self._calls)]
        self._lacks_route &= not meetings
        return meetings

    def renew(self, *, has_moved: bool = False) -> None:
        for registration in filter(None, (self._room, self._notice)):
            registration.renew(has_moved=has_moved)

    def close(self) -> None:
        self._take_notice_down()
        self._room.close()
        while self._calls:
            self._calls.pop().connection.close()

    def _take_notice_down(self) -> None:
        if self._notice:
            self._notice.close()
        self._notice = None

    def _answer(self, connection: Any) -> None:
        # With any other serialization, PeerJS would unpack and gather data before our limits see it.
        if connection.serialization != "raw":
            connection.close()
            return
        # Only the guest can tell a call that found no route from one that it gave up long ago.
        self._lacks_route |= connection.label == NO_ROUTE_YET
        self._calls.append(_Call(connection))
        if len(self._calls) > MOST_CALLS:
            self._calls.pop(0).connection.close()


class Dialler:
    """The guest's side: calls the host again and again. Close it once the two have met."""

    def __init__(self, servers: Servers, code: str, receiver: Receiver) -> None:
        self._code, self._receiver = code, receiver
        self.registration = Registration(
            servers, SignalServer.parse(servers.signal), f"guest-{fresh()[:24]}", fresh()
        )
        self._calls: list[_Call] = []
        self._answered: set[_Call] = set()
        self._began = self._next_call = self._heard_at = time.monotonic()
        self._searching_since: float | None = None

    @property
    def problem(self) -> Message | None:
        if self.registration.problem:
            return self.registration.problem
        if time.monotonic() - self._heard_at > UNANSWERED:
            return Message.of(NO_TABLE, code=self._code)
        return Message(NO_ROUTE_TO_HOST) if self._lacks_route else None

    def look(self) -> Meeting | None:
        self.registration.keep()
        now, peer = time.monotonic(), self.registration.peer
        answered = {call for call in self._calls if call.is_answered}
        if answered - self._answered:
            was_away = now - self._heard_at > UNANSWERED
            self._searching_since = now if was_away else self._searching_since or now
            self._heard_at = now
        elif not peer:
            self._searching_since, self._heard_at = None, now
        self._answered = answered
        if opened := _sift(self._calls):
            self._calls += opened[1:]
            return opened[0].meet(self._receiver)
        if peer and now >= self._next_call:
            self._next_call = now + (CALL_EVERY if now - self._began < EAGER_FOR else LATER_CALL_EVERY)
            label = NO_ROUTE_YET if self._lacks_route else SIGNS
            with contextlib.suppress(BrowserError):  # A browser has only so many connections at one time.
                options = dom.js_object(serialization="raw", reliable=True, label=label)
                self._calls.append(_Call(peer.connect(_room_id(self._code), options)))
        return None

    def close(self) -> None:
        self.registration.close()
        while self._calls:
            self._calls.pop().connection.close()

    @property
    def _lacks_route(self) -> bool:
        """Whether the host has kept on answering for so long, and no call has opened."""
        since = self._searching_since
        is_there = time.monotonic() - self._heard_at <= UNANSWERED
        return is_there and since is not None and self._heard_at - since >= ROUTE_SEARCH


async def public_tables(servers: Servers) -> list[Listing]:
    signal = SignalServer.parse(servers.signal).listing
    text = await browser.fetch_text(f"{signal.url}{signal.key}/peers", PATIENCE)
    with contextlib.suppress(DamagedDataError):
        if text and len(text) <= LARGEST_LIST:
            return open_tables(from_json(text))
    raise NetworkError(NO_LIST, host=signal.host)


def _room_id(code: str) -> str:
    """It names no version, so that two versions meet, and can say that they differ."""
    return f"rummy-table-{code}"
