"""Measures the table when its size changes, so that drawing and flying cards never have to."""

from web.platform import dom
from web.platform.cached_element import CachedElement
from web.table.drawing.cards import box_of, measure
from web.table.drawing.felt import Felt
from web.table.drawing.hand import HandZone
from web.table.drawing.melds import MeldZone
from web.table.drawing.piles import PileZone
from web.table.drawing.seats import SeatZone
from web.table.drawing.spread import Box

WATCHED = "#table :is(.ruler, .ruler i, #seats, #middle, #piles, #hand-zone)"
"""Nothing on the table moves without one of these changing its size."""
LEAST_STEP = 24
"""However many cards a hand has, a finger gets this many pixels of each."""
ROUND_WIDTH = 680
ROUND_HEIGHTS = {"tall": 540, "low": 385}
"""The least room, from the seats down to the hand, in which the players sit round the felt."""


def choose_seating(frame: CachedElement, seats: SeatZone) -> None:
    table, top = frame.element, box_of(seats.zone.element)
    height = box_of(frame["#middle"].element).height + top.height + box_of(frame["#own"].element).height
    height -= table.scrollHeight - table.clientHeight
    fitting = [name for name, least in ROUND_HEIGHTS.items() if height >= least and top.width >= ROUND_WIDTH]
    frame.attribute("data-round", next(iter(fitting), None))
    frame.attribute("data-seats", "round" if fitting else seats.width_class())


def measure_zones(hand: HandZone, piles: PileZone, melds: MeldZone, seats: SeatZone) -> None:
    hand.space, hand.box = measure("#hand-ruler", LEAST_STEP), box_of(dom.find("#hand-zone"))
    piles.space = measure("#discard-ruler")
    piles.stock_box, piles.discard_box = box_of(piles.stock.element), box_of(dom.find("#discard-place"))
    space, felt = measure("#melds-ruler"), box_of(melds.zone.element)
    homes = [(space.width / 2, space.height), *[_home(seat, felt) for seat in seats.measure()]]
    melds.box = felt
    melds.felt = Felt(space.width, space.height, space.card, tuple(homes), _within(felt, piles))


def _home(seat: Box, felt: Box) -> tuple[float, float]:
    x, y = seat.x + seat.width / 2 - felt.x, seat.y + seat.height / 2 - felt.y
    return round(min(max(x, 0), felt.width)), round(max(y, 0))


def _within(felt: Box, piles: PileZone) -> Box | None:
    """The piles' place on the felt, if they lie on it."""
    x, y, width, height = box_of(piles.zone.element)
    x, y = x - felt.x, y - felt.y
    is_on_felt = width and 0 < x + width / 2 < felt.width and 0 < y + height / 2 < felt.height
    return Box(*map(round, (x, y, width, height))) if is_on_felt else None
