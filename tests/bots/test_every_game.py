"""What holds for every level in every game: legal moves, no peeking, and the same choice everywhere."""

import random
from dataclasses import replace
from itertools import islice

import pytest

import rummy
from rummy.bots import finish, rank
from rummy.bots.memory import Memory
from rummy.cards import without
from rummy.hand.events import Act
from tests.bots.tables import WITH_TABLE_RULES, mixed_bots, name_of, settings, turns
from tools import pyodide


@pytest.mark.parametrize("setting", list(settings()), ids=name_of)
def test_bots_finish_a_hand_with_legal_moves(setting):
    variant, players, options = setting
    # Three levels need two hands to be all seated at a table of two.
    for first in (0, 2) if players == 2 else (0,):
        game = rummy.new_game(variant, players, f"{name_of(setting)}-{first}", **options)
        for view, move in turns(game, mixed_bots(players, first)):
            assert move in view.legal_moves
        assert "stalemate" not in game.hand_result.ending


def test_the_settings_change_every_rule_of_a_hand():
    changed = {(variant, name) for variant, _, options in settings() for name in options}
    known = {(variant, o.name) for variant in rummy.VARIANTS for o in rummy.rules_type(variant).known_options}
    assert {name for _, name in known - changed} <= {"target", "max_hands"}


@pytest.mark.parametrize("setting", WITH_TABLE_RULES, ids=name_of)
def test_every_move_is_ranked_under_the_rules_of_the_table(setting):
    """The seats are taken in another order than above, and the hint is asked at each of them."""
    variant, players, options = setting
    game = rummy.new_game(variant, players, name_of(setting), **options)
    for view, _ in islice(turns(game, mixed_bots(players, first=1)), 60):
        check_ranking(view, finish(rank(view)))


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_bots_finish_a_match(variant):
    options = {"format": "pool"} if variant == "indian" else {"target": 60}
    game = rummy.new_game(variant, 3 if variant == "indian" else 2, seed=5, **options)
    bots = mixed_bots(game.rules.players)
    while not game.is_over:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    assert game.winners


def with_hidden_cards_swapped(game, moves, seat):
    """The same hand from another deal, in which the cards that `seat` has not seen lie elsewhere."""
    position, view = game._hand.position, game.view(seat)
    seen = {card for event in view.history for card in event.cards} | {*position.hands[seat], position.cut}
    hidden = [card for cards in (*position.hands, position.stock) for card in cards if card not in seen]
    random.Random(len(moves)).shuffle(hidden)

    def swapped(cards):
        return tuple(card if card in seen else hidden.pop() for card in cards)

    other = replace(position, hands=tuple(map(swapped, position.hands)), stock=swapped(position.stock))
    twin = rummy.Game(game.rules, "another seed", position=other)
    for move in moves:
        twin.play(move)
    return twin


@pytest.mark.parametrize("variant", rummy.VARIANTS)
@pytest.mark.parametrize("level", rummy.LEVELS)
def test_choice_is_the_same_when_the_hidden_cards_are_swapped(variant, level):
    swaps = 0
    for seed in (11, 12, 13):
        game, moves = rummy.new_game(variant, seed=seed), []
        for view, move in turns(game, [rummy.make_bot(level, 3), rummy.make_bot("casual", 4)]):
            if view.seat == 0 and not view.renewals:
                twin = with_hidden_cards_swapped(game, moves, 0)
                swaps += sorted(twin.view(1).hand) != sorted(game.view(1).hand)
                assert rummy.make_bot(level, 3).choose(twin.view(0)) == move
            moves.append(move)
    assert swaps >= 8


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_ranking_covers_every_move_and_starts_with_the_experts(variant):
    game = rummy.new_game(variant, seed=2)
    for view, move in turns(game, [rummy.make_bot("expert"), rummy.make_bot("casual", 1)]):
        choices = finish(rank(view))
        check_ranking(view, choices)
        assert view.seat == 1 or choices[0].move == move


