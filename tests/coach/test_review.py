"""The review shows every card, and judges each decision on what its player could know."""

import pytest

import rummy
from rummy.bots import Choice, finish
from rummy.coach.review import Slip, costliest, decisions, judge, replay
from rummy.messages import Message

every_game = pytest.mark.parametrize("variant", rummy.VARIANTS)

NEARLY_GIN = "2S 3S 4S 7H 8H 9H QS QD QC KD"


def played_out(game, level="beginner"):
    while game.hand_result is None:
        game.play(rummy.make_bot(level if game.turn == 0 else "casual", 1).choose(game.view(game.turn)))
    return game


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game


def slips(game, seat=0):
    moments = finish(replay(game, len(game.results)))
    return [slip for index in decisions(moments, seat) if (slip := finish(judge(moments, index)))]


@every_game
def test_each_moment_holds_the_whole_pack(variant):
    game = played_out(rummy.new_game(variant, seed=3))
    moments = finish(replay(rummy.loads(rummy.dumps(game, finished_only=True)), 1))
    assert [moment.move for moment in moments] == [*game.hands[0].moves, None]
    assert moments[-1].view.hand_result == game.hand_result
    for cards, *_ in moments:
        places = [*cards.hands, cards.stock, cards.discard, *(meld.cards for meld in cards.melds)]
        everywhere = [card for place in places for card in place] + [cards.cut] * bool(cards.cut)
        assert sorted(everywhere) == sorted(game.rules.pack)


def test_a_moment_names_the_card_that_any_seat_drew():
    game = rummy.from_position("classic", ["AS 2H", "9C 5D"], stock="3C KH", discard="4D", stock_out="block")
    moments = finish(replay(after(game, "draw stock", "discard AS", "draw stock", "discard 9C"), 1))
    assert [str(moment.events[0].cards) for moment in moments[1:]] == ["(3C,)", "(AS,)", "(KH,)", "(9C,)"]


@pytest.mark.parametrize("number", [0, 2, 3])
def test_only_a_finished_hand_is_shown(number):
    game = after(played_out(rummy.new_game("gin", seed=3, target=999)), "deal")
    with pytest.raises(rummy.RummyError, match=f"no finished hand number {number}"):
        finish(replay(game, number))


@every_game
def test_the_expert_makes_no_slip(variant):
    assert slips(played_out(rummy.new_game(variant, seed=3), "expert")) == []


def test_throwing_away_gin_is_the_costliest_decision():
    game = rummy.from_position(
        "gin", [NEARLY_GIN, "AC 5D 6C 8S TD JH KC 2D 4H 9C"], stock=None, discard="5S", seed=1
    )
    worst = costliest(slips(played_out(after(game, "draw discard", "discard QS"), "expert")))[0]
    assert (worst.moment, str(worst.played), str(worst.better.move)) == (1, "discard QS", "knock KD")
    assert worst.cost > 20


def test_the_verdict_is_the_same_whatever_was_hidden():
    verdicts = []
    for hidden, seed in (("AC 5D 6C 8S TD JH KC 2D 4H 9C", 1), ("AD 2D 3D 4D 5C 6C 7C JS JD KS", 2)):
        game = rummy.from_position("gin", [NEARLY_GIN, hidden], discard="KH", seed=seed)
        moments = finish(replay(played_out(after(game, "draw discard", "discard 8H")), 1))
        verdicts.append(finish(judge(moments, 1)))
    assert verdicts[0] is not None
    assert verdicts[0] == verdicts[1]


def test_a_wrong_show_costs_its_penalty():
    hands = ["4H 5H 6H 9S TS JS KS KD 7C 8C TD 3D QH", "AS 3S 4S 5S 8H 8D 8S KH 6D 4C JD QC 9H"]
    game = rummy.from_position("indian", hands, stock="AH 5C 5D", discard="AC", wild="2")
    after(game, "draw stock", "declare AH: 4H 5H 6H / 9S TS JS / KS KD 7C / 8C TD 3D QH")
    assert costliest(slips(game))[0][::3] == (1, 80)


def test_another_spelling_of_a_move_is_judged_as_that_move(monkeypatch):
    def loves_to_pass(view):
        yield
        return [Choice(move, 7 * (str(move) == "pass"), Message("")) for move in reversed(view.legal_moves)]

    monkeypatch.setattr("rummy.coach.judging.rank", loves_to_pass)
    for take in ("take QS QD QC / 5H 6H 7H", "take 7H 5H 6H / QC QD QS"):
        game = rummy.from_position(
            "conquian", ["5H 6H 2C", "AS"], stock="", discard="7H", melds=[(0, "QS QD QC")]
        )
        moments = finish(replay(after(game, take, "discard 2C", "pass"), 1))
        assert finish(judge(moments, 0)).cost == 7


def test_the_three_worst_come_first_and_repeated_advice_once():
    def slip(moment, better, cost):
        return Slip(moment, None, Choice(rummy.parse_move(better), 0, Message("")), cost)

    found = [
        slip(0, "pass", 1),
        slip(1, "discard KS", 5),
        slip(2, "discard KS", 6),
        slip(3, "drop", 9),
        slip(4, "knock", 2),
    ]
    assert [each.moment for each in costliest(found)] == [3, 2, 4]


def test_two_different_cards_left_on_the_pile_are_two_slips():
    take = rummy.parse_move("draw discard")
    advice = [Choice(take, 0, Message(""), rummy.parse_cards(card)) for card in ("4S", "9H")]
    assert len(costliest(Slip(0, None, choice, 5) for choice in advice)) == 2
