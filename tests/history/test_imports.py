"""Exports hold no secret, read back however they were saved, and add to what is here without harming it."""

import codecs
import json
import random
import re

import pytest

import rummy
from tests.history.lives import NOON, SAMPLES, MemoryBackend, after_hand, finished, played, tab, table_for
from web.data.errors import DataError, NewerDataError
from web.data.settings import Settings
from web.history import imports, luck
from web.history.exports import archive, merge
from web.history.matches.ledger import HEADROOM, Ledger
from web.session import saves

EXPORT = (SAMPLES / "export-v1.json").read_text()
RECORD = (SAMPLES / "record-v1-gin.txt").read_text()
SLOT = "rummy.save.match.500.77d0b3a1c5e94f68"
GIN = "5f1c0a7e92b4d366"

WAYS_TO_SAVE = {
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n\t")).encode(),
    "no last line break": lambda text: text.rstrip().encode(),
    "pasted": lambda text: "\ufeff " + text,
    "pasted from a chat": lambda text: f"```text\n{text}```",
    "pasted from a web page": lambda text: text.replace("\n", "\n\xa0\xa0"),
}


def opened(data):
    found = imports.read(data)
    if isinstance(found, rummy.Game):
        return found.scores, found.hands
    list(archive.check_games(found))
    return found


def bring(backend, data=EXPORT):
    return merge.carry_out(tab(backend), opened(data))


def edited(change):
    """The sample, changed and given a checksum that fits, as a faulty program might write it."""
    content = json.loads(EXPORT)
    change(content)
    return json.dumps(content | {"checksum": archive.checksum(content)})


def test_the_sample_of_version_1_imports_whole_and_exports_the_same():
    assert bring(backend := MemoryBackend()) == 0
    assert [entry.variant for entry in Ledger(tab(backend)).read().items] == ["gin", "conquian", "classic"]
    assert Settings(tab(backend)).get("name", "") == "Zoë"
    assert len(saves.SaveStore.decode(backend[SLOT]).game().view(0).hand) == 14
    assert opened(archive.write(archive.gather(tab(backend)))) == opened(EXPORT)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("text", [EXPORT, RECORD], ids=["export", "record"])
def test_a_file_reads_the_same_however_it_was_saved(text, way):
    assert opened(WAYS_TO_SAVE[way](text)) == opened(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_export_may_be_reformatted(encoding):
    text = json.dumps(json.loads(EXPORT, parse_int=float), indent="\t", sort_keys=True, ensure_ascii=False)
    assert opened(text.encode(encoding)) == opened(EXPORT)


def test_an_export_that_is_cut_off_anywhere_says_so():
    for length in range(1, len(EXPORT.rstrip())):
        with pytest.raises(DataError, match="cut off"):
            imports.read(EXPORT[:length])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\xff", "neither"),
        ('{"name": "some other file"}', "neither"),
        (b" " * 10_000_001, "larger than 10 MB"),
        (EXPORT.replace("[0,37]", "[0,73]"), "changed since it was made"),
        (EXPORT.replace('"pads":[', '"pads":?['), "damaged at line 10"),
        ("my backup\n" + EXPORT, "damaged at line 1"),
        (EXPORT + EXPORT, "damaged at line 13"),
        ('{"format":"rummy-export","saves":' + "[" * 100_000, "damaged|cut off"),
        (EXPORT.replace('"version":1', '"version":99', 1), "newer version"),
        (edited(lambda content: content["matches"][0].update(seat=2)), "“seat” is missing or wrong"),
        (edited(lambda content: content["matches"][0].update(scores=[99, 0])), "“replay”"),
        (edited(lambda content: content["saves"][0].update(extras={"feature": "history"})), "“extras”"),
        (
            edited(lambda content: content["saves"][0].update(record="rummy 1\ngame gin\nseed 1\nknock")),
            "rules. Line 4: ",
        ),
        ("rummy 1\ngame classic\nseed 7\n\ndiscard AS", "Line 5: Draw a card first."),
    ],
    ids=lambda value: str(value[:24]),
)
def test_a_bad_file_gets_its_cause(data, words):
    with pytest.raises(rummy.RummyError) as caught:
        opened(data)
    assert re.search(words, imports.explain(caught.value))


@pytest.mark.parametrize("part", ["saves", "matches", "pads"])
def test_a_newer_part_refuses_the_whole_file(part):
    with pytest.raises(NewerDataError):
        opened(edited(lambda content: content[part][0].update(version=99)))


def test_fuzzed_bytes_are_refused_or_mean_the_same():
    dice, original = random.Random(1), opened(EXPORT)
    for _ in range(1500):
        data = bytearray(EXPORT.encode(dice.choice(["utf-8", "utf-8", "utf-16"])))
        at = dice.choice([dice.randrange(8), dice.randrange(len(data))])
        data[at : at + dice.randrange(4)] = dice.choice(
            [dice.randbytes(dice.randrange(3)), b'"', b"}", b"1e999", b"\0"]
        )
        try:
            assert opened(bytes(data)) == original
        except rummy.RummyError as error:
            assert imports.explain(error)


