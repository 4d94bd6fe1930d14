"""Lists the expert's top moves, each with its reason, its cost, its live outs and its danger."""

from collections.abc import Sequence

from rummy.bots import Choice
from rummy.coach.ranking import RankedMove, is_close_call, ranking
from rummy.hand.moves import Move
from rummy.hand.view import View
from web.i18n import _, ngettext, say
from web.platform import dom
from web.widgets import dialogs

SOME_DANGER, HIGH_DANGER = 0.1, 0.3
"""The chances from which a discard is called so."""


def open_ranking(view: View, choices: Sequence[Choice], played: Move | None = None) -> None:
    dialog = dialogs.show("ranking-dialog", _("Top moves"))
    if is_close_call(view, choices):
        dom.find(".ranking-close", dialog).hidden = False
    dom.find(".ranking-key", dialog).before(ranking_list(view, choices, played))


def ranking_list(view: View, choices: Sequence[Choice], played: Move | None = None) -> dom.Element:
    listing = dom.clone("ranking")
    for ranked in ranking(view, choices, played):
        instruction = ranked.choice.move.instruction(view)
        texts = {"place": str(ranked.place), "move": say(instruction), "reason": say(ranked.choice.reason)}
        row = dom.clone("ranked-move", **texts)
        is_played = played is not None and instruction == played.instruction(view)
        row.toggleAttribute("data-played", is_played)
        facts = {"played": _("Your move") if is_played else ""} | _facts(ranked)
        for name, text in facts.items():
            if text:
                dom.find(".ranked-facts", row).append(
                    dom.make("span", className=f"ranked-{name}", textContent=text)
                )
        listing.append(row)
    return listing


def cost_words(cost: float) -> str:
    count = max(1, round(cost))
    return ngettext("Costs about {count} point", "Costs about {count} points", count).format(count=count)


def _facts(ranked: RankedMove) -> dict[str, str]:
    return {"cost": _cost(ranked), "outs": _outs(ranked), "danger": _danger(ranked)}


def _outs(ranked: RankedMove) -> str:
    if ranked.outs is None:
        return ""
    count = len(ranked.outs)
    return ngettext("{count} live out", "{count} live outs", count).format(count=count)


def _cost(ranked: RankedMove) -> str:
    if ranked.place == 1:
        return _("Best")
    if ranked.cost is None:
        return ""
    return _("About as good") if ranked.is_close else cost_words(ranked.cost)


def _danger(ranked: RankedMove) -> str:
    if ranked.danger is None:
        return ""
    if ranked.fits_table:
        return _("Fits a meld on the table")
    if ranked.danger >= HIGH_DANGER:
        return _("High danger")
    return _("Some danger") if ranked.danger >= SOME_DANGER else _("Low danger")
