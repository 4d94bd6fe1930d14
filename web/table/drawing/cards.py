"""Makes card elements, and measures the room that the style sheet gives them."""

from collections.abc import Iterable
from functools import cache

from rummy.cards import Card
from web.i18n import spoken
from web.platform import dom
from web.table.drawing.spread import SMALLEST_CARD, Box, Space
from web.table.model.wording import listed


def card_element(card: Card | None, tag: str = "span") -> dom.Element:
    """A card face up, or for None face down."""
    element = _blank(tag).cloneNode()
    if card is not None:
        element.setAttribute("data-card", card.notation)
    return element


@cache
def _blank(tag: str) -> dom.Element:
    return dom.make(tag, className="card")


def card_row(cards: Iterable[Card]) -> dom.Element:
    """Overlapped cards as one picture, which a screen reader reads out."""
    shown = list(cards)
    row = dom.clone("card-row")
    row.setAttribute("aria-label", spoken(listed(shown)))
    row.append(*map(card_element, shown))
    return row


def measure(selector: str, least_step: int = 0) -> Space:
    """A ruler is an unseen box as large as the room, whose child is as wide as a card."""
    ruler = dom.find(selector)
    card = ruler.firstElementChild.offsetWidth or SMALLEST_CARD  # in a hidden frame all measures are 0
    return Space(ruler.clientWidth, ruler.clientHeight, card, least_step)


def box_of(element: dom.Element) -> Box:
    """Where an element lies on the screen. Asking lays the page out, so no tap's handler does."""
    rectangle = element.getBoundingClientRect()
    return Box(rectangle.x, rectangle.y, rectangle.width, rectangle.height)
