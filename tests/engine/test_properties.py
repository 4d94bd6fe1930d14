"""What holds in every game, at every table size, under any house rules."""

import random
from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rummy import (
    VARIANTS,
    Game,
    IllegalMoveError,
    SetupError,
    dumps,
    loads,
    make_rules,
    parse_move,
    rules_type,
)
from rummy.cards import JOKER, PACK
from rummy.games.indian.moves import DROP
from rummy.hand.moves import Discard, Swap
from rummy.hand.results import Standing
from tests.engine.brute_force import kinds_of
from tests.engine.playing import snapshot

LONGEST_HAND = 5000
every_game = pytest.mark.parametrize("variant", VARIANTS)


def examples(count):
    return settings(max_examples=count, derandomize=True, database=None, deadline=None)


def draw_game(data, variant):
    """A new match under any rules, and the dice for its players."""
    kind = rules_type(variant)
    players = data.draw(st.sampled_from(kind.player_counts), label="players")
    values = {
        option.name: st.sampled_from([*option.choices, *option.numbers[:101]])
        for option in kind.known_options
    }
    if "contracts" in values:
        lists = st.lists(
            st.sampled_from(["s", "r", "ss", "sr", "rr", "ssr", "rrr", "ssss"]), min_size=2, max_size=3
        )
        values["contracts"] = lists.map(",".join)
    options = data.draw(st.fixed_dictionaries({}, optional=values), label="options")
    try:
        rules = make_rules(variant, 4 if options.get("partners") == "yes" else players, options)
    except SetupError:  # a hand size that leaves no stock
        assume(False)
    seed = data.draw(st.integers(0, 10**6), label="seed")
    return Game(rules, seed), random.Random(seed)


def moves_of_a_hand(game, rng):
    """Choose moves until the hand ends. In half the hands the players try to win, to reach every ending."""
    keen = rng.random() < 0.5
    for _ in range(LONGEST_HAND):
        if game.hand_result is not None:
            return
        moves = game.legal_moves()
        assert moves
        if rng.random() < 0.98:
            moves = [move for move in moves if move != DROP]
        if keen and any(isinstance(move, Discard) for move in moves):
            view = game.view(game.turn)
            loose = game.rules.arrange(view.hand, view.wild_rank).deadwood
            useless = [move for move in moves if getattr(move, "card", None) in set(loose) - {JOKER}]
            swaps = [move for move in moves if isinstance(move, Swap)]
            moves = swaps or [move for move in moves if not isinstance(move, Discard)] or useless or moves
        yield rng.choice(moves)
    pytest.fail("The hand did not end.")


def play_some(game, rng):
    """Up to two whole hands, and then some moves of another."""
    for count in [LONGEST_HAND] * rng.randrange(3) + [rng.randrange(60)]:
        if game.hand_result and not game.is_over:
            game.play("deal")
        for _, move in zip(range(count), moves_of_a_hand(game, rng), strict=False):
            game.play(move)
    return game


def places(game):
    state = game._hand
    cut = [state.position.cut] if state.position.cut else []
    return [*state.hands, state.stock, state.discard, *(meld.cards for meld in state.melds), cut]


@every_game
@examples(40)
@given(st.data())
def test_every_card_is_in_one_place_a_seat_always_has_a_move_and_every_hand_ends(variant, data):
    game, rng = draw_game(data, variant)
    pack = sorted(game.rules.pack)
    for move in moves_of_a_hand(game, rng):
        assert game.play(move) == move
        assert sorted(card for place in places(game) for card in place) == pack
    view = game.view(0)
    assert all(kinds_of(meld.cards, game.rules.meld_rules()) for meld in view.melds)
    assert [str(move) for move in game.legal_moves()] == ([] if game.is_over else ["deal"])
    bonuses = sum(line.points for line in game.match_result.bonuses) if game.is_over else 0
    assert sum(game.scores) == sum(game.hand_result.points) + bonuses
    for seat, counted in enumerate(game.hand_result.hands):
        melded = [card for meld in counted.melds for card in meld.cards]
        assert Counter([*melded, *counted.deadwood, *counted.layoffs]) == Counter(game.view(seat).hand)


@every_game
@examples(25)
@given(st.data())
def test_every_listed_move_is_accepted_in_its_notation(variant, data):
    game, rng = draw_game(data, variant)
    for played, move in enumerate(moves_of_a_hand(game, rng)):
        moves = game.legal_moves()
        if played < 120 and rng.random() < 0.1:
            assert len(set(moves)) == len(moves)
            for other in moves:
                assert game.rewound(1, played).play(str(other)) == other
        assert parse_move(str(move)) == move
        game.play(move)


