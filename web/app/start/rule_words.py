"""Says what is wrong with house rules as their form words them. The engine's own errors use code names."""

from collections.abc import Mapping, Sequence

from rummy.errors import SetupError
from rummy.messages import N_, quote
from rummy.rules import Rules
from rummy.rules.options import Option, Value, describe_range
from web.i18n import _

MOST_LISTED = 15

NOT_A_NUMBER = N_("“{rule}” takes a whole number from {least} to {most}, in digits.")
NOT_ALLOWED = N_("“{rule}” cannot be “{value}”. Allowed: {allowed}.")
WRONG_TABLE = N_(
    "With {players} players, “{rule}” cannot be “{value}”. "
    "Choose {allowed}, or change the number of players to {counts}."
)


def make_rules(rules_type: type[Rules], players: int, given: Mapping[str, object]) -> Rules:
    """The rules, or a `SetupError` for a player to read: it names a rule by its label."""
    try:
        return rules_type(players, given)
    except SetupError as error:
        raise _reworded(rules_type, players, given) or error from None


def is_typed(option: Option) -> bool:
    """Whether the option is a number with too many values to list."""
    return option.is_open_ended or (not option.choices and len(option.numbers) > MOST_LISTED)


def choices(option: Option) -> dict[Value, str]:
    """Each value that the form lists, with its words."""
    listed: dict[Value, str] = {None: _("As usual")} if option.default is None else {}
    listed.update((number, str(number)) for number in (() if is_typed(option) else option.numbers))
    listed.update((choice, _(words)) for choice, words in option.choices.items())
    return listed


def _reworded(rules_type: type[Rules], players: int, given: Mapping[str, object]) -> SetupError | None:
    options = {option.name: option for option in rules_type.known_options}
    for option in options.values():
        try:
            option.read(given.get(option.name))
        except SetupError:
            return _unknown_value(option, given[option.name])
    name = rules_type.option_at_fault(players, given)
    if name is None and given:  # Several rules are at fault, and are named one at a time.
        return _reworded(rules_type, players, dict([*given.items()][:-1]))
    return _clash(rules_type, players, given, options[name]) if name in options else None


def _unknown_value(option: Option, value: object) -> SetupError:
    if is_typed(option):
        return SetupError(
            NOT_A_NUMBER, rule=_(option.label), least=option.numbers[0], most=option.numbers[-1]
        )
    allowed = _listing(option, [choice for choice in choices(option) if choice is not None])
    return SetupError(NOT_ALLOWED, rule=_(option.label), value=quote(value), allowed=allowed)


def _clash(rules_type: type[Rules], players: int, given: Mapping[str, object], option: Option) -> SetupError:
    """A value that the option has, but that these players or the other rules leave no room for."""
    words, value = choices(option), option.read(given[option.name])
    fitting = [choice for choice in words if rules_type.accepts(players, {**given, option.name: choice})]
    counts = [count for count in rules_type.player_counts if rules_type.accepts(count, given)]
    return SetupError(
        WRONG_TABLE if counts else NOT_ALLOWED,
        players=players,
        rule=_(option.label),
        value=words.get(value, value),
        allowed=_listing(option, [choice for choice in fitting if choice is not None] or [option.default]),
        counts=_numbers(counts),
    )


def _listing(option: Option, values: Sequence[Value]) -> str:
    words = choices(option)
    numbers = [value for value in values if isinstance(value, int) and value not in option.choices]
    named = [_("“{choice}”").format(choice=words[value]) for value in values if value not in numbers]
    return ", ".join(filter(None, [_numbers(numbers), *named]))


def _numbers(numbers: Sequence[int]) -> str:
    if numbers and len(span := range(numbers[0], numbers[-1] + 1)) == len(numbers):
        return describe_range(span)
    return ", ".join(map(str, numbers))
