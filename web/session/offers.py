"""A discard that is offered out of turn: who may claim it, who is asked, and what each of them is shown."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from rummy import IllegalMoveError, rules_of
from rummy.hand.moves import DRAW_STOCK, PASS, Move, Pass
from rummy.hand.view import Phase, View
from rummy.match.game import Game, HandRecord

OFFER_SECONDS = {"slow": 9, "normal": 5, "instant": 3}
"""How long several people get to claim a card, at each pace."""


class Chance(NamedTuple):
    """The public facts of an offer, whether it runs or would follow the next draw from the stock."""

    events: int
    """The length of the hand's history. Asking adds no event, so this tells one chance from another."""
    waiting: int
    seats: tuple[int, ...]
    """Those still to answer, in order."""
    claims: tuple[Move, ...]
    is_running: bool


def chance_in(game: Game) -> Chance | None:
    """An offer that only a draw would start counts too, so people can decide while that player thinks."""
    if Pass not in game.rules.own_moves or game.hand_result:
        return None
    view = game.view(game.turn - 1 if game.turn else 1)  # That of the seat to act would work out its moves.
    is_running = view.waiting is not None
    if view.phase is Phase.DRAW and view.stock_size:
        game = _copy_of_hand(game)
        with suppress(IllegalMoveError):
            game.play(DRAW_STOCK)
        view = game.view(view.seat)
    if view.waiting is None:
        return None
    claims = tuple([move for move in game.legal_moves() if move != PASS])
    return Chance(len(view.history), view.waiting, view.offered_to, claims, is_running)


def _copy_of_hand(game: Game) -> Game:
    """A game to try a move on. It has no record, which would be most of the work."""
    return deepcopy(
        game, {id(game.rules): game.rules, id(game.results): game.results, id(game.hands): [HandRecord("")]}
    )


def wants_asking(setting: str, view: View) -> bool:
    return setting == "always" or (setting == "useful" and rules_of(view).is_of_use(view))


def seat_to_move(view: View) -> int:
    """Whose turn it is, as people would say: an offer only holds a turn up."""
    return view.turn if view.waiting is None else view.waiting


def asked(view: View, claims: tuple[Move, ...]) -> View:
    """The view as it would be if the offer had come to its seat."""
    offered = replace(view, phase=Phase.OFFER, waiting=seat_to_move(view), offered_to=(view.seat,))
    return replace(offered, turn=view.seat, legal_moves=(*claims, PASS))


def unasked(view: View) -> View:
    """The view with no sign of how far an offer has got."""
    return view if view.waiting is None else replace(view, turn=view.waiting, offered_to=(), legal_moves=())
