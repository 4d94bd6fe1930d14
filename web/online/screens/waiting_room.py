"""The waiting room: seats, rules and invitations. During a game it is the list of people."""

from collections.abc import Callable
from functools import partial

import rummy
from web.app import features
from web.data.fields import clean_name
from web.i18n import _, say
from web.i18n.option_words import unusual_rules
from web.online.connection.host_connection import HostConnection
from web.online.connection.table_connection import TableConnection
from web.online.protocol.messages import HOST_SEAT, Person, Presence, State
from web.online.screens import turn_call, wording
from web.online.screens.host_panel import HostPanel
from web.online.screens.lineup import players_of
from web.platform import dom
from web.platform.cached_element import CachedElement
from web.session.bot_players import LEVEL_NAMES
from web.sharing import link_box
from web.sharing.fields import GameSetup
from web.widgets import dialogs


class WaitingRoom:
    def __init__(self, connection: TableConnection, on_left: Callable[[], object], variant: str = "") -> None:
        """`variant` is the game that a link has named, for a guest who has yet to reach the table."""
        self.connection, self._on_left, self._variant = connection, on_left, variant
        self.hosting = connection if isinstance(connection, HostConnection) else None
        self.is_at_table = False
        """Whether a match shows behind the room, or is about to."""
        self._dialog: CachedElement | None = None
        self._panel: HostPanel | None = None
        self._deeds: dict[str, Callable[[], object]] = {}
        self._cut_off: set[int] = set()
        self._came_unasked = False
        dom.on_action("online-room", lambda _button: self.show())
        dom.on_action("online-deed", lambda button: self._deeds[button.dataset.deed]())
        dom.on_action("online-rules", lambda _button: self._show_rules())
        dom.on_action("online-by-link", lambda _button: self._play_by_link())

    @property
    def is_open(self) -> bool:
        return self._dialog is not None

    def show(self) -> None:
        self.close()
        self._came_unasked = False
        dialog = dialogs.show("online-room", _("Waiting room"), wide=bool(self.hosting))
        self._dialog = CachedElement(dialog)
        turn_call.offer_choice(self.connection.app.settings, dialog)
        if self.hosting:
            self._panel = HostPanel(self.hosting, self._dialog)
        self.draw()
        dom.spawn(self._await_closing(self._dialog))

    def close(self) -> None:
        dialog, self._dialog, self._panel = self._dialog, None, None
        if dialog:
            dialogs.close(dialog.element)

    def reopen(self) -> None:
        """Take everyone back to the waiting room."""
        if self.hosting:
            self.hosting.host.arrange(self.hosting.host.table.setup)

    async def ask_to_leave(self) -> bool:
        connection = self.connection
        if connection.guest.state and not connection.is_over:
            for_good = _("Close the table for everyone") if self.hosting else _("Give up my seat")
            text = _("“Play online” brings you back to a table that you have left for now.")
            choice = await dialogs.choose(
                _("Leave the table?"), [_("Leave for now"), for_good], text, harmless=0
            )
            if choice is None:
                return False
            if choice == 1:
                connection.leave()
        elif not (connection.saved.kept.audit or self.hosting):
            connection.leave()
        self._on_left()
        return True

    async def _await_closing(self, dialog: CachedElement) -> None:
        await dialogs.answer(dialog.element)
        if dialog is self._dialog:
            self._dialog = self._panel = None
            # With no table behind it, to close the room is to leave.
            if not self.is_at_table and not await self.ask_to_leave():
                self.show()

    def draw(self) -> None:
        state, dialog = self.connection.guest.state, self._dialog
        if dialog is None:
            return
        is_seated = self.connection.guest.is_seated
        dialog["h2"].text(_("People") if self.is_at_table else _("Waiting room"))
        dialog[".online-status"].text(self._status(state))
        dialog[".online-table"].show(state and is_seated)
        if state:
            dialog[".online-game strong"].text(_(rummy.rules_type(state.setup.variant).title))
            dialog[".online-game .soft"].text(_house_rules(state))
            self._draw_seats(dialog, state)
        has_no_server = self.hosting and self.hosting.lacks_server
        dialog[".online-ways-out"].show(self.connection.problem)
        dialog["[data-action=online-no-server]"].show(has_no_server and self._is_host_alone())
        if self._panel:
            self._panel.draw()
        else:
            self._draw_way_in(dialog)

    def _is_host_alone(self) -> bool:
        return self.hosting is not None and not self.is_at_table and len(self.hosting.host.table.members) == 1

    def _status(self, state: State | None) -> str:
        connection, guest = self.connection, self.connection.guest
        if self.hosting and self.hosting.connecting:
            return _("Connecting…")
        if self._cut_off:
            return _("A guest who lost the connection needs a new link, and gets the same seat back.")
        if guest.is_knocking:
            return _("Waiting for the host to let you in…")
        if state is None or not guest.is_seated:
            is_trying = connection.saved.servers.signal or connection.is_answering or guest.is_connected
            return _("Connecting…") if is_trying and not (connection.reply or connection.problem) else ""
        if state.in_waiting_room and not self.hosting:
            return _("Waiting for the host to deal…")
        return wording.waiting_line(state) or ""

    def _draw_way_in(self, dialog: CachedElement) -> None:
        connection, guest = self.connection, self.connection.guest
        dialog[".problem"].text(say(connection.problem) if connection.problem else "")
        is_cut_off = not (guest.is_connected or connection.is_answering or connection.saved.servers.signal)
        if not dialog.differs("way in", (connection.reply, is_cut_off)):
            return
        way_in = dialog[".online-way-in"].element
        way_in.replaceChildren()
        if connection.reply:
            way_in.append(dom.clone("online-reply"))
            dom.find("p", way_in).after(link_box.make("reply", _("Your reply code"), connection.reply))
            dom.find("[data-action=copy-link]", way_in).focus()
        elif is_cut_off:
            has_seat = connection.saved.kept.audit is not None
            news = _(wording.SEAT_KEPT) if has_seat else _("You have no seat yet, and that link is used up.")
            way_in.append(dom.clone("online-cut-off", news=news))

    def _draw_seats(self, dialog: CachedElement, state: State) -> None:
        knocking = self.hosting.host.knocking if self.hosting else []
        shown = (state.seats, state.policy, state.in_waiting_room, knocking, self.connection.saved.muted)
        if not dialog.differs("seats", shown):
            return
        seats = dialog[".online-seats"].element
        focus = dom.find(":focus", seats)
        self._deeds = {}
        rows = [self._seat_row(state, seat, player) for seat, player in enumerate(state.seats)]
        for number, visitor in enumerate(knocking):
            if self.hosting and visitor.hello:
                row = _row(clean_name(visitor.hello.name), visitor.hello.avatar, _("Wants to join"))
                row.classList.add("knocking")
                self._offer(row, f"admit-{number}", _("Let in"), partial(self.hosting.host.admit, visitor))
                self._offer(row, f"decline-{number}", _("No"), partial(self.hosting.host.decline, visitor))
                rows.insert(number, row)
        seats.replaceChildren(*rows)
        if knocking:
            rows[0].scrollIntoView(dom.js_object(block="nearest"))
        if focus:
            (dom.find(f'[data-deed="{focus.dataset.deed}"]', seats) or seats).focus()

    def _seat_row(self, state: State, seat: int, player: Person | None) -> dom.Element:
        if player is None and state.in_waiting_room:
            return _row(_("Free seat"), None, _("A bot plays if nobody comes."))
        if player is None:
            bot, level = players_of(state)[seat], _(LEVEL_NAMES[state.policy.level])
            return _row(bot.name, bot.avatar, _("Bot: {level}").format(level=level))
        note = _("You") if seat == state.seat else _("Host") if seat == HOST_SEAT else ""
        row = _row(player.name, player.avatar, _(wording.PRESENCES.get(player.presence, "")) or note)
        if self.hosting and player.presence is Presence.AWAY and not state.in_waiting_room:
            self._offer(row, f"cover-{seat}", _("Let a bot play"), partial(self.hosting.host.cover, seat))
        if seat != state.seat:
            label = _("Unmute") if player.number in self.connection.saved.muted else _("Mute")
            self._offer(row, f"mute-{seat}", label, partial(self._toggle_mute, player))
        if self.hosting and seat != state.seat:
            self._offer(row, f"remove-{seat}", _("Remove"), partial(self._remove, player))
        return row

    def _offer(self, row: dom.Element, name: str, label: str, deed: Callable[[], object]) -> None:
        button = dom.clone("online-deed", label=label)
        button.dataset.deed, self._deeds[name] = name, deed
        button.setAttribute("aria-label", f"{label}: {dom.find('strong', row).textContent}")
        button.classList.toggle("primary", name.startswith("admit"))
        dom.find(".row", row).append(button)

    def _toggle_mute(self, player: Person) -> None:
        saved = self.connection.saved
        saved.muted = tuple(set(saved.muted) ^ {player.number})
        self.connection.keep()
        self.draw()

    async def _remove(self, player: Person) -> None:
        title = _("Remove {name}?").format(name=player.name)
        if self.hosting and await dialogs.confirm(title, _("Their seat becomes free."), _("Remove")):
            for seat, member in enumerate(self.hosting.host.table.seats):
                if member and member.number == player.number:
                    self.hosting.host.remove(seat)

    def offer_new_links(self) -> None:
        """With no signalling server a guest cannot come back unless the host invites them again."""
        if self.hosting is None or self.connection.saved.servers.signal:
            return
        before, self._cut_off = self._cut_off, self.hosting.host.cut_off
        if self._cut_off - before and self._dialog is None:
            self.show()
            self._came_unasked = True
        elif before and not self._cut_off and self._came_unasked:
            # It was opened to bring them back, so a bot that stands in is no reason to take it away.
            members, field = self.hosting.host.table.members, dom.find("input:focus")
            is_anyone_out = any(one.presence is not Presence.HERE for one in members)
            if not is_anyone_out and not (field and field.value):
                self.close()

    async def _play_by_link(self) -> None:
        """A new game by this table's rules. The table stays saved, since its link may be out."""
        app, state = self.connection.app, self.connection.guest.state
        variant = self._variant if self._variant in rummy.VARIANTS else app.variant
        setup = state.setup if state else GameSetup(variant, 2, {})
        if self._is_host_alone():
            self._on_left()
        elif not await self.ask_to_leave():
            return
        app.go_home()
        await features.by_link.start(app, *setup, state.policy.level if state else app.settings["level"])

    async def _show_rules(self) -> None:
        if state := self.connection.guest.state:
            await features.rules.open_rules(state.setup.variant, state.setup.rules().options)


def _row(name: str, avatar: str | None, note: str) -> dom.Element:
    row = dom.clone("online-seat", name=name, note=note)
    dom.set_attribute(dom.find(".avatar", row), "data-avatar", avatar)
    return row


def _house_rules(state: State) -> str:
    """Each house rule that is not the usual one, and the timer."""
    parts = unusual_rules(state.setup.rules())
    if state.policy.timer:
        parts.append(_("Seconds for a turn: {seconds}").format(seconds=state.policy.timer))
    return "\n".join(parts)
