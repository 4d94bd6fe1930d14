"""Draws the end of a hand: every player's cards, the sum that made each score, and the score sheet."""

from collections.abc import Iterable, Sequence

from rummy.cards import Card
from rummy.cards.melds import Arrangement
from rummy.hand.results import HandResult, ScoreLine
from rummy.hand.view import View
from web.i18n import _
from web.platform import dom
from web.session.session import Player, Session
from web.table.drawing.cards import card_row
from web.table.model.controls import GameControls
from web.table.model.prompts import hand_winners, verdict_of
from web.table.model.state import TableState
from web.table.model.wording import about, ending_line, name_of, number_text, sheet_rows, signed

CONFETTI = 28


def draw_result(state: TableState, session: Session, controls: GameControls) -> None:
    view, result, players = state.view, state.view.hand_result, session.players
    if result is None:
        return
    ending, ends_match = ending_line(view, players), view.is_over and session.is_match
    dom.find("#result").toggleAttribute("data-match-over", ends_match)
    dom.find("#result").toggleAttribute("data-match-won", ends_match and session.has_won())
    dom.find("#result-title").textContent = verdict_of(state, players, controls) if ends_match else ending
    dom.find("#result-ending").textContent = ending if ends_match else ""
    winners = hand_winners(state, controls)
    seats = sorted(range(view.players), key=lambda seat: (seat != result.winner, seat not in winners))
    hands = [_hand(state, result, players, controls, seat) for seat in seats]
    dom.find("#result-hands").replaceChildren(*hands)
    sheets = [score_sheet(state, players, controls)] if session.is_match else []
    dom.find("#result-sheet").replaceChildren(*sheets)
    dom.find("#result-body").scrollTop = 0


def clear_result() -> None:
    for selector in ("#result-occasion", "#result-hands", "#result-sheet", "#result-extras", "#confetti"):
        dom.find(selector).replaceChildren()


def celebrate() -> None:
    """Let a shower of suits fall. Each is placed by its number, which the style sheet scatters."""
    pieces = [dom.make("i") for _piece in range(CONFETTI)]
    for number, piece in enumerate(pieces):
        piece.style.setProperty("--across", f"{number * 37 % 100}%")
        piece.style.setProperty("--delay", f"{number * 173 % 900}ms")
    dom.find("#confetti").replaceChildren(*pieces)


def score_sheet(state: TableState, players: Sequence[Player], controls: GameControls) -> dom.Element:
    view = state.view
    sheet = dom.clone("score-sheet", goal=controls.goal(state))
    heads = [dom.clone("sheet-name", name=name_of(player)) for player in players]
    dom.find("thead tr", sheet).append(*heads)
    rows = [_row(hands, map(number_text, points)) for hands, points in sheet_rows(view)]
    bonuses = view.match_result.bonuses if view.match_result else ()
    for label in dict.fromkeys(_label(line, players) for line in bonuses):
        earned = {line.seat: str(line.points) for line in bonuses if _label(line, players) == label}
        rows.append(_row(label, [earned.get(seat, "") for seat in range(view.players)]))
    dom.find("tbody", sheet).append(*rows)
    totals = [_row(_("Total"), map(number_text, view.scores))]
    if notes := controls.sheet_notes(state):
        totals.append(_row(*notes))
    dom.find("tfoot", sheet).append(*totals)
    return sheet


def _hand(
    state: TableState, result: HandResult, players: Sequence[Player], controls: GameControls, seat: int
) -> dom.Element:
    view, shown = state.view, controls.counted_hand(state, seat) or Arrangement((), (), 0)
    name, note = name_of(players[seat]), controls.result_note(state, seat)
    row = dom.clone("result-hand", name=name, points=signed(result.points[seat]), note=note)
    row.toggleAttribute("data-winner", seat in hand_winners(state, controls))
    dom.find(".avatar", row).dataset.avatar = players[seat].avatar
    laid = controls.scored_on_table(state, seat)
    groups = [_group(view, controls, cards, "" if index else _("Laid")) for index, cards in enumerate(laid)]
    groups += [
        _group(view, controls, meld.cards, _("Run") if meld.is_run else _("Set")) for meld in shown.melds
    ]
    if shown.layoffs:
        groups.append(_group(view, controls, shown.layoffs, _("Laid off")))
    if shown.deadwood:
        caption = _("Left over: {points}").format(points=shown.points)
        groups.append(_group(view, controls, shown.deadwood, caption))
    dom.find(".shown", row).append(*groups)
    terms = [line for line in result.lines if line.seat == seat]
    dom.find(".sum", row).append(
        *[dom.clone("result-term", label=_label(line, players), points=signed(line.points)) for line in terms]
    )
    return row


def _group(view: View, controls: GameControls, cards: Sequence[Card], caption: str) -> dom.Element:
    group, row = dom.clone("result-group", caption=caption), card_row(cards)
    for card, element in zip(cards, row.children, strict=True):
        element.toggleAttribute("data-wild", controls.is_wild(view, card))
    group.prepend(row)
    return group


def _label(line: ScoreLine, players: Sequence[Player]) -> str:
    return about(line.label, None if line.about is None else players[line.about])


def _row(heading: str, cells: Iterable[str]) -> dom.Element:
    row = dom.make("tr")
    row.append(dom.make("th", textContent=heading, scope="row"))
    row.append(*[dom.make("td", textContent=text) for text in cells])
    return row
