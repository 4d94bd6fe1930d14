"""Draws how well the player plays: the accuracy, its chart, the kinds of mistake, and each game's rates."""

from collections.abc import Mapping, Sequence

import rummy
from rummy.coach.judging import MistakeKind
from web.history import figures
from web.history.accuracy import sums
from web.history.matches.entries import MatchEntry
from web.history.matches.judged import JudgedHand
from web.history.screens import drawing
from web.history.screens.drawing import number, percent
from web.i18n import _, say
from web.platform import dom

LATEST = 10
"""The template names this number."""

Judged = Mapping[str, Sequence[JudgedHand]]


def draw(entries: Sequence[MatchEntry], judged: Judged) -> dom.Element:
    """None if there is nothing to show."""
    entries = [entry for entry in entries if judged.get(entry.id)]
    if not (hands := _hands(entries, judged)):
        return None
    mistakes = sums.mistakes_in(hands)
    element = dom.clone(
        "history-accuracy",
        accuracy=_accuracy(hands),
        latest=_accuracy(hands[-LATEST:]),
        hands=number(len(hands)),
        mistakes=number(sum(count for _kind, count in mistakes) / len(hands)),
    )
    drawing.set_shares(dom.find(".history-ring", element), share=(sums.accuracy_of(hands) or 0) / 100)
    parts = [_commonest(mistakes)] if mistakes else []
    parts.append(_chart(entries, judged))
    for game in rummy.VARIANTS:
        if of_game := _hands([entry for entry in entries if entry.variant == game], judged):
            parts.append(_rates(game, of_game))
    element.lastElementChild.before(*parts)
    return element


def _hands(entries: Sequence[MatchEntry], judged: Judged) -> list[JudgedHand]:
    return [hand for entry in entries for hand in judged[entry.id] if hand.rates is not None]


def _accuracy(hands: Sequence[JudgedHand]) -> str:
    accuracy = sums.accuracy_of(hands)
    return "–" if accuracy is None else percent(accuracy, 100)


def _commonest(mistakes: Sequence[tuple[MistakeKind, int]]) -> dom.Element:
    total = sum(count for _kind, count in mistakes)
    rows = [(say(kind.message), number(count), percent(count, total)) for kind, count in mistakes]
    element = dom.clone("history-commonest", kind=rows[0][0])
    heads = (_("Mistake"), _("How many"), _("Proportion"))
    dom.find("details", element).append(drawing.table(_("All your mistakes"), heads, rows))
    return element


def _chart(entries: Sequence[MatchEntry], judged: Judged) -> dom.Element:
    unit, groups = figures.by_period(entries)
    periods = {day: hands for day, group in groups.items() if (hands := _hands(group, judged))}
    element = dom.clone("history-accuracy-chart")
    for day, hands in list(periods.items())[-figures.MOST_COLUMNS :]:
        column = dom.clone("history-column", figure=_accuracy(hands), label=drawing.short_period(unit, day))
        drawing.set_shares(column, height=(sums.accuracy_of(hands) or 0) / 100, share=1)
        dom.find(".history-columns", element).append(column)
    rows = [
        (drawing.period(unit, day), number(len(hands)), _accuracy(hands)) for day, hands in periods.items()
    ]
    heads = (_(drawing.UNITS[unit]), _("Hands"), _("Accuracy"))
    dom.find("details", element).append(drawing.table(_("Accuracy over time"), heads, rows))
    return element


def _rates(game: str, hands: Sequence[JudgedHand]) -> dom.Element:
    element = dom.clone("history-rates", game=drawing.title(game), accuracy=_accuracy(hands))
    for title, count in sums.rates_in(game, hands):
        of = _("{count} of {total}").format(count=number(count), total=number(len(hands)))
        rate = dom.clone("history-rate", title=_(title), share=percent(count, len(hands)), of=of)
        drawing.set_shares(rate, share=count / len(hands))
        dom.find("ul", element).append(rate)
    return element
