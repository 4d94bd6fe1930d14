"""Hands as lazy and hoarding people play them, which reach piles and hands that bots never make."""

import random
from pathlib import Path

import rummy
from rummy.bots.skills.turn_planner import table_moves
from rummy.cards import JOKER, parse_cards, without
from rummy.games.contract.moves import BUY
from rummy.hand.moves import (
    DRAW_DISCARD,
    DRAW_STOCK,
    PASS,
    Discard,
    DrawDiscard,
    Swap,
)
from rummy.hand.view import Phase

LONG_PILE = Path(__file__).with_name("long-pile-500.txt")
"""The record of an ordinary deal of Rummy 500, up to a draw from a pile of 27."""


def lazy(view, luck):
    """Never melds and never takes a discard, so the pile grows."""
    blind = [move for move in view.legal_moves if move in (DRAW_STOCK, PASS)]
    discards = [move for move in view.legal_moves if isinstance(move, Discard)]
    return luck.choice(blind or discards or view.legal_moves)


def collector(view, luck):
    """Keeps wild cards and the cards that have most in common, and lays none: a hand of tangled melds."""
    is_wild = rummy.rules_of(view).meld_rules(view.wild_rank).is_wild

    def ties(move):
        near = sum(other.rank == move.card.rank or abs(other - move.card) <= 2 for other in view.hand)
        return is_wild(move.card), near, luck.random()

    discards = [move for move in view.legal_moves if isinstance(move, Discard)]
    return min(discards, key=ties) if discards else lazy(view, luck)


def dawdler(view, luck):
    """Mostly swaps a card for the top discard, so the hand's history grows long."""
    return DRAW_DISCARD if DRAW_DISCARD in view.legal_moves and luck.random() < 0.7 else lazy(view, luck)


def hoarder(depth):
    """Waits for a pile this long, takes all that it may, and lays only the card that it must."""

    def play(view, luck):
        digs = [move for move in view.legal_moves if isinstance(move, DrawDiscard)]
        if digs and view.discard_size >= depth:
            return digs[-1]
        if duty := getattr(view.details, "duty", None):
            lays = {move: move.cards_played(view) for move in table_moves(view)}
            return min(lays, key=lambda move: (duty not in lays[move], len(lays[move])))
        return collector(view, luck)

    return play


def melder(view, luck):
    """Lays what it can but for its last cards, and never takes a discard: a full table beside a long pile."""
    lays = [move for move in table_moves(view) if len(move.cards_played(view)) + 2 <= len(view.hand)]
    return luck.choice(lays) if lays else collector(view, luck)


def swapper(view, luck):
    """Takes every wild card off the table before it puts one back."""
    swaps = [move for move in view.legal_moves if isinstance(move, Swap)]
    return luck.choice(swaps) if swaps else melder(view, luck)


def buyer(view, luck):
    """Buys all that it may, and never goes down."""
    return BUY if BUY in view.legal_moves else collector(view, luck)


def play_hand(game, players, luck):
    """Give each view of one hand with the move about to be made. The players take the seats in turn."""
    while game.hand_result is None:
        view = game.view(game.turn)
        move = players[game.turn % len(players)](view, luck)
        yield view, move
        game.play(move)


def block(pack, size, luck):
    """Cards of neighbouring ranks in all suits, whose sets and runs cross one another most."""
    ranks = sorted({card.rank for card in pack} - {0})
    ranks = ranks[luck.randrange(len(ranks) - (size - 1) // 4) :]
    return sorted({card for card in pack if card.rank in ranks}, key=lambda card: card.rank)[:size]


def puzzle(variant, size, luck, *, tangled=False, **options):
    """A hand of any size, as the first of two seats has it at the start of a turn."""
    pack = rummy.make_rules(variant, 2, options).pack
    cards = block(pack, size + 1, luck) if tangled else luck.sample(pack, size + 1)
    luck.shuffle(cards)
    rest = without(pack, cards)
    luck.shuffle(rest)
    wild = {"wild": "7"} if rummy.rules_type(variant).has_wild_rank else {}
    hands = [cards[1:], rest[:7]]
    return rummy.from_position(variant, hands, rest[7:13], cards[:1], seed=1, **wild, **options)


def wild_hand(variant, luck, *, opened, tangled=False, on_table=0, players=2, **options):
    """The first seat holds 30 cards once it has drawn, with all the jokers but those `on_table`."""
    rules = rummy.make_rules(variant, players, options)
    runs = [
        f"9{suit} {'JK' if count < on_table else f'T{suit}'} J{suit} Q{suit}"
        for count, suit in enumerate("SHD")
    ]
    melds = [(1, run) for run in runs] + [(0, "KS KH KD")] * opened
    pack = without(rules.pack, parse_cards(" ".join(cards for _, cards in melds)))
    jokers, rest = [JOKER] * pack.count(JOKER), [card for card in pack if card is not JOKER]
    cards = block(rest, 30 - len(jokers), luck) if tangled else luck.sample(rest, 30 - len(jokers))
    rest = without(rest, cards)
    luck.shuffle(rest)
    luck.shuffle(cards)
    hands = [cards[1:] + jokers, *([rest.pop() for _ in range(4)] for _ in range(players - 1))]
    return rummy.from_position(variant, hands, rest[:players], cards[:1], melds, seed=1, **options)


def long_pile():
    return rummy.loads(LONG_PILE.read_text())


def before_a_deep_draw(players, depth, others=lazy, seed=1, **options):
    """Rummy 500 at the first seat's draw, once the pile is this long."""
    game = rummy.new_game("500", players, seed, **options)
    for view, _ in play_hand(game, [lazy, *[others] * (players - 1)], random.Random(seed)):
        if view.seat == 0 and view.phase is Phase.DRAW and view.discard_size >= depth:
            return game
    raise AssertionError("The hand ended first.")


def after_the_deepest_draw(game):
    game.play(game.legal_moves()[-1])
    return game
