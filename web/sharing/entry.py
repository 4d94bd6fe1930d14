"""Follows a link, by handing it to the feature that it is for."""

from typing import Protocol

from rummy import RummyError
from web.app.app import App
from web.app.features import OnFirstUse
from web.i18n import _, say
from web.platform import browser, dom, loader
from web.sharing import links
from web.sharing.rule_sets import RuleSet
from web.sharing.turns import Turn
from web.table.model.playback import Playback
from web.widgets import dialogs


class DealLinks(Protocol):
    async def open_challenge(self, app: App, link: links.Challenge) -> None: ...
    async def open_replay(self, app: App, link: links.Replay) -> None: ...


class OnlineLinks(Protocol):
    async def open_invitation(self, app: App, link: links.ToTable | links.Reply) -> None: ...


class RuleLinks(Protocol):
    async def open_rule_set(self, app: App, rule_set: RuleSet) -> None: ...


class TurnLinks(Protocol):
    async def open_turn(self, app: App, turn: Turn) -> None: ...


by_link: TurnLinks = OnFirstUse("web.by_link.entry")
deals: DealLinks = OnFirstUse("web.deals.entry")
house_rules: RuleLinks = OnFirstUse("web.house_rules.entry")
online: OnlineLinks = OnFirstUse("web.online.entry")


async def open_link(app: App, text: str) -> None:
    """Follow the fragment of this page's address. One that is not ours is left alone."""
    if "rummy" not in text[: links.LONGEST_TEXT].lower():
        return
    try:
        await follow(app, text)
    except RummyError as error:
        refuse(error)
        _forget_fragment(app, text)
    else:
        dom.spawn(_forget_once_answered(app, text))


async def follow(app: App, text: str) -> None:
    link = links.read(text)
    await loader.games()
    if isinstance(link, links.Challenge):
        await deals.open_challenge(app, link)
    elif isinstance(link, links.Replay):
        await deals.open_replay(app, link)
    elif isinstance(link, RuleSet):
        await house_rules.open_rule_set(app, link)
    elif isinstance(link, Turn):
        await by_link.open_turn(app, link)
    else:
        await online.open_invitation(app, link)


async def _forget_once_answered(app: App, fragment: str) -> None:
    """A link stays in the address until it is answered, so that a reload does not lose it."""
    if dialog := dom.find("[data-dialog=online-join], [data-dialog=received-rules]"):
        await dialogs.answer(dialog)
    elif isinstance(app.session, Playback):
        await app.table.until_closed(app.session)
    _forget_fragment(app, fragment)


def _forget_fragment(app: App, fragment: str) -> None:
    if browser.url_fragment() == fragment:  # Another link may have taken its place, and not been read yet.
        browser.keep_url_parameters(app.parameters)


def refuse(error: RummyError) -> None:
    dialogs.show("message", _("This link cannot be opened"), text=say(error.message), ok=_("OK"))
