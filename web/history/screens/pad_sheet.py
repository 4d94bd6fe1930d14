"""Draws a score pad: the totals, the rules, the place for the next hand, and the hands so far."""

from rummy.hand.results import ScoreLine
from rummy.pad.plain import PlainRules
from rummy.pad.sheet import PadSheet
from web.history.pads import pad_words
from web.history.pads.pad import Pad
from web.history.screens import drawing
from web.history.screens.drawing import number, signed
from web.i18n import _, say
from web.platform import dom


def draw(pad: Pad, sheet: PadSheet) -> dom.Element:
    names, rules, standing, result = pad.names, sheet.rules, sheet.standing, sheet.result
    scores = (result or standing).scores
    element = dom.clone(
        "pad-sheet",
        game=pad_words.title(pad),
        status=pad_words.status(sheet, names),
        rules=pad_words.rules(sheet),
        notes="\n".join(pad_words.notes(sheet, names)),
        hand="" if result else pad_words.hand_title(sheet, len(sheet.hands)),
        mend=_edit_label(len(standing.results)),
    )
    element.toggleAttribute("data-over", result is not None)
    ahead = result.winners if result else rules.seats_ahead(scores) if len(set(scores)) > 1 else ()
    for seat, name in enumerate(names):
        note = pad_words.standing_of(sheet, names, seat)
        total = dom.clone("pad-total", name=name, score=number(scores[seat]), note=note)
        dom.find(".icon", total).hidden = seat not in ahead
        dom.find(".pad-totals", element).append(total)
    if result or sheet.unfit is not None:
        for part in dom.find_all(".pad-next, [type=submit]", element):
            part.remove()
    if sheet.unfit is None:
        dom.find(".pad-mend", element).remove()
    else:
        dom.find(".pad-mend", element).value = sheet.unfit
    past = dom.find(".pad-past", element)
    past.hidden = not sheet.hands
    past.prepend(_hands(sheet, names))
    has_sums = bool(standing.results) and not isinstance(rules, PlainRules)
    dom.find("details", past).hidden = not has_sums
    if has_sums:
        dom.find("details", past).append(_sums(standing.results[-1].lines, names))
    return element


def _edit_label(index: int) -> str:
    return _("Edit hand {number}").format(number=index + 1)


def _hands(sheet: PadSheet, names: tuple[str, ...]) -> dom.Element:
    results, seats = sheet.standing.results, range(len(names))
    rows = [
        ("", *[signed(hand.points[seat]) if seat in sheet.scorer_of(index).seats else "–" for seat in seats])
        for index, hand in enumerate(results)
    ]
    rows += [("", _("Not counted"))] * (len(sheet.hands) - len(results))
    for line in sheet.result.bonuses if sheet.result else ():
        rows.append((say(line.label), *[signed(line.points) if seat == line.seat else "" for seat in seats]))
    totals = (_("Total"), *map(number, (sheet.result or sheet.standing).scores))
    table = drawing.table(_("Score sheet"), (_("Hand"), *names), rows, [totals])
    for index, row in enumerate(dom.find_all("tbody tr", table)[: len(sheet.hands)]):
        row.firstChild.append(button := dom.clone("pad-row", number=str(index + 1)))
        button.value = index
        button.setAttribute("aria-label", _edit_label(index))
        if index >= len(results):
            row.lastChild.colSpan, row.lastChild.className = len(names), "pad-uncounted"
    return table


def _sums(lines: tuple[ScoreLine, ...], names: tuple[str, ...]) -> dom.Element:
    rows = []
    for line in sorted(lines, key=lambda line: line.seat):
        about = "" if line.about is None else names[line.about]
        rows.append((f"{names[line.seat]}: {say(line.label, name=about)}", signed(line.points)))
    heads = (_("Name"), _("Points"))
    return drawing.table(_("How the last hand was scored"), heads, rows or [(_("Nobody scores"), "0")])
