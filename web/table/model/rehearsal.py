"""Does work before it is asked for: code is many times slower on its first run, and results are cached."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from rummy.cards import Card, without
from rummy.hand.position import Position
from rummy.hand.results import Standing
from rummy.hand.view import Phase
from rummy.match.game import Game
from rummy.rules import Rules
from web.table.model import state as actions
from web.table.model.controls import GameControls
from web.table.model.state import TableState

MOVES = 4


def rehearse(rules: Rules, controls: GameControls, hand: tuple[Card, ...]) -> Iterator[None]:
    """Play a few moves of another deal, with this hand in it. Yields between short steps."""
    position = rules.deal("", Standing((0,) * rules.players))
    is_fresh = len(hand) == len(position.hands[0])
    game = Game(rules, seed=0, position=_holding(position, hand) if is_fresh else position)
    state = actions.sit_down(rules, game.view(game.turn), controls.first_order)
    for _move in range(MOVES):
        yield
        game.play(game.legal_moves()[0])
        if game.hand_result is not None:
            return
        view = game.view(game.turn)
        yield
        if view != state.view:  # as the table asks
            state = actions.follow(state, view)
        for count in (1, 3):
            yield
            controls.buttons(actions.select(state, state.hand[:count]))


def _holding(position: Position, hand: tuple[Card, ...]) -> Position:
    """The first seat gets this hand, and all other places are filled from the cards that are left."""
    cards = Counter(chain(*position.hands, position.discard, position.stock))
    left = (cards - Counter(hand)).elements()
    *others, discard = [tuple(islice(left, len(place))) for place in (*position.hands[1:], position.discard)]
    return replace(position, hands=(hand, *others), discard=discard, stock=tuple(left))


def likely_next(state: TableState) -> TableState | None:
    """The hand once the selected cards have gone, or the top discard has come. It uses the view alone."""
    view = state.view
    if state.has_drawn and state.selected:
        view = replace(view, hand=tuple(without(view.hand, state.cards)), phase=Phase.DRAW)
    elif state.is_my_turn and not state.has_drawn and view.discard:
        view = replace(view, hand=(*view.hand, view.discard[-1]), phase=Phase.PLAY)
    else:
        return None
    return actions.follow(state, view)
