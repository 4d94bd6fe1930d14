"""Looks messages up in the catalogue of the language in use. English is the source, and has none."""

import json
from collections.abc import Callable

from rummy.messages import Message

CONTEXT_MARK = "\x04"


class Catalogue:
    """One language's translations, from the JSON that `tools/catalogues.py` compiles."""

    def __init__(self, code: str, compiled: str | None = None) -> None:
        self.code = code
        self.messages: dict[str, str] = {}
        self.plurals: dict[str, list[str]] = {}
        self.plural_form: Callable[[int], int] = bool
        if compiled is not None:
            from gettext import c2py  # imported late, so that an English page never pays for it

            content = json.loads(compiled)
            self.messages = content["messages"]
            self.plurals = content["plurals"]
            self.plural_form = c2py(content["plural_rule"])


_catalogue = Catalogue("en")


def install(code: str, compiled: str | None = None) -> None:
    """Speak this language from now on."""
    global _catalogue
    _catalogue = Catalogue(code, compiled)


def language() -> str:
    """The code of the language in use."""
    return _catalogue.code


def _(text: str) -> str:
    """The translation of an English message, or the English where the catalogue lacks it."""
    return _catalogue.messages.get(text, text)


def pgettext(context: str, text: str) -> str:
    """The same, for English that has more than one meaning. The context tells a translator which."""
    return _catalogue.messages.get(in_context(context, text), text)


def in_context(context: str | None, text: str) -> str:
    """A message's key in a compiled catalogue, as gettext joins it."""
    return f"{context}{CONTEXT_MARK}{text}" if context else text


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that the language uses for `count` things."""
    size = abs(count)  # scores can be negative, and "-1 point" is singular
    if forms := _catalogue.plurals.get(singular):
        return forms[_catalogue.plural_form(size)]
    return singular if size == 1 else plural


def say(message: Message, **more: str | int) -> str:
    """A message of the engine in the player's language. `more` fills what only the table knows: a name."""
    return message.render(_, **more)
