"""The questions of a score pad, and the pads of games that have no `pad.py` of their own."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from rummy.hand.results import ScoreLine, Settlement, Standing
from rummy.messages import N_, Message
from rummy.pad.plain import PlainRules
from rummy.rules import Rules, registry

Answers = Mapping[str, int]

NOBODY = -1
MOST_POINTS = 999
MOST_PLAIN_POINTS = 999_999
HOW = N_("How did the hand end?")
WHO = N_("Who won the hand?")
POINTS = N_("Points")
NO_SCORE = N_("Nobody scores")
CARDS_LEFT = N_("Points left in hand")
HIGHEST_WINS = N_("The highest total wins.")
LOWEST_WINS = N_("The lowest total wins.")
OPEN_END = N_("Play as many hands as you like.")


@dataclass(frozen=True, slots=True)
class PadQuestion:
    """Answered by one of the `seats` or `choices`, or if there are none, by points from `least` to `most`."""

    name: str
    label: str
    seats: tuple[int, ...] = ()
    choices: Mapping[int, str] = field(default_factory=dict)
    least: int = 0
    most: int = MOST_POINTS
    about: int | None = None
    """The seat under whose name it stands."""

    @property
    def offered(self) -> tuple[int, ...]:
        return (*self.seats, *self.choices)

    def allows(self, answer: int | None) -> bool:
        return answer in (self.offered or range(self.least, self.most + 1))


class Scorer:
    """Asks who won and what each player scores. A game's own asks for counts, which its rules settle."""

    own_rules: ClassVar[type[Rules] | None] = None
    """For a game whose match runs otherwise on paper than against bots."""
    goal_options: ClassVar[tuple[str, ...]] = ("target", "max_hands")
    """The options that `goal` puts into words."""

    def __init__(self, rules: Rules, standing: Standing) -> None:
        self.rules, self.standing = rules, standing
        out = rules.seats_out(standing.scores)
        self.seats = tuple(seat for seat in range(rules.players) if seat not in out)
        self.hand_number = len(standing.results) + 1

    def questions(self, answers: Answers) -> list[PadQuestion]:
        """What to ask, given the answers so far. A choice that is not made yet counts as its first."""
        points = [PadQuestion(f"points{seat}", POINTS, least=-MOST_POINTS, about=seat) for seat in self.seats]
        return [PadQuestion("winner", WHO, self.seats, {NOBODY: N_("Nobody")}), *points]

    def settle(self, answers: Answers) -> Settlement:
        """The hand, once every question has an answer that it allows."""
        lines = [ScoreLine(seat, Message(POINTS), answers[f"points{seat}"]) for seat in self.seats]
        return Settlement(self.winner(answers), "", lines)

    def goal(self) -> list[Message]:
        """When the match ends, and who wins it."""
        target = self.rules.target
        ends = ([Message.of("Play to {target}.", target=target)] if target else []) + self.hand_limit()
        wins = Message(LOWEST_WINS if self.rules.low_score_wins else HIGHEST_WINS)
        return [*(ends or [Message(OPEN_END)]), wins]

    def task_of(self, hand_number: int) -> Message | None:
        """What the players must make in that hand, in a game whose hands differ: "Two sets", say.

        The pad shows it under the hand's number, counted from 1. The hand being scored is `self.hand_number`.
        One that was written under other rules may lie past the end of the match.
        """
        return None

    def partner(self, seat: int) -> int | None:
        """The seat that scores and wins together with this one."""
        return None

    def hand_limit(self) -> list[Message]:
        most = self.rules.max_hands
        return [Message.of("Most hands: {count}.", count=most)] if most else []

    def adapted(self, answers: Answers) -> Answers:
        """A hand that may have been written down under other house rules, as these rules would have it."""
        return answers

    def unanswered(self, hand: Answers) -> list[PadQuestion]:
        """What a written hand lacks. One that has been played stands when a limit on points falls later."""
        answers = self.adapted(hand)
        return [
            question
            for question in self.questions(answers)
            if not replace(question, most=max(question.most, MOST_POINTS)).allows(answers.get(question.name))
        ]

    def counted(self, hand: Answers) -> Answers:
        """The answers that count, of a written hand that lacks none."""
        answers = self.adapted(hand)
        return {question.name: answers[question.name] for question in self.questions(answers)}

    def seats_in(self, hand: Answers) -> set[int]:
        """The seats that a written hand names, or has an answer for."""
        given = [question for question in self.questions(hand) if question.name in hand]
        named = {hand[question.name] for question in given if question.seats}
        return {seat for seat in self.seats if seat in named or any(asked.about == seat for asked in given)}

    def winner(self, answers: Answers) -> int | None:
        return None if answers["winner"] == NOBODY else answers["winner"]

    def each(self, name: str, answers: Answers) -> list[int]:
        """Every seat's answer to a question, and 0 for one that was not asked."""
        return [answers.get(f"{name}{seat}", 0) for seat in range(self.rules.players)]


class PlainScorer(Scorer):
    """For any other game: asks only what each player scores."""

    own_rules = PlainRules
    goal_options = ("wins", *Scorer.goal_options)

    def questions(self, answers: Answers) -> list[PadQuestion]:
        most = MOST_PLAIN_POINTS
        return [
            PadQuestion(f"points{seat}", POINTS, least=-most, most=most, about=seat) for seat in self.seats
        ]

    def winner(self, answers: Answers) -> None:
        return None


def scorer_type(variant: str) -> type[Scorer]:
    if variant == PlainRules.name:
        return PlainScorer
    return getattr(registry.optional_part(registry.rules_type(variant).name, "pad"), "SCORER", Scorer)


def rules_type(variant: str) -> type[Rules]:
    """A game's rules as a pad has them."""
    return scorer_type(variant).own_rules or registry.rules_type(variant)
