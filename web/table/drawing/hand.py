"""Draws the player's hand. Each card keeps its element while it is held, so that CSS can move it."""

from collections.abc import Sequence

from web.i18n import _, card_name, language
from web.platform import dom
from web.platform.cached_element import CachedElement
from web.session.session import Guide
from web.table.drawing.cards import card_element
from web.table.drawing.spread import Box, Space, Spread, spread
from web.table.model.controls import GameControls, GroupLabel
from web.table.model.state import Held, TableState, find


class HandZone:
    def __init__(self) -> None:
        self.zone = CachedElement(dom.find("#hand"))
        self.cards: dict[Held, CachedElement] = {}
        self.space, self.box = Space(0, 0, 0), Box()
        self._layout = Spread(0, (), 0, 0)
        self.order: list[Held] = []
        self._labels: list[dom.Element] = []

    def held_at(self, element: dom.Element) -> Held | None:
        return next((held for held, card in self.cards.items() if card.element == element), None)

    def index_at(self, element: dom.Element) -> int | None:
        held = self.held_at(element) if element and element.hasAttribute("data-card") else None
        return None if held is None else self.order.index(held)

    def layout_of(self, state: TableState) -> Spread:
        return spread(tuple(map(len, state.groups)), self.space, spare=not state.has_drawn)

    def place_of(self, held: Held) -> Box:
        spot, layout = self._layout.spots[self.order.index(held)], self._layout
        left, top = (self.box.width - layout.width) / 2, (self.box.height - layout.height) / 2
        return self.box.card_at(left + spot.x, top + spot.y, layout.card)

    def draw(self, state: TableState, guide: Guide) -> None:
        hand = state.hand
        if self.zone.differs("layout", (state.groups, self.space)):
            self.zone.flag("data-resized", self.zone.differs("space", self.space))
            self._keep_only(hand)
            self.zone.differs("words", None)
            self._layout = self.layout_of(state)
            self._place(hand, self._layout)
        pointed = list(guide.cards)
        owed = _owed(state)
        for held in hand:
            card = self.cards[held]
            card.attribute("aria-pressed", "true" if held in state.selected else "false")
            card.flag("data-new", held in state.newest)
            card.flag("data-owed", held in owed)
            card.flag("data-pointed", held.card in pointed)
            if held.card in pointed:
                pointed.remove(held.card)

    def clear(self) -> None:
        self._keep_only(())
        self.zone.differs("layout", None)

    def _keep_only(self, hand: Sequence[Held]) -> None:
        """Make the elements those of `hand`, in its order, and move as few as may be."""
        for held in [held for held in self.order if held not in hand]:
            self.cards.pop(held).element.remove()
            self.order.remove(held)
        if self.order == list(hand):
            return
        zone, focus = self.zone.element, dom.focused()
        for index, held in enumerate(hand):
            if self.order[index : index + 1] == [held]:
                continue
            following = self.cards[self.order[index]].element if index < len(self.order) else None
            if held in self.cards:
                self.order.remove(held)
                # Where there is `moveBefore`, a card keeps its transition.
                getattr(zone, "moveBefore", zone.insertBefore)(self.cards[held].element, following)
            else:
                self.cards[held] = CachedElement(card_element(held.card, "button"))
                zone.insertBefore(self.cards[held].element, following)
            self.order.insert(index, held)
        if focus and focus.isConnected and focus != dom.focused():
            focus.focus()

    def _place(self, hand: Sequence[Held], layout: Spread) -> None:
        self.zone.style("--card-width", f"{layout.card}px")
        self.zone.style("height", f"{layout.height}px")
        left = (self.space.width - layout.width) // 2
        for held, spot in zip(hand, layout.spots, strict=True):
            card = self.cards[held]
            card.style("translate", f"{left + spot.x}px {spot.y}px")
            card.style("--row", str(spot.row))

    def describe(self, state: TableState, controls: GameControls) -> None:
        """Caption the groups, mark the wild cards, name each card, and trim its button to what shows.

        A button that changes its size has its picture painted again, so that too waits for the second frame.
        """
        labels, layout = controls.group_labels(state), self._layout
        if not self.zone.differs("words", (labels, state.view.wild_rank, language())):
            return
        for held, spot in zip(self.order, layout.spots, strict=True):
            self.cards[held].style("width", f"{spot.width}px")
            self.cards[held].style("height", f"{spot.height}px")
        for element in self._labels:
            element.remove()
        self._labels = []
        self.zone.flag("data-labelled", any(label.text for label in labels))
        first = 0
        for number, group in enumerate(state.groups):
            if labels and labels[number].text:
                self._label(labels[number], layout, first, len(group))
            for held in group:
                is_wild = controls.is_wild(state.view, held.card)
                words = [card_name(held.card), _("Wild") * is_wild, labels[number].text if labels else ""]
                self.cards[held].attribute("aria-label", ", ".join(filter(None, words)))
                self.cards[held].flag("data-wild", is_wild)
            first += len(group)

    def _label(self, label: GroupLabel, layout: Spread, first: int, size: int) -> None:
        """Lay a caption along the foot of a group, or of its last row."""
        last = layout.spots[first + size - 1]
        start = next(spot for spot in layout.spots[first:] if spot.y == last.y)
        element = dom.clone("group-label", text=label.text)
        element.toggleAttribute("data-good", label.is_good)
        left = (self.space.width - layout.width) // 2 + start.x
        element.style.translate = f"{left}px calc({last.y + last.height}px - 100%)"
        element.style.setProperty("--row", str(last.row))
        element.style.width = f"{last.x + last.width - start.x}px"
        self.zone.element.append(element)
        self._labels.append(element)


def _owed(state: TableState) -> tuple[Held, ...]:
    """The wild cards that the player has swapped out, and must put back."""
    return find(state, [state.view.owed])[0] if state.view.owed and state.has_drawn else ()
