"""Rommé at the table: building the opening, and what the cards in the hand would cost."""

from rummy.cards import Card
from rummy.games.romme.rules import RommeDetails
from web.i18n import _
from web.table.model.opening import OpeningControls
from web.table.model.state import TableState


class RommeControls(OpeningControls):
    first_order = "melds"

    def duty(self, state: TableState) -> Card | None:
        return RommeDetails.of(state.view).duty

    def gauge(self, state: TableState) -> tuple[str, str]:
        return super().gauge(state) or (_("Left in hand"), str(sum(map(state.rules.value, state.view.hand))))


CONTROLS = RommeControls
