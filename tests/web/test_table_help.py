"""Help at the right moment: a second thought, Indian's groups, a forced card, and the end of a pool."""

import asyncio

import pytest

import rummy
from rummy.cards import format_cards
from rummy.hand.moves import Discard
from tests.web.tables import names, picked, shown, table
from tests.web.test_table_sessions import ME, Watcher
from web.games.conquian.controls import ConquianControls
from web.games.gin.controls import GinControls
from web.games.indian.controls import IndianControls
from web.session import bot_players
from web.session.local import LocalSession
from web.table.model import state as actions
from web.table.model.controls import GameControls
from web.table.model.rehearsal import likely_next
from web.table.model.second_thoughts import checked
from web.table.model.showdown import moments


@pytest.mark.parametrize(("card", "reason"), [("5S", "It fits"), ("JK", "It is wild"), ("KD", None)])
def test_a_second_thought_is_for_wild_cards_and_those_that_fit(card, reason):
    _game, state = table("classic", "5S JK KD", "draw stock", melds=[(1, "2S 3S 4S")], jokers=1)
    move = rummy.parse_move(f"discard {card}")
    outcome = checked(state, move)
    assert outcome.text.startswith(reason) if reason else outcome == move


def test_there_is_no_second_thought_about_going_out():
    moves = "draw stock", "layoff 5S on 1"
    _game, state = table("classic", "5S", *moves, stock="6S 9D", melds=[(1, "2S 3S 4S")])
    assert isinstance(checked(state, GameControls().discard(picked(state, "6S"))), Discard)


def test_indian_groups_sets_with_no_pure_run_and_keeps_them_when_one_comes():
    hand = "9C 9D 9S KH KS KD 2H 3H 5S 7C JD AC 6D"
    game, state = table("indian", hand, order="melds", stock="4H 4C", wild="8")
    sets = {"9S 9D 9C", "KS KH KD"}
    assert sets < set(shown(state).split(" / "))
    assert [label.text for label in IndianControls().group_labels(state)] == ["Set", "Set", ""]
    game.play("draw stock")
    assert sets | {"2H 3H 4H"} < set(shown(actions.follow(state, game.view(0))).split(" / "))


def test_a_drawn_card_does_not_join_the_players_own_good_group():
    game, state = table("indian", "2H 3H 4H 9C 9D 9S", stock="KD 4C", wild="8")
    state = actions.group_selected(picked(state, "2H 3H 4H"))
    game.play("draw stock")
    after = actions.follow(state, game.view(0))
    assert shown(after) == f"{shown(state)} / KD"
    assert [label.text for label in IndianControls().group_labels(after)] == ["Pure run", "Set", "Invalid"]


def test_conquian_offers_both_force_and_rearrange_and_says_who_was_forced():
    melds = [(0, "AS 2S 3S"), (1, "QS QH QD")]
    game, state = table("conquian", "4C 6D", discard="QC", melds=melds)
    assert names(ConquianControls().buttons(state)) == ["force!", "rearrange", "take", "pass!"]
    game.play("force")
    forced = actions.sit_down(game.rules, game.view(1), "suit")
    assert ConquianControls().prompt(forced) == "The Q♣ was forced on you. Now you must discard."


def test_a_layoff_goes_on_the_run_where_another_card_follows_it():
    hand, other = "4S 5S 6S 7H 7D 7C KS KH KD AC", "7S 8S 2H 4H 6H 9D JD 2C 4C QC"
    _game, state = table("gin", hand, "draw stock", "knock QH", others=[other], stock="QH 3H 3D 3C")
    *_earlier, last = moments(state, GinControls(), (5, 0))
    assert "4S 5S 6S 7S 8S" in [format_cards(one.cards) for one in last.shown]
    assert sum(len(one.cards) for one in last.shown) == 20
    assert (last.gains, last.scores) == ((46, 0), (51, 0))


def test_the_likely_next_hand_is_the_one_that_comes():
    game, state = table("gin", "4S 5S 9H 9D KC", order="melds", discard="6S", stock="QH 3H 3D 2C")
    for move in ("draw discard", "discard KC"):
        guess = likely_next(state)
        game.play(move)
        state = actions.follow(state, game.view(0))
        assert guess.groups == state.groups
        state = picked(state, "KC") if move == "draw discard" else state


def test_a_player_who_is_out_of_a_pool_skips_to_its_end():
    hands = ["2S 9H", "3C 9C", "4D KD"]
    game = rummy.from_position("indian", hands, format="pool", scores=[90, 50, 40], seed=1)
    session = LocalSession(game, [ME, *bot_players.bots(2, "beginner", [ME])])
    assert session.commands() == []
    for _seat in range(2):
        session.make(rummy.parse_move("drop"))

    async def skip():
        session.watcher, session.pace = Watcher(), lambda: "slow"
        running = asyncio.ensure_future(session.run())
        watch, command = session.commands()
        assert (watch.label, command.label) == ("Next hand", "Skip to the end of the match")
        command.run()
        while not session.view.is_over:
            session.watcher.stirred.clear()
            await asyncio.wait_for(session.watcher.stirred.wait(), 60)
        running.cancel()

    asyncio.run(skip())
    assert len(session.watcher.finished) == game.hand_number - 1 > 0
    assert session.status() is None
