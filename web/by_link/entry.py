"""What the page calls for games by link."""

from collections.abc import Mapping

import rummy
from rummy import RummyError
from rummy.messages import N_, quote
from rummy.rules.options import Value, describe_range, whole_number
from web.app import links as game_links
from web.app import matches
from web.app.app import App
from web.by_link import merging, seats
from web.by_link.match import LinkMatch
from web.by_link.saves import LinkSaveStore
from web.by_link.screens import game_list, link_table, new_game
from web.data.errors import DamagedDataError
from web.i18n import _, say
from web.platform import browser
from web.sharing import entry as sharing
from web.sharing.fields import GameSetup
from web.sharing.links import LinkError
from web.sharing.turns import Turn
from web.widgets import dialogs

WRONG_PEOPLE = N_("This game by link cannot be played by {people} people. People allowed: {allowed}.")


async def start(app: App, variant: str, players: int, options: Mapping[str, Value], level: str) -> None:
    await matches.fetch(variant)
    new_game.ask(app, GameSetup(variant, players, options), min(players, seats.PEOPLE[-1]), level)


async def open_url(app: App, parameters: Mapping[str, str]) -> None:
    """`online=link` starts a game. The address then names it as `table`, so that a reload goes back to it."""
    if fragment := browser.url_fragment():
        await sharing.open_link(app, fragment)
        if app.session or dialogs.is_open():
            return
    if game_id := parameters.get(link_table.PARAMETER):
        await link_table.reopen(app, game_id)
        return
    try:
        await _start_from(app, parameters)
    except RummyError as error:
        sharing.refuse(error)


async def open_turn(app: App, turn: Turn) -> None:
    link, store = LinkMatch.received(turn), LinkSaveStore(app.storage)
    await matches.fetch(link.rules.name)
    if not await app.may_leave():
        return
    try:
        merged = _receive(store, link)
    except merging.SharedSeatError as error:
        if not await _follows_instead(error):
            return
        merged = merging.follow_instead(store, link)
    except merging.RewriteError as error:
        advice = _(
            "Your game is as it was. Ask for a link that goes on from it. "
            "If you all agree on this link instead, delete the game on the start screen first."
        )
        dialogs.show(
            "message", _("This link cannot be opened"), text=f"{say(error.message)} {advice}", ok=_("OK")
        )
        return
    await link_table.show(app, *merged)


async def list_games(app: App) -> None:
    await game_list.draw(app)


async def _start_from(app: App, parameters: Mapping[str, str]) -> None:
    variant = game_links.variant_of(parameters)
    await matches.fetch(variant)
    game = game_links.read_link({"game": variant, **parameters})
    assert game is not None
    allowed = range(seats.PEOPLE[0], min(game.players, seats.PEOPLE[-1]) + 1)
    people = whole_number(parameters.get("people", allowed[-1]))
    if people is None or people not in allowed:
        raise LinkError(WRONG_PEOPLE, people=quote(parameters["people"]), allowed=describe_range(allowed))
    options = rummy.make_rules(game.variant, game.players, game.options).changed_options()
    new_game.ask(app, GameSetup(game.variant, game.players, options), people, game.level, game.seed)


def _receive(store: LinkSaveStore, link: LinkMatch) -> merging.Merged:
    try:
        return merging.receive(store, link)
    except DamagedDataError as error:  # The stored game has been set aside, and the link takes its place.
        matches.tell_of_trouble(error)
        return merging.receive(store, link)


async def _follows_instead(error: merging.SharedSeatError) -> bool:
    advice = _(
        "Only one of the two games can go on. Agree which, and tell the others what cards you have seen."
    )
    title, text = _("This link cannot be opened"), f"{say(error.message)} {advice}"
    return await dialogs.confirm(title, text, _("Go on from this link instead"))
