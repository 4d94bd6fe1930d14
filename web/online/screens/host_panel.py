"""The host's part of the waiting room: the link, the reply code, the table's settings and Start."""

from collections.abc import Mapping

import rummy
from rummy import RummyError, SetupError
from rummy.rules.options import Value
from web.app import features
from web.app.start import house_rules, rule_words
from web.i18n import _, say
from web.online.connection.host_connection import HostConnection
from web.online.protocol.messages import HOST_SEAT, Policy
from web.online.screens import wording
from web.platform import dom
from web.platform.cached_element import CachedElement
from web.sharing import link_box, links, name_field
from web.sharing.fields import GameSetup
from web.widgets import dialogs


class HostPanel:
    def __init__(self, hosting: HostConnection, dialog: CachedElement) -> None:
        self._hosting, self._dialog = hosting, dialog
        self._host, self._table = hosting.host, hosting.host.table
        self._problem = ""
        by_code = bool(hosting.saved.servers.signal)
        me = self._table.members[HOST_SEAT]

        way_in = dom.clone("online-inviting", code=hosting.saved.code)
        for unused in dom.find_all(".online-by-hand" if by_code else ".online-code", way_in):
            unused.remove()
        self._link = link_box.make(
            "invite", _("Send everybody this link") if by_code else _("1. Send one guest this link")
        )
        dom.find(".online-link-place", way_in).replaceWith(self._link)
        dom.find(".online-private", way_in).hidden = not link_box.is_private_page()
        dialog[".online-way-in"].element.append(way_in)

        settings = dom.clone("online-settings")
        settings.prepend(name_field.make(me.name, me.avatar))
        dialog[".online-seats"].element.after(settings)
        dialog[".online-foot"].element.append(dom.clone("online-start"))
        self._fields = settings.elements
        dom.add_options(
            self._fields.game, [(name, _(rummy.rules_type(name).title)) for name in rummy.VARIANTS]
        )

        dom.on_action("online-start", lambda _button: self._host.start())
        dom.on_action("online-house-rules", lambda _button: self._edit_rules())
        dom.on_action("online-another", lambda _button: self._another())
        on_change = dom.listen(settings, "change", lambda event: self._changed(event.target))
        dialogs.while_open(dialog.element, on_change, dom.on_submit(settings, self._introduce))
        if not by_code:
            dialogs.while_open(dialog.element, dom.on_submit(dom.find("form", way_in), self._take_reply))

    def draw(self) -> None:
        dialog, hosting, table = self._dialog, self._hosting, self._table
        link, sentence = hosting.link, wording.inviting(table.members[HOST_SEAT].name, table.setup.variant)
        if dialog.differs("link", (link, sentence)):
            link_box.set_link(self._link, link_box.address_of(link) if link else "", sentence)
        dialog[".problem"].text(self._problem or (say(hosting.problem) if hosting.problem else ""))
        dialog[".online-way-in"].show(link or table.has_room or hosting.host.cut_off)
        dialog["#start"].show(table.in_waiting_room)
        dialog["#start"].flag("disabled", hosting.connecting)
        dialog[".online-setup"].show(table.in_waiting_room)
        dialog[".online-listing"].show(table.in_waiting_room and hosting.saved.servers.has_lobby)
        dialog[".online-undo"].show(not table.policy.public)
        if dialog.differs("settings", (table.setup, table.policy, len(table.members))):
            self._fill()

    def _fill(self) -> None:
        fields, table = self._fields, self._table
        for option in fields.game.options:
            option.disabled = len(table.members) > rummy.rules_type(option.value).player_counts[-1]
        allowed = rummy.rules_type(table.setup.variant).player_counts
        counts = [count for count in allowed if count >= len(table.members)]
        fields.seats.replaceChildren(*[dom.make("option", text=str(count)) for count in counts])
        fields.game.value, fields.seats.value = table.setup.variant, str(table.setup.players)
        fields.level.value, fields.timer.value = table.policy.level, str(table.policy.timer)
        fields.cover.checked, fields.public.checked = table.policy.stand_in, table.policy.public
        fields.undo.checked = table.policy.undo

    def _take_reply(self) -> None:
        field = dom.find("#reply")
        try:
            self._hosting.take_reply(links.read(field.value))
            field.value = self._problem = ""
        except RummyError as error:
            self._problem = say(error.message)
            field.select()
        self._hosting.on_change()

    def _another(self) -> None:
        self._hosting.next_invitation()
        self.draw()

    def _introduce(self) -> None:
        name, avatar = name_field.read(self._hosting.app, self._dialog.element)
        self._host.introduce_host(name or _("Host"), avatar)

    def _changed(self, control: dom.Element) -> None:
        fields, setup = self._fields, self._table.setup
        if control.closest(".name-field"):
            self._introduce()
        elif control.name == "game":
            kind = rummy.rules_type(fields.game.value)
            options = house_rules.remembered(self._hosting.app.settings, kind)
            self._arrange(kind.name, min(setup.players, kind.player_counts[-1]), options)
        elif control.name == "seats":
            self._arrange(setup.variant, int(fields.seats.value), setup.options)
        else:
            timer, is_public = int(fields.timer.value), fields.public.checked
            undo = fields.undo.checked and not is_public
            self._host.set_policy(Policy(fields.level.value, timer, fields.cover.checked, is_public, undo))

    async def _edit_rules(self) -> None:
        settings, kind = self._hosting.app.settings, rummy.rules_type(self._table.setup.variant)
        before = house_rules.remembered(settings, kind)
        await features.house_rules.edit(self._hosting.app, kind, self._table.setup.players)
        if (options := house_rules.remembered(settings, kind)) != before:
            self._arrange(kind.name, self._table.setup.players, options)

    def _arrange(self, variant: str, players: int, options: Mapping[str, Value]) -> None:
        try:
            rules = rule_words.make_rules(
                rummy.rules_type(variant), max(players, len(self._table.members)), options
            )
            self._host.arrange(GameSetup(variant, rules.players, options))
            self._problem = ""
        except SetupError as error:
            self._problem = say(error.message)
            self._fill()
        self.draw()
