"""Draws the optional tracker: every card of the pack, and what the player has seen of it."""

import functools

from rummy.cards import JOKER, Card
from rummy.coach.tracker import CardPlace, TrackedCard, track_cards
from web.app.app import App
from web.i18n import N_, _, card_name
from web.platform import dom
from web.platform.cached_element import CachedElement
from web.table.model.wording import rank_text

SETTING = "tracker"
MOST_SHOWN = 3
"""Unseen copies of one card."""

SPOKEN = {
    CardPlace.UNSEEN: N_("Unseen: {cards}."),
    CardPlace.STOCK: N_("Back in the stock: {cards}."),
    CardPlace.HELD: N_("Taken by another player: {cards}."),
}


async def attach_tracker(app: App) -> None:
    """Follow the table from now on, and show whenever the setting says so."""
    _tracker_of(app).draw()


async def toggle_tracker(app: App) -> None:
    app.settings.set(SETTING, not app.settings.get(SETTING, False))
    await attach_tracker(app)


class Tracker:
    def __init__(self, app: App) -> None:
        self._app = app
        self._panel: dom.Element = None
        self._rows: list[tuple[CachedElement, dict[Card, CachedElement]]] = []
        for topic in (app.table_opened, app.table.view_shown, app.settings_changed):
            topic.subscribe(lambda *_details: self.draw())

    def draw(self) -> None:
        session = self._app.session
        is_wanted = self._app.settings.get(SETTING, False)
        if not (is_wanted and session and session.allows_hints):
            if self._panel:
                self._panel.remove()
            return
        # Between two people the view holds no hand. The panel keeps its room, and tells nothing.
        seen = track_cards(session.view)
        if not (self._panel and self._panel.isConnected):
            self._build(list(seen))
        self._panel.toggleAttribute("data-covered", session.is_covered)
        for row, cells in self._rows:
            for card, cell in cells.items():
                cell.attribute("data-place", seen[card].place.value)
                cell.attribute("data-copies", str(min(seen[card].unseen, MOST_SHOWN)))
            if row.differs("seen", ([seen[card] for card in cells], _("Unseen"))):
                row.attribute("aria-label", _in_words({card: seen[card] for card in cells}))

    def _build(self, pack: list[Card]) -> None:
        self._panel, self._rows = dom.clone("tracker-panel"), []
        for suit in dict.fromkeys(card.suit for card in pack if card.suit is not None):
            cards = [card for card in pack if card.suit is suit]
            if not self._rows and JOKER in pack:
                cards.append(JOKER)
            row = dom.clone("tracker-suit", symbol=suit.symbol)
            row.dataset.suit = suit.letter
            cells = [
                dom.clone("tracker-card", rank=rank_text(card.rank) if card.rank else "★") for card in cards
            ]
            row.append(*cells)
            self._rows.append((CachedElement(row), dict(zip(cards, map(CachedElement, cells), strict=True))))
            dom.find(".tracker-grid", self._panel).append(row)
        dom.find("#table-panel").append(self._panel)


_tracker_of = functools.cache(Tracker)


def _in_words(seen: dict[Card, TrackedCard]) -> str:
    sentences = []
    for place, sentence in SPOKEN.items():
        if cards := [card for card, sighting in seen.items() if sighting.place is place]:
            sentences.append(_(sentence).format(cards=", ".join(map(card_name, cards))))
    return " ".join(sentences) or _("You have seen this whole suit.")
