"""Switches the page to a language, fetching its catalogue on first use.

HTML marks its words with `data-t`, `data-t-context` and `data-t-attr`. An element keeps its English in
`data-t` and `data-t-<attribute>`, so it can be translated again.
"""

from web.i18n.words import _, install, language, pgettext
from web.platform import browser, dom, loader

_wanted = "en"


async def use_language(code: str) -> bool:
    """Speak this language. Returns False, and keeps the one in use, if its catalogue cannot be fetched."""
    global _wanted
    _wanted = code
    fetched = True
    try:
        compiled = None if code == "en" else await loader.text(f"web/i18n/compiled/{code}.json")
    except loader.LoadError:
        fetched = False
    else:
        if code == _wanted:  # else the player chose again while this one was on its way
            install(code, compiled)
    dom.root.lang, dom.translate_copy = language(), _translate
    _translate(dom.root)
    return fetched


def moment(time: float) -> str:
    """The date and time of day, for seconds since 1970."""
    formatter = browser.formatter("DateTimeFormat", language(), dateStyle="medium", timeStyle="short")
    return str(formatter.format(time * 1000.0))


def _translate(root: dom.Element) -> None:
    for element in root.querySelectorAll("[data-t]"):
        english = _english(element, "data-t", element.textContent)
        element.textContent = pgettext(element.getAttribute("data-t-context") or "", english)
    for element in root.querySelectorAll("[data-t-attr]"):
        for name in element.getAttribute("data-t-attr").split():
            element.setAttribute(name, _(_english(element, f"data-t-{name}", element.getAttribute(name))))


def _english(element: dom.Element, store: str, shown: str) -> str:
    english: str = element.getAttribute(store) or " ".join(shown.split())
    element.setAttribute(store, english)
    return english
