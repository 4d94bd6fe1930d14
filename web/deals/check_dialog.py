"""The dialog that checks a hand's shuffle."""

from web.app.app import App
from web.deals import deals
from web.i18n import _
from web.platform import dom
from web.session.local import LocalSession
from web.session.session import Session
from web.sharing import proofs
from web.sharing.verdicts import commitment
from web.widgets import dialogs

PROMISE = "online.promise"
"""The key, in this tab's storage, of the last fingerprint that a solo player looked at."""


def show(app: App, session: Session) -> None:
    if isinstance(session, proofs.Audited):
        parts = session.proof()
    elif isinstance(session, LocalSession) and session.game.position is None:
        parts = _solo_proof(app, session)
    else:
        parts = [proofs.note(_("This hand has no shuffle that can be checked."))]
    dom.find(".share-proof", dialogs.show("check-dialog", _("Check the shuffle"))).append(*parts)


def _solo_proof(app: App, session: LocalSession) -> list[dom.Element]:
    hand, names = f"{session.match_id} {session.view.hand_number}", [_("This device")]
    if session.view.hand_result is None:
        promised = commitment(session.game.hands[-1].secret)
        app.tab.set(PROMISE, f"{hand}:{promised}")
        figures = proofs.figures(names, [promised], ())
        figures.open = True
        return [dom.clone("proof-how-solo"), figures]
    noted_for, _colon, noted = (app.tab.get(PROMISE) or "").partition(":")
    verdict = deals.solo_verdict(
        session.finished_record(), session.view, noted if noted_for == hand else None
    )
    return [*proofs.in_full(verdict, names), dom.clone("proof-how-solo")]
