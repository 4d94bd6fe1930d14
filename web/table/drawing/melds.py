"""Draws the melds on the felt, and at the end of a hand the cards that the players show."""

from collections.abc import Sequence
from itertools import groupby

from rummy.cards import JOKER, Card
from rummy.cards.melds import Meld
from rummy.hand.view import View
from web.i18n import language, spoken
from web.platform import dom
from web.platform.cached_element import CachedElement
from web.session.session import Guide, Player
from web.table.drawing.cards import card_element
from web.table.drawing.felt import LEAST_TAGGED_HEIGHT, MELD_PADDING, MELD_STEP, Felt, Lot, lay_out
from web.table.drawing.spread import Box
from web.table.model.controls import GameControls
from web.table.model.showdown import ShownCards
from web.table.model.wording import listed, meld_line, name_of, stands_for

COUNT_WIDTH = 64
"""However few the loose cards, their tag has room for a name and a number."""


class Row(CachedElement):
    """Cards that lie together on the felt."""

    __slots__ = ("cards", "corner", "faces")

    def __init__(self, template: str) -> None:
        super().__init__(dom.clone(template))
        self.cards: Sequence[Card] = ()
        self.faces: list[dom.Element] = []
        self.corner = Box()

    def fill(self, cards: Sequence[Card]) -> None:
        self.cards, self.faces = cards, [*map(card_element, cards)]
        self.element.replaceChildren(*self.faces)

    def tag(self, start: int, end: int, name: str, *, is_own: bool, points: int | None = None) -> None:
        """Write under some of the cards whose they are."""
        tag = dom.make("span", className="meld-tag")
        tag.dataset.name = name
        dom.set_attribute(tag, "data-points", None if points is None else str(points))
        tag.style.left = f"calc(var(--card-width) * {start * MELD_STEP})"
        if end < len(self.cards):
            tag.style.width = f"calc(var(--card-width) * {(end - start) * MELD_STEP} - 1px)"
        tag.toggleAttribute("data-own", is_own)
        self.element.append(tag)


class MeldZone:
    def __init__(self) -> None:
        self.zone = CachedElement(dom.find("#melds"))
        self.melds: list[Row] = []
        self.shown: list[Row] = []
        self.felt, self.box = Felt(), Box()
        self._card_width = 0

    def places_in(self, row: Row) -> list[tuple[Card, dom.Element, Box]]:
        """Each card of a row, its element, and where it lies."""
        width, left, top = self._card_width, row.corner.x + MELD_PADDING, row.corner.y + MELD_PADDING
        return [
            (card, row.faces[index], self.box.card_at(left + index * width * MELD_STEP, top, width))
            for index, card in enumerate(row.cards)
        ]

    def draw(
        self, view: View, players: Sequence[Player], controls: GameControls, shown: Sequence[ShownCards]
    ) -> None:
        voice = (tuple(players), view.seat, type(controls), language())
        if not self.zone.differs("melds", (view.melds, shown, voice, self.felt)):
            return
        self.zone.flag("data-resized", self.zone.differs("felt", self.felt))
        self.zone.keep(self.melds, len(view.melds), lambda: Row("meld"))
        for number, (row, meld) in enumerate(zip(self.melds, view.melds, strict=True), 1):
            if row.differs("meld", (meld, voice)):
                row.attribute("data-meld", str(number))
                _draw_meld(row, meld, players if controls.shows_who_laid else (), view.seat)
        self.zone.keep(self.shown, len(shown), lambda: Row("shown-cards"))
        for row, (seat, cards, is_loose, points) in zip(self.shown, shown, strict=True):
            if row.differs("cards", (seat, cards, points, voice)):
                row.fill(cards)
                row.flag("data-loose", is_loose)
                row.tag(0, len(cards), name_of(players[seat]), is_own=seat == view.seat, points=points)
                for card, face in zip(cards, row.faces, strict=True):
                    face.toggleAttribute("data-wild", controls.is_wild(view, card))
        self._place(view, controls, shown)

    def light(self, targets: set[str], guide: Guide) -> None:
        self.zone.flag("data-lit", "melds" in targets)
        for number, row in enumerate(self.melds, 1):
            row.flag("data-lit", f"meld-{number}" in targets)
            row.flag("data-pointed", f"meld-{number}" in guide.places)

    def _place(self, view: View, controls: GameControls, shown: Sequence[ShownCards]) -> None:
        """If there is no room for both, the melds make way for the hands that are shown."""
        melds = [Lot(((meld.owner or 0) - view.seat) % view.players, len(meld.cards)) for meld in view.melds]
        hands = [
            Lot((one.seat - view.seat) % view.players, len(one.cards), COUNT_WIDTH * one.is_loose)
            for one in shown
        ]
        has_tags = (controls.shows_who_laid or bool(shown)) and self.felt.height >= LEAST_TAGGED_HEIGHT
        layout = lay_out((*melds, *hands), self.felt, has_tags=has_tags, apart=controls.melds_by_side)
        if gives_way := bool(hands and layout.crowding):
            layout = lay_out(tuple(hands), self.felt, has_tags=has_tags)
        for row in self.melds:
            row.flag("hidden", gives_way)
        for row, box in zip(self.shown if gives_way else self.melds + self.shown, layout.boxes, strict=True):
            row.corner = box
            row.style("translate", f"{box.x}px {box.y}px")
            row.style("width", f"{box.width}px")
            row.style("height", f"{box.height}px")
        self._card_width = layout.card
        self.zone.flag("data-tags", has_tags)
        self.zone.style("--card-width", f"{layout.card}px")
        self.zone.attribute("data-crowding", layout.crowding or None)


def _draw_meld(row: Row, meld: Meld, players: Sequence[Player], viewer: int) -> None:
    """Given `players`, a tag under the cards says who laid them."""
    row.fill(meld.cards)
    for index in meld.wild_places:
        row.faces[index].dataset.standsFor = stands_for(meld, index)
        row.faces[index].toggleAttribute("data-wild", meld.cards[index] is not JOKER)
    lines = [meld_line(meld)]
    for seat, stretch in groupby(range(len(meld.cards)) if players else (), meld.laid_by.__getitem__):
        places = list(stretch)
        row.tag(places[0], places[-1] + 1, name_of(players[seat]), is_own=seat == viewer)
        lines.append(f"{name_of(players[seat])}: {listed(meld.cards[place] for place in places)}")
    row.attribute("aria-label", spoken(". ".join(lines)))
