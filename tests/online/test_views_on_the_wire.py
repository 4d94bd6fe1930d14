"""Under every house rule, an honest view comes through unchanged and is never taken for nonsense."""

import random
import sys
from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

import rummy
from rummy.errors import Reason
from rummy.games.classic.rules import Classic
from rummy.hand.events import HAND, PILE, Event, EventKind, Traits
from rummy.hand.moves import Discard, Move, Swap
from rummy.hand.view import Details
from rummy.rules import registry
from tests.online.party import Party, choose
from web.data.codec import from_json, from_plain, to_json, to_plain
from web.online.protocol import messages as m
from web.online.protocol.channel import FROM_HOST
from web.online.protocol.state_checks import checked_state
from web.sharing.audited import digests
from web.sharing.fields import GameSetup

TWO_SUITS = " ".join(rank + suit for suit in "SH" for rank in "A23456789TJQK")
HOUSE_RULES = [
    (variant, {option.name: choice})
    for variant in rummy.VARIANTS
    for option in rummy.rules_type(variant).known_options
    for choice in option.choices
    if choice != option.default
]


def comes_through(game, seat):
    players = game.rules.players
    people = tuple(m.Person(number, "Ann", "fox", m.Presence.HERE, False, 0, 0) for number in range(players))
    setup = GameSetup(game.rules.name, players, game.rules.options)
    state = m.State(1, seat, setup, m.Policy(), people, 1, 0, game.view(seat), None, None, None, (), 0)
    arrived = m.read(m.write(state), m.FromHost, FROM_HOST.characters)
    return checked_state(arrived) == state


@pytest.mark.parametrize(("variant", "options"), HOUSE_RULES, ids=str)
def test_every_view_of_a_hand(variant, options):
    players = min(4, rummy.rules_type(variant).player_counts[-1])
    game, dice = rummy.new_game(variant, players, seed=str(options), max_hands=1, **options), random.Random(1)
    while game.hand_result is None:
        if dice.random() < 0.3:
            assert comes_through(game, game.turn)
        game.play(choose(game.view(game.turn), dice))
    assert comes_through(game, 1)


def mixed_rules(variant, dice):
    """As many players as the game seats, and any house rules that go together."""
    kind = rummy.rules_type(variant)
    options = {}
    for option in kind.known_options:
        values = [*option.choices, *option.numbers[:100]]
        tried = options | {option.name: dice.choice(values[-2:] if dice.random() < 0.5 else values)}
        if kind.accepts(kind.player_counts[-1], tried):
            options = tried
    return kind(kind.player_counts[-1], options)


@pytest.mark.parametrize("variant", rummy.VARIANTS)
@pytest.mark.parametrize("seed", range(2))
def test_a_full_table_under_mixed_house_rules(variant, seed):
    dice = random.Random(seed)
    game = rummy.Game(mixed_rules(variant, dice), seed)
    while game.hand_result is None:
        view = game.view(game.turn)
        if view.owed or dice.random() < 0.1:
            assert comes_through(game, game.turn)
            assert comes_through(game, dice.randrange(view.players))
        swaps = [move for move in view.legal_moves if isinstance(move, Swap)]
        game.play(dice.choice(swaps) if swaps else choose(view, dice))
    assert comes_through(game, 1)


def test_a_set_of_all_twelve_sevens_and_all_wild_cards_that_it_may_hold():
    hands = ["3S", "3H", "3D", "3C", "4S", "4H", "4D", "4C"]
    sevens = "7S 7H 7D 7C " * 3 + "JK " * 6 + "2S 2H " * 3
    assert comes_through(rummy.from_position("contract", hands, melds=[(0, sevens)], wild_twos="yes"), 0)


def test_a_hand_full_of_wild_cards_and_all_its_moves_fit_one_message():
    hand = "JK JK JK JK JK JK 2H 2H 5H 6H 7H 8H 9H"
    options = {"packs": 2, "jokers": 6, "wild_twos": "yes", "hand_size": 13, "ace": "wrap"}
    game = rummy.from_position("classic", [hand, "3C"], "2S 4C", "9D", [(1, "JH QH KH")], **options)
    game.play("draw stock")
    assert comes_through(game, 0)


def test_a_wrong_show():
    game = rummy.new_game("indian", 3, seed=1)
    game.play("draw stock")
    first, *rest = game.view(0).hand
    game.play(f"declare {first}: {' '.join(map(str, rest))}")
    assert game.view(1).out == (0,)
    assert comes_through(game, 0)


def test_a_huge_hand_with_four_jokers_and_all_its_moves_fit_one_message():
    game = rummy.from_position("500", [f"{TWO_SUITS} JK JK JK JK", "2C", "3C", "4C", "5C"], discard="9D")
    game.play("draw stock")
    assert comes_through(game, 0)


def test_a_move_with_many_meanings_comes_back_with_all_of_them():
    party = Party("500", players=5)
    party.deal()
    game = rummy.from_position("500", ["5H 6H 7H 8H 9H JK JK JK JK 2D", "2C", "3C", "4C", "5C"], discard="9D")
    game.play("draw stock")
    party.host.table.game = game
    party.host.set_policy(m.Policy())
    party.wait()
    move = rummy.parse_move("meld 5H 6H 7H 8H 9H JK JK JK JK")
    party.guests[0].play(move)
    party.wait()
    with pytest.raises(rummy.AmbiguousMoveError) as caught:
        game.play(move)
    refusal = party.guests[0].refusal
    assert (refusal.message.text, refusal.meanings) == (Reason.AMBIGUOUS, tuple(map(str, caught.value.moves)))


@dataclass(frozen=True)
class Trump(Details):
    trump: rummy.Card


@dataclass(frozen=True)
class LetFall(Discard):
    verb = "drop"
    __str__ = Move.__str__


class TrumpAct(EventKind):
    FALL = Traits("fall", HAND, PILE, "{name} lets the {card} fall.")


class Trumps(Classic):
    name, own_moves, own_events, details_type = "trumps", (LetFall,), tuple(TrumpAct), Trump


def test_a_later_games_own_move_event_and_detail_travel_and_are_audited(monkeypatch):
    monkeypatch.setitem(registry.FOLDERS, "trumps", "trumps")
    monkeypatch.setitem(sys.modules, "rummy.games.trumps.rules", SimpleNamespace(RULES=Trumps))
    ace, king = rummy.parse_cards("AS KS")
    own = {"legal_moves": (LetFall(ace),), "history": (Event(TrumpAct.FALL, 1, (king,)),)}
    view = replace(rummy.new_game("trumps", seed=1).view(0), details=Trump(ace), **own)
    arrived = from_plain(rummy.View, from_json(to_json(to_plain(rummy.View, view))))
    assert arrived == view
    assert arrived.history[0].act is TrumpAct.FALL
    assert digests(arrived) == digests(view) != digests(replace(view, details=Trump(king)))
