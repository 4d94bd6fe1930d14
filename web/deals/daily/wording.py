"""Puts a date, a streak and a day's result into words."""

from datetime import UTC, datetime

from web.data.days import CountedTry
from web.i18n import _, language, ngettext
from web.platform import browser
from web.table.model.wording import dotted, signed


def date_words(date: str, **style: str) -> str:
    """In a style of `Intl.DateTimeFormat`. The date is no moment, so the player's zone must not move it."""
    formatter = browser.formatter("DateTimeFormat", language(), timeZone="UTC", **style)
    return str(formatter.format(datetime.fromisoformat(date).replace(tzinfo=UTC).timestamp() * 1000))


def short_date(date: str) -> str:
    return date_words(date, day="numeric", month="short")


def days_count(count: int) -> str:
    return ngettext("{count} day", "{count} days", count).format(count=count)


def score_line(counted: CountedTry) -> str:
    score = "" if counted.score is None else _("Score {score}").format(score=signed(counted.score))
    return dotted(score, "" if counted.par is None else _("Par {score}").format(score=signed(counted.par)))


def against_par(score: int, par: int) -> str:
    if score == par:
        return _("You matched the expert!")
    return _("You beat the expert!") if score > par else _("Par is what the expert scores with these cards.")


def for_a_chat(title: str, date: str, counted: CountedTry, streak: int) -> str:
    """It names no card, and not even how the hand ended."""
    is_on_par = counted.score is not None and counted.par is not None and counted.score >= counted.par
    lines = [
        dotted(title, _("Daily deal"), date_words(date, dateStyle="medium")),
        score_line(counted) + " \N{WHITE MEDIUM STAR}" * is_on_par,
    ]
    if streak > 1:
        lines.append(_("Streak: {days}").format(days=days_count(streak)))
    return "\n".join(lines)
