"""Melds lie by their owners, and never on each other or on the piles."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from web.table.drawing.felt import Felt, Lot, lay_out, sides_of
from web.table.drawing.spread import Box

PHONE = Felt(348, 170, 56, ((174, 170), (174, 0)))
ROUND = Felt(800, 400, 80, ((400, 400), (0, 200), (400, 0), (800, 200)), Box(290, 125, 220, 150))


def overlap(one, other):
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(1, 14)), max_size=30),
    st.sampled_from([PHONE, ROUND, Felt(168, 48, 56, PHONE.homes), Felt(homes=PHONE.homes)]),
    st.booleans(),
    st.booleans(),
)
def test_no_meld_covers_another_or_the_piles_or_leaves_the_felt(melds, felt, has_tags, apart):
    lots = tuple(Lot(home % len(felt.homes), size) for home, size in melds)
    layout = lay_out(lots, felt, has_tags=has_tags, apart=apart)
    assert len(layout.boxes) == len(lots)
    for one, other in combinations([*layout.boxes, *filter(None, [felt.piles])], 2):
        assert not overlap(one, other)
    for box in layout.boxes:
        assert box.x >= 0 <= box.y
        assert box.x + box.width <= felt.width
        assert box.y + box.height <= felt.height or layout.crowding == "scrolls"


def test_each_meld_is_nearer_to_its_owner_than_to_anyone_else():
    lots = tuple(Lot(home, 3) for home in (0, 1, 2, 3, 0, 2))
    for lot, box in zip(lots, lay_out(lots, ROUND).boxes, strict=True):
        middle = complex(box.x + box.width / 2, box.y + box.height / 2)
        assert min(ROUND.homes, key=lambda home: abs(complex(*home) - middle)) == ROUND.homes[lot.home]


def test_an_opponents_melds_shrink_before_they_lie_in_the_viewers_row():
    layout = lay_out((Lot(1, 3), Lot(1, 3), Lot(1, 4)), PHONE._replace(card=64, height=200))
    assert layout.card < 64
    assert {box.y for box in layout.boxes} == {0}


def test_melds_shrink_then_crop_then_scroll():
    fits = [lay_out((Lot(0, 3),) * count, PHONE) for count in (3, 8, 14, 30)]
    assert fits[0].card == 56 > fits[1].card
    assert [fit.crowding for fit in fits] == ["", "", "cropped", "scrolls"]


@pytest.mark.parametrize("opponents", range(1, 10))
def test_opponents_sit_clockwise_and_the_sides_are_even(opponents):
    sides = [side for side, _share in sides_of(opponents)]
    assert len(sides) == opponents
    assert sides == sorted(sides, key=["left", "top", "right"].index)
    assert sides.count("left") == sides.count("right") >= (opponents > 1)


def test_cards_shrink_a_little_so_that_the_piles_do_not_part_a_players_melds():
    left, right = lay_out((Lot(2, 3), Lot(2, 3)), ROUND._replace(card=88)).boxes
    assert (left.y, right.y, right.x - left.x - left.width) == (0, 0, 4)
