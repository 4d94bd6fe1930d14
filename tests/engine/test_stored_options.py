"""Options in a record: every accepted set comes back, and those of other versions do no harm."""

import contextlib
import itertools
import random

import pytest

from rummy import VARIANTS, NewerRecordError, RecordError, SetupError, dumps, loads, new_game, rules_type
from tests.engine.later_version import add_option
from tests.engine.playing import snapshot
from tests.engine.test_records import RESULTS, sample


def values_of(option):
    """Every value, or both ends of a range that has no limit to speak of."""
    numbers = option.numbers if len(option.numbers) < 20 else (option.numbers[0], option.numbers[-1])
    return list(dict.fromkeys([option.default, *option.choices, *numbers]))


def option_sets(known, dice):
    """Each value of each option beside each value of every other, then sets in which all are random."""
    for one, other in itertools.combinations(known, 2):
        for pair in itertools.product(values_of(one), values_of(other)):
            yield dict(zip((one.name, other.name), pair, strict=True))
    for _ in range(50):
        yield {option.name: dice.choice(values_of(option)) for option in known}


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_accepted_set_of_options_survives_its_record(variant):
    kind, dice, games = rules_type(variant), random.Random(1), []
    for players in kind.player_counts:
        for options in option_sets(kind.known_options, dice):
            with contextlib.suppress(SetupError):
                games.append(new_game(variant, players, 1, **options))
    assert {game.rules.players for game in games} == set(kind.player_counts)
    for game in games:
        loaded = loads(dumps(game))
        assert (loaded.view(0), loaded.layout()) == (game.view(0), game.layout())


def test_settings_are_judged_whole_in_any_order():
    game = new_game("classic", 4, 1, hand_size=13, jokers=2)  # Only the jokers leave a stock.
    for lines in itertools.permutations(
        ["game classic", "players 4", "option hand_size 13", "option jokers 2"]
    ):
        assert snapshot(loads("\n".join(["rummy 1", *lines, "seed 1"]))) == snapshot(game)


@pytest.mark.parametrize(
    ("settings", "line", "cause"),
    [
        ("game classic; players 4; option hand_size 13; option jokers 1; option ace wrap", 4, "no stock"),
        ("game 500; option partners yes; option jokers 0; players 3", 3, "four players"),
        ("game 500; option partners yes; players 9", 4, "2–8"),
        ("game gin; option knock", 3, "Allowed"),
        ("game gin; option", 3, "no option"),
        ("game", 2, "no game"),
    ],
)
def test_settings_that_no_version_writes_are_damage_on_the_line_at_fault(settings, line, cause):
    with pytest.raises(RecordError, match=f"line {line}: .*{cause}") as caught:
        loads(f"rummy 1; {settings}; seed 1")
    assert type(caught.value) is RecordError


@pytest.mark.parametrize(
    ("settings", "line", "cause"),
    [
        ("game canasta; players 4", 2, "“canasta” is misspelt, or needs a newer Rummy.*conquian"),
        ("game gin; option knok 5", 3, "“knok” is misspelt, or needs a newer Rummy.*knock"),
        ("game classic; option ace high", 3, "“high” of the option ace .*newer Rummy.*high_low"),
        ("game classic; option jokers 7", 3, "“7” of the option jokers .*newer Rummy.*0–6"),
        ("game classic; players 8; option hand_size 13; option decks 2", 5, "“decks”"),
    ],
)
def test_an_unknown_game_option_or_value_may_be_newer(settings, line, cause):
    with pytest.raises(NewerRecordError, match=f"line {line}: .*{cause}"):
        loads(f"rummy 1; {settings}; seed 1")


@pytest.mark.parametrize("variant", RESULTS)
def test_a_later_option_is_written_only_when_it_is_used(variant):
    with add_option(variant):
        assert dumps(loads(sample(variant))) == sample(variant)
        assert dumps(new_game(variant, seed=1, mercy="no")) == dumps(new_game(variant, seed=1))
        used = dumps(new_game(variant, seed=1, mercy="yes"))
        assert loads(used).rules.options["mercy"] == "yes"
    with pytest.raises(NewerRecordError, match="mercy"):
        loads(used)
