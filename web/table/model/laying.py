"""Melds, layoffs and swaps, for the games in which players lay melds on the table as they go."""

from rummy.cards import JOKER
from rummy.errors import Reason
from rummy.hand.events import Act
from rummy.hand.moves import DRAW_STOCK, PASS, LayMeld, Layoff, Move, Swap
from rummy.hand.view import Phase
from web.i18n import _
from web.table.model.controls import Button, GameControls, MoveQuestion, Outcome
from web.table.model.state import TableState, refuse
from web.table.model.wording import meaning


def can_meld(state: TableState) -> bool:
    if not state.has_drawn or not state.rules.meld_rules().readings(state.cards):
        return False
    # Every meld is listed, or else one that shares its cards: see `MeldRules.melds_in`.
    return any(isinstance(move, LayMeld) for move in state.view.legal_moves)


def melds_that_take(state: TableState) -> list[int]:
    """The numbers of the melds on which the selected cards can be laid off."""
    view, cards = state.view, state.cards
    started = {move.on for move in view.legal_moves if isinstance(move, Layoff) and move.cards[0] in cards}
    extensions = state.rules.meld_rules().extensions
    return [
        number
        for number, meld in enumerate(view.melds, 1)
        if number in started and extensions(meld, cards, view.seat)
    ]


def swaps(state: TableState, number: int | None = None) -> list[Swap]:
    """The legal swaps of the selected card, or of any if none is selected, in one meld or in all."""
    legal = [move for move in state.view.legal_moves if isinstance(move, Swap)]
    return [move for move in legal if state.cards in ((), (move.card,)) and number in (None, move.on)]


def offer_buttons(claim: Button) -> list[Button]:
    """Pass is last, where a tap that was meant for Draw or Discard costs nothing."""
    return [claim, Button("pass", _("Pass"), lambda _state: PASS, key="p")]


def _question(state: TableState, moves: list[Move]) -> MoveQuestion:
    return MoveQuestion(_("Which do you mean?"), [(meaning(move, state.view), move) for move in moves])


class LayingControls(GameControls):
    def tap_felt(self, state: TableState) -> Outcome:
        if not state.cards:
            return refuse(state, _("Select three or more cards that make a set or a run."))
        if not can_meld(state) and melds_that_take(state):
            return Layoff(state.cards)
        return LayMeld(state.cards)

    def tap_meld(self, state: TableState, number: int) -> Outcome:
        """Unless a swap is all that the selected card can do there, the player is asked."""
        ways: list[Move] = [*swaps(state, number)]
        if not ways:
            return super().tap_meld(state, number)
        if number in melds_that_take(state):
            ways.insert(0, Layoff(state.cards, number))
        return ways[0] if state.cards and len(ways) == 1 else _question(state, ways)

    def tap_wild(self, state: TableState, number: int) -> Outcome:
        if ways := swaps(state, number):
            return ways[0] if len(ways) == 1 else _question(state, [*ways])
        if state.rules.may_swap and len(state.cards) == 1 and number not in melds_that_take(state):
            return Swap(state.cards[0], number)  # the engine says what is wrong with it
        return self.tap_meld(state, number)

    def buttons(self, state: TableState) -> list[Button]:
        is_meld = can_meld(state)
        is_layoff = not is_meld and bool(melds_that_take(state))
        label = _("Lay off") if is_layoff else _("Meld")
        meld = Button("meld", label, self.tap_felt, is_meld or is_layoff, key="m")
        return [*self.swap_buttons(state), meld, self.main_button(state)]

    def swap_buttons(self, state: TableState) -> list[Button]:
        if not state.cards or not swaps(state):
            return []
        return [Button("swap", _("Swap"), lambda _state: Swap(state.cards[0]), lit=True, key="k")]

    def targets(self, state: TableState) -> set[str]:
        numbers = [*melds_that_take(state), *[move.on for move in swaps(state)]]
        lit = super().targets(state) | {f"meld-{number}" for number in numbers}
        return lit | {"melds"} if can_meld(state) else lit

    def prompt(self, state: TableState) -> str:
        view, legal = state.view, state.view.legal_moves
        if _floats(state, view.seat):
            return _(Reason.FLOAT_DISCARDS if state.has_drawn else Reason.FLOAT_FROM_STOCK)
        if not state.has_drawn:
            if view.stock_size == 0 and DRAW_STOCK in legal:
                return _("The stock is empty. Draw to renew it, or take the discard.")
            return super().prompt(state)
        if view.owed:
            if view.owed[0] is JOKER:
                return _("You owe the joker. Put it back on the table before you discard.")
            return _("Meld or lay off the {card}.").format(card=view.owed[0].pretty)
        if ways := swaps(state):
            return _("To swap your {card}, tap the wild card in its place.").format(card=ways[0].card.pretty)
        if any(isinstance(move, LayMeld) for move in legal):
            return _("Select cards to meld, or one card to discard.")
        if any(isinstance(move, Layoff) for move in legal):
            return _("Select a card to lay off on a meld, or to discard.")
        return super().prompt(state)

    def seat_marks(self, state: TableState, seat: int) -> list[str]:
        if state.view.owed and seat == state.view.turn != state.view.seat:
            return [_("Owes a wild card")]
        return [_("Floating")] if _floats(state, seat) else []


def _floats(state: TableState, seat: int) -> bool:
    """Whether a seat has laid all its cards and is not yet out, though it may have drawn its last."""
    view = state.view
    if not state.rules.may_float or view.phase is Phase.OVER:
        return False
    drawn = sum(event.act is Act.DRAW_STOCK and event.seat == seat for event in view.history[-1:])
    return view.hand_sizes[seat] == drawn
