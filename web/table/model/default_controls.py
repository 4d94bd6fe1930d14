"""The controls of a game that has none of its own: the usual taps, and a list of its other legal moves."""

from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK, Discard, LayMeld, LayMelds, Layoff, Move, Swap
from web.i18n import _, say
from web.table.model.controls import Button, MoveQuestion, Outcome
from web.table.model.opening import OpeningControls
from web.table.model.state import TableState


def other_moves(state: TableState) -> list[Move]:
    """The legal moves that no tap makes. If some play just the selected cards, then only those."""
    view = state.view
    moves = [
        move
        for move in view.legal_moves
        if move not in (DRAW_STOCK, DRAW_DISCARD)
        and not isinstance(move, Discard | LayMeld | LayMelds | Layoff | Swap)
    ]
    meant = [move for move in moves if state.cards and sorted(move.cards_played(view)) == sorted(state.cards)]
    return meant or moves


class DefaultControls(OpeningControls):
    def choose_other(self, state: TableState) -> Outcome:
        answers = [(say(move.instruction(state.view)), move) for move in other_moves(state)]
        return MoveQuestion(_("Other moves"), answers, is_costly=True)

    def buttons(self, state: TableState) -> list[Button]:
        usual = super().buttons(state) if state.rules.melds_on_table else [self.main_button(state)]
        if others := other_moves(state):
            other = Button(others[0].verb, _("Other moves"), self.choose_other, key="k")
            return [other, *[button for button in usual if button.name != "group"]]
        return usual
