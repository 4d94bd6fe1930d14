"""A guest's way in, by link or by room code: who invites them to what, and their name."""

from rummy.messages import N_
from web.app.app import App
from web.data.codec import LONGEST_STRING
from web.i18n import _
from web.online import saves
from web.online.net.servers import Servers
from web.online.protocol.guest import GuestState
from web.online.protocol.messages import HOST_SEAT, Hello
from web.online.protocol.shares import fresh
from web.online.saves import SavedSeat
from web.online.screens import server_form, wording
from web.online.screens.online_table import OPEN_SEAT, OnlineTable
from web.platform import dom
from web.sharing import links, name_field
from web.widgets import dialogs

OWN_TABLE = N_("This is your own table's link. Send it to a guest.")


def by_link(app: App, link: links.ToTable) -> None:
    """The link chooses the signalling and STUN servers. A TURN server is the guest's own affair."""
    table, place = OnlineTable.current, link.room if isinstance(link, links.SecretLink) else link
    if table and table.room.hosting and table.connection.saved.code == place.table:
        raise links.LinkError(OWN_TABLE)
    own, stun = server_form.chosen(app).completed(), " ".join(place.stun)[:LONGEST_STRING]
    if isinstance(place, links.RoomLink):
        ask_name(app, place.table, own._replace(signal=place.signal, stun=stun or own.stun), link)
    else:
        ask_name(app, place.table, own._replace(signal="", stun=stun), link)


def ask_name(
    app: App, code: str, servers: Servers, link: links.ToTable | None = None, *, is_public: bool = False
) -> None:
    """Nothing is contacted until the player has read who will see their address, and has pressed Join."""
    servers.rtc_configuration()
    if lobby := dom.find("[data-dialog=online-lobby]"):  # It has a field for the name too.
        name_field.read(app, lobby)
        dialogs.close(lobby)
    dialog = dialogs.show(
        "online-join",
        _("Join a table"),
        inviting=wording.inviting(link.host, link.variant) if isinstance(link, links.SecretLink) else "",
        privacy=wording.privacy(servers),
        hosts=wording.who_sees(servers.hosts()),
    )
    form, known = dom.find("form", dialog), _own_seats(app, code)
    dom.find("details", form).hidden = not servers.hosts()
    own_name = known[0].kept.hello.name if known else app.me().name
    dom.find(".problem", form).before(name_field.make(own_name, app.me().avatar))
    dom.find("#name", form).focus()

    async def join() -> None:
        name, avatar = name_field.read(app, form)
        if not name:
            dom.find(".problem", form).textContent = _("Enter a name.")
            return
        current = OnlineTable.current
        if current and current.connection.saved.code != code and not await app.may_leave():
            return
        if isinstance(link, links.SecretLink) and (own_table := _own_table(app, code, name)):
            OnlineTable(app, own_table)
            return
        same = (one for one in _own_seats(app, code) if one.kept.hello.name.casefold() == name.casefold())
        saved = next(same, None) or SavedSeat(code, servers, GuestState(Hello(fresh(), name, avatar)))
        saved.servers, saved.is_public = servers, saved.is_public or is_public
        _sit_down(app, saved, link)

    dialogs.while_open(dialog, dom.on_submit(form, join))


def _sit_down(app: App, saved: SavedSeat, link: links.ToTable | None) -> None:
    if isinstance(link, links.SecretLink) and saved.kept.key != saved.kept.hello.token:
        saved.kept.key = link.secret
    table = OnlineTable(app, saved, link.variant if isinstance(link, links.SecretLink) else "")
    if isinstance(link, links.Invite):
        table.connection.answer(link)
        table.refresh()


def _own_seats(app: App, code: str) -> list[SavedSeat]:
    """This browser's seats at a table, this tab's first. The same name gets the same seat back."""
    saved_seats = [saved for saved in saves.saved_seats(app.storage, code) if saved.table is None]
    return sorted(saved_seats, key=lambda saved: saved.key != app.tab.get(OPEN_SEAT))


def _own_table(app: App, code: str, name: str) -> SavedSeat | None:
    """A host whose phone has closed the tab finds the way back in the family's chat, like everyone else."""
    hosted = saves.saved_seats(app.storage, code)
    return next((one for one in hosted if one.table and one.table.members[HOST_SEAT].name == name), None)
