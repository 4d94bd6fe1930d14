"""The settings for signalling, STUN and TURN servers."""

from web.app.app import App
from web.data.codec import Text, fitting_fields
from web.i18n import _, say
from web.online.net.servers import PUBLIC_SIGNAL, PUBLIC_STUN, ServerError, Servers
from web.online.screens import wording
from web.platform import dom, loader
from web.widgets import dialogs

SETTING = "servers"
PUBLIC = Servers(PUBLIC_SIGNAL, PUBLIC_STUN)


def chosen(app: App) -> Servers:
    """The player's own servers. Where they name no signalling server, the build's, if it has one."""
    servers = _stored(app)
    return servers._replace(signal=servers.signal or loader.site()["signal"] or "")


def for_meeting(app: App) -> Servers:
    """For a table with one link or a room code. The public servers stand in where none is named."""
    servers = chosen(app)
    return (
        servers
        if servers.signal
        else servers._replace(signal=PUBLIC.signal, stun=servers.stun or PUBLIC.stun)
    )


def for_swapping(app: App) -> Servers:
    """For invitations that people carry across the internet themselves."""
    servers = chosen(app).completed()._replace(signal="")
    return servers if servers.stun or servers.turn else servers._replace(stun=PUBLIC.stun)


async def edit(app: App) -> None:
    dialog = dialogs.show("online-servers", _("Servers"), public=wording.who_sees(PUBLIC.hosts()))
    form = dom.find("form", dialog)
    form.elements.signal.placeholder = loader.site()["signal"] or "wss://lobby.example.org"

    def fill(servers: Servers) -> None:
        for name, value in servers._asdict().items():
            setattr(form.elements.namedItem(name), "checked" if isinstance(value, bool) else "value", value)

    def save(servers: Servers) -> None:
        try:
            servers.rtc_configuration()
        except ServerError as error:
            dom.find(".problem", form).textContent = say(error.message)
        else:
            app.settings.set(SETTING, servers._asdict())
            dialogs.close(dialog)

    def typed() -> Servers:
        texts = [str(form.elements.namedItem(name).value).strip() for name in Servers._fields[:-1]]
        printable = ["".join(filter(str.isprintable, text)) for text in texts]
        return Servers._make([*printable, form.elements.relay_only.checked])

    fill(_stored(app))
    dom.on_action(
        "online-public-servers",
        lambda _button: save(typed()._replace(signal=PUBLIC.signal, stun=PUBLIC.stun)),
    )
    dom.on_action("online-no-servers", lambda _button: fill(Servers()))
    dialogs.while_open(dialog, dom.on_submit(form, lambda: save(typed())))
    await dialogs.answer(dialog)


def _stored(app: App) -> Servers:
    kinds = dict.fromkeys(Servers._fields, Text) | {"relay_only": bool}
    return Servers(**fitting_fields(kinds, app.settings.get(SETTING, {})))
