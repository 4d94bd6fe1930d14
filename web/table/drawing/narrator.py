"""Tells what happens: in the log, aloud to screen readers, and with sounds."""

from collections.abc import Sequence

from rummy.hand.events import HAND, PILE, STOCK, TABLE, Act, Event, Traits
from rummy.hand.view import View
from web.data.settings import Settings
from web.i18n import _, card_name
from web.platform import dom, scheduling
from web.session.session import Player, Session
from web.table.model.wording import event_line
from web.widgets import notices

SOUNDS = {HAND: "draw", STOCK: "deal", TABLE: "meld", PILE: "discard"}
"""By where the cards go."""


class Narrator:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._log = dom.find("#log")

    def start_over(self, view: View, session: Session) -> None:
        self._log.replaceChildren(*whole_log(view, session))

    def tell(self, events: Sequence[Event], players: Sequence[Player]) -> None:
        self._log.prepend(*[list_item(event_line(event, players)) for event in reversed(events)])
        for event in events:
            if event.act is Act.DRAW_STOCK and event.cards:
                notices.announce(_("You draw the {card}.").format(card=card_name(event.cards[0])))
            else:
                notices.announce(event_line(event, players))
        if heard := [sound for event in events if (sound := _sound_of(event.act.traits))]:
            self.sound(heard[-1])

    def sound(self, name: str) -> None:
        if self._settings["sound"] == "on":
            scheduling.after_paint(lambda: notices.sound(name))


def _sound_of(traits: Traits) -> str:
    if traits.ends_hand:
        return "knock"
    if traits.source is STOCK:
        return "draw"
    return SOUNDS[traits.target] if traits.target and traits.moves_cards else ""


def whole_log(view: View, session: Session) -> list[dom.Element]:
    """The latest first."""
    lines = [event_line(event, session.players_at(place)) for place, event in enumerate(view.history)]
    return [*map(list_item, reversed(lines))]


def list_item(text: str) -> dom.Element:
    return dom.make("li", textContent=text)
