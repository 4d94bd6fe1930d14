"""Every name, parameter, flag and option of the first release is still offered.

`released-names.txt` was listed by inspecting that release, and is never regenerated. Each line gives a
module and a name in it, then its parameters or its value. A new parameter must be optional.
`released-options.json` holds that release's games, each option as its default and then its values,
and the flags of its commands.
"""

import ast
import dataclasses
import inspect
import json
import re
from importlib import import_module
from pathlib import Path

import pytest

import build
import rummy
from rummy import cli
from rummy.bots.memory import Memory

SAMPLES = Path(__file__).parents[1] / "samples"
NAMES = (SAMPLES / "released-names.txt").read_text("utf-8").splitlines()
OFFERED = json.loads((SAMPLES / "released-options.json").read_text("utf-8"))
LINE = re.compile(r"(?P<module>\S+) (?P<name>[\w.]+)(?P<parameters>\(.*\))?(?: = (?P<value>.*))?")


def instances():
    """One object of each class whose attributes are set only when it is made."""
    game = rummy.from_position("classic", ["7H 8H JK KS", "9C 5D"], jokers=1)
    game.play("draw stock")
    found = [game, game.rules, game.view(0), Memory(game.view(0)), rummy.make_bot("casual")]
    with pytest.raises(rummy.AmbiguousMoveError) as ambiguous:
        game.play("meld 7H 8H JK")
    with pytest.raises(rummy.NewerRecordError) as newer:
        rummy.loads("rummy 999")
    return [*found, rummy.parse_card("7H"), game.rules.meld_rules(), ambiguous.value, newer.value]


def shown(value):
    """A constant or a default, as the sample writes it."""
    if isinstance(value, rummy.Move):
        return repr(str(value))
    if inspect.isclass(value) or inspect.isroutine(value):
        return value.__name__
    return repr(getattr(value, "value", value)).replace("<factory>", "...")


def parameter_faults(released, function):
    old = ast.parse(f"def f{released}: pass").body[0].args
    now = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    in_order = [each for each in now if each.kind <= each.POSITIONAL_OR_KEYWORD]
    by_name = {
        each.name: each for each in now if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)
    }
    positional = old.posonlyargs + old.args
    defaults = [None] * (len(positional) - len(old.defaults)) + old.defaults + old.kw_defaults
    kept = []
    for place, (parameter, default) in enumerate(zip(positional + old.kwonlyargs, defaults, strict=True)):
        at_place = in_order[place] if place < len(in_order) else None
        found = at_place if parameter in old.posonlyargs else by_name.get(parameter.arg)
        kept.append(found)
        if found is None:
            yield f"has lost its parameter {parameter.arg}"
        elif parameter in positional and found is not at_place:
            yield f"no longer takes {parameter.arg} in place {place + 1}"
        elif default and found.default is found.empty:
            yield f"now requires {parameter.arg}"
        elif default and ast.unparse(default) not in ("...", shown(found.default)):
            yield f"has {shown(found.default)} as the default of {parameter.arg}"
    starred = {inspect.Parameter.VAR_POSITIONAL: old.vararg, inspect.Parameter.VAR_KEYWORD: old.kwarg}
    for kind, parameter in starred.items():
        if parameter and kind not in [each.kind for each in now]:
            yield f"no longer takes any number of {parameter.arg}"
    for each in now:
        if each not in kept and each.kind not in starred and each.default is each.empty:
            yield f"requires the new parameter {each.name}"


def faults(line, objects):
    module, name, parameters, value = LINE.fullmatch(line).groups()
    outer, _, member = name.partition(".")
    try:
        found = getattr(import_module(module), outer)
        if member and not hasattr(found, member):
            instance = next((each for each in objects if isinstance(each, found)), None)
            if instance is None and dataclasses.is_dataclass(found):
                return [] if member in [field.name for field in dataclasses.fields(found)] else ["is gone"]
            found = instance
        found = getattr(found, member) if member else found
    except (ImportError, AttributeError) as error:
        return [f"is gone ({error})"]
    if value and shown(found) != value:
        return [f"is now {shown(found)}"]
    return list(parameter_faults(parameters, found)) if parameters else []


def test_every_released_name_is_offered_with_its_parameters():
    objects = instances()
    lines = [line for line in NAMES if line and not line.startswith("#")]
    misses = [f"{line}: {fault}" for line in lines for fault in faults(line, objects)]
    assert not misses, "\n".join(misses)


@pytest.mark.parametrize("module", OFFERED["__all__"])
def test_a_star_import_gives_what_it_gave(module):
    assert set(OFFERED["__all__"][module]) <= set(import_module(module).__all__)


def test_a_name_is_the_same_thing_by_either_path():
    for line in NAMES:
        if (found := LINE.fullmatch(line)) and found["name"] in OFFERED["__all__"]["rummy"]:
            assert getattr(import_module(found["module"]), found["name"]) is getattr(rummy, found["name"])


def test_an_error_is_caught_as_it_was():
    assert issubclass(rummy.RummyError, ValueError)
    for error in (rummy.SetupError, rummy.IllegalMoveError, rummy.RecordError):
        assert issubclass(error, rummy.RummyError)
    for error in (rummy.InvalidMoveError, rummy.AmbiguousMoveError):
        assert issubclass(error, rummy.IllegalMoveError)
    assert issubclass(rummy.NewerRecordError, rummy.RecordError)


def test_the_games_and_levels_keep_their_names_and_order():
    assert rummy.VARIANTS[:5] == tuple(OFFERED["players"])
    assert rummy.LEVELS == ("beginner", "casual", "expert")


@pytest.mark.parametrize("variant", OFFERED["players"])
def test_a_game_keeps_its_seats_and_its_options_with_their_defaults_and_values(variant):
    rules = rummy.rules_type(variant)
    assert set(OFFERED["players"][variant]) <= set(rules.player_counts)
    known = {option.name: option for option in rules.known_options}
    for name, (default, *values) in OFFERED[variant].items():
        assert known[name].default == default, name
        assert [known[name].read(str(value)) for value in values] == values, name


@pytest.mark.parametrize("command", OFFERED["flags"])
def test_a_command_keeps_its_flags(command, capsys):
    program, *words = command.split()
    with pytest.raises(SystemExit, match="0"):
        (cli.main if program == "rummy" else build.parser().parse_args)([*words, "--help"])
    assert set(OFFERED["flags"][command].split()) <= set(re.findall(r"--[\w-]+", capsys.readouterr().out))
