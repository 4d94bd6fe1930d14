"""Holds one id at a PeerJS server, through sleep, a change of network and a server that is slow."""

import asyncio
import math
import time
from collections.abc import Callable
from typing import Any

from rummy.messages import N_, Message
from web.online.net.servers import Servers, SignalServer
from web.platform import dom
from web.platform.browser import BrowserError

SLOW = 5
"""Seconds after which the player is told that the server is slow. It may take minutes, and is waited for."""
WELCOME = 1
"""Seconds in which a server would refuse an open socket. To a token that it knows, it says nothing."""
LONGEST_PAUSE = 3
"""Seconds between two tries."""
STALE = 30
"""Seconds for which a socket is trusted while someone is expected. One that is half open gives no sign."""

NO_SERVER = N_("The server that introduces players does not answer. Rummy keeps trying.")
SLOW_SERVER = N_("The server that introduces players is slow, and may take minutes. Rummy keeps trying.")
CODE_TAKEN = N_("Another table is using this room code.")


class Registration:
    """A new socket opens before the old one is let go, so the id is never free for anyone else.

    Every option that would make PeerJS use a server of its own is given.
    """

    def __init__(self, servers: Servers, signal: SignalServer, peer_id: str, token: str) -> None:
        """Only the same `token` gets an id back that the server still holds, as it does for 90 seconds."""
        self._servers, self._signal, self._id, self._token = servers, signal, peer_id, token
        self.on_connection: Callable[[Any], object] = lambda connection: connection.close()
        self._current: _Socket | None = None
        self._next: _Socket | None = None
        self._failure: Message | None = None
        self._is_doubted = False
        self._failures, self._not_before, self._trusted_until = 0, 0.0, 0.0

    @property
    def peer(self) -> Any:
        """PeerJS's, or None while the id is not held."""
        return self._current.peer if self._current and not self._current.has_failed else None

    @property
    def problem(self) -> Message | None:
        if self.peer:
            return None
        return Message(SLOW_SERVER) if self._next and self._next.age > SLOW else self._failure

    def keep(self, *, is_expecting: bool = True) -> None:
        """Call this several times a second, once PeerJS has loaded."""
        if self._next and self._next.has_failed:
            self._fail(CODE_TAKEN if self._next.error == "unavailable-id" else NO_SERVER)
        elif self._next and self._next.is_accepted():
            if self._current:
                self._current.close()
            self._current, self._next = self._next, None
            self._failure, self._failures, self._trusted_until = None, 0, time.monotonic() + STALE
            self._is_doubted = False
        is_stale = is_expecting and time.monotonic() > self._trusted_until
        is_wanted = not self.peer or self._is_doubted or is_stale
        if is_wanted and not self._next and time.monotonic() >= self._not_before:
            try:
                self._next = _Socket(self._new_peer(), lambda connection: self.on_connection(connection))
            except BrowserError:  # A page on HTTPS may not open a plain WebSocket.
                self._fail(NO_SERVER)

    def renew(self, *, has_moved: bool = False) -> None:
        """The socket may be dead. One that is still opening is left to it, unless the network changed."""
        self._is_doubted, self._not_before = True, 0
        if self._next and (has_moved or self._next.is_open):
            self._drop_next()

    def close(self) -> None:
        """Connections that are open stay so."""
        self._drop_next()
        if self._current:
            self._current.close()
        self._current = None

    def _drop_next(self) -> None:
        if self._next:
            self._next.close()
        self._next = None

    def _fail(self, why: str) -> None:
        self._drop_next()
        self._failure, self._failures = Message(why), self._failures + 1
        self._not_before = time.monotonic() + min(self._failures, LONGEST_PAUSE)

    def _new_peer(self) -> Any:
        signal = self._signal
        options = dom.js_object(
            host=signal.host,
            port=signal.port,
            path=signal.path,
            secure=signal.secure,
            key=signal.key,
            token=self._token,
            config=self._servers.rtc_configuration(),
        )
        return dom.window.peerjs.Peer.new(self._id, options)


class _Socket:
    """One of PeerJS's `Peer`s, which is used for one WebSocket only."""

    def __init__(self, peer: Any, on_connection: Callable[[Any], object]) -> None:
        self.peer, self.error = peer, ""
        self._began, self._opened = time.monotonic(), math.inf
        handlers: dict[str, Callable[[Any], object]] = {
            "connection": on_connection,
            "call": lambda call: call.close(),
            "error": lambda error: setattr(self, "error", error.type),
        }
        self._proxies = {name: dom.callback(handler) for name, handler in handlers.items()}
        for name, proxy in self._proxies.items():
            peer.on(name, proxy)

    @property
    def age(self) -> float:
        return time.monotonic() - self._began

    @property
    def has_failed(self) -> bool:
        return bool(self.peer.disconnected)

    @property
    def is_open(self) -> bool:
        # PeerJS tells only of the server's OPEN. The version is pinned, and a browser test needs this method.
        return bool(self.peer.socket._wsOpen())

    def is_accepted(self) -> bool:
        if self.is_open:
            self._opened = min(self._opened, time.monotonic())
        return bool(self.peer.open) or time.monotonic() - self._opened >= WELCOME

    def close(self) -> None:
        for name, proxy in self._proxies.items():
            self.peer.off(name, proxy)
            # The emitter may be going through a copy of its listeners at this moment.
            asyncio.get_event_loop().call_soon(proxy.destroy)
        self.peer.disconnect()
