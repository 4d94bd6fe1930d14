"""The listed moves against trying every move, on small seeded positions."""

import random
from itertools import combinations

import pytest

from rummy import AmbiguousMoveError, IllegalMoveError, from_position, make_rules
from rummy.cards import JOKER, card_of, without
from rummy.hand.moves import DrawDiscard, LayMeld, Layoff
from rummy.hand.notation import format_with_jokers, stand_ins
from tests.engine.brute_force import crowded, kinds_of


def after(game, move):
    game = game.rewound(1, len(game.hands[0].moves))
    game.play(move)
    return game


def small_position(rng, variant, players, options):
    """Six cards for seat 0 to use, and a meld or two on the table, all of neighbouring ranks."""
    rules = make_rules(variant, players, options)
    cards = crowded(rng, rules.pack, 14) + [JOKER] * rng.randint(0, rules.pack.count(JOKER))
    rng.shuffle(cards)
    hand, rest = cards[:6], cards[6:]
    melds = [(1, format_with_jokers(meld.cards, stand_ins(meld))) for meld in rules.arrange(rest).melds]
    others = [[card] for card in without(rules.pack, cards)[: players - 1]]
    return hand, others, melds


def accepted(game, move):
    """Each meaning of the move that the engine accepts, spelled out."""
    try:
        return {after(game, move).hands[0].moves[-1]}
    except AmbiguousMoveError as error:
        return set(error.moves)
    except IllegalMoveError:
        return set()


def is_left_out(move, hand):
    """The one kind of meld that is legal but not listed."""
    stands_for = [card_of(rank, suit) for rank, suit in move.jokers if suit is not None]
    return len(move.cards) > 3 and any(card in hand for card in stands_for)


TABLES = [
    ("classic", 2, {"jokers": 2}),
    ("classic", 2, {"jokers": 2, "ace": "wrap"}),
    ("500", 2, {}),
    ("500", 5, {}),
]


@pytest.mark.parametrize(("variant", "players", "options"), TABLES)
def test_the_listed_melds_and_layoffs_are_the_legal_ones(variant, players, options):
    rng = random.Random(1)
    for _ in range(60):
        hand, others, melds = small_position(rng, variant, players, options)
        game = from_position(variant, [hand[1:], *others], stock=hand[:1], melds=melds, **options)
        game.play("draw stock")
        rules, wanted = game.rules.meld_rules(), set()
        for cards in {cards for size in range(1, 7) for cards in combinations(sorted(hand), size)}:
            meanings = accepted(game, LayMeld(cards))
            assert bool(meanings) == bool(kinds_of(cards, rules)), cards
            wanted |= {move for move in meanings if not is_left_out(move, hand)}
        for card in set(hand):
            for number, meld in enumerate(game.view(0).melds, 1):
                meanings = accepted(game, Layoff((card,), number))
                # On the table, a joker in a run is the card that it stands for.
                lies = [card_of(rank, meld.suit) for rank in meld.ranks] if meld.is_run else meld.cards
                kind = "run" if meld.is_run else "set"
                assert bool(meanings) == (kind in kinds_of([*lies, card], rules)), (card, meld)
                wanted |= meanings
        found = [move for move in game.legal_moves() if isinstance(move, LayMeld | Layoff)]
        assert len(found) == len(wanted)
        assert set(found) == wanted


def can_reach_the_table(game, card):
    """Whether some sequence of melds and layoffs lays the card."""
    moves = [move for move in game.legal_moves() if isinstance(move, LayMeld | Layoff)]
    if any(card in move.cards for move in moves):
        return True
    return any(can_reach_the_table(after(game, move), card) for move in moves)


def ends_with_its_duty_done(game):
    """However the turn goes on, the player has a move until the deepest card is on the table."""
    if game.view(0).duty is None:
        return True
    moves = game.legal_moves()
    return bool(moves) and all(ends_with_its_duty_done(after(game, move)) for move in moves)


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("going_out", ["any", "discard"])
def test_a_deep_draw_is_legal_just_when_the_card_can_be_laid_and_never_leaves_a_player_stuck(
    players, going_out
):
    rng, verdicts = random.Random(2), []
    for _ in range(120):
        cards, others, melds = small_position(rng, "500", players, {})
        cards = cards[: rng.randint(3, 6)]
        hand, pile = cards[:-2], cards[-2:]
        table = {"melds": melds, "going_out": going_out}
        game = from_position("500", [hand, *others], discard=pile, **table)
        # The same cards in the hand, but free of any duty.
        free = from_position("500", [cards[1:], *others], stock=cards[:1], **table)
        draw = DrawDiscard(pile[0], pile.count(pile[0]))
        verdicts.append(can_reach_the_table(after(free, "draw stock"), pile[0]))
        assert (draw in game.legal_moves()) == bool(accepted(game, draw)) == verdicts[-1], (cards, melds)
        assert not verdicts[-1] or ends_with_its_duty_done(after(game, draw))
    assert 20 < sum(verdicts) < 100
