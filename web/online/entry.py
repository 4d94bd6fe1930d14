"""What the page calls for online play."""

import json
from collections.abc import Mapping
from functools import cache

import rummy
from rummy import RummyError
from rummy.messages import N_
from web.app import links as game_links
from web.app.app import App
from web.i18n import say
from web.online.net.servers import Servers
from web.online.protocol.messages import Policy
from web.online.screens import joining, lobby, server_form
from web.online.screens.online_table import OPEN_SEAT, OnlineTable
from web.platform import browser, dom, loader
from web.sharing import entry as sharing
from web.sharing import links
from web.sharing.fields import GameSetup

OPENED_BY = "online.address"
"""The key, in this tab's storage, of the parameters that opened its table."""
FOR_THE_HOST = N_("This is a reply code. It goes into the host's waiting room.")


async def open_lobby(app: App) -> None:
    _attach(app)
    if OnlineTable.current and not OnlineTable.current.connection.is_over:
        OnlineTable.current.room.show()
    else:
        await loader.games()
        lobby.show(app)


async def open_url(app: App, parameters: Mapping[str, str]) -> None:
    """`online=host` opens a waiting room, and a reload goes back to the table that this tab was at."""
    _attach(app)
    await loader.games()
    address, is_host = json.dumps(sorted(parameters.items())), parameters["online"] == "host"
    if browser.url_fragment():
        await sharing.open_link(app, browser.url_fragment())
        return
    key = app.tab.get(OPEN_SEAT) if not is_host or app.tab.get(OPENED_BY) == address else None
    if key and await lobby.resume(app, key):
        return
    if not is_host:
        lobby.show(app)
        return
    try:
        game = game_links.read_link({"game": game_links.variant_of(parameters), **parameters})
        assert game is not None
        app.tab.set(OPENED_BY, address)
        setup = GameSetup.of(rummy.make_rules(game.variant, game.players, game.options))
        await lobby.enter(app, lobby.new_table(app, setup, Policy(game.level), Servers()))
    except RummyError as error:
        sharing.refuse(error)


async def open_invitation(app: App, link: links.ToTable | links.Reply) -> None:
    _attach(app)
    if not isinstance(link, links.Reply):
        joining.by_link(app, link)
    elif OnlineTable.current and (hosting := OnlineTable.current.room.hosting):
        hosting.take_reply(link)
    else:
        raise links.LinkError(FOR_THE_HOST)


@cache
def _attach(app: App) -> None:
    dom.on_action("online-no-server", lambda _button: lobby.host_without_server(app))
    dom.on("submit", ".online-paste", lambda _event, form: _pasted(app, form))


async def _pasted(app: App, form: dom.Element) -> None:
    problem, text = dom.find(".problem", form), dom.find("input", form).value
    problem.textContent = ""
    try:
        code = links.read_code(text)
        if code:
            joining.ask_name(app, code, server_form.for_meeting(app))
        else:
            await sharing.follow(app, text)
    except RummyError as error:
        problem.textContent = say(error.message)
