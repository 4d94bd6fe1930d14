"""What only the host's page does: plays the bots, and lets guests reach it by invitation or by room code."""

import asyncio
import contextlib
import time

from rummy.messages import N_, Message
from web.app import matches
from web.app.app import App
from web.online.connection.table_connection import QUIET, TableConnection
from web.online.net import signalling
from web.online.net.channels import NetworkError, PageChannel
from web.online.net.invitations import NO_ADDRESS, Handshake
from web.online.net.listings import Listing
from web.online.net.signalling import RoomListener
from web.online.protocol.host import Host
from web.online.protocol.hosted_table import HostedTable
from web.online.protocol.messages import HOST_SEAT, Presence
from web.online.protocol.shares import fresh
from web.online.saves import SavedSeat
from web.session.thinking import PAUSES, think
from web.sharing import links

MOST_INVITATIONS = 12
"""Handed out and not yet answered."""
ADDRESS_CHECK = 10
"""Seconds between two looks at this device's addresses: a browser may not say that they have changed."""
GUEST_QUIET = QUIET - 0.3
"""So the room code has a sound socket again by the time that a guest, who hears nothing either, calls it."""
BOT_GAP = 0.03
"""Even at the instant pace, bots stay well under the rate of messages that a guest takes."""
GREETING = 3
"""Seconds that Start waits for a guest who has connected to say who they are."""

NOT_A_REPLY = N_("This is not a reply code. Your guest gets one after opening your link.")
USED_UP = N_("That invitation is used up or out of date. Send this guest the new link.")
NO_STUN_ANSWER = N_("No server has told this device its address, so only guests on your network can join.")


def link_to(saved: SavedSeat) -> links.SecretLink:
    """The one link of a table that has a signalling server. It can be sent before that has answered."""
    table, servers = saved.table, saved.servers
    assert table is not None
    room = links.RoomLink(saved.code, servers.signal, servers.addresses("stun"))
    return links.SecretLink(room, table.link_secrets[-1], table.members[HOST_SEAT].name, table.setup.variant)


