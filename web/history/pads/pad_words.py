"""What a score pad says of its rules, and of whatever it leaves out of the sum."""

from collections.abc import Sequence

from rummy.pad.plain import PlainRules
from rummy.pad.scorer import rules_type
from rummy.pad.sheet import PadSheet
from web.history.pads.pad import Pad
from web.i18n import _, say
from web.i18n.option_words import unusual_rules


def title(pad: Pad) -> str:
    return pad.title or _(rules_type(pad.variant).title)


def hand_title(sheet: PadSheet, index: int) -> str:
    """The hand's number, and what the players must make in it, where hands differ."""
    title = _("Hand {number}").format(number=index + 1)
    task = sheet.scorer.task_of(index + 1)
    return f"{title} · {say(task)}" if task else title


def standing_of(sheet: PadSheet, names: Sequence[str], seat: int) -> str:
    """The note under a player's total."""
    if seat not in sheet.scorer.seats:
        return _("Out")
    partner = sheet.scorer.partner(seat)
    return "" if partner is None else _("Partner {name}").format(name=names[partner])


def rules(sheet: PadSheet) -> str:
    """The goal, then each other house rule that is not the usual one."""
    others = unusual_rules(sheet.rules, but=sheet.scorer.goal_options)
    return f"{' '.join(map(say, sheet.scorer.goal()))}\n{' · '.join(others)}".strip()


def status(sheet: PadSheet, names: Sequence[str]) -> str:
    if sheet.unfit is not None:
        return _("Totals before hand {number}").format(number=sheet.unfit + 1)
    if sheet.result is None and isinstance(sheet.rules, PlainRules):  # which do not know who leads
        return _("Hands played: {count}").format(count=len(sheet.standing.results))
    if sheet.result is None:
        return _("{name} plays first.").format(name=names[sheet.standing.leader])
    winners = [names[seat] for seat in sheet.result.winners]
    if len(winners) == 1:
        return _("{name} wins the match!").format(name=winners[0])
    if sheet.result.winners[1:] == (sheet.scorer.partner(sheet.result.winners[0]),):
        return _("{name} and {partner} win the match!").format(name=winners[0], partner=winners[1])
    return _("The match is shared: {names}").format(names=", ".join(winners))


def notes(sheet: PadSheet, names: Sequence[str]) -> list[str]:
    out = _("{name} is out after hand {number}. Their later points are kept, but not counted.")
    lines = [out.format(name=names[seat], number=number) for seat, number in sheet.out_too_soon().items()]
    counted = len(sheet.standing.results)
    if sheet.result and counted < len(sheet.hands):
        ended = _(
            "The match ends with hand {number}. Later hands are kept, and count again "
            "if you change a hand or the house rules so that it goes on."
        )
        lines.append(ended.format(number=counted))
    if sheet.unfit is not None:
        lines.append(
            _why_unfit(sheet, sheet.unfit, names) + " " + _("The sum goes on once that is put right.")
        )
    return lines


def _why_unfit(sheet: PadSheet, index: int, names: Sequence[str]) -> str:
    question = sheet.scorer.unanswered(sheet.hands[index])[0]
    seat = sheet.hands[index].get(question.name)
    if question.about is not None:
        return _("Hand {number} has no points for {name}.").format(
            number=index + 1, name=names[question.about]
        )
    if question.seats and seat is not None and 0 <= seat < len(names):
        return _("{name} cannot have won hand {number}.").format(number=index + 1, name=names[seat])
    return _("Hand {number} does not fit the house rules.").format(number=index + 1)
