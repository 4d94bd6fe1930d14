"""The dialog in which a player moves cards between their own melds to make room for the offer."""

from collections.abc import Callable, Sequence

from rummy.cards import Card, parse_card
from rummy.hand.moves import Move
from web.games.conquian import draft as drafts
from web.games.conquian.draft import Draft, Unfinished
from web.i18n import _, card_name
from web.platform import dom
from web.table.drawing.cards import card_element
from web.table.model.state import TableState
from web.widgets import dialogs


async def ask(state: TableState, unfinished: Unfinished) -> Move | None:
    """The take that the player has laid out, or None if they cancel."""
    dialog = dialogs.show("rearranging", _("Rearrange your melds"), wide=True)
    draft = unfinished.resume(state.view, state.cards)

    def change(step: Callable[[Draft], Draft], focus: Card) -> None:
        nonlocal draft
        draft = step(draft)
        _draw(dialog, draft, state)
        dom.find(f'[data-card="{focus}"]', dialog).focus()

    def pick(_event: dom.Event, element: dom.Element) -> None:
        card = parse_card(element.dataset.card)
        change(lambda before: drafts.toggle(before, card), card)

    def put(_event: dom.Event, button: dom.Element) -> None:
        index = int(button.value) if button.value else None
        change(lambda before: drafts.put(before, index), draft.selected[0])

    dialogs.while_open(
        dialog, dom.on("click", ".draft-row .card", pick), dom.on("click", ".draft-row .button", put)
    )
    _draw(dialog, draft, state)
    is_meant = bool(await dialogs.answer(dialog))
    unfinished.keep(state.view, draft if is_meant else None)
    return drafts.as_move(draft) if is_meant else None


def _draw(dialog: dom.Element, draft: Draft, state: TableState) -> None:
    rows, all_valid = [], True
    for index, cards in enumerate(draft.melds):
        readings = state.rules.meld_rules().readings(cards)
        all_valid &= bool(readings)
        name = _("Invalid") if not readings else _("Run") if readings[0].is_run else _("Set")
        rows.append(_row(name, cards, draft, str(index), can_put=bool(draft.selected)))
        rows[-1].toggleAttribute("data-invalid", not readings)
    rows.append(_row(_("New meld"), (), draft, str(len(draft.melds)), can_put=bool(draft.selected)))
    rows.append(_row(_("Your cards"), draft.spare, draft, "", can_put=draft.can_take_back))
    dom.find(".draft", dialog).replaceChildren(*rows)
    dom.find(f'[data-card="{state.view.discard[-1]}"]', dialog).toggleAttribute("data-offer", True)
    dom.find("[value=take]", dialog).disabled = not all_valid


def _row(name: str, cards: Sequence[Card], draft: Draft, place: str, *, can_put: bool) -> dom.Element:
    row = dom.clone("draft-row", name=name)
    row.setAttribute("aria-label", name)
    for card in cards:
        element = card_element(card, "button")
        element.setAttribute("aria-label", card_name(card))
        element.setAttribute("aria-pressed", "true" if card in draft.selected else "false")
        dom.find(".draft-cards", row).append(element)
    button = dom.find(".button", row)
    button.value, button.disabled = place, not can_put
    return row
