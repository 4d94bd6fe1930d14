"""Names the kind of a mistake, from what sets the played move apart from the better one."""

from enum import StrEnum, auto

from rummy.bots.skills.odds import CardOdds
from rummy.cards import Card, without
from rummy.hand.moves import LayMeld, LayMelds, Layoff, Move, Swap
from rummy.hand.view import Phase, View
from rummy.messages import N_, Message
from rummy.rules.registry import rules_of

LAYS = (LayMeld, LayMelds, Layoff, Swap)


class MistakeKind(StrEnum):
    """A record stores its counts in this order, so a new kind goes last."""

    MISSED_TAKE = auto()
    POOR_TAKE = auto()
    BROKE_MELD = auto()
    RISKY_DISCARD = auto()
    WRONG_DISCARD = auto()
    HELD_BACK = auto()
    POOR_LAY = auto()
    ENDED_TOO_SOON = auto()
    PLAYED_ON = auto()

    @property
    def message(self) -> Message:
        """Its title."""
        return Message(TITLES[self])


TITLES = {
    MistakeKind.MISSED_TAKE: N_("Missing a useful discard"),
    MistakeKind.POOR_TAKE: N_("Taking a discard that was not worth it"),
    MistakeKind.BROKE_MELD: N_("Breaking up a meld"),
    MistakeKind.RISKY_DISCARD: N_("Discarding what the next player may want"),
    MistakeKind.WRONG_DISCARD: N_("Keeping the wrong card"),
    MistakeKind.HELD_BACK: N_("Holding back cards that could go down"),
    MistakeKind.POOR_LAY: N_("Laying down too soon, or the wrong cards"),
    MistakeKind.ENDED_TOO_SOON: N_("Ending the hand too soon"),
    MistakeKind.PLAYED_ON: N_("Playing on when it was time to stop"),
}


def kind_of(view: View, played: Move, better: Move) -> MistakeKind:
    if _stops(view, played) != _stops(view, better):
        return MistakeKind.ENDED_TOO_SOON if _stops(view, played) else MistakeKind.PLAYED_ON
    if view.phase is not Phase.PLAY:
        taken, to_take = played.pile_depth(view), better.pile_depth(view)
        if taken == to_take:  # The same card, put to another use.
            return MistakeKind.POOR_LAY
        return MistakeKind.MISSED_TAKE if taken < to_take else MistakeKind.POOR_TAKE
    if isinstance(played, LAYS):
        return MistakeKind.POOR_LAY
    if isinstance(better, LAYS):
        return MistakeKind.HELD_BACK
    thrown, to_throw = played.cards_played(view), better.cards_played(view)
    if _melded(view, thrown) < _melded(view, to_throw):
        return MistakeKind.BROKE_MELD
    wanted = _wanted_next(view)
    if not _stops(view, played) and wanted.intersection(thrown) and wanted.isdisjoint(to_throw):
        return MistakeKind.RISKY_DISCARD
    return MistakeKind.WRONG_DISCARD


def _stops(view: View, move: Move) -> bool:
    """Whether it is a game's own way to end the hand, or to leave it without playing a card."""
    return any(
        kind == move.verb and (kind.traits.ends_hand or kind.traits.target is None)
        for kind in rules_of(view).own_events
    )


def _melded(view: View, gone: tuple[Card, ...]) -> int:
    """How many of the cards that are kept lie in melds."""
    kept = without(view.hand, gone)
    return len(kept) - len(rules_of(view).grouped(kept, view.wild_rank).deadwood)


def _wanted_next(view: View) -> set[Card]:
    """The cards that fit a meld on the table, or go with a discard that the next player took and holds."""
    odds = CardOdds(view)
    return {
        *odds.layoffs,
        *(card for kept in odds.kept_by(odds.seat) for card in odds.patterns.partners[kept]),
    }