def test_fuzzed_values_under_a_good_checksum_are_refused_or_usable():
    dice, accepted = random.Random(2), 0
    odd = [
        None,
        True,
        -1,
        0,
        1,
        9,
        10**30,
        0.5,
        "",
        "JK",
        "gin",
        "\ud800",
        "../x",
        [],
        [[]],
        [0, 0],
        {},
        {"a": []},
    ]

    def spoil(content):
        holder, key = content, dice.choice(["settings", "saves", "matches", "pads"])
        while isinstance(inner := holder[key], list | dict) and inner and dice.random() < 0.9:
            holder, key = inner, dice.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        holder[key] = dice.choice(odd)
        if dice.random() < 0.2:
            del holder[key]

    for _ in range(600):
        backend = MemoryBackend()
        try:
            bring(backend, edited(spoil))
        except DataError as error:
            assert imports.explain(error) and not backend
        else:
            accepted += 1
            again = archive.gather(tab(backend))
            assert not (again.has_damaged or again.has_newer)
            assert luck.luck_of(again.matches).deals <= 4
            assert imports.read(archive.write(again)) == again
    assert 30 < accepted < 300


def test_an_export_holds_nothing_of_an_online_table_and_no_password():
    bring(
        backend := MemoryBackend({"rummy.online.place.BCDFGH.1a2b3c4d": "SECRET token and hand in progress"})
    )
    Settings(tab(backend)).set("servers", {"turn": "turn:localhost", "password": "SECRET"})
    text = archive.write(archive.gather(tab(backend)))
    assert "SECRET" not in text and opened(text) == opened(EXPORT)


def test_an_export_leaves_out_what_it_cannot_read_and_says_so():
    bring(backend := MemoryBackend({"rummy.pad.a": '{"version": 99}'}))
    backend["rummy.save.b"] = backend[SLOT].replace("draw stock", "discard AS")
    before, gathered = dict(backend), archive.gather(tab(backend))
    assert (gathered.has_newer, gathered.has_damaged, backend) == (True, True, before)
    assert opened(archive.write(gathered)) == opened(EXPORT)


def test_a_replay_that_was_damaged_in_storage_does_not_spoil_the_export():
    bring(backend := MemoryBackend())
    key = f"rummy.history.replay.{GIN}"
    backend[key] = backend[key].replace("draw stock", "discard AS")
    gathered = archive.gather(tab(backend))
    list(archive.drop_bad_replays(gathered))
    theirs, whole = opened(archive.write(gathered)), opened(EXPORT)
    assert gathered.has_damaged and theirs.matches == whole.matches
    assert theirs.replays.keys() == whole.replays.keys() - {GIN}


def test_the_preview_writes_nothing_and_a_second_import_adds_nothing():
    backend = MemoryBackend()
    assert (merge.plan(tab(backend), opened(EXPORT)).new, backend) == (opened(EXPORT), {})
    bring(backend)
    plan = merge.plan(tab(backend), opened(EXPORT))
    assert (plan.is_empty, plan.same, plan.differing) == (True, 5, 0)


def test_what_is_here_stays_as_it_is():
    backend = MemoryBackend({"rummy.pad.3be07a19d4c6f582": '{"version": 99}', SLOT: "damaged"})
    Ledger(tab(backend)).count(finished(played("indian"), GIN), NOON)
    before, settings = dict(backend), Settings(tab(backend))
    settings.set("back", "blue")
    settings.set("rules", {"classic": {"jokers": 2}})
    assert merge.plan(tab(backend), opened(EXPORT)).differing == 3
    bring(backend)
    settings.reload()
    assert before.items() <= backend.items()
    assert (settings["back"], settings.get("name", "")) == ("blue", "Zoë")
    assert settings.get("rules", {}) == {"classic": {"jokers": 2}, "gin": {"knock": "upcard"}}


def test_newer_settings_are_left_untouched():
    bring(backend := MemoryBackend({"rummy.settings": '{"version": 2}'}))
    assert backend["rummy.settings"] == '{"version": 2}'


def test_a_game_moves_forward_by_an_import_and_never_back():
    game, backends = played("gin", 3, max_hands=2), []
    for stage in (game.rewound(2, 1), game.rewound(2, 5)):
        backends.append(backend := MemoryBackend())
        Ledger(tab(backend)).count(finished(after_hand(game, 1), GIN), NOON)
        save = saves.Save(GIN, "gin", "solo", table_for(game), rummy.dumps(stage), time=NOON)
        backend["rummy.save.match.gin.a"] = saves.SaveStore.encode(save)
    behind, ahead = (archive.write(archive.gather(tab(backend))) for backend in backends)
    for backend, text in zip(backends, (ahead, behind), strict=True):
        bring(backend, text)
        assert len(saves.SaveStore.decode(backend["rummy.save.match.gin.a"]).game().hands[1].moves) == 5

    # Once the match has ended here, an old export does not bring it back to be played again.
    Ledger(tab(ended := MemoryBackend())).count(finished(game, GIN), NOON)
    assert merge.plan(tab(ended), opened(ahead)).is_empty
    bring(backends[0], archive.write(archive.gather(tab(ended))))
    assert Ledger(tab(backends[0])).entry(GIN).is_over


def test_without_room_an_import_changes_nothing():
    backend = MemoryBackend({"rummy.history.replay.mine": "rummy 1\n"})
    backend.limit = 1000
    with pytest.raises(DataError, match="no room"):
        bring(backend)
    assert backend == {"rummy.history.replay.mine": "rummy 1\n"}


def test_with_little_room_the_oldest_replays_are_left_out_and_can_follow_later():
    bring(whole := MemoryBackend())
    backend = MemoryBackend()
    backend.limit = whole.size() + 2 * HEADROOM - 1
    assert bring(backend) == 1
    assert whole.keys() - backend.keys() == {f"rummy.history.replay.{GIN}"}
    backend.limit += 1
    assert (bring(backend), backend) == (0, whole)
