"""Connects two browsers with no server between them: people carry the offer and the answer themselves."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any

from rummy.messages import N_
from web.online.net.channels import (
    NO_ROUTE,
    PATIENCE,
    DataChannel,
    NetworkError,
    Receiver,
    check_webrtc,
    count_connection,
)
from web.online.net.servers import Servers
from web.platform import dom
from web.platform.browser import BrowserError
from web.sharing.routes import Route

GATHERING = 4
"""Seconds to wait for a STUN or TURN server's answer."""
RETRY_EVERY = 10
RETRIES = 180
"""The guest keeps trying for half an hour, while its reply travels to the host."""

NO_ADDRESS = N_("This device has no address that others could reach. Check its network and your servers.")
GUEST_NOT_REACHED = N_(
    "No route to your guest was found. If they have closed or reloaded their page, send them the new link. "
    "If not, join the same Wi-Fi, turn off any VPN, or play by link."
)


class Handshake:
    """One side of one invitation."""

    def __init__(self, servers: Servers) -> None:
        check_webrtc()
        count_connection()
        try:
            self._connection = dom.window.RTCPeerConnection.new(dom.js_object(**servers.rtc_configuration()))
        except BrowserError:
            raise NetworkError(NO_ADDRESS) from None
        self._channel = self._connection.createDataChannel("rummy", dom.js_object(negotiated=True, id=0))

    def close(self) -> None:
        self._connection.close()

    async def offer(self) -> Route:
        """The host's first step."""
        return await self._own_route()

    async def answer(self, host: Route) -> Route:
        """The guest's first step. The host gets the active role, as only it knows when both are ready."""
        await self._describe(host, "offer", "active")
        return await self._own_route()

    async def reach_guest(self, guest: Route, receiver: Receiver) -> DataChannel:
        await self._describe(guest, "answer", "passive")
        await self._try_addresses(guest)
        if not await self._opens(PATIENCE):
            self.close()
            raise NetworkError(GUEST_NOT_REACHED)
        return DataChannel(self._connection, self._channel, receiver, self.close)

    async def await_host(self, host: Route, receiver: Receiver) -> DataChannel:
        """A browser gives up on an address in seconds, so the same ones are offered to it again and again."""
        for attempt in range(RETRIES):
            await self._try_addresses(host, attempt)
            if await self._opens(RETRY_EVERY):
                return DataChannel(self._connection, self._channel, receiver, self.close)
        self.close()
        raise NetworkError(NO_ROUTE)

    async def _describe(self, route: Route, kind: str, role: str) -> None:
        try:
            await self._connection.setRemoteDescription(dom.js_object(type=kind, sdp=route.description(role)))
        except BrowserError:
            self.close()
            raise NetworkError(NO_ROUTE) from None

    async def _own_route(self) -> Route:
        connection = self._connection
        await connection.setLocalDescription()
        await _until(
            connection,
            "icegatheringstatechange",
            lambda: connection.iceGatheringState == "complete",
            GATHERING,
        )
        route = Route.of(connection.localDescription.sdp)
        if not route.addresses:
            self.close()
            raise NetworkError(NO_ADDRESS)
        return route

    async def _try_addresses(self, route: Route, attempt: int = 0) -> None:
        for candidate in route.candidates(attempt):
            with contextlib.suppress(BrowserError):  # One address that this browser refuses spoils no other.
                await self._connection.addIceCandidate(dom.js_object(candidate=candidate, sdpMid="0"))

    async def _opens(self, seconds: float) -> bool:
        return await _until(self._channel, "open", lambda: self._channel.readyState == "open", seconds)


async def _until(target: Any, event: str, holds: Callable[[], bool], seconds: float) -> bool:
    """Wait for an event after which a condition holds. Returns whether it does."""
    done = asyncio.Event()
    release = dom.listen(target, event, lambda _event: done.set() if holds() else None)
    try:
        if not holds():
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), seconds)
    finally:
        release()
    return holds()
