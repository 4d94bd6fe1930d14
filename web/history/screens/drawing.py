"""What the history's screens share: numbers and dates in the player's language, and tables."""

from collections.abc import Iterable, Sequence
from datetime import date

import rummy
from web.data.store import Unread
from web.history.entry import LEFT_ALONE
from web.i18n import N_, _, language
from web.platform import browser, dom

UNITS = {"day": N_("Day"), "week": N_("Week from"), "month": N_("Month")}


def _formatted(kind: str, value: object, **options: object) -> str:
    return str(browser.formatter(kind, language(), **options).format(value))


def number(value: float) -> str:
    return _formatted("NumberFormat", value, maximumFractionDigits=1).replace("-", "−")


def signed(points: int) -> str:
    return f"+{number(points)}" if points > 0 else number(points)


def percent(part: int, whole: int) -> str:
    return _formatted("NumberFormat", part / whole, style="percent") if whole else "–"


def day(when: date, **parts: str) -> str:
    """A date with the `parts` that `Intl.DateTimeFormat` takes, such as `month="short"`."""
    return _formatted("DateTimeFormat", dom.window.Date.new(when.year, when.month - 1, when.day), **parts)


def period(unit: str, first_day: date) -> str:
    return day(first_day, year="numeric", month="short", **({} if unit == "month" else {"day": "numeric"}))


def short_period(unit: str, first_day: date) -> str:
    return day(first_day, month="short", **({"year": "2-digit"} if unit == "month" else {"day": "numeric"}))


def title(variant: str) -> str:
    return _(rummy.rules_type(variant).title)


def table(
    caption: str, heads: Sequence[str], rows: Iterable[Sequence[str]], feet: Iterable[Sequence[str]] = ()
) -> dom.Element:
    """A table of figures, whose first column names its rows. It scrolls sideways where it must."""
    element = dom.clone("history-table", caption=caption)
    element.setAttribute("aria-label", caption)
    dom.find("thead tr", element).append(*[dom.make("th", textContent=head, scope="col") for head in heads])
    for part, lines in (("tbody", rows), ("tfoot", feet)):
        for name, *figures in lines:
            line = dom.find(part, element).insertRow()
            line.append(dom.make("th", textContent=name, scope="row"))
            for figure in figures:
                line.insertCell().textContent = figure
    return element


def set_shares(element: dom.Element, **shares: float) -> None:
    """Give the style sheet fractions of a length to draw with."""
    for name, share in shares.items():
        element.style.setProperty(f"--{name}", f"{min(max(share, 0), 1):.2%}")


def tell_of_unread(root: dom.Element, unread: Unread) -> None:
    lines = [_(LEFT_ALONE)] if unread.has_newer else []
    lines += [_("Some of your data is damaged and cannot be read.")] if unread.has_damaged else []
    dom.find(".history-unread", root).textContent = " ".join(lines)
