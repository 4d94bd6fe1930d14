"""Stored samples pin the messages, links and saves of each version. A damaged save is never overwritten."""

import contextlib
import random
from pathlib import Path

import pytest

from tests.online.mangling import mangled_json
from web.data.errors import DamagedDataError, DataError, NewerDataError
from web.online import saves
from web.online.protocol import messages as m
from web.online.protocol.audit import SentClaim
from web.platform.storage import Storage
from web.sharing import links

SAMPLES = Path(__file__).parents[1] / "samples"
PLACE = (SAMPLES / "online-place-1.json").read_text().strip()


def test_messages_keep_their_form_until_the_version_is_raised():
    files = [SAMPLES / f"online-messages-{version}.jsonl" for version in m.VERSIONS]
    texts = [text for file in files for text in file.read_text().splitlines()]
    kinds = m.FromGuest | m.FromHost
    read = [m.read(text, kinds, len(text)) for text in texts]
    assert list(map(m.write, read)) == texts
    assert set(map(type, read)) == set(kinds.__args__)


def test_links_of_every_version_still_open():
    names = ("online-links-1", "rule-set-link-1", "online-links-2", "turn-link-1")
    files = [SAMPLES / f"{name}.txt" for name in names]
    texts = [text for file in files for text in file.read_text().splitlines()]
    assert [type(links.read(text)) for text in texts] == list(links.Link.__args__)


def test_a_save_of_version_1_resumes_in_mid_hand():
    place = saves.SeatStore.decode(PLACE)
    assert (len(place.table.game.hands), place.table.game.hand_result) == (2, None)
    assert saves.SeatStore.encode(place) == PLACE


def test_a_save_in_mid_offer_keeps_the_claim_on_both_sides():
    text = (SAMPLES / "online-place-1-claim.json").read_text().strip()
    place = saves.SeatStore.decode(text)
    assert (place.table.claims, place.kept.audit.evidence[1].claims) == (
        {2: "buy"},
        {1: SentClaim("buy", True)},
    )
    assert saves.SeatStore.encode(place) == text
    with pytest.raises(DamagedDataError, match="stray claim"):
        saves.SeatStore.decode(text.replace('[[2,"buy"]]', '[[0,"buy"]]'))


def test_a_save_of_version_2_keeps_a_key_and_the_moves_taken_back():
    texts = (SAMPLES / "online-place-2.jsonl").read_text().splitlines()
    host, guest = places = list(map(saves.SeatStore.decode, texts))
    assert (host.table.position, host.table.game.hands[0].moves) == ((1, 1, 2), [])
    assert guest.kept.key == host.table.seats[1].token
    assert list(map(saves.SeatStore.encode, places)) == texts


def test_the_secret_of_a_saved_tables_link_never_changes():
    assert saves.SeatStore.decode(PLACE).table.link_secrets == ["feac28f98f4496621e4921a6047d3724"]


def test_a_newer_save_is_left_alone():
    storage, newer = Storage(None), PLACE.replace("[1,", "[3,", 1)
    storage.set(saves.SeatStore.prefix + "X", newer)
    with pytest.raises(NewerDataError):
        saves.load(storage, saves.SeatStore.prefix + "X")
    assert storage.get(saves.SeatStore.prefix + "X") == newer


def test_fuzzed_saves_raise_only_their_own_errors():
    dice, refused = random.Random(1), 0
    for _round in range(400):
        refused += 1
        with contextlib.suppress(DataError):
            saves.SeatStore.decode(mangled_json(PLACE, dice))
            refused -= 1
    assert refused > 200
