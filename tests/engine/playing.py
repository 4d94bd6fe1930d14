"""The few verbs that the rules tests are written in."""

import pytest

from rummy import IllegalMoveError, dumps, min_deadwood
from rummy.cards import format_cards, parse_cards, without


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def listed(game, verb=""):
    """The legal moves that start with `verb`, as notation."""
    return {str(move) for move in game.legal_moves() if str(move).startswith(verb)}


def snapshot(game):
    return dumps(game), [game.view(seat) for seat in range(len(game.scores))]


def refuse(game, move, because):
    """The move is not listed, is refused in words that match `because`, and changes nothing."""
    before = snapshot(game)
    assert move not in listed(game)
    with pytest.raises(IllegalMoveError, match=because) as caught:
        game.play(move)
    assert snapshot(game) == before
    return caught.value


def held(game, seat):
    return sorted(game.view(seat).hand)


def cards(text):
    return sorted(parse_cards(text))


def pile(game):
    return format_cards(game.view(0).discard)


def table(game):
    return [format_cards(meld.cards) for meld in game.view(0).melds]


def outcome(game):
    return game.hand_result.winner, game.hand_result.points


def draw_and_throw(game, turns=1):
    """Each player in turn draws from the stock and discards that card."""
    for _ in range(turns):
        game.play("draw stock")
        game.play(f"discard {game.view(game.turn).hand[-1]}")
    return game


def swap_with_pile(game, turns):
    """Each player in turn takes the top discard and discards the card they have held longest."""
    for _ in range(turns):
        game.play("draw discard")
        game.play(f"discard {game.view(game.turn).hand[0]}")
    return game


def play_out(game, rng):
    """Play the running hand to its end with random moves."""
    while game.hand_result is None:
        game.play(rng.choice(game.legal_moves()))
    return game


def greedy_gin_move(game):
    """Take the discard only if it melds, keep the least deadwood, and knock as soon as possible."""
    view, moves = game.view(game.turn), game.legal_moves()
    if str(moves[0]) == "deal":
        return moves[0]
    if len(view.hand) == 10:
        melds = min_deadwood([*view.hand, view.discard[-1]]) < min_deadwood(view.hand)
        return max(moves, key=lambda move: (str(move) == "draw discard") == melds)
    knocks = [move for move in moves if str(move).startswith("knock")]
    return min(knocks or moves, key=lambda move: min_deadwood(without(view.hand, filter(None, [move.card]))))
