"""Works out where melds lie on the felt: near their owners, clear of the piles, as large as they fit."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from web.table.drawing.spread import CARD_RATIO, SMALLEST_CARD, Box, widths_from

MELD_STEP = 0.38
MELD_PADDING = 3
MELD_GAP = 4
CROPPED_CARD_HEIGHT = 38
CROPPED_LAST_CARD = 0.5
TAG_HEIGHT = 13
SCROLL_BAR = 10
LEAST_TAGGED_HEIGHT = CROPPED_CARD_HEIGHT + 2 * MELD_PADDING + TAG_HEIGHT
TIDY_SIZE = 0.7
"""Cards shrink this far so that melds can stay by their owners."""
INWARD_COST = 2.5
"""A meld would rather lie so many pixels further along its owner's edge than one further from it."""
MOST_ACROSS = 3
"""With more opponents than this across the table, a second one sits on each side."""


class Felt(NamedTuple):
    width: int = 0
    height: int = 0
    card: int = SMALLEST_CARD
    """The width that cards have if there is room."""
    homes: tuple[tuple[float, float], ...] = ()
    """The point of the felt's edge that is nearest to each player, clockwise from the viewer."""
    piles: Box | None = None


class Lot(NamedTuple):
    """Cards that lie together."""

    home: int
    size: int
    least_width: int = 0


class MeldLayout(NamedTuple):
    card: int
    crowding: str
    """Empty, `cropped` (only the tops of the cards show), or `scrolls` (cropped, and still too many)."""
    boxes: tuple[Box, ...]


@dataclass(slots=True)
class _Shelf:
    y: float
    left: float
    right: float
    used: float = 0
    lots: dict[int, list[int]] = field(default_factory=dict)
    """Their numbers, by home."""


def sides_of(opponents: int) -> list[tuple[str, float]]:
    """Where each opponent sits, clockwise: the side, and how far down it."""
    beside = 0 if opponents == 1 else 1 if opponents <= MOST_ACROSS + 2 else 2
    down = [(place + 0.5) / beside for place in range(beside)]
    top = [("top", 0.0)] * (opponents - 2 * beside)
    return [*[("left", share) for share in reversed(down)], *top, *[("right", share) for share in down]]


@functools.lru_cache(maxsize=16)
def lay_out(lots: tuple[Lot, ...], felt: Felt, *, has_tags: bool = False, apart: bool = False) -> MeldLayout:
    """Tags lie under the cards. With `apart`, two players never share a row."""
    frame = 2 * MELD_PADDING + TAG_HEIGHT * has_tags
    tidy, widest = max(SMALLEST_CARD, round(felt.card * TIDY_SIZE)), felt.card
    if felt.piles and (passing := int((felt.piles.y - MELD_GAP - frame - 1) / CARD_RATIO)) >= tidy:
        widest = min(widest, passing)  # so that a whole row passes over the piles
    for is_tidy, smallest in ((True, tidy), (False, SMALLEST_CARD)):
        for card in widths_from(widest, smallest):
            widths, height = _widths(lots, card, 1), round(card * CARD_RATIO) + frame
            if (boxes := _shelved(lots, widths, height, felt, apart, is_tidy or apart)) is not None:
                return MeldLayout(card, "", boxes)
    narrower = max(0, felt.width - SCROLL_BAR)
    widths = [min(width, narrower) for width in _widths(lots, card, CROPPED_LAST_CARD)]
    height, room = CROPPED_CARD_HEIGHT + frame, felt
    while (boxes := _shelved(lots, widths, height, room, apart, False)) is None:
        room = room._replace(
            width=narrower, height=(room.height // (height + MELD_GAP) + 2) * (height + MELD_GAP) - MELD_GAP
        )
    return MeldLayout(card, "cropped" if room == felt else "scrolls", boxes)


def _widths(lots: Sequence[Lot], card: int, last: float) -> list[int]:
    return [
        max(lot.least_width, round(card * (last + (lot.size - 1) * MELD_STEP)) + 2 * MELD_PADDING)
        for lot in lots
    ]


def _shelves(felt: Felt, height: int) -> list[_Shelf]:
    """Whole rows from the top and from the bottom, and between them rows that the piles cut in two."""
    pitch, piles = height + MELD_GAP, felt.piles
    if piles is None:
        count = (felt.height + MELD_GAP) // pitch
        step = (felt.height - height) / max(1, count - 1)
        return [_Shelf(row * step, 0, felt.width) for row in range(count)]
    above, below = (int(max(0, room) // pitch) for room in (piles.y, felt.height - piles.y - piles.height))
    whole = [row * pitch for row in range(above)] + [
        felt.height - height - row * pitch for row in range(below)
    ]
    beside, spare = divmod(felt.height + MELD_GAP - len(whole) * pitch, pitch)
    cut = [(above + row) * pitch + spare / 2 for row in range(beside)]
    parts = (0, piles.x - MELD_GAP), (piles.x + piles.width + MELD_GAP, felt.width)
    return [_Shelf(y, 0, felt.width) for y in whole] + [_Shelf(y, *part) for y in cut for part in parts]


def _shelved(
    lots: Sequence[Lot], widths: Sequence[int], height: int, felt: Felt, apart: bool, is_tidy: bool
) -> tuple[Box, ...] | None:
    """Each lot in its turn takes the nearest shelf that has room, so the earlier ones stay where they are.

    On a tidy felt, nothing of a player across the table lies in the viewer's row.
    """
    shelves = _shelves(felt, height)
    if sum(widths) > sum([max(0, shelf.right - shelf.left) for shelf in shelves]):
        return None
    nearest_row = max([shelf.y for shelf in shelves], default=0)

    def distance(home: int, shelf: _Shelf) -> float:
        x, y = felt.homes[home]
        across, down = max(shelf.left - x, x - shelf.right, 0), abs(shelf.y + height / 2 - y)
        taken = sum([widths[number] for number in shelf.lots.get(home, ())])
        if 0 < y < felt.height:
            return (across + taken) * INWARD_COST + down
        return across + taken / 2 + (shelf.used - taken) / 8 + down * INWARD_COST

    for number, (lot, width) in enumerate(zip(lots, widths, strict=True)):
        is_across = is_tidy and felt.homes[lot.home][1] == 0
        free = [
            shelf
            for shelf in shelves
            if shelf.used + width <= shelf.right - shelf.left
            and not (apart and shelf.lots.keys() - {lot.home})
            and not (is_across and shelf.y == nearest_row > 0)
        ]
        if not free:
            return None
        nearest = min(free, key=functools.partial(distance, lot.home))
        nearest.lots.setdefault(lot.home, []).append(number)
        nearest.used += width + MELD_GAP
    corners = {
        number: (round(x), round(shelf.y))
        for shelf in shelves
        for number, x in _lined_up(shelf, widths, felt)
    }
    return tuple([Box(*corners[number], width, height) for number, width in enumerate(widths)])


def _lined_up(shelf: _Shelf, widths: Sequence[int], felt: Felt) -> list[tuple[int, float]]:
    """Each player's lots lie before that player, and give way to those on the left and to the edges."""
    places, edge, to_come = [], shelf.left, shelf.used
    for home in sorted(shelf.lots, key=lambda home: felt.homes[home]):
        block = sum([widths[number] + MELD_GAP for number in shelf.lots[home]]) - MELD_GAP
        edge = max(edge, min(felt.homes[home][0] - block / 2, shelf.right + MELD_GAP - to_come))
        for number in shelf.lots[home]:
            places.append((number, edge))
            edge += widths[number] + MELD_GAP
        to_come -= block + MELD_GAP
    return places
