"""Draws the statistics: the main figures, the chart over time, and a table for each game and level."""

from collections.abc import Collection, Mapping, Sequence

import rummy
from web.history import figures
from web.history.matches.entries import MatchEntry
from web.history.screens import drawing
from web.history.screens.drawing import number, percent
from web.i18n import _, pgettext
from web.i18n.page import moment
from web.platform import dom
from web.table.model.wording import points_count


def draw(entries: Sequence[MatchEntry], replays: Collection[str]) -> dom.Element:
    """None if there is nothing to show."""
    if not entries:
        return None
    total = figures.tally(entries)
    element = dom.clone(
        "history-statistics",
        played=number(total.played),
        won=number(total.won),
        share=percent(total.won, total.played),
        streak=number(total.streak),
        longest=number(total.longest_streak),
    )
    drawing.set_shares(dom.find(".history-ring", element), share=total.won / (total.played or 1))
    if total.best_hand:
        element.append(_best_hand(total.best_hand, replays))
    if total.played:
        element.append(_chart(entries))
    games = {
        drawing.title(game): [entry for entry in entries if entry.variant == game] for game in rummy.VARIANTS
    }
    levels: dict[str, list[MatchEntry]] = {_(words): [] for words in figures.OPPONENTS.values()}
    for entry in entries:
        levels[_(figures.OPPONENTS[figures.opponents_of(entry)])].append(entry)
    element.append(_breakdown(_("Game"), games), _breakdown(_("Opponents"), levels))
    return element


def _best_hand(best: figures.BestHand, replays: Collection[str]) -> dom.Element:
    details = f"{drawing.title(best.entry.variant)} · {moment(best.entry.time)}"
    element = dom.clone("history-best", points=points_count(best.points), details=details)
    element.dataset.match = best.entry.id
    button = dom.find("button", element)
    button.value, button.hidden = best.number, best.entry.id not in replays
    return element


def _chart(entries: Sequence[MatchEntry]) -> dom.Element:
    unit, periods = figures.over_time(entries)
    element = dom.clone("history-chart")
    shown = periods[-figures.MOST_COLUMNS :]
    most = max(period.played for period in shown)
    for first_day, played, won in shown:
        label = drawing.short_period(unit, first_day)
        column = dom.clone("history-column", figure=f"{won}/{played}", label=label)
        drawing.set_shares(column, height=played / most, share=won / played)
        dom.find(".history-columns", element).append(column)
    rows = [
        (drawing.period(unit, first_day), number(played), number(won), percent(won, played))
        for first_day, played, won in periods
    ]
    heads = (_(drawing.UNITS[unit]), pgettext("matches", "Played"), _("Wins"), _("Share won"))
    dom.find("details", element).append(drawing.table(_("Matches over time"), heads, rows))
    return element


def _breakdown(heading: str, groups: Mapping[str, Sequence[MatchEntry]]) -> dom.Element:
    rows = []
    for name, group in groups.items():
        if group:
            total = figures.tally(group)
            best = number(total.best_hand.points) if total.best_hand else "–"
            rows.append((name, number(total.played), number(total.won), number(total.longest_streak), best))
    heads = (heading, pgettext("matches", "Played"), _("Wins"), _("Longest streak"), _("Best hand"))
    return drawing.table(heading, heads, rows)
