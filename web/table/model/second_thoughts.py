"""Asks before a discard that is likely to be a slip, for players who want that."""

from rummy.hand.moves import Discard
from web.i18n import _
from web.table.model.controls import MoveQuestion, Outcome
from web.table.model.state import TableState


def checked(state: TableState, outcome: Outcome) -> Outcome:
    """The outcome as it is, or a question if it throws away a wild card or one that fits the table."""
    view = state.view
    if not isinstance(outcome, Discard) or outcome not in view.legal_moves or len(view.hand) == 1:
        return outcome
    card, meld_rules = outcome.card, state.rules.meld_rules(view.wild_rank)
    if meld_rules.is_wild(card):
        reason = _("It is wild: it can stand for any card in a meld.")
    elif any(meld_rules.extensions(meld, (card,), view.seat) for meld in view.melds):
        reason = _("It fits a meld on the table.")
    else:
        return outcome
    title = _("Discard the {card}?").format(card=card.pretty)
    return MoveQuestion(title, [(_("Discard anyway"), outcome)], reason, is_costly=True)
