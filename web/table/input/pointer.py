"""Turns taps and drags into the table's actions. Both end in the same function of the game's controls."""

from collections.abc import Mapping

from web.platform import dom
from web.platform.cached_element import CachedElement
from web.table.input.playable import Playable
from web.table.model import state as actions
from web.table.model.controls import Action, Outcome
from web.table.model.state import Held, TableState

SLIP = 10
"""A finger that moves fewer pixels than this is tapping."""
CLICK_AFTER_DROP_MS = 40
DROP_PLACES = "[data-meld], #discard-place, #melds, #hand .card, #hand-zone, #own"


class Grip:
    """A finger or a mouse button that is down on a card or a pile."""

    def __init__(self, event: dom.Event, source: dom.Element) -> None:
        self.pointer, self.x, self.y = event.pointerId, event.clientX, event.clientY
        self.source, self.target = source, event.target
        self.depth = 1
        self.carried: list[dom.Element] = []
        self.cards: tuple[Held, ...] = ()
        self.selected_before: tuple[Held, ...] = ()


class Pointer:
    def __init__(self, table: Playable) -> None:
        self._table = table
        self._grip: Grip | None = None
        self._dropped_at = float("-inf")
        dom.on("click", "#hand .card, #stock, #discard, [data-meld], #melds", self._tap)
        dom.on("pointerdown", "#hand .card, #stock, #discard", self._down)
        dom.listen(dom.window, "pointermove", self._move)
        dom.listen(dom.window, "pointerup", self._up)
        dom.listen(dom.window, "pointercancel", lambda _event: self.let_go())
        dom.listen(table.scene.piles.discard.element, "pointerover", self._hover)
        dom.listen(table.scene.piles.discard.element, "pointerleave", self._hover_off)

    def _tap(self, event: dom.Event, element: dom.Element) -> None:
        table = self._table
        if not table.is_open or event.timeStamp - self._dropped_at < CLICK_AFTER_DROP_MS:
            return
        table.catch_up()
        controls, name = table.controls, element.id
        if name == "stock":
            table.act(controls.tap_stock)
        elif name == "discard":
            depth = table.scene.piles.depth_at(event.target)
            table.act(lambda state: controls.tap_pile(state, depth))
        elif name == "melds":
            table.act(lambda state: controls.tap_felt(state) if state.selected else None)
        elif number := element.getAttribute("data-meld"):
            table.act(lambda state: self._on_meld(state, int(number), event.target))
        elif held := table.scene.hand.held_at(element):
            table.act(lambda state: controls.tap_card(state, held))

    def _on_meld(self, state: TableState, number: int, spot: dom.Element) -> Outcome:
        controls = self._table.controls
        return (controls.tap_wild if spot.closest("[data-stands-for]") else controls.tap_meld)(state, number)

    def _hover(self, event: dom.Event) -> None:
        table, piles = self._table, self._table.scene.piles
        if table.is_open and event.pointerType == "mouse" and len(piles.cards) > 1 and not self._grip:
            depth = piles.depth_at(event.target)
            table.act(lambda state: None if state.has_drawn else actions.point(state, depth))

    def _hover_off(self, event: dom.Event) -> None:
        if self._table.is_open and self._table.state.depth and event.pointerType == "mouse":
            self._table.act(lambda state: actions.point(state, 0))

    def _down(self, event: dom.Event, element: dom.Element) -> None:
        if event.button != 0 or not event.isPrimary or not self._table.is_open:
            return
        self._table.catch_up()
        self.let_go()
        self._dropped_at = float("-inf")  # The click that ends this press is its own, not the last drop's.
        self._grip = Grip(event, element)

    def _move(self, event: dom.Event) -> None:
        grip = self._grip
        if grip is None or event.pointerId != grip.pointer:
            return
        across, down = event.clientX - grip.x, event.clientY - grip.y
        if not grip.carried and max(abs(across), abs(down)) >= SLIP:
            self._pick_up(grip)
        for element in grip.carried:
            element.style.transform = f"translate({across}px, {down}px)"

    def _pick_up(self, grip: Grip) -> None:
        table = self._table
        if held := table.scene.hand.held_at(grip.source):
            grip.selected_before = table.state.selected
            grip.cards = grip.selected_before if held in grip.selected_before else (held,)
            table.act(lambda state: actions.select(state, grip.cards))
            grip.carried = [table.scene.hand.cards[card].element for card in grip.cards]
        elif grip.source.id == "discard":
            grip.depth = table.scene.piles.depth_at(grip.target)
            grip.carried = [cached.element for _card, cached in table.scene.piles.cards[-grip.depth :]]
        elif grip.source.id == "stock":
            grip.carried = dom.find_all(".card", grip.source)
        for element in grip.carried:
            element.classList.add("carried")

    def _up(self, event: dom.Event) -> None:
        grip = self._grip
        if grip is None or event.pointerId != grip.pointer:
            return
        if grip.carried and self._table.is_open:
            self._dropped_at = event.timeStamp
            under = dom.element_at(event.clientX, event.clientY)
            self._table.act(
                self._drop_of_cards(grip, under, event) if grip.cards else self._drop_of_pile(grip, under)
            )
        self.let_go()

    def let_go(self) -> None:
        grip, self._grip = self._grip, None
        for element in grip.carried if grip else ():
            element.classList.remove("carried")
            element.style.transform = ""

    def _drop_of_cards(self, grip: Grip, under: dom.Element, event: dom.Event) -> Action:
        controls, hand = self._table.controls, self._table.scene.hand
        place = under and under.closest(DROP_PLACES)

        def drop(state: TableState) -> Outcome:
            put_back = actions.select(state, [held for held in grip.selected_before if held in state.hand])
            if not place or state.selected != grip.cards:
                return put_back
            if number := place.getAttribute("data-meld"):
                return self._on_meld(state, int(number), under)
            if place.id == "discard-place":
                return controls.discard(state)
            if place.id == "melds":
                return controls.tap_felt(state) or put_back
            if place.id == "own":
                return put_back
            beside, after = _nearest(hand.cards, event.clientX, event.clientY)
            if beside in grip.cards:  # it never left its place, so it was a clumsy tap
                return controls.tap_card(put_back, beside)
            return actions.select(actions.place(state, grip.cards, beside, after=after), ())

        return drop

    def _drop_of_pile(self, grip: Grip, under: dom.Element) -> Action:
        controls, place = self._table.controls, under and under.closest(DROP_PLACES)

        def drop(state: TableState) -> Outcome:
            if place and (number := place.getAttribute("data-meld")) and grip.source.id == "discard":
                return controls.drop_pile_on_meld(state, int(number))
            if not place or not place.closest("#hand-zone, #own"):
                return None
            if grip.source.id == "stock":
                return controls.tap_stock(state)
            return controls.take_pile(actions.point(state, grip.depth), grip.depth)

        return drop


def _nearest(cards: Mapping[Held, CachedElement], x: float, y: float) -> tuple[Held, bool]:
    """The card whose own place is nearest to a point, and whether the point is past its middle."""
    places = {}
    for held, cached in cards.items():
        element = cached.element
        element.style.transform = ""
        box = element.getBoundingClientRect()
        outside = max(box.left - x, x - box.right, 0) + 2 * max(box.top - y, y - box.bottom, 0)
        places[held] = outside, x >= box.left + box.width / 2
    held = min(places, key=lambda held: places[held][0])
    return held, places[held][1]
