"""The coach with an opening to lay, and with discards that are offered out of turn."""

import rummy
from rummy.bots import finish
from rummy.coach.review import decisions, eventful, judge, replay
from rummy.hand.events import Act
from tests.coach.test_review import after, played_out
from tests.web.tables import shown, table
from web.coach.pointing import ready_for


def offer_of(card):
    """Seat 2 draws from the stock, and seat 0 lets the upcard go."""
    hands = ["7S 7H 9D 9C 9S KD 2C", "2H 5H KC 4D 6S", "2S 8S KH 3D 6C"]
    game = rummy.from_position("contract", hands, discard=card, turn=2, seed=1)
    return finish(replay(played_out(after(game, "draw stock", "pass")), 1))


def test_a_pass_is_a_decision_only_if_the_card_was_of_use():
    assert 1 not in decisions(offer_of("QH"), 0)
    moments = offer_of("7C")
    assert 1 in decisions(moments, 0)
    assert str(finish(judge(moments, 1)).better.move) == "buy"


def test_the_review_steps_over_an_offer_and_shows_the_card_that_was_then_drawn():
    moments = offer_of("QH")
    assert eventful(moments)[:2] == [0, 2]
    (draw,) = moments[2].events
    assert (draw.act, draw.seat, draw.cards) == (Act.DRAW_STOCK, 2, moments[0].cards.stock[:1])


def test_an_opening_that_is_not_among_the_listed_ones_is_judged():
    hands = ["KS KD KC QS QD QC 5H 5D 5C 6H 7H 2C", "3C 9D"]
    game = rummy.from_position("romme", hands, discard="5S", seed=1)
    opening = rummy.parse_move("meld KS KD KC / QS QD QC / 5H 5D 5C")
    listed = [sorted(move.named_cards()) for move in after(game, "draw discard").legal_moves()]
    assert sorted(opening.cards) not in listed
    moments = finish(replay(played_out(after(game, opening)), 1))
    assert finish(judge(moments, 1)).played == moments[1].move


def test_a_hint_sets_its_melds_apart_and_loosens_the_other_groups():
    _, state = table("romme", "KS KD AD 7C 8C 9C 2H", "draw stock", stock="JK 3S", order="melds")
    assert "JK KD AD" in shown(state)
    state = ready_for(state, rummy.parse_move("meld KS KD JK / 7C 8C 9C"))
    assert shown(state) == "KS KD JK / 7C 8C 9C / 2H AD"
    assert state.selected == (*state.groups[0], *state.groups[1])
