"""A guest's check of the host: keeps what was promised and shown, and replays each hand against it."""

from collections import defaultdict
from dataclasses import dataclass, field

from rummy import Game, Move, RummyError, View, dumps, loads, parse_move
from rummy.hand.moves import PASS, Deal
from rummy.messages import N_, Message
from web.data.codec import Text
from web.data.errors import require
from web.online.protocol.added_fields import last_fields_are_optional
from web.online.protocol.messages import HOST_SEAT, UNDO, Notation, Proof, Shuffle
from web.online.protocol.shares import secret_of
from web.sharing.fields import Count, GameSetup, Hex, Seat
from web.sharing.verdicts import WRONG_SHARE, SeenView, ShuffleOutcome, ShuffleVerdict, commitment

MOST_SEEN_VIEWS = 10_000
HANDS_AWAITING_PROOF = 4

NOT_YOUR_MOVE = N_("Move {step} is recorded as yours, but you did not make it.")
CLAIM_DROPPED = N_("You claimed a card in time, but move {step} is recorded as your pass.")
BAD_RECORD = N_("The record of the game breaks the rules or is incomplete.")


@dataclass
class Pledge:
    """This player's part in one shuffle."""

    shuffle: Count
    share: Hex
    hosts_commitment: Hex | None
    commitments: tuple[Hex | None, ...] = ()
    """All of them, as they stood when the share was revealed. Empty until then."""


@dataclass
class SentClaim:
    move: Notation
    is_acknowledged: bool = False


@dataclass
class Evidence:
    pledge: Pledge | None = None
    seen_views: list[SeenView] = field(default_factory=list)
    moves: dict[Count, Notation] = field(default_factory=dict)
    """The last move that this player sent at each step."""
    claims: dict[Count, SentClaim] = field(default_factory=dict)
    """By the number of events before the offer."""

    @property
    def is_dealt(self) -> bool:
        """Whether the host could know this hand's cards."""
        return bool(self.seen_views or (self.pledge and self.pledge.commitments))


last_fields_are_optional(Evidence)


