"""The turn timer. Each turn, each pause between hands and each half of a shuffle gets the whole time."""

import math

from web.online.protocol.channel import Clock
from web.online.protocol.hosted_table import HostedTable


class TurnTimer:
    def __init__(self, table: HostedTable, clock: Clock) -> None:
        self._table, self._clock = table, clock
        self._stage: object = None
        self._began = clock()

    @property
    def seconds_left(self) -> int | None:
        """None while no timer runs."""
        table = self._table
        awaits_rematch = table.game and table.game.is_over
        if not table.policy.timer or table.in_waiting_room or awaits_rematch:
            return None
        return max(0, math.ceil(self._began + table.policy.timer - self._clock()))

    @property
    def is_up(self) -> bool:
        return self.seconds_left == 0

    def follow(self) -> None:
        """Start again if the table has moved on, or the host has set another time."""
        table = self._table
        is_sealed = table.shuffle and table.shuffle.sealed
        turn = table.chance.waiting if table.chance else table.turn
        stage = (table.position[:2], turn, table.shuffles, is_sealed, table.policy.timer)
        if stage != self._stage:
            self._stage, self._began = stage, self._clock()
