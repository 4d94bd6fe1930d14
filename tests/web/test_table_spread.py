"""Overlapped cards stay inside their room, and each shows enough of itself."""

from itertools import combinations_with_replacement

from hypothesis import given, settings
from hypothesis import strategies as st

from web.table.drawing.spread import INDEX_WIDTH, Space, spread

PHONE = Space(width=348, height=139, card=62, least_step=24)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.integers(1, 14), max_size=8), st.integers(240, 1400), st.integers(40, 170), st.booleans())
def test_no_card_leaves_the_room_or_hides_another(sizes, width, card, spare):
    layout = spread(tuple(sizes), Space(width, round(card * 2.24), card, 24), spare)
    assert len(layout.spots) == sum(sizes)
    for spot, following in zip(layout.spots, layout.spots[1:], strict=False):
        assert following.row > spot.row or following.x >= spot.x + spot.width
    for spot in layout.spots:
        assert 0 <= spot.x <= width - layout.card
        assert spot.width >= max(24, int(layout.card * INDEX_WIDTH))


def test_fourteen_cards_lie_in_two_even_rows_on_a_phone():
    layout = spread((14,), PHONE)
    assert [spot.row for spot in layout.spots] == [0] * 7 + [1] * 7
    assert layout.card == PHONE.card
    assert min(spot.width for spot in layout.spots) >= 44


def test_drawing_a_card_changes_neither_the_rows_nor_the_size():
    for count in range(1, 30):
        before, after = spread((count,), PHONE, spare=1), spread((count + 1,), PHONE)
        assert (before.card, before.height) == (after.card, after.height), count


def test_on_a_tall_phone_each_of_ten_cards_shows_fifty_pixels_however_they_are_grouped():
    room = Space(width=378, height=188, card=84, least_step=24)
    melds = [sizes for count in range(4) for sizes in combinations_with_replacement(range(10, 2, -1), count)]
    for sizes in melds:
        if sum(sizes) <= 10:
            layout = spread(tuple(filter(None, (*sizes, 10 - sum(sizes)))), room, spare=1)
            assert min(spot.width for spot in layout.spots) >= 50, sizes