@every_game
@examples(25)
@given(st.data())
def test_a_move_that_is_not_listed_is_refused_and_changes_nothing(variant, data):
    game = play_some(*draw_game(data, variant))
    before, legal = snapshot(game), game.legal_moves()
    view = before[1][game.turn]
    texts = ["draw stock", "draw discard", "pass", "drop", "knock", "deal", "buy", "rummy on 99"]
    for card in (*PACK, JOKER):
        texts += [f"discard {card}", f"knock {card}", f"declare {card}", f"meld {card} {card}"]
        texts += [f"meld {card} {card} {card}"] * (variant != "contract")
        texts += [f"swap {card} on {number}" for number in range(1, len(view.melds) + 1)]
        texts += [f"draw discard {card}"] * (card not in view.discard[-1:])
    for move in map(parse_move, texts):
        if move not in legal:
            with pytest.raises(IllegalMoveError) as caught:
                game.play(move)
            assert "None" not in str(caught.value)
    assert snapshot(game) == before


@every_game
@examples(25)
@given(st.data())
def test_a_record_gives_the_same_game(variant, data):
    game, rng = draw_game(data, variant)
    loaded = loads(dumps(play_some(game, rng)))
    assert snapshot(loaded) == snapshot(game)
    assert (places(loaded), loaded.can_undo) == (places(game), game.can_undo)
    if game.hand_result and not game.is_over:
        game.play("deal")
        loaded.play("deal")
        assert places(loaded) == places(game)


@every_game
@examples(40)
@given(st.data())
def test_a_view_does_not_change_when_the_cards_hidden_from_it_are_swapped(variant, data):
    game, rng = draw_game(data, variant)
    seat = rng.randrange(game.rules.players)
    seen, views, stop = set(), [], rng.randrange(50)
    for move in moves_of_a_hand(game, rng):
        seen.update(*places(game)[seat : seat + 1], *places(game)[game.rules.players + 1 :])
        # Until the deepest card of a deep draw is laid, the draw itself says something of the hand.
        if game.view(game.turn).duty is None:
            views.append((len(game.hands[0].moves), game.view(seat)))
            if len(views) > stop:
                break
        game.play(move)
    dealt = game.rules.deal(game.hands[0].secret, Standing(game.first_scores))
    hidden = [card for card in game.rules.pack if card not in seen]
    rng.shuffle(hidden)

    def swap(cards):
        return tuple(card if card in seen else hidden.pop() for card in cards)

    position = replace(dealt, hands=tuple(map(swap, dealt.hands)), stock=swap(dealt.stock))
    other = Game(game.rules, game.seed, position=position)
    for played, view in views:
        for move in game.hands[0].moves[len(other.hands[0].moves) : played]:
            other.play(move)
        assert other.view(seat) == view


@every_game
@examples(15)
@given(st.data())
def test_undo_restores_the_game_and_never_follows_a_draw_from_the_stock(variant, data):
    game, rng = draw_game(data, variant)
    for _, move in zip(range(40), moves_of_a_hand(game, rng), strict=False):
        before, seat, stock = snapshot(game), game.turn, list(game._hand.stock)
        is_answer = game.view(seat).waiting is not None
        game.play(move)
        private = game.hand_result is None and game.turn == seat and game._hand.stock == stock
        assert game.can_undo == (private and not is_answer)
        if game.can_undo:
            game.undo()
            assert snapshot(game) == before
            game.play(move)


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("classic", {"packs": 2, "jokers": 6, "wild_twos": "yes", "melds_per_turn": "one", "opening": 20}),
        ("classic", {"jokers": 6, "going_out": "discard", "ace": "wrap"}),
        ("500", {"opening": 30, "top_discard": "must_meld", "going_out": "discard", "call_rummy": "yes"}),
        ("romme", {"top_discard": "after_opening", "opening": 30}),
        ("contract", {"contracts": "sr", "wild_twos": "yes", "layoff": "same_turn"}),
    ],
)
def test_no_opening_swap_or_duty_leaves_a_seat_stuck_whatever_it_does_next(variant, options):
    debts = 0
    for seed in range(12):
        game, rng = Game(make_rules(variant, 3, {**options, "joker_swap": "yes"}), seed), random.Random(seed)
        while game.hand_result is None and len(game.hands[0].moves) < 150:
            moves, seat = game.legal_moves(), game.turn
            if game._hand.debts:
                debts += 1
                for move in rng.sample(moves, min(4, len(moves))):
                    other = deepcopy(game._hand)
                    other.apply(move)
                    assert other.result is not None or other.legal_moves(), (dumps(game), move)
                    assert other.turn == seat or not other.debts
            keen = [move for move in moves if not isinstance(move, Discard)]
            natural = [move for move in moves if getattr(move, "card", None) is not JOKER]
            game.play(
                rng.choice([move for move in moves if isinstance(move, Swap)] or keen or natural or moves)
            )
    assert debts > 0
