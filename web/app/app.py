"""The page as a feature sees it: storage, settings, the table, and news of what happens there."""

from collections.abc import Awaitable, Callable

from rummy.rules.registry import FOLDERS
from web.app import links
from web.data.fields import clean_name
from web.data.settings import Settings
from web.platform import browser, dom, loader
from web.platform.topic import Topic
from web.session.local import LocalSession
from web.session.session import Player, Session
from web.table.model.controls import GameControls
from web.table.model.default_controls import DefaultControls
from web.table.table import Table
from web.widgets import dialogs, presses

OPEN_SLOT = "open"
"""The key, in this tab's storage, of the match that a reload goes back to."""


class App:
    def __init__(self) -> None:
        self.storage = browser.open_storage("localStorage")
        self.tab = browser.open_storage("sessionStorage")
        """Storage of this tab alone, which lasts through a reload."""
        self.settings = Settings(self.storage)
        self.parameters = browser.url_parameters()
        self.keeps_history = True
        self.link_slot = ""
        """The slot of the game that this page's address names."""
        self.may_leave_room: Callable[[], Awaitable[bool]] | None = None
        """Asked in the place of a session, while the player is at a table that may have none yet."""
        self.way_back: Callable[[], object] | None = None
        """Where Back leads from the session that shows, if not to the start screen."""
        self.table = Table(self.settings)
        self.table_opening = Topic[()]()
        self.table_opened = Topic[Session]()
        self.went_home = Topic[()]()
        self.settings_changed = Topic[()]()
        self.storage_changed = Topic[()]()
        """Not by this tab's play."""
        self.imported = Topic[()]()
        """An export has been added to the storage."""
        dom.listen(dom.window, "storage", self._other_tab_wrote)

    @property
    def is_embedded(self) -> bool:
        return "embed" in self.parameters

    @property
    def session(self) -> Session | None:
        return self.table.session if self.table.is_open else None

    @property
    def variant(self) -> str:
        """The game at the table, or else the one chosen on the start screen."""
        return self.session.view.variant if self.session else str(dom.find("#start-form").elements.game.value)

    def me(self) -> Player:
        return Player(clean_name(self.settings.get("name", "")), self.settings["avatar"])

    async def may_leave(self) -> bool:
        """A session that would lose something asks the player first."""
        ask = self.may_leave_room or (self.table.sessions[0].may_leave if self.session else None)
        return ask is None or await ask()

    async def open_table(self, session: Session, over: Session | None = None) -> None:
        """Show a session at the table. It takes the place of whatever is there, but for what it is `over`."""
        controls = await _controls_of(session.view.variant)
        had_focus = dom.focused() is not None
        dialogs.close_all()
        dom.root.dataset.screen = "table"
        self.table_opening.emit()
        self.way_back = None
        self.table.open(session, controls, over)
        presses.renew(dom.find("#table"))
        if had_focus and not dom.find("#table :focus"):
            self.table.scene.bar.main.focus()
        self.table_opened.emit(session)

    async def leave_table(self) -> None:
        """Go to the start screen at the player's wish."""
        if await self.may_leave():
            self.go_home()

    def go_home(self) -> None:
        """Leave the table for the start screen. A game in progress stays saved."""
        dialogs.close_all()
        self.forget_match()
        self.way_back = None
        self.table.close()
        if not self.is_embedded:
            self.forget_link()
        self.went_home.emit()

    def forget_link(self) -> None:
        """Take the game out of the address, so that a reload does not go back to it."""
        self.parameters = {name: value for name, value in self.parameters.items() if name in links.LOOKS}
        browser.keep_url_parameters(self.parameters)
        self.link_slot = ""

    def forget_match(self) -> None:
        """A reload no longer goes back to the match at the table. If that is over, its save goes."""
        self.tab.remove(OPEN_SLOT)
        for session in self.table.sessions:
            if isinstance(session, LocalSession) and session.slot and session.game.is_over:
                session.slot.remove()

    def _other_tab_wrote(self, _event: dom.Event) -> None:
        self.settings.reload()
        self.storage_changed.emit()


async def _controls_of(variant: str) -> GameControls:
    """A game's own controls, if it has any."""
    module = f"web.games.{FOLDERS[variant]}.controls"
    await loader.games([variant])
    return (await loader.load(module)).CONTROLS() if loader.has(module) else DefaultControls()
