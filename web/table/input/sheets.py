"""The table's small dialogs: sorting the hand, the log, the score sheet, its rules and the table in words."""

from web.i18n import _, spoken
from web.i18n.option_words import unusual_rules
from web.platform import dom
from web.table.drawing.narrator import list_item, whole_log
from web.table.drawing.result import score_sheet
from web.table.input.playable import Playable
from web.table.model import state as actions
from web.widgets import dialogs


def attach(table: Playable) -> None:
    dom.on_action("sort", lambda _button: _sort(table))
    dom.on_action("log", lambda _button: _show_log(table))
    dom.on_action("scores", lambda _button: _show_scores(table))
    dom.on_action("table-rules", lambda _button: _show_rules(table))
    dom.on_action("describe", lambda _button: _describe(table))


async def _sort(table: Playable) -> None:
    if not table.is_open:
        return
    dialog = dialogs.show("sorting", _("Sort your cards"))
    dom.find(".nudges", dialog).hidden = not table.state.selected
    if current := dom.find(f'[value="{table.state.order}"]', dialog):
        current.classList.add("primary")
        current.setAttribute("aria-current", "true")
    choice = await dialogs.answer(dialog)
    if not choice or not table.is_open:
        return
    if choice in actions.ORDERS:
        table.settings.set("orders", {**table.settings.get("orders", {}), table.state.view.variant: choice})
        table.act(lambda state: table.controls.sort(state, choice))
    else:
        table.act(lambda state: actions.nudge(state, state.selected, int(choice)))


def _show_log(table: Playable) -> None:
    if table.is_open:
        _show("hand-log", _("This hand, latest first"), *whole_log(table.state.view, table.session))


def _show_scores(table: Playable) -> None:
    sheet = score_sheet(table.state, table.session.players, table.controls)
    _show("sheet-frame", _("Score sheet"), sheet, dom.clone("rules-button"))


def _show_rules(table: Playable) -> None:
    if not table.is_open:
        return
    state = table.state
    dialogs.close_all()
    goal = f"{_(state.rules.title)} · {table.controls.goal(state)}"
    dialog = dialogs.show("table-rules", _("The rules at this table"), goal=goal)
    lines = unusual_rules(state.rules) or [_("The usual rules, with no changes.")]
    dom.find("ul", dialog).append(*map(list_item, lines))


def _describe(table: Playable) -> None:
    _show("hand-log", _("The table in words"), *[list_item(spoken(line)) for line in table.describe()])


def _show(template: str, title: str, *content: dom.Element) -> None:
    dialogs.close_all()
    dom.find(".dialog-body > *", dialogs.show(template, title)).append(*content)