def check_ranking(view, choices):
    assert sorted(str(choice.move) for choice in choices) == sorted(map(str, view.legal_moves))
    values = [round(choice.value, 6) for choice in choices]
    assert values == sorted(values, reverse=True)
    in_sight = {*view.hand, *view.discard, *(card for meld in view.melds for card in meld.cards)}
    for choice in choices:
        assert choice.reason.render().endswith((".", "!"))
        assert in_sight.issuperset(choice.cards)


@pytest.mark.parametrize(
    ("variant", "players", "options"),
    [
        *((variant, 2, {}) for variant in rummy.VARIANTS),
        ("classic", 4, {"hand_size": 12}),
        ("classic", 4, {"hand_size": 12, "stock_out": "reshuffle"}),
        ("500", 6, {}),
        ("indian", 6, {}),
        ("classic", 3, {"packs": 2, "jokers": 6, "joker_swap": "yes", "wild_twos": "yes"}),
        ("500", 4, {"call_rummy": "yes", "joker_swap": "yes"}),
        ("romme", 6, {"opening": 100, "jokers": 1}),
        ("contract", 4, {"contracts": "rrr", "buys": 9}),
    ],
)
def test_memory_is_true_and_accounts_for_every_card(variant, players, options):
    game, renewed = rummy.new_game(variant, players, seed=4, **options), False
    for view, _ in turns(game, [rummy.make_bot("beginner", seat) for seat in range(players)]):
        memory, state = Memory(view), game._hand
        others = [seat for seat in range(players) if seat != view.seat]
        unknown = [card for seat in others for card in without(state.hands[seat], memory.held[seat])]
        assert memory.pile == state.discard
        assert memory.stock in ([], state.stock[::-1])
        assert memory.unseen_cards() == sorted(unknown + without(state.stock, memory.stock))
        renewed |= any(event.act is Act.RENEW for event in view.history)
    assert renewed or "hand_size" not in options


SEEDED_HANDS = """
import rummy
from rummy.bots import finish, rank

for variant in rummy.VARIANTS:
    for levels in (("expert", "beginner"), ("casual", "expert")):
        game = rummy.new_game(variant, seed=levels[0])
        while game.hand_result is None:
            view = game.view(game.turn)
            if levels[game.turn] == "expert":
                print([choice.value for choice in finish(rank(view))])
            print(game.play(rummy.make_bot(levels[game.turn], 7).choose(view)))
"""


def test_a_seed_gives_the_same_game_and_values_in_pyodide(capsys):
    exec(SEEDED_HANDS, {})
    assert pyodide.run(SEEDED_HANDS).splitlines() == capsys.readouterr().out.splitlines()


def test_a_bot_deals_between_hands_and_refuses_a_view_with_no_move():
    game = rummy.from_position("classic", ["AS 2S", "9C"], stock="3S")
    with pytest.raises(rummy.RummyError, match="no move"):
        rummy.make_bot("expert").choose(game.view(1))
    for _ in turns(game, mixed_bots(2)):
        pass
    assert str(rummy.make_bot("expert").choose(game.view(game.turn))) == "deal"
    assert str(finish(rank(game.view(game.turn)))[0].move) == "deal"


def test_unknown_level_lists_the_levels():
    with pytest.raises(ValueError, match="beginner, casual, expert"):
        rummy.make_bot("master")


@pytest.mark.parametrize("variant", rummy.VARIANTS)
@pytest.mark.parametrize("level", rummy.LEVELS)
def test_bots_play_puzzles_of_any_size(variant, level):
    """Hands from one card to far too many, beside short stocks and buried discards."""
    rules, luck = rummy.make_rules(variant, 2, {}), random.Random(variant)
    for size, stock, pile in ((1, 2, 0), (2, 0, 3), (3, 5, 4), (17, 3, 1)):
        cards = luck.sample(rules.pack, 2 * size + stock + pile)
        hands, rest = [cards[:size], cards[size : 2 * size]], cards[2 * size :]
        game = rummy.from_position(variant, hands, stock=rest[:stock], discard=rest[stock:], seed=1)
        for view, move in turns(game, [rummy.make_bot(level, 1)] * 2):
            assert move in view.legal_moves