class HostConnection(TableConnection):
    """The host's own player is a guest too, over a channel inside the page."""

    def __init__(self, app: App, saved: SavedSeat, table: HostedTable) -> None:
        super().__init__(app, saved)
        self.host = Host(table, time.monotonic, self._changed, self._awake)
        self.host.pace = lambda: app.settings["pace"]
        self.connecting = 0
        self.has_tried = asyncio.Event()
        """Set once the first invitation is ready, or that has failed."""
        self._unsent: list[links.Invite] = []
        """The invitation on show, and a spare that can take its place at once."""
        self._handshakes: dict[int, Handshake] = {}
        self._stirred, self._needs_invitation = asyncio.Event(), asyncio.Event()
        self._listener: RoomListener | None = None

        near = PageChannel(self.guest)
        self.host.connect(PageChannel(self.host, near), invited=True)
        asyncio.get_event_loop().call_soon(self.guest.connect, near)
        self.spawn(self._play_bots())

    @property
    def link(self) -> links.Link | None:
        """What the next guest needs."""
        if self.saved.servers.signal:
            return link_to(self.saved)
        table = self.host.table
        is_wanted = table.has_room or any(member.presence is not Presence.HERE for member in table.members)
        return self._unsent[0] if self._unsent and is_wanted else None

    @property
    def lacks_server(self) -> bool:
        return self._listener is not None and not self._listener.is_open

    def next_invitation(self) -> None:
        """Show another link. The last one stays good for whoever got it."""
        del self._unsent[:1]
        self._needs_invitation.set()

    def take_reply(self, reply: links.Link) -> None:
        """Start to connect a guest. Raises `LinkError` if the link cannot do that."""
        if not isinstance(reply, links.Reply):
            raise links.LinkError(NOT_A_REPLY)
        if reply.table != self.saved.code or reply.number not in self._handshakes:
            raise links.LinkError(USED_UP)
        self._unsent = [invite for invite in self._unsent if invite.number != reply.number]
        self._needs_invitation.set()
        self.problem = None
        self.connecting += 1
        self.spawn(self._reach(self._handshakes.pop(reply.number), reply))

    def suspend(self) -> None:
        super().suspend()
        self.host.close(for_good=False)
        self.has_tried.set()
        for handshake in self._handshakes.values():
            handshake.close()
        if self._listener:
            self._listener.close()

    def leave(self) -> None:
        """End the table for everyone."""
        self.host.close()
        super().leave()

    def _tick(self) -> None:
        super()._tick()
        self.host.tick()

    def _wake(self, *, has_moved: bool = False) -> None:
        super()._wake(has_moved=has_moved)
        if self._listener:
            self._listener.renew(has_moved=has_moved)
        self._withdraw_invitations(keeping=0)  # They hold this device's addresses.
        self._needs_invitation.set()
        self.on_change()

    async def _stay_connected(self) -> None:
        await (self._keep_code_open() if self.saved.servers.signal else self._write_invitations())

    def _changed(self) -> None:
        self.keep()
        self._stirred.set()

    def _report(self, problem: Message | None) -> None:
        super()._report(problem)
        self.has_tried.set()

    async def _reach(self, handshake: Handshake, reply: links.Reply) -> None:
        try:
            channel = await handshake.reach_guest(reply.route, self.host)
            visitor = self.host.connect(channel, invited=True)
            deadline = time.monotonic() + GREETING
            while not visitor.hello and time.monotonic() < deadline:
                await asyncio.sleep(0.05)
        except NetworkError as error:
            self.problem = error.message
        finally:
            self.connecting -= 1
        self.on_change()

    async def _write_invitations(self) -> None:
        while True:
            self._needs_invitation.clear()
            if len(self._unsent) >= 2:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._needs_invitation.wait(), ADDRESS_CHECK)
                if len(self._unsent) >= 2 and not self.link:
                    continue
            try:
                self._put_on_offer(await self._new_invitation())
            except NetworkError as error:
                self._report(error.message)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._needs_invitation.wait(), ADDRESS_CHECK)

    async def _new_invitation(self) -> links.Invite:
        # The number is random, so that a reply to a link from before a reload fits none of the new ones.
        number, servers = int(fresh()[:5], 16), self.saved.servers
        woke_at, handshake = self._woke_at, Handshake(servers)
        self._handshakes[number] = handshake
        try:
            route = await handshake.offer()
        except NetworkError:
            del self._handshakes[number]
            raise
        if woke_at != self._woke_at:  # Its addresses may be from before.
            self._handshakes.pop(number).close()
            return await self._new_invitation()
        return links.Invite(self.saved.code, number, servers.addresses("stun"), route)

    def _put_on_offer(self, invite: links.Invite) -> None:
        """It takes the spare's place, or that of both, if an address that both hold is gone."""
        if len(self._unsent) >= 2:
            shown, spare = (one.route.hosts for one in self._unsent)
            self._withdraw_invitations(keeping=0 if (shown & spare) - invite.route.hosts else 1)
        self._unsent.append(invite)
        if len(self._handshakes) > MOST_INVITATIONS:
            self._handshakes.pop(next(iter(self._handshakes))).close()
        is_local = self.saved.servers.stun and all(one.kind == "host" for one in invite.route.addresses)
        if self.problem is None or self.problem.text in (NO_STUN_ANSWER, NO_ADDRESS):
            self.problem = Message(NO_STUN_ANSWER) if is_local else None
        self.has_tried.set()
        self.on_change()

    def _withdraw_invitations(self, *, keeping: int) -> None:
        """The one on show may have been sent, and so stays good."""
        for spare in self._unsent[1:]:
            self._handshakes.pop(spare.number).close()
        del self._unsent[keeping:]

    async def _keep_code_open(self) -> None:
        saved, table = self.saved, self.host.table
        try:
            await signalling.prepare()
        except NetworkError as error:
            self._report(error.message)
            return
        self._listener = RoomListener(saved.servers, saved.code, saved.kept.hello.token, self.host)
        silent: set[int] = set()
        while True:
            before, silent = silent, self.host.silent_for(GUEST_QUIET)
            if silent - before - {table.members[HOST_SEAT].number}:  # It may be this device that has moved.
                self._listener.renew()
            is_listed = table.policy.public and table.in_waiting_room and None in table.seats
            listing = Listing(saved.code, table.setup.variant, len(table.members), table.setup.players)
            is_expecting = bool(silent) or table.in_waiting_room
            for channel, binding in self._listener.look(
                listing if is_listed else None, is_expecting=is_expecting
            ):
                self.host.connect(channel, invited=False, binding=binding)
            self._report(self._listener.problem)
            await asyncio.sleep(signalling.LOOK_EVERY)

    async def _play_bots(self) -> None:
        host = self.host
        while True:
            self._stirred.clear()
            if not host.bot_is_due:
                await self._stirred.wait()
                continue
            position, view = host.table.position, host.bot_view()
            seconds = 0 if host.table.is_offering else PAUSES[host.pace()]
            pause = asyncio.ensure_future(asyncio.sleep(max(seconds, BOT_GAP)))
            await matches.fetch(view.variant)
            move = await think(host.table.policy.level, view)
            await pause
            host.play_for_bot(position, move)