@dataclass
class Audit:
    """One seat's evidence on one match."""

    match: Count
    setup: GameSetup
    seat: Seat
    abandoned: Count = 0
    """Deals that the host could see, and did not play out and prove."""
    evidence: dict[Count, Evidence] = field(default_factory=dict)
    verdicts: list[ShuffleVerdict] = field(default_factory=list)
    record: Text = ""
    """The finished hands, as far as they replay."""

    def __post_init__(self) -> None:
        self._game: Game | None = None

    @property
    def game(self) -> Game | None:
        if self._game is None and self.record:
            self._game = loads(self.record)
        return self._game

    def check_record(self) -> None:
        """Refuse a save whose record does not play."""
        require(self.game is None or len(self.game.results) <= len(self.verdicts), "hands without a verdict")

    @property
    def unproven(self) -> int:
        return sum(evidence.is_dealt for evidence in self.evidence.values())

    def on(self, hand: int) -> Evidence:
        if hand not in self.evidence:
            require(len(self.evidence) < HANDS_AWAITING_PROOF, "hands without proof")
            self.evidence[hand] = Evidence()
        return self.evidence[hand]

    def saw_shuffle(self, shuffle: Shuffle, fresh_share: str) -> None:
        """Take part once the host has committed and has proven every earlier hand."""
        require(shuffle.hand > len(self.verdicts), "a shuffle for a finished hand")
        evidence = self.on(shuffle.hand)
        pledge = evidence.pledge
        if (pledge and pledge.shuffle != shuffle.number) or evidence.seen_views:
            self.abandoned += evidence.is_dealt
            evidence = self.evidence[shuffle.hand] = Evidence()
            pledge = None
        hosts = shuffle.commitments[HOST_SEAT]
        if pledge is None:
            my_turn = hosts or self.seat == HOST_SEAT
            if my_turn and not shuffle.sealed and shuffle.hand == len(self.verdicts) + 1:
                evidence.pledge = Pledge(shuffle.number, fresh_share, hosts or commitment(fresh_share))
        elif shuffle.sealed and not pledge.commitments:
            require(hosts == pledge.hosts_commitment, "the host changed its commitment")
            if shuffle.commitments[self.seat] == commitment(pledge.share):
                pledge.commitments = shuffle.commitments

    def saw_view(self, step: int, view: View) -> None:
        seen_view = SeenView.of(step, view)
        if view.hand_number > len(self.verdicts):
            seen_views = self.on(view.hand_number).seen_views
            if seen_view not in seen_views[-1:]:
                require(len(seen_views) < MOST_SEEN_VIEWS, "too long a hand")
                seen_views.append(seen_view)
        elif self.game and self.verdicts[-1].outcome is not ShuffleOutcome.DIFFERS:
            # A hand that is proven must go on looking as it ended.
            true = SeenView.of(step, self.game.view(self.seat))
            if difference := seen_view.difference(true):
                self.verdicts[-1] = self.verdicts[-1]._replace(
                    outcome=ShuffleOutcome.DIFFERS, difference=difference
                )

    def check(self, proof: Proof) -> None:
        """Give the next hand its verdict."""
        require(len(proof.shares) == self.setup.players, "the wrong number of shares")
        evidence = self.evidence.pop(proof.hand, Evidence())
        pledge = evidence.pledge if evidence.pledge and evidence.pledge.commitments else None
        if pledge and pledge.shuffle != proof.shuffle:
            self.abandoned += 1
            pledge = None
        kept = tuple(share and commitment(share) for share in proof.shares)
        differences = [Message(WRONG_SHARE)] if pledge and pledge.commitments != kept else []
        by_bot = 0
        try:
            game = self._deal(proof)
            by_bot = self._replay(game, proof, evidence, differences, pledge is not None)
            self._game, self.record = game, dumps(game, finished_only=True)
        except RummyError:
            self._game = None
            differences.append(Message(BAD_RECORD))
        outcome = (
            ShuffleOutcome.DIFFERS
            if differences
            else ShuffleOutcome.VERIFIED
            if pledge
            else ShuffleOutcome.NO_SHARE
        )
        promised = pledge.commitments if pledge else kept
        self.verdicts.append(
            ShuffleVerdict(outcome, promised, proof.shares, next(iter(differences), None), by_bot)
        )

    def _deal(self, proof: Proof) -> Game:
        if proof.hand == 1:
            return Game(self.setup.rules(), secret=secret_of(proof.shares))
        if self.game is None or len(self.game.hands) != proof.hand - 1:
            raise RummyError(BAD_RECORD)
        self.game.deal(secret_of(proof.shares))
        return self.game

    def _replay(
        self, game: Game, proof: Proof, evidence: Evidence, differences: list[Message], from_start: bool
    ) -> int:
        """Play the hand out, adding to `differences`. Returns how often a bot moved for this seat."""
        seen: dict[int, list[SeenView]] = defaultdict(list)
        for seen_view in evidence.seen_views:
            seen[seen_view.step].append(seen_view)
        seated_at = 0 if from_start else min(seen, default=len(proof.moves))
        bot_steps, by_bot = set(proof.by_bot), 0
        for step, text in enumerate([*proof.moves, None]):
            if step in seen:
                true = SeenView.of(step, game.view(self.seat))
                differences += [found for shown in seen.pop(step) if (found := shown.difference(true))]
            if text is None:
                break
            mine = game.turn == self.seat and step >= seated_at
            if text == UNDO:
                game.undo()
                if mine and evidence.moves.get(step) != UNDO:
                    differences.append(Message.of(NOT_YOUR_MOVE, step=step + 1))
                # The host lets claims go when the card is taken, and an undo may have put it back.
                if lapsed := evidence.claims.get(len(game.view(self.seat).history)):
                    lapsed.is_acknowledged = False
                continue
            move = parse_move(text, game.rules.own_moves)
            if isinstance(move, Deal):
                raise RummyError(BAD_RECORD)
            by_bot += mine and step in bot_steps
            view = game.view(self.seat) if mine and (evidence.claims or move == PASS) else None
            is_offer = view is not None and view.waiting is not None
            claim = evidence.claims.get(len(view.history)) if view and is_offer else None
            if is_offer and move == PASS:  # Silence is a pass, and so is a claim that came too late.
                game.play(move)
                if claim and claim.is_acknowledged:
                    differences.append(Message.of(CLAIM_DROPPED, step=step + 1))
            elif not mine or step in bot_steps:
                game.play(move)
            elif not _play_as_sent(game, claim.move if claim else evidence.moves.get(step), move):
                differences.append(Message.of(NOT_YOUR_MOVE, step=step + 1))
        if seen or game.hand_result is None:
            raise RummyError(BAD_RECORD)
        return by_bot


def _play_as_sent(game: Game, sent: str | None, recorded: Move) -> bool:
    """Make a move, and say whether the record has the one that was sent. It may spell it out more fully."""
    try:
        if sent is not None:
            return str(game.play(sent)) == str(recorded)
    except RummyError:
        pass
    game.play(recorded)
    return False
