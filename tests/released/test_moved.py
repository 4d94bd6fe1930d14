"""What has moved into a game's folder still works as it was released."""

import copy
import pickle
from dataclasses import replace

import pytest
from rummy.events import Act
from rummy.moves import DROP, Knock

import rummy
from tests.released.traces import VIEW_FIELDS


def knocked():
    game = rummy.from_position("gin", ["AS 2S 3S", "9C 5D"], stock="KD 2C 3C 4C")
    game.play("draw stock")
    assert Knock(rummy.parse_card("KD")) in game.legal_moves()
    game.play("knock KD")
    return game


def test_the_kinds_of_event_still_read_as_one_enum():
    act = knocked().view(0).history[-1].act
    assert act is Act.KNOCK is Act("knock") is Act["KNOCK"] is pickle.loads(pickle.dumps(act))
    assert (act, act.name, act.value, str(act)) == ("knock", "KNOCK", "knock", "knock")
    assert isinstance(act, Act)
    assert act in Act
    assert len(Act) == len(list(Act))
    assert " ".join(Act).startswith(
        "upcard draw_stock draw_discard renew meld layoff discard pass"
        " knock turn_up take force drop declare wrong_show"
    )
    with pytest.raises(ValueError, match="fold"):
        Act("fold")
    assert not hasattr(Act, "FOLD")


def test_a_move_of_any_game_is_read_without_naming_the_game():
    assert [rummy.parse_move(text) for text in ("knock", "drop")] == [Knock(), DROP]


@pytest.mark.parametrize("variant", rummy.VARIANTS[:5])
def test_a_view_is_made_and_copied_by_its_released_fields(variant):
    view = rummy.new_game(variant, seed=1).view(0)
    others = ("options", "hand_result", "match_result", "phase", "legal_moves", "history", "melds")
    names = {*VIEW_FIELDS, *others} - {"players", "is_over"}
    assert rummy.View(**{name: getattr(view, name) for name in names}) == view
    assert pickle.loads(pickle.dumps(view)) == copy.deepcopy(view) == view


def test_a_detail_is_replaced_by_its_released_name():
    view = knocked().view(0)
    assert (replace(view, knock_limit=0).knock_limit, replace(view, turn=1).knock_limit) == (0, 10)
    assert replace(view, details=replace(view.details, knock_limit=3)).knock_limit == 3
