"""The stores of days and of puzzles tried."""

import datetime

import pytest

from tests.history.lives import SAMPLES, MemoryBackend, tab
from web.data import codec, puzzles_tried
from web.data.days import CountedTry, Date, DayStore
from web.data.errors import DamagedDataError
from web.data.puzzles_tried import PuzzlesTried, TriedStore


@pytest.mark.parametrize(("kind", "name"), [(DayStore, "day-v1"), (TriedStore, "puzzles-tried-v1")])
def test_a_sample_is_written_back_byte_for_byte(kind, name):
    sample = (SAMPLES / f"{name}.json").read_text("utf-8").strip()
    assert kind.encode(kind.decode(sample)) == sample


@pytest.mark.parametrize("year", [2000, 2027, 2028, 2100])
def test_a_date_is_read_only_if_the_calendar_has_it(year):
    for text in (f"{year}-{month:02}-{day:02}" for month in range(14) for day in range(33)):
        try:
            datetime.date.fromisoformat(text)
        except ValueError:
            with pytest.raises(DamagedDataError):
                codec.from_plain(Date, text)
        else:
            assert codec.from_plain(Date, text) == text


def test_the_first_answer_to_a_days_puzzle_stands_and_keeps_the_day_even_if_wrong():
    days = DayStore(tab())
    days.note_try("2030-01-31", "gin", CountedTry("a"))
    assert not days.day("2030-01-31").is_kept
    days.note_puzzle("2030-01-31", False)
    days.note_puzzle("2030-01-31", True)
    day = days.day("2030-01-31")
    assert (day.puzzle, day.is_kept, day.deals) == (False, True, {"gin": CountedTry("a")})


def test_the_first_answer_to_a_puzzle_stands_and_the_oldest_makes_room():
    store = TriedStore(tab())
    store.write(puzzles_tried.TRIED, PuzzlesTried({str(n): True for n in range(puzzles_tried.MOST_KEPT)}))
    store.note("new", False)
    store.note("new", True)
    with pytest.raises(DamagedDataError):
        store.note("x" * 81, True)
    tried = list(store.tried().items())
    assert (len(tried), tried[0], tried[-1]) == (puzzles_tried.MOST_KEPT, ("1", True), ("new", False))


def test_play_goes_on_over_what_a_later_version_wrote_and_leaves_it():
    stored = dict.fromkeys(["rummy.day.2030-01-31", "rummy.puzzles.tried"], '{"version":2}')
    storage = tab(backend := MemoryBackend(stored))
    DayStore(storage).note_puzzle("2030-01-31", True)
    TriedStore(storage).note("a", True)
    assert backend == stored
