"""Works out what to mark on the table, so that a player can find a move."""

from collections.abc import Sequence
from dataclasses import replace

from rummy.cards import Card
from rummy.hand.moves import DrawDiscard, DrawStock, LayMelds, Move
from rummy.hand.view import View
from web.session.session import Guide
from web.table.model.state import Held, TableState, pick_out


def guide_to(move: Move, view: View, text: str, cards: Sequence[Card]) -> Guide:
    """Point at the cards, and at the pile, meld or button that makes the move."""
    if isinstance(move, DrawStock):
        place = "stock"
    elif isinstance(move, DrawDiscard):
        depth = move.pile_depth(view)
        return Guide(text, (*cards, view.discard[-depth]), ("discard" if depth == 1 else "button-take",))
    elif view.waiting is None and (number := move.meld_grown(view)):
        place = f"meld-{number}"
    else:
        place = f"button-{move.verb}"
    return Guide(text, tuple(cards), (place,))


def ready_for(state: TableState, move: Move) -> TableState:
    """Select the cards that a move plays, and no others, so that one more tap makes it."""
    if isinstance(move, LayMelds):
        return pick_out(state, move.groups)
    free: list[Held] = list(state.hand)
    selected = []
    for card in move.cards_played(state.view):
        selected.append(next(held for held in reversed(free) if held.card == card))
        free.remove(selected[-1])
    return replace(state, selected=tuple(selected))
