"""Every game under every house rule and player count, and ways to watch bots play them."""

import rummy
from rummy.bots import finish, rank

WILD = {"packs": 2, "jokers": 6, "joker_swap": "yes"}
WITH_TABLE_RULES = [
    ("classic", 3, {**WILD, "hand_size": 13, "opening": 40}),
    ("classic", 3, {**WILD, "wild_twos": "yes", "ace": "wrap", "going_out": "float"}),
    ("classic", 3, {**WILD, "opening": 25, "melds_per_turn": "one", "going_out": "discard"}),
    ("classic", 3, {"wild_twos": "yes", "joker_swap": "yes", "layoff": "after_meld", "opening": 1}),
    ("classic", 3, {"hand_size": 5, "opening": 100}),
    ("500", 3, {"opening": 30, "joker_swap": "yes", "call_rummy": "yes", "ace": "wrap"}),
    ("500", 4, {"opening": 100, "hand_size": 10, "top_discard": "must_meld", "partners": "yes"}),
    ("500", 5, {"joker_swap": "yes", "call_rummy": "yes", "going_out": "float", "hand_size": 13}),
    ("romme", 3, {"opening": 0, "top_discard": "after_opening", "joker_value": 10}),
    ("romme", 3, {"opening": 100, "unopened": 100, "joker_value": 50}),
    ("romme", 6, {"opening": 51, "top_discard": "after_opening", "jokers": 4, "rummy_bonus": "none"}),
    ("contract", 3, {"contracts": "rrr", "wild_twos": "yes", "layoff": "same_turn"}),
    ("contract", 5, {"contracts": "ssr", "buys": 9, "joker_swap": "no"}),
]
"""Openings, swaps, calls and contracts, each beside the rules that make it hardest, for all levels."""


def settings():
    """Each option's every named value and player count once, and some hard mixtures."""
    for variant in rummy.VARIANTS:
        rules = rummy.rules_type(variant)
        for players in rules.player_counts:
            yield variant, players, {}
        for option in rules.known_options:
            ends = [option.numbers[0], option.numbers[-1]] if 0 < len(option.numbers) < 20 else []
            for value in (*option.choices, *ends):
                if value != option.default:
                    yield variant, 4 if option.name == "partners" else 2, {option.name: value}
    yield "classic", 3, {"jokers": 2, "ace": "wrap", "going_out": "float", "layoff": "after_meld"}
    yield "classic", 6, {"jokers": 2, "melds_per_turn": "one", "going_out": "discard", "hand_size": 8}
    yield "classic", 4, {"hand_size": 12, "second_stock_out": "continue", "scoring": "penalty"}
    yield "500", 8, {"going_out": "discard", "top_discard": "must_meld"}
    yield "500", 5, {"going_out": "float", "values": "simple"}
    yield "indian", 5, {"format": "pool", "target": 201}
    yield "gin", 2, {"gin_bonus": 20, "undercut_bonus": 10, "big_gin": 0}
    yield from WITH_TABLE_RULES


def name_of(setting):
    variant, players, options = setting
    return "-".join([variant, str(players), *(f"{name}={value}" for name, value in options.items())])


def turns(game, bots):
    """Play one hand, and give each view with the move that was then made."""
    while game.hand_result is None:
        view = game.view(game.turn)
        move = bots[game.turn].choose(view)
        yield view, move
        game.play(move)


def mixed_bots(players, first=0):
    """Expert, beginner, casual, and round again."""
    return [rummy.make_bot(rummy.LEVELS[(seat + first + 2) % 3], seed=seat) for seat in range(players)]


def play_turn(game, level="expert", seed=1):
    """The moves of the seat to act, until the turn or the hand ends."""
    bot, seat, moves = rummy.make_bot(level, seed), game.turn, []
    while game.turn == seat and game.hand_result is None:
        moves.append(str(game.play(bot.choose(game.view(seat)))))
    return moves


def advice(game):
    return finish(rank(game.view(game.turn)))
