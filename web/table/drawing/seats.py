"""Draws the players: faces, scores, cards held, whose turn it is and what each just did."""

from rummy.cards import JOKER
from rummy.hand.view import Phase, View
from web.i18n import _
from web.platform import dom
from web.platform.cached_element import CachedElement
from web.session.bot_players import LEVEL_NAMES
from web.session.offers import seat_to_move
from web.session.session import Session
from web.table.drawing.cards import box_of, card_element
from web.table.drawing.felt import sides_of
from web.table.drawing.spread import CARD_RATIO, Box
from web.table.model.controls import GameControls
from web.table.model.showdown import Showdown
from web.table.model.state import TableState
from web.table.model.wording import (
    TICK,
    Deed,
    cards_count,
    last_deeds,
    name_of,
    number_text,
    points_count,
    signed,
)

MOST_BACKS = 14
MOST_AT_EASE = 6
"""With more players than this, narrow seats write smaller."""
SEAT_WIDTHS = {"wide": 270, "medium": 168, "snug": 104, "narrow": 0}
"""The least room, in pixels, for each way of drawing a seat."""


class SeatZone:
    def __init__(self) -> None:
        self.zone = CachedElement(dom.find("#seats"))
        self.own = CachedElement(dom.find("#own-seat"))
        self._others: list[CachedElement] = []
        self._fans: list[Box] = []

    def set_out(self, players: int) -> None:
        self.zone.keep(self._others, players - 1, lambda: CachedElement(dom.clone("seat")))
        self.zone.flag("data-crowded", players > MOST_AT_EASE)
        for cached, (side, share) in zip(self._others, sides_of(players - 1), strict=True):
            cached.attribute("data-side", side)
            cached.style("--down", f"{share:.0%}")

    def width_class(self) -> str:
        space = self.zone.element.clientWidth / len(self._others)
        return next(name for name, least in SEAT_WIDTHS.items() if space >= least)

    def measure(self) -> list[Box]:
        """Where the other players sit, clockwise."""
        self._fans = [box_of(cached[".seat-hand"].element) for cached in self._others]
        return [box_of(cached.element) for cached in self._others]

    def fan_of(self, view: View, seat: int) -> tuple[dom.Element, Box]:
        """Where another player's cards come from and go to, and the place of the last of them."""
        index = (seat - view.seat) % view.players - 1
        fan = self._fans[index]
        width = fan.height / CARD_RATIO
        return self._others[index][".seat-hand"].element, fan.card_at(fan.width - width, 0, width)

    def draw(
        self, state: TableState, session: Session, controls: GameControls, showdown: Showdown | None
    ) -> None:
        view = state.view
        scores = showdown.scores if showdown else view.scores
        others = {(view.seat + step) % view.players: other for step, other in enumerate(self._others, 1)}
        for seat, cached in [(view.seat, self.own), *others.items()]:
            player = session.players[seat]
            cached.flag("data-turn", seat == seat_to_move(view) and view.phase is not Phase.OVER)
            cached.flag("data-out", seat in view.out)
            cached.attribute("data-seat", str(seat))
            cached[".avatar"].attribute("data-avatar", player.avatar)
            cached[".seat-name"].text(name_of(player))
            cached[".seat-score"].text(number_text(scores[seat]))
            cached[".seat-points"].text(points_count(scores[seat]))
            gain = showdown.gains[seat] if showdown and showdown.gains else 0
            cached[".seat-gain"].text(signed(gain) if gain else "")
            marks = [_("Out")] if seat in view.out else controls.seat_marks(state, seat)
            badge = session.badges.get(seat) or " · ".join(marks)
            cached[".seat-badge"].text(badge)
            cached[".seat-badge"].flag("data-ticked", badge.startswith(TICK))
        for seat, cached in others.items():
            cached[".seat-note"].text(controls.seat_note(state, seat))
            cached[".seat-count"].text(cards_count(view.hand_sizes[seat]))
            _draw_backs(cached[".seat-cards"], view.hand_sizes[seat])
            first, second, *_more = [*last_deeds(view.history, seat), Deed(), Deed()]
            level = session.players[seat].level
            at_first = _("Bot: {level}").format(level=_(LEVEL_NAMES[level])) if level else ""
            cached[".seat-deeds"].text(f"{first.words}\n{second.words}".strip() or at_first)
            _draw_sign(cached[".sign:first-child"], first)
            _draw_sign(cached[".sign:last-child"], second)


def _draw_sign(cached: CachedElement, deed: Deed) -> None:
    card = deed.card
    cached.attribute("data-sign", deed.sign or None)
    cached.attribute("data-suit", None if card is None or card is JOKER else card.notation[1])
    cached["b"].text("" if card is None else "★" if card is JOKER else card.pretty)


def _draw_backs(cached: CachedElement, count: int) -> None:
    cached.attribute("data-count", str(count))
    if cached.differs("backs", shown := min(count, MOST_BACKS)):
        backs = [card_element(None) for _back in range(shown)]
        for place, back in enumerate(backs):
            back.style.setProperty("--off-centre", place - (shown - 1) / 2)
        cached.element.replaceChildren(*backs)
