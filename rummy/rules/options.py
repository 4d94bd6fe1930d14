"""House rules: what each option allows and means, in words that a start screen can show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rummy.errors import SetupError, UnknownRuleError
from rummy.messages import N_, quote

Value = str | int | None
"""`None` leaves the choice to the game: by player count, by another option, or no limit."""

POSITIVE = range(1, 10**12)
NATURAL = range(10**12)

UNKNOWN_OPTION = N_("This game has no option “{option}”. Its options are: {allowed}.")
UNKNOWN_VALUE = N_("The option {option} cannot be “{value}”. Allowed: {allowed}.")


def whole_number(value: object) -> int | None:
    """An integer, or its digits as a URL or a record gives them."""
    if isinstance(value, str):
        digits = value.strip().removeprefix("-")
        return int(value) if digits.isascii() and digits.isdigit() and len(digits) < 16 else None
    return value if type(value) is int else None


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    help: str
    default: Value
    choices: Mapping[str | int, str] = field(default_factory=dict)
    """Each named value, with its plain words."""
    numbers: range = range(0)
    """Any of these is allowed too."""

    @property
    def is_open_ended(self) -> bool:
        """Whether its numbers are too many to list."""
        return self.numbers.stop == POSITIVE.stop

    def read(self, given: object) -> Value:
        """Check a value from a program, or the text of one."""
        if given is None:
            return self.default
        number = whole_number(given)
        if number is not None and (number in self.choices or number in self.numbers):
            return number
        if isinstance(given, str) and (word := given.strip().lower()) in self.choices:
            return word
        allowed = [str(choice) for choice in self.choices]
        if self.numbers:
            allowed.append(describe_range(self.numbers))
        error = UnknownRuleError if str(given).strip() else SetupError
        raise error(UNKNOWN_VALUE, option=self.name, value=quote(given), allowed=", ".join(allowed))


def describe_range(numbers: range) -> str:
    if numbers.stop == POSITIVE.stop:
        return f"{numbers.start}, {numbers.start + 1}, {numbers.start + 2}, …"
    return str(numbers.start) if len(numbers) == 1 else f"{numbers.start}–{numbers[-1]}"


def read_options(known: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """A value for every known option: the one given, or its default."""
    names = [option.name for option in known]
    for name in given:
        if name not in names:
            error = UnknownRuleError if name else SetupError
            raise error(UNKNOWN_OPTION, option=quote(name), allowed=", ".join(names))
    return {option.name: option.read(given.get(option.name)) for option in known}


def yes_or_no(name: str, label: str, explanation: str, default: str) -> Option:
    return Option(name, label, explanation, default, {"yes": N_("Yes"), "no": N_("No")})


def target(default: int | None, explanation: str = N_("The match ends when a total reaches this.")) -> Option:
    return Option("target", N_("Play to"), explanation, default, numbers=POSITIVE)


def max_hands(default: int | None) -> Option:
    explanation = N_("End the match after this many hands at the latest.")
    return Option("max_hands", N_("Most hands"), explanation, default, numbers=POSITIVE)


MAX_HANDS = max_hands(None)
