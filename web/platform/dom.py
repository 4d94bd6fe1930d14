"""Finds, makes and listens to elements, through PyScript.

The document has one listener for each kind of event, for the life of the page. Handlers register here by
selector, since PyScript's `when` binds only the elements that are there at the time, and cards come and go.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import partial
from typing import Any

import pyscript
from pyscript import document, ffi, web, when

Element = Any
"""The browser's own. One that `pyscript.web` has wrapped cannot be handed to the browser's functions."""
Event = Any
Handler = Callable[[Event, Element], object]

window: Any = pyscript.window
root: Element = document.documentElement
body: Element = document.body
translate_copy: Callable[[Element], None] | None = None
"""Templates are in English. Whoever changes the page's language sets this."""
on_error: Callable[[Exception], None] | None = None
"""Hears of every error that escapes a handler or a task."""

_handlers: dict[str, list[tuple[str, Handler]]] = {}
_actions: dict[str, Callable[[Element], object]] = {}
_tasks: set[asyncio.Task[None]] = set()


def find(selector: str, within: Element = document) -> Element:
    """The first match, or None. The `find` of `pyscript.web` would seek and wrap them all."""
    return within.querySelector(selector) or None


def find_all(selector: str, within: Element = document) -> list[Element]:
    return list(within.querySelectorAll(selector))


def element_at(x: float, y: float) -> Element:
    return document.elementFromPoint(x, y) or None


def make(tag: str, **properties: object) -> Element:
    """A new element. Its text goes in `textContent`: `pyscript.web` would read a plain child as HTML."""
    return getattr(web, tag)(**properties)._dom_element


def add_options(select: Element, choices: Iterable[tuple[object, str]]) -> None:
    """Each choice is a value and its words."""
    select.append(*[make("option", value=str(value), text=words) for value, words in choices])


def content_of(template: str) -> Element:
    """A translated copy of all that a template holds."""
    fragment = document.importNode(web.page[template].content, True)
    if translate_copy:
        translate_copy(fragment)
    return fragment


def clone(template: str, **texts: str) -> Element:
    """A translated copy of a template's element, with each text put into its `data-slot`."""
    fragment = content_of(template)
    element = fragment.firstElementChild
    for slot, text in texts.items():
        fragment.querySelector(f'[data-slot="{slot}"]').textContent = text
    return element


def set_attribute(element: Element, name: str, value: str | None) -> None:
    """Set an attribute, or remove it for None."""
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def focused() -> Element:
    """The element that has the focus, or None when it has fallen to the page."""
    element = document.activeElement
    return element if element and element != body else None


def has_focus() -> bool:
    """Whether keys go to this page. One in a frame must not pull the focus from its host."""
    return bool(document.hasFocus())


def js_object(**fields: object) -> Any:
    """A plain JavaScript object, as browser functions take their options."""
    return ffi.to_js(fields)


def on(kind: str, selector: str, handler: Handler) -> Callable[[], None]:
    """Call `handler(event, element)` for events at or inside `selector`. Returns the way to stop."""
    if kind not in _handlers:
        _handlers[kind] = []
        # Capturing also catches the events that do not bubble, such as a dialog's "close".
        listen(document, kind, partial(_dispatch, kind), capture=True)
    entry = (selector, handler)
    _handlers[kind].append(entry)
    return lambda: _handlers[kind].remove(entry)


def on_action(name: str, handler: Callable[[Element], object]) -> None:
    """Call `handler(element)` when a `data-action="name"` is clicked. A later call replaces the handler."""
    if not _actions:
        on("click", "[data-action]", _act)
    _actions[name] = handler


def listen(
    target: Any, kind: str, handler: Callable[[Event], object], *, capture: bool = False
) -> Callable[[], None]:
    """Listen to one target, such as the window. Returns the function that releases the listener."""
    # `when` cannot unbind, but a signal can. The browser's next collection then frees the handler.
    controller = window.AbortController.new()
    when(kind, [target], capture=capture, signal=controller.signal)(lambda event: guard(handler, event))
    return lambda: controller.abort()


def on_submit(form: Element, handler: Callable[[], object]) -> Callable[[], None]:
    return listen(form, "submit", lambda _event: handler())


def callback(handler: Callable[..., object]) -> Any:
    """A guarded handler that JavaScript may keep, until its `destroy` is called."""
    return ffi.create_proxy(partial(guard, handler))


def watch_sizes(elements: Iterable[Element], handler: Callable[[], object]) -> None:
    """Call `handler` whenever any of the elements changes size, for the life of the page."""

    def resized(_entries: object, _observer: object) -> None:
        # A handler that resized anything from inside the observer would make the browser report an error.
        asyncio.get_event_loop().call_soon(guard, handler)

    observer = window.ResizeObserver.new(ffi.create_proxy(resized))
    for element in elements:
        observer.observe(element)


def guard(function: Callable[..., object], *arguments: object) -> None:
    """Call a plain or async function; what it raises goes to the unexpected-error screen."""
    try:
        outcome = function(*arguments)
    except Exception as error:
        _report(error)
    else:
        if isinstance(outcome, Coroutine):
            spawn(outcome)


def spawn(work: Awaitable[object]) -> asyncio.Task[None]:
    """Run a coroutine in the background; what it raises goes to the unexpected-error screen."""

    async def guarded() -> None:
        try:
            await work
        except Exception as error:
            _report(error)

    def forget(task: asyncio.Task[None]) -> None:
        _tasks.discard(task)
        if isinstance(work, Coroutine):
            work.close()  # a task cancelled before its first step never awaited it

    task = asyncio.ensure_future(guarded())
    _tasks.add(task)
    task.add_done_callback(forget)
    return task


def _report(error: Exception) -> None:
    if on_error is None:
        raise error
    on_error(error)


def _dispatch(kind: str, event: Event) -> None:
    closest = getattr(event.target, "closest", None)  # the document itself has none
    if closest is None:
        return
    matches = [(handler, closest(selector)) for selector, handler in _handlers[kind]]
    for handler, element in matches:
        if element:
            guard(handler, event, element)


def _act(event: Event, element: Element) -> object:
    handler = _actions.get(element.dataset.action)
    if handler is None:
        return None
    event.preventDefault()
    return handler(element)
