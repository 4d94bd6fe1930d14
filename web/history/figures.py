"""Works the statistics out from the history: matches played and won, streaks, the best hand, the chart."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from rummy.messages import N_
from web.history.matches.entries import SHARED, MatchEntry
from web.session.bot_players import LEVEL_NAMES

OPPONENTS = {
    **LEVEL_NAMES,
    "online": N_("Online"),
    "link": N_("Play by link"),
    "daily": N_("Daily deal"),
    "challenge": N_("Challenge"),
    SHARED: N_("Pass and play"),
}
MOST_COLUMNS = 10

_FIRST_DAY: dict[str, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
}


def opponents_of(entry: MatchEntry) -> str:
    """A key of `OPPONENTS`. A table of mixed bots counts as its weakest."""
    if entry.kind in OPPONENTS:
        return entry.kind
    levels = {player.level for player in entry.players}
    return next((level for level in LEVEL_NAMES if level in levels), SHARED)


def own(entries: Sequence[MatchEntry]) -> list[MatchEntry]:
    """The matches in which one seat was the player's."""
    return [entry for entry in entries if opponents_of(entry) != SHARED]


class BestHand(NamedTuple):
    points: int
    entry: MatchEntry
    number: int


@dataclass(slots=True)
class Figures:
    played: int = 0
    won: int = 0
    streak: int = 0
    longest_streak: int = 0
    best_hand: BestHand | None = None


def tally(entries: Sequence[MatchEntry]) -> Figures:
    """From entries in order of time. An unfinished match is not played yet, but may hold the best hand."""
    total, most = Figures(), 0
    for entry in entries:
        for number, hand in enumerate(entry.hands, 1):
            if hand.gain > most:
                most, total.best_hand = hand.gain, BestHand(hand.gain, entry, number)
        if entry.is_over:
            total.played += 1
            total.won += entry.is_won
            total.streak = total.streak + 1 if entry.is_won else 0
            total.longest_streak = max(total.longest_streak, total.streak)
    return total


class Period(NamedTuple):
    first_day: date
    played: int
    won: int


def by_period(entries: Sequence[MatchEntry]) -> tuple[str, dict[date, list[MatchEntry]]]:
    """By `day`, `week` or `month`, in order: the finest that fits a chart, or else months."""
    days = [(date.fromtimestamp(entry.time), entry) for entry in entries]
    distinct = {day for day, _entry in days}
    fitting = (unit for unit, first in _FIRST_DAY.items() if len(set(map(first, distinct))) <= MOST_COLUMNS)
    unit = next(fitting, "month")
    groups: dict[date, list[MatchEntry]] = {}
    for day, entry in days:
        groups.setdefault(_FIRST_DAY[unit](day), []).append(entry)
    return unit, dict(sorted(groups.items()))


def over_time(entries: Sequence[MatchEntry]) -> tuple[str, list[Period]]:
    """Of the finished matches."""
    unit, groups = by_period([entry for entry in entries if entry.is_over])
    return unit, [
        Period(day, len(group), sum(each.is_won for each in group)) for day, group in groups.items()
    ]
