"""Words for the house rules that a table or a score pad plays by.

A game whose option takes values that no list of choices can hold words them itself. Its
`web/games/NAME/option_words.py` has `WORDS`: by an option's name, a function from a value to its words.
"""

from collections.abc import Callable, Container
from contextlib import suppress
from importlib import import_module

from rummy.rules import Rules
from rummy.rules.options import Option, Value
from rummy.rules.registry import FOLDERS
from web.i18n import _


def value_words(variant: str, option: Option, value: Value) -> str:
    """One value of an option, in plain words."""
    if value is None:
        return _("As usual")
    if isinstance(value, str) and (own := _own_words(variant).get(option.name)):
        return own(value)
    return _(option.choices[value]) if value in option.choices else str(value)


def unusual_rules(rules: Rules, but: Container[str] = ()) -> list[str]:
    """Each option that is not at its default, as "label: value"."""
    unusual = rules.changed_options()
    return [
        f"{_(option.label)}: {value_words(rules.name, option, value)}"
        for option in rules.known_options
        if (value := unusual.get(option.name)) is not None and option.name not in but
    ]


def _own_words(variant: str) -> dict[str, Callable[[str], str]]:
    if variant in FOLDERS:  # a score pad may be for a game that we do not have
        with suppress(ModuleNotFoundError):
            return dict(import_module(f"web.games.{FOLDERS[variant]}.option_words").WORDS)
    return {}
