"""Draws the check of a shuffle."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from web.i18n import N_, _, say
from web.platform import dom
from web.sharing.verdicts import ShuffleOutcome, ShuffleVerdict

OUTCOMES = {
    ShuffleOutcome.VERIFIED: N_("Shuffle verified"),
    ShuffleOutcome.NO_SHARE: N_("Shuffled without you"),
    ShuffleOutcome.DIFFERS: N_("Check failed"),
}
_ICONS = {
    ShuffleOutcome.VERIFIED: "check",
    ShuffleOutcome.NO_SHARE: "help",
    ShuffleOutcome.DIFFERS: "warning",
}


@runtime_checkable
class Audited(Protocol):
    """A session whose shuffle is made elsewhere, and which shows its own check of it."""

    def proof(self) -> list[dom.Element]: ...


def in_full(verdict: ShuffleVerdict, names: Sequence[str]) -> list[dom.Element]:
    notes = [] if verdict.difference else map(note, _lines(verdict))
    return [mark(verdict), *notes, figures(names, verdict.commitments, verdict.shares)]


def note(text: str) -> dom.Element:
    return dom.make("p", textContent=text)


def mark(verdict: ShuffleVerdict | None) -> dom.Element:
    """The verdict in a line. With none yet, the proof is on its way."""
    words = _(OUTCOMES[verdict.outcome]) if verdict else _("Waiting for the proof…")
    reason = _lines(verdict)[0] if verdict and verdict.difference else ""
    element = dom.clone("proof-mark", words=words, reason=reason)
    element.dataset.outcome = verdict.outcome.value if verdict else "waiting"
    dom.find(".icon", element).dataset.icon = _ICONS[verdict.outcome] if verdict else "help"
    return element


def figures(
    names: Sequence[str], commitments: Sequence[str | None], shares: Sequence[str | None]
) -> dom.Element:
    """Each person's commitment and, after the hand, the share that must hash to it."""
    element = dom.clone("proof-figures")
    for seat, (name, promised) in enumerate(zip(names, commitments, strict=False)):
        if promised:
            share = (shares[seat] if shares else None) or _("Shown after the hand")
            element.append(dom.clone("proof-figure", name=name, commitment=promised, share=share))
    return element


def _lines(verdict: ShuffleVerdict) -> list[str]:
    if verdict.difference:
        return [say(verdict.difference)]
    if verdict.outcome is ShuffleOutcome.NO_SHARE:
        return [_("You gave no share to this shuffle, so you cannot check it.")]
    lines = [_("This device dealt and played the hand again, and got all that you were shown.")]
    if verdict.moves_by_bot:
        lines.append(_("Moves that a bot made for you: {count}").format(count=verdict.moves_by_bot))
    return lines
