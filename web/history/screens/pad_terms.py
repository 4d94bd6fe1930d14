"""The fields of a pad for plain numbers: the name of its game, who wins, and when the match ends."""

from collections.abc import Mapping
from typing import NamedTuple

from rummy.errors import SetupError
from rummy.pad.plain import WINS, PlainRules
from rummy.rules.options import Value
from web.app.start import rule_words
from web.history.pads.pad import Pad, clean_title
from web.history.screens.pad_questions import segments
from web.i18n import _, say
from web.platform import dom
from web.widgets import dialogs


class PadTerms(NamedTuple):
    title: str
    options: Mapping[str, Value]
    """Those that are not as usual."""


def fields(title: str, options: Mapping[str, Value]) -> dom.Element:
    element = dom.clone("pad-plain")
    ways = {value: _(words) for value, words in WINS.choices.items()}
    wins = segments(WINS.name, _(WINS.label), ways, options.get(WINS.name, WINS.default))
    element.firstElementChild.after(wins)
    dom.find("[name=game_title]", element).value = title
    for field in dom.find_all("[type=number]", element):
        field.value = options.get(field.name) or ""
    return element


def read(form: dom.Element, players: int) -> PadTerms:
    """Raises a `SetupError` for the player to read."""
    names = [option.name for option in PlainRules.known_options]
    given = {name: form.elements.namedItem(name).value or None for name in names}
    rules = rule_words.make_rules(PlainRules, players, given)
    return PadTerms(clean_title(form.elements.game_title.value), rules.changed_options())


async def ask(pad: Pad) -> PadTerms | None:
    """Show a pad's terms in a dialog. Returns them as they were saved, if they were."""
    saved: list[PadTerms] = []
    dialog = dialogs.show("pad-plain-form", _("House rules"))
    form = dom.find("form", dialog)
    form.prepend(fields(pad.title, pad.options))

    def save() -> None:
        try:
            saved.append(read(form, len(pad.names)))
        except SetupError as error:
            dom.find(".problem", form).textContent = say(error.message)
        else:
            dialogs.close(dialog)

    dialogs.while_open(dialog, dom.on_submit(form, save))
    await dialogs.answer(dialog)
    return saved[0] if saved else None
