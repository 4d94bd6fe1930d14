"""Draws the stock, the discards that show, and the card that was cut for wild."""

from rummy.cards import Card
from rummy.hand.view import View
from web.i18n import _, language, spoken
from web.platform import dom
from web.platform.cached_element import CachedElement
from web.session.session import Guide
from web.table.drawing.cards import card_element
from web.table.drawing.spread import Box, Space, Spread, spread
from web.table.model.controls import GameControls
from web.table.model.state import TableState
from web.table.model.wording import pile_line, rank_text, stock_line


class PileZone:
    def __init__(self) -> None:
        self.zone = CachedElement(dom.find("#piles"))
        self.stock, self.discard = self.zone["#stock"], self.zone["#discard"]
        self.cards: list[tuple[Card, CachedElement]] = []
        self.space = Space(0, 0, 0)
        self.stock_box = self.discard_box = Box()
        self._layout = Spread(0, (), 0, 0)

    def place_of(self, index: int) -> Box:
        """Of one of the discards that show. With none, -1 is the empty pile."""
        spot = self._layout.spots[index]
        return self.discard_box.card_at(spot.x, spot.y, self._layout.card)

    def depth_at(self, element: dom.Element) -> int:
        """How far down the pile this card lies, from 1 for the top. Any other part of the pile is the top."""
        lying = [cached.element for _card, cached in reversed(self.cards)]
        return lying.index(element) + 1 if element in lying else 1

    def draw(self, state: TableState, controls: GameControls) -> None:
        view = state.view
        if self.zone.differs("piles", (view.discard, view.stock_size, view.phase, self.space, language())):
            self._draw_stock(state)
            self._draw_discards(state, controls)
        if self.zone.differs("cut", (view.cut, view.wild_rank, language())):
            self._draw_cut(state)
        self.discard.flag("data-choosing", state.depth > 1)
        for depth, (_card, cached) in enumerate(reversed(self.cards), 1):
            cached.flag("data-taken", 1 < state.depth >= depth)

    def light(self, view: View, targets: set[str], guide: Guide) -> None:
        if self.zone.differs("words", (view.discard, view.stock_size, language())):
            self.stock.attribute("aria-label", stock_line(view))
            self.discard.attribute("aria-label", spoken(pile_line(view)))
        for name, pile in (("stock", self.stock), ("discard", self.discard)):
            pile.flag("data-lit", name in targets)
            pile.flag("data-pointed", name in guide.places)
        for card, cached in self.cards:
            cached.flag("data-pointed", len(self.cards) > 1 and card in guide.cards)

    def _draw_stock(self, state: TableState) -> None:
        size = state.view.stock_size
        self.stock.attribute("data-count", str(size))
        self.stock.flag("data-empty", not size)

    def _draw_discards(self, state: TableState, controls: GameControls) -> None:
        view = state.view
        self.discard.flag("data-face-down", view.discard_size > len(view.discard))
        self.zone["#face-down"].show(view.discard_size and not view.discard)
        self.zone["#discard-name"].text(controls.pile_name(view))
        kept = 0
        while kept < min(len(self.cards), len(view.discard)) and self.cards[kept][0] == view.discard[kept]:
            kept += 1
        for _card, cached in self.cards[kept:]:
            cached.element.remove()
        self.cards[kept:] = [(card, CachedElement(card_element(card))) for card in view.discard[kept:]]
        for _card, cached in self.cards[kept:]:
            self.discard.element.append(cached.element)
        for card, cached in self.cards:
            cached.flag("data-wild", controls.is_wild(view, card))

        # The button itself is the top card. The deeper ones are its children, and lie beside it.
        layout = self._layout = spread((max(1, len(self.cards)),), self.space)
        place = self.zone["#discard-place"]
        place.style("--card-width", f"{layout.card}px")
        place.style("width", f"{layout.width}px")
        self.discard.style("margin", f"{layout.spots[-1].y}px 0 0 {layout.spots[-1].x}px")
        for (_card, cached), spot in zip(self.cards, layout.spots, strict=False):
            cached.style("translate", f"{spot.x}px {spot.y}px")

    def _draw_cut(self, state: TableState) -> None:
        view, cut = state.view, self.zone["#cut"]
        cut.show(view.wild_rank)
        cut[".card"].attribute("data-card", view.cut.notation if view.cut else None)
        cut[".card"].show(view.cut)
        if view.wild_rank:
            cut[".pile-name"].text(_("Wild: {rank}").format(rank=rank_text(view.wild_rank)))
