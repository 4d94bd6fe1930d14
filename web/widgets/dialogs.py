"""Opens modal dialogs from templates, and asks the player to choose."""

import asyncio
from collections.abc import Callable, Sequence

from web.i18n import _
from web.platform import dom
from web.platform.topic import Topic
from web.widgets import notices, presses

_answers: dict[str, asyncio.Future[str]] = {}
_releases: dict[str, list[Callable[[], None]]] = {}
shown = Topic[()]()


def attach() -> None:
    dom.on("close", "dialog[data-dialog]", _closed)
    dom.on("click", "dialog[data-dialog]", _close_on_backdrop)
    dom.on("submit", "form:not([method=dialog])", lambda event, _form: event.preventDefault())  # none is sent
    dom.on_action("close", lambda button: close(button.closest("dialog"), button.getAttribute("value") or ""))


def show(template: str, title: str, *, wide: bool = False, **texts: str) -> dom.Element:
    """Open a template's content in a dialog with a title and a close button. Closing removes it."""
    if earlier := dom.find(f'dialog[data-dialog="{template}"]'):
        close(earlier)
    dialog = dom.clone("dialog-frame", title=title)
    dialog.dataset.dialog = template
    dialog.classList.toggle("wide", wide)
    dom.find("h2", dialog).id = f"{template}-title"
    dialog.setAttribute("aria-labelledby", f"{template}-title")
    dom.find(".dialog-body", dialog).append(dom.clone(template, **texts))
    dom.body.append(dialog)
    _answers[template] = asyncio.get_event_loop().create_future()
    _open(dialog)
    return dialog


def _open(dialog: dom.Element) -> None:
    dialog.showModal()
    presses.renew(dialog)
    notices.move_to(dialog)
    shown.emit()


def put_aside() -> list[dom.Element]:
    """Hide the open dialogs as they are, unanswered. Each is later brought back, or closed."""
    hidden = stack()
    for dialog in reversed(hidden):
        dialog.toggleAttribute("data-aside", True)
        dialog.close()
    notices.move_to(None)
    return hidden


def bring_back(dialog: dom.Element) -> None:
    """Unless it was closed meanwhile."""
    if dialog.isConnected:
        dialog.removeAttribute("data-aside")
        _open(dialog)


def aside() -> list[dom.Element]:
    return dom.find_all("dialog[data-aside]")


def stack() -> list[dom.Element]:
    """The dialogs that are open, with the top one last."""
    return dom.find_all("dialog[data-dialog][open]")


async def answer(dialog: dom.Element) -> str:
    """Wait until the dialog closes. Returns the `value` of the button that closed it, or ""."""
    return await _answers[dialog.dataset.dialog] if dialog.isConnected else str(dialog.returnValue)


def while_open(dialog: dom.Element, *releases: Callable[[], None]) -> None:
    """Release these listeners of an open dialog once it closes."""
    _releases.setdefault(dialog.dataset.dialog, []).extend(releases)


def close(dialog: dom.Element, value: str = "") -> None:
    dialog.close(value)
    _forget(dialog)


def close_all() -> None:
    for dialog in reversed(dom.find_all("dialog[data-dialog]:not([data-aside])")):
        close(dialog)


def is_open() -> bool:
    return dom.find("dialog[open]") is not None


async def choose(
    title: str, labels: Sequence[str], text: str = "", *, harmless: int | None = None
) -> int | None:
    """Offer one button for each label. Returns the index of the choice, or None for Cancel.

    The focus starts on Cancel, unless `harmless` names a choice that a stray Enter may make.
    """
    dialog = show("choice", title, text=text)
    buttons = [dom.clone("choice-button", label=label) for label in labels]
    for index, button in enumerate(buttons):
        button.value = str(index)
    cancel = dom.find(".choices button", dialog)
    cancel.before(*buttons)
    (cancel if harmless is None else buttons[harmless]).focus(dom.js_object(preventScroll=True))
    value = await answer(dialog)
    return int(value) if value else None


async def confirm(title: str, text: str, yes: str) -> bool:
    return await choose(title, [yes], text) is not None


async def tell(title: str, text: str) -> None:
    await answer(show("message", title, text=text, ok=_("OK")))


def _closed(_event: dom.Event, dialog: dom.Element) -> None:
    if not dialog.matches("[open], [data-aside]"):
        _forget(dialog)


def _forget(dialog: dom.Element) -> None:
    if dialog.isConnected:
        notices.move_to(next((other for other in reversed(stack()) if other != dialog), None))
        dialog.remove()
        for release in _releases.pop(dialog.dataset.dialog, ()):
            release()
        waiting = _answers.pop(dialog.dataset.dialog)
        if not waiting.done():
            waiting.set_result(dialog.returnValue)


def _close_on_backdrop(event: dom.Event, dialog: dom.Element) -> None:
    # The dialog's children fill it, so a click on the dialog itself is a click on the backdrop.
    if event.target == dialog and not dom.find("form, [data-sticky]", dialog):
        close(dialog)
