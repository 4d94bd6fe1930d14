"""The control for one option: a list, a number, or an editor of the game's own.

A game gives an option its own with `web/games/NAME/editors/OPTION.py`, whose `make` is an `Editor`.
"""

from collections.abc import Callable

from rummy.rules import Rules
from rummy.rules.options import Option, Value, whole_number
from rummy.rules.registry import FOLDERS
from web.app.start import rule_words
from web.i18n import _
from web.platform import dom, loader

Editor = Callable[[Option, str, Callable[[str], None]], dom.Element]
"""Takes the option, its value, and a function to call with each new value."""

STEP = 5
"""Of the buttons beside a number. Any number between can be typed."""


async def own_editors(rules_type: type[Rules]) -> dict[str, Editor]:
    folder = f"web.games.{FOLDERS.get(rules_type.name)}.editors"
    modules = {option.name: f"{folder}.{option.name}" for option in rules_type.known_options}
    return {name: (await loader.load(module)).make for name, module in modules.items() if loader.has(module)}


def make(option: Option, value: Value, editor: Editor | None) -> dom.Element:
    """A field whose control has the option's name, and sends `input` as it changes."""
    template = "own-rule" if editor else "number-rule" if rule_words.is_typed(option) else "choice-rule"
    field = dom.clone(template, label=_(option.label), help=_(option.help))
    control = dom.find("input, select", field)
    control.name = option.name
    dom.find("p", field).id = f"rule-{option.name}-help"
    (field if editor else control).setAttribute("aria-describedby", f"rule-{option.name}-help")
    if editor:
        field.append(editor(option, _text(value), lambda text: _set(control, text)))
    else:
        control.id = dom.find("label", field).htmlFor = f"rule-{option.name}"
        (_fit_number if rule_words.is_typed(option) else _list_choices)(control, option)
    control.value = _text(value)
    return field


def step(button: dom.Element) -> None:
    """Move a number up or down to the next round one, within its limits."""
    control = dom.find("input", button.parentElement)
    least, most = int(control.min), int(control.max)
    number = whole_number(control.value or control.placeholder) or least
    rounded = (number // STEP + 1 if button.value == "up" else (number - 1) // STEP) * STEP
    _set(control, str(min(max(rounded, least), most)))


def _fit_number(control: dom.Element, option: Option) -> None:
    control.min, control.max = option.numbers[0], option.numbers[-1]
    control.placeholder = _("As usual") if option.default is None else option.default
    for button in dom.find_all("button", control.parentElement):
        button.hidden = option.is_open_ended


def _list_choices(control: dom.Element, option: Option) -> None:
    dom.add_options(control, [(_text(choice), words) for choice, words in rule_words.choices(option).items()])


def _set(control: dom.Element, text: str) -> None:
    control.value = text
    control.dispatchEvent(dom.window.Event.new("input", dom.js_object(bubbles=True)))


def _text(value: Value) -> str:
    return "" if value is None else str(value)
