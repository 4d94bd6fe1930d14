"""Annotations say what JSON must hold, and nothing nested too deeply reaches the parser."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from web.data import codec
from web.data.codec import JsonObject, Named, Text
from web.data.errors import DamagedDataError, NewerDataError
from web.data.fields import KnownGame, Name


class Score(NamedTuple):
    name: Name
    points: int | None


@dataclass
class Evening:
    variant: Annotated[KnownGame, Named("game")]
    scores: Annotated[tuple[Score, ...], range(1, 3)]
    notes: JsonObject[int, Text]
    wins: Mapping[str, Annotated[int, range(10)]]


EVENING = Evening("gin", (Score("Ann", 7), Score("Bo", None)), {1: "two\nlines"}, {"Ann": 2})
PLAIN = {
    "game": "gin",
    "scores": [["Ann", 7], ["Bo", None]],
    "notes": {"1": "two\nlines"},
    "wins": [["Ann", 2]],
}


def test_a_record_is_an_object_or_an_array_and_reads_back_the_same():
    assert codec.to_object(Evening, EVENING) == PLAIN
    assert codec.to_plain(Evening, EVENING) == list(PLAIN.values())
    assert codec.from_object(Evening, PLAIN | {"unknown": 1}) == EVENING
    assert codec.from_plain(Evening, list(PLAIN.values())) == EVENING


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("game", None),
        ("scores", []),
        ("scores", [["Ann", 7]] * 3),
        ("scores", [["Ann"]]),
        ("scores", [["Ann", True]]),
        ("scores", [["Ann", 10**15]]),
        ("notes", {"one": ""}),
        ("notes", [[1, ""]]),
        ("wins", [["Ann", 10]]),
        ("wins", [["two\nlines", 1]]),
    ],
)
def test_the_field_that_is_wrong_is_named(key, value):
    with pytest.raises(DamagedDataError, match=f"“{key}” is missing or wrong"):
        codec.from_object(Evening, PLAIN | {key: value})


def test_an_unknown_game_is_newer_whatever_follows_it():
    with pytest.raises(NewerDataError):
        codec.from_object(Evening, {"game": "canasta"})


def test_a_function_tidies_what_is_read_but_only_what_is_tidy_fits():
    assert codec.from_plain(Score, [" Ann\n", 1]).name == "Ann"
    kinds = dict.fromkeys("abcd", Name)
    assert codec.fitting_fields(kinds, {"a": "Ann", "b": " Ann", "c": 1, "e": "Ann"}) == {"a": "Ann"}


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["before", "after", "object"]), st.sampled_from([[], '"]', "],[", "\\", "[{"])
        ),
        min_size=codec.DEEPEST - 2,
        max_size=codec.DEEPEST + 2,
    )
)
@example([("before", [])] * codec.DEEPEST)
def test_depth_is_measured_whatever_the_strings_hold(levels):
    plain, depth = 0, 0
    for where, other in levels:
        plain = {"before": [other, plain], "after": [plain, other], "object": {"a": other, "b": plain}}[where]
        depth = 1 + max(depth, other == [])
    text = codec.to_json(plain)
    if depth <= codec.DEEPEST:
        assert codec.from_json(text) == json.loads(text)
    else:
        with pytest.raises(DamagedDataError, match="nested too deeply"):
            codec.from_json(text)
