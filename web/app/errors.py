"""Meets an unexpected error with a way to carry on from the last move, and a report to copy."""

import contextlib
import traceback

from web.app.app import App
from web.i18n import _
from web.platform import browser, dom, loader
from web.session.local import LocalSession
from web.widgets import dialogs, notices


def attach(app: App) -> None:
    dom.on_error = lambda error: _meet(app, error)
    dom.on_action("copy-report", _copy)
    dom.on_action("carry-on", lambda _button: _carry_on(app))


def _meet(app: App, error: Exception) -> None:
    if isinstance(error, loader.LoadError):
        text = _("The file {name} could not be loaded. Check your connection or blocker, and try again.")
        notices.notify(text.format(name=str(error)), stay=True)
        return
    trace = "".join(traceback.format_exception(error))
    dom.window.console.error(trace)
    if dom.find('dialog[data-dialog="unexpected"]'):
        return
    record = ""
    with contextlib.suppress(Exception):  # the session may be what is broken
        record = app.session.report() if app.session else ""
    about = f"Rummy {loader.site()['version']}\n{dom.window.navigator.userAgent}"
    dialog = dialogs.show("unexpected", _("Something went wrong"))
    dom.find("textarea", dialog).value = f"{about}\n\n{trace}\n{record}"


async def _copy(button: dom.Element) -> None:
    dialog = button.closest("dialog")
    report = dom.find("textarea", dialog)
    report.select()
    outcome = _("Copied.") if await browser.copy_text(report.value) else _("Copy the selected text.")
    dom.find("[role=status]", dialog).textContent = outcome


async def _carry_on(app: App) -> None:
    """A reload rebuilds all from the save. A game that has no save is drawn afresh from memory."""
    session = app.session
    if isinstance(session, LocalSession) and not (session.slot and app.storage.retry()):
        await app.open_table(session)
    else:
        dom.window.location.reload()
