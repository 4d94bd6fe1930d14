"""The time that people get to claim a discard out of turn. They all get the same, from the same moment.

Only a claim that wins the card cuts it short, so its length does not tell who was asked or who passed.
"""

from collections.abc import Callable

from web.online.protocol.channel import Clock
from web.online.protocol.hosted_table import HostedTable
from web.online.protocol.messages import OpenOffer


class OfferClock:
    def __init__(self, table: HostedTable, clock: Clock, seconds: Callable[[], float]) -> None:
        self._table, self._clock, self._seconds = table, clock, seconds
        self._stage: object = None
        self._ends: float | None = None

    @property
    def is_up(self) -> bool:
        return self._ends is not None and self._clock() >= self._ends

    def follow(self, extra_seconds: float = 0) -> None:
        """Start once a person is to act. So it runs while they think, and a bot's quick claim asks nobody."""
        table, chance = self._table, self._table.chance
        stage = chance and (table.position[:2], chance.events)
        if stage != self._stage:
            self._stage, self._ends = stage, None
        concerns_people = chance and any(map(table.is_person, chance.seats))
        if self._ends is None and concerns_people and table.is_person(table.turn):
            self._ends = self._clock() + self._seconds() + extra_seconds

    def shown_to(self, seat: int) -> OpenOffer | None:
        chance = self._table.chance
        if chance is None or self._ends is None:
            return None
        claims = tuple(map(str, chance.claims)) if seat in chance.seats else ()
        return OpenOffer(claims, max(0, round(self._ends - self._clock())), seat in self._table.claims)
