"""Draws the luck page: each count of the player's cards on a gauge of what a fair shuffle gives."""

from collections.abc import Mapping, Sequence

import rummy
from web.history import luck
from web.history.luck import DealLuck, Measure
from web.history.matches.entries import MatchEntry
from web.history.screens import drawing
from web.history.screens.drawing import number
from web.i18n import _, ngettext
from web.platform import dom
from web.table.drawing.cards import card_element, card_row

MELD_PICTURE = ("7H", "8H", "9H")


def draw(entries: Sequence[MatchEntry]) -> dom.Element:
    """None if there is nothing to show."""
    found = luck.luck_of(entries)
    if not found.deals:
        return None
    count = ngettext(
        "From the deal of {count} finished hand.", "From the deals of {count} finished hands.", found.deals
    )
    element = dom.clone(
        "history-luck", verdict=_verdict(found), count=count.format(count=number(found.deals))
    )
    latest = next(hand.dealt for entry in reversed(entries) for hand in reversed(entry.hands) if hand.dealt)
    dom.find(".history-deal", element).prepend(card_row(sorted(rummy.parse_cards(latest))))
    dom.find(".history-gauges", element).append(*[_gauge(*named) for named in found.measures.items()])
    _draw_ranks(element, found.ranks)
    return element


def _verdict(found: DealLuck) -> str:
    if not found.looks_fair:
        return _("Your cards have been unusual. A fair shuffle does that to about 1 player in 20 or fewer.")
    if found.deals < luck.FEW_DEALS:
        return _("Nothing unusual so far, but so few hands say little.")
    return _("Your cards look like a fair shuffle.")


def _average(measure: Measure) -> str:
    return number(round(measure.expected) if measure.expected >= 10 else measure.expected)


def _usual(measure: Measure) -> str:
    return f"{number(measure.low)}–{number(measure.high)}"


def _gauge(name: str, measure: Measure) -> dom.Element:
    if measure.dealt > measure.high:
        verdict = _("More than usual")
    else:
        verdict = _("Fewer than usual") if measure.dealt < measure.low else _("As usual")
    fair = _("Fair: about {average}, usually {range}").format(
        average=_average(measure), range=_usual(measure)
    )
    gauge = dom.clone("history-gauge", name=_(name), dealt=number(measure.dealt), verdict=verdict, fair=fair)
    picture = luck.KINDS[name][:1] if name in luck.KINDS else MELD_PICTURE
    dom.find(".history-picture", gauge).append(*map(card_element, rummy.parse_cards(picture)))
    # The usual range takes the middle half of every gauge.
    width = 2 * (measure.high - measure.low + 1)
    drawing.set_shares(gauge, at=0.5 + (measure.dealt - (measure.low + measure.high) / 2) / width)
    return gauge


def _draw_ranks(element: dom.Element, ranks: Mapping[str, Measure]) -> None:
    most = max(max(measure.dealt, measure.expected) for measure in ranks.values())
    rows = []
    for letter, measure in ranks.items():
        rank = letter.replace("T", "10")
        column = dom.clone("history-rank", label=rank)
        drawing.set_shares(column, height=measure.dealt / most, fair=measure.expected / most)
        dom.find(".history-columns", element).append(column)
        rows.append((rank, number(measure.dealt), _average(measure), _usual(measure)))
    heads = (_("Rank"), _("You"), _("A fair shuffle"), _("Usual range"))
    dom.find("details", element).append(drawing.table(_("Your cards by rank"), heads, rows))
