"""Flies cards from where they were to where they are now.

The table is drawn at once in its new state. A card that has moved is then told where it came from, and a
CSS animation brings it home. So a tap never waits for a card to land. Nor for the page to be measured:
each zone knows where it has put its cards.

Drawing is slow on a cheap phone. So after a tap the old elements set off at once, which takes no painting,
and the flights of the next frame carry on from where they have come to.
"""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rummy.cards import Card
from rummy.hand.events import PILE, PILE_OR_HAND, STOCK, TABLE, Event
from rummy.hand.view import View
from web.platform import dom
from web.table.drawing.cards import box_of, card_element
from web.table.drawing.scene import Scene
from web.table.drawing.spread import Box
from web.table.model.showdown import ShownCards
from web.table.model.state import TableState

DEAL_STAGGER_MS = 35
TURN_STAGGER_MS = 45
SET_OFF_MS = 120
SET_OFF_SHARE = 0.4
"""In that time a card goes this much of the way."""

Place = tuple[dom.Element, Box]


class Journey(NamedTuple):
    event: Event
    card: Card | None
    element: dom.Element
    """The card as it lies before the move, or None if it has no element of its own."""
    start: Box


class Motion:
    def __init__(self, scene: Scene) -> None:
        self._hand, self._piles, self._melds, self._seats = scene.hand, scene.piles, scene.melds, scene.seats
        dom.on("animationend", ".flying", _land)
        dom.on("animationcancel", ".flying", _land)

    def departures(self, state: TableState, events: Sequence[Event]) -> list[Journey]:
        """Where the cards of these events lie, before the table is drawn anew."""
        return [
            Journey(event, card, *self._start(state, event, card))
            for event in events
            if event.act.traits.moves_cards
            for card in event.cards or ((None,) if event.act.is_secret else ())
        ]

    def set_off(self, journeys: Sequence[Journey]) -> Callable[[], list[Journey]]:
        """Start the cards on their way. What this returns stops them, and gives the rest of each journey."""
        began, ways = time.monotonic(), [self._way(journey) for journey in journeys]
        timing = dom.js_object(duration=SET_OFF_MS, fill="forwards")
        animations = [
            journey.element.animate(dom.js_object(transform=f"translate({across}px, {down}px)"), timing)
            for journey, (across, down) in zip(journeys, ways, strict=True)
            if journey.element
        ]

        def stop() -> list[Journey]:
            share = min(1, (time.monotonic() - began) * 1000 / SET_OFF_MS)
            for animation in animations:
                animation.cancel()
            return [
                journey._replace(
                    start=journey.start.card_at(across * share, down * share, journey.start.width)
                )
                for journey, (across, down) in zip(journeys, ways, strict=True)
            ]

        return stop

    def _way(self, journey: Journey) -> tuple[int, int]:
        """The first stretch, towards the middle of the zone that the card goes to."""
        target, start = journey.event.act.traits.target, journey.start
        if not journey.element:
            return 0, 0
        zone = (
            self._melds.box
            if target is TABLE
            else self._piles.place_of(-1)
            if target is PILE
            else self._hand.box
        )
        across = zone.x - start.x + (zone.width - start.width) / 2
        down = zone.y - start.y + (zone.height - start.height) / 2
        return round(across * SET_OFF_SHARE), round(down * SET_OFF_SHARE)

    def fly(self, before: View, state: TableState, journeys: Sequence[Journey]) -> None:
        is_covered = any(journey.event.act.traits.target is PILE for journey in journeys)
        if is_covered and len(before.discard) == len(state.view.discard) == 1:
            covered = card_element(before.discard[0])
            covered.classList.add("passing", "covered", "flying")
            self._piles.discard.element.before(covered)
        taken: list[dom.Element] = []
        for journey in reversed(journeys):  # a card that moved twice flies its last stretch
            if place := next((place for place in self._ends(state, journey) if place[0] not in taken), None):
                taken.append(place[0])
                _launch(place, journey.start)

    def deal(self, state: TableState) -> None:
        view = state.view
        own = [(self._hand.cards[held].element, self._hand.place_of(held)) for held in state.hand]
        fans = [
            [(card, box_of(card)) for card in dom.find_all(".card", self._seats.fan_of(view, seat)[0])]
            for seat in range(view.players)
            if seat != view.seat
        ]
        for places in (own, *fans):
            for number, place in enumerate(places):
                place[0].style.setProperty("--delay", f"{number * DEAL_STAGGER_MS}ms")
                _launch(place, self._piles.stock_box)

    def cards_in_sight(self, state: TableState) -> list[tuple[Card, Box]]:
        """Before a moment of the showdown is drawn: the cards that it may move, and where they lie."""
        rows = self._melds.shown
        if not rows:
            return [(held.card, self._hand.place_of(held)) for held in state.hand]
        return [(card, box) for row in rows for card, _face, box in self._melds.places_in(row)]

    def show(
        self, view: View, shown: Sequence[ShownCards], before: list[tuple[Card, Box]], *, turns: bool
    ) -> None:
        """The player's own cards go onto the felt, the others' turn over, and then layoffs slide across."""
        counts = [0] * view.players
        for one, row in zip(shown, self._melds.shown, strict=True):
            for card, face, end in self._melds.places_in(row):
                if turns and one.seat != view.seat:
                    _turn_over(face, one.cards.index(card) + counts[one.seat])
                elif start := next((box for lying, box in before if lying == card), None):
                    before.remove((card, start))
                    if abs(start.y - end.y) > 1 or abs(start.x - end.x) > end.width:
                        _launch((face, end), start)
            counts[one.seat] += len(one.cards)

    def _start(self, state: TableState, event: Event, card: Card | None) -> Place:
        source, is_own = event.act.traits.source, event.seat == state.view.seat
        if source is STOCK:
            is_drawn = is_own and event.act.is_secret
            return self._piles.stock[".card"].element if is_drawn else None, self._piles.stock_box
        if source in (PILE, PILE_OR_HAND):
            for index, (lying, cached) in reversed([*enumerate(self._piles.cards)]):
                if lying == card:
                    return cached.element, self._piles.place_of(index)
        if source is TABLE and (places := self._in_meld(event, card)):
            return places[0]
        if source not in (PILE, TABLE) and not is_own:
            return None, self._seats.fan_of(state.view, event.seat)[1]
        held = next((held for held in (*state.selected, *state.hand) if held.card == card), None)
        if held and source not in (PILE, TABLE):
            return self._hand.cards[held].element, self._hand.place_of(held)
        return None, self._piles.place_of(-1)

    def _in_meld(self, event: Event, card: Card | None) -> list[Place]:
        rows = self._melds.melds[event.meld - 1 : event.meld] if event.meld else self._melds.melds
        return [
            (face, box) for row in rows for lying, face, box in self._melds.places_in(row) if lying == card
        ]

    def _ends(self, state: TableState, journey: Journey) -> list[Place]:
        """Where a card may have landed. Twins give several places."""
        event, card, target = journey.event, journey.card, journey.event.act.traits.target
        if target is STOCK:
            return []
        if target is TABLE:
            return self._in_meld(event, card)[::-1]
        if target is PILE:
            top = [cached.element for lying, cached in self._piles.cards[-1:] if lying == card]
            return [(element, self._piles.place_of(-1)) for element in top]
        if event.seat == state.view.seat:
            arrived = [held for held in state.newest if held.card == card]
            return [(self._hand.cards[held].element, self._hand.place_of(held)) for held in arrived]
        # A card that another player takes has no element to land in, so it gets one for the journey.
        passing, (fan, box) = card_element(card), self._seats.fan_of(state.view, event.seat)
        passing.classList.add("passing")
        fan.append(passing)
        return [(passing, box)]


def _launch(place: Place, start: Box) -> None:
    element, end = place
    across, down, scale = start.x - end.x, start.y - end.y, start.width / max(end.width, 1)
    element.style.setProperty("--from", f"translate({across:.0f}px, {down:.0f}px) scale({scale:.2f})")
    element.classList.add("flying")


def _turn_over(face: dom.Element, number: int) -> None:
    face.append(card_element(None))
    face.style.setProperty("--delay", f"{number * TURN_STAGGER_MS}ms")
    face.classList.add("turning")


def _land(_event: dom.Event, element: dom.Element) -> None:
    element.classList.remove("flying")
    if element.classList.contains("passing"):
        element.remove()
