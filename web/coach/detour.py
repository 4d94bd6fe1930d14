"""Puts a lesson, a review or practice on the table. The game that was there waits, and then comes back."""

from collections.abc import Callable
from functools import cache, partial
from typing import Protocol, runtime_checkable

from web.app import matches
from web.app.app import App
from web.platform import dom
from web.session.local import LocalSession
from web.session.session import Session


@runtime_checkable
class Detour(Protocol):
    """A session that the player leaves by a button of its own, or by Back."""

    on_done: Callable[[], object]


async def set_out(app: App, session: Session, *, on_top: bool = False) -> None:
    """Show a `Detour`. It takes the place of any other, unless it goes `on_top`."""
    _attach(app)
    await matches.fetch(session.view.variant)
    waiting = [one for one in app.table.sessions if on_top or not isinstance(one, Detour)]
    if app.session:
        app.session.cover()  # the device may be in other hands by the time this is over
    await app.open_table(session, over=waiting[-1] if waiting else None)


async def come_back(app: App) -> None:
    """End the detour that shows."""
    if not isinstance(app.session, Detour):
        return
    *waiting, _shown = app.table.sessions
    if not waiting:
        app.go_home()
    elif isinstance(waiting[-1], LocalSession):
        await matches.show(app, waiting[-1])
    else:
        await app.open_table(waiting[-1])


@cache
def _attach(app: App) -> None:
    app.table_opened.subscribe(partial(_offer_way_back, app))
    dom.on_action("coach-leave", lambda _button: app.way_back and app.way_back())


def _offer_way_back(app: App, session: Session) -> None:
    if isinstance(session, Detour):
        app.way_back = lambda: session.on_done()
        leave = dom.clone("coach-leave-button")
        leave.dataset.kind = session.kind
        dom.find("#table-tools").append(leave)
