"""A version that adds an option or a field still audits, reads and plays with the one before it."""

import json
from dataclasses import dataclass, fields, replace

import pytest

import rummy
from rummy import View
from rummy.cards.melds import Meld
from tests.engine.later_version import add_option
from tests.online.party import Party
from tests.online.test_cheating_host import short_game
from tests.online.test_formats import PLACE, SAMPLES
from web.data.errors import DamagedDataError, NewerDataError
from web.deals import deals
from web.online import saves
from web.online.protocol import messages as m
from web.online.protocol.messages import Farewell
from web.platform.storage import Storage
from web.sharing import links, verdicts
from web.sharing.fields import GameSetup
from web.sharing.verdicts import SeenView, ShuffleOutcome


def verdict_on(place):
    """Play the saved table's hand to its end, and check it against the five views that the save holds."""
    table, kept = place.table, place.kept.audit
    assert len(kept.evidence[2].seen_views) == 5
    while table.game.hand_result is None:
        table.play(table.game.legal_moves()[0], by_bot=True)
    kept.check(table.proof(2))
    return kept.verdicts[-1]


def test_a_released_save_accuses_nobody_once_the_game_has_another_option():
    with add_option("classic"):
        assert saves.SeatStore.encode(saves.SeatStore.decode(PLACE)) == PLACE
        assert verdict_on(saves.SeatStore.decode(PLACE)).outcome is ShuffleOutcome.VERIFIED


def test_a_false_view_in_a_released_save_is_still_caught():
    with add_option("classic"):
        place = saves.SeatStore.decode(PLACE)
        shown = place.table.game.rewound(2, 3).view(0)
        place.kept.audit.evidence[2].seen_views[3] = SeenView.of(3, replace(shown, stock_size=1))
        difference = verdict_on(place).difference
    assert (difference.text, difference.values) == (verdicts.WRONG_TABLE, (("step", 3),))


def last_view(variant):
    return rummy.loads((SAMPLES / f"record-v1-{variant}.txt").read_text()).view(1)


@pytest.mark.parametrize(
    ("variant", "scores", "part"),
    [
        ("classic", "44066bd2c647b54ef4629ba3453bb9a3", "921c4d91a8bf74440d202f4519821f31"),
        ("500", "9ba61caf3a9da0bd21dd638d8c822927", "c59667ade20ba66a4408f4fb2a5b9c7f"),
        ("gin", "d520362dc3c79d52bb9c8e8426df109e", "3d1cd60fb9ab4bb976c23d330828eae4"),
        ("conquian", "32f7005801d0023c9307bcd0c1ae1ad1", "b24203972daf4d3175e8a30c219adba3"),
        ("indian", "4d956072faeea7feca63167e35b441a2", "4e6d488ff0805b6045cbf379995e41a8"),
    ],
)
def test_the_digests_of_version_1_never_change(variant, scores, part):
    assert SeenView.of(0, last_view(variant))[2:] == (scores, part)


def with_a_field(value):
    """The same value in a class that has gained a field."""
    later = dataclass(frozen=True, kw_only=True)(
        type("Later", (type(value),), {"__annotations__": {"mood": int}, "mood": 3})
    )
    return later(**{field.name: getattr(value, field.name) for field in fields(value)})


def test_a_new_field_changes_no_digest(monkeypatch):
    view = last_view("500")
    before = SeenView.of(0, view)
    later = replace(
        view, melds=tuple(map(with_a_field, view.melds)), hand_result=with_a_field(view.hand_result)
    )
    monkeypatch.setitem(View.__annotations__, "mood", int)
    monkeypatch.setitem(Meld.__annotations__, "mood", int)
    assert SeenView.of(0, with_a_field(later)) == before


def test_a_later_option_in_use_is_audited():
    with add_option("classic"):
        usual, merciful = (rummy.new_game("classic", seed=1, mercy=word).view(0) for word in ("no", "yes"))
        assert SeenView.of(0, merciful).difference(SeenView.of(0, usual)).text == verdicts.WRONG_TABLE


def sent_in_a_hand():
    party, sent = short_game(), []
    party.host.arrange(GameSetup.of(party.host.table.setup.rules()))
    party.from_host = lambda _guest, text: sent.append(text) or text
    party.deal()
    party.finish_hand()
    assert party.verdict(1).outcome is ShuffleOutcome.VERIFIED
    return sent, party.guests[1].state.view


def test_an_unused_option_changes_no_message_and_the_guest_still_knows_it():
    sent, _view = sent_in_a_hand()
    with add_option("classic"):
        sent_later, view = sent_in_a_hand()
    assert (sent_later, view.options["mercy"]) == (sent, "no")


def test_a_guest_that_lacks_the_tables_option_is_told_to_update():
    party = Party()
    party.from_host = lambda _guest, text: text.replace('["classic",2,[]]', '["classic",2,[["mercy","yes"]]]')
    party.host.set_policy(m.Policy())
    party.wait()
    assert party.guests[1].farewell is Farewell.NEWER


def test_only_rules_that_the_first_release_lacks_need_a_later_version():
    released = json.loads((SAMPLES / "released-options.json").read_text())
    state = Party().guests[1].state
    for variant in rummy.VARIANTS:
        known = released.get(variant, {})
        assert m.version_of(state._replace(setup=GameSetup(variant, 2, {}))) == (1 if known else 2)
        for option in rummy.rules_type(variant).known_options:
            for value in (*option.choices, *option.numbers[:20]):
                listed = known.get(option.name, ())
                is_known = value in listed or (option.is_open_ended and listed)
                setup = GameSetup(variant, 2, {option.name: value})
                assert m.version_of(state._replace(setup=setup)) == (1 if is_known else 2), setup


def challenge(**options):
    game = rummy.new_game("indian", seed=1, **options)
    game.play("drop")
    return links.write(deals.challenge(game, 0, "casual", "Ann"))


def test_a_challenge_needs_a_later_version_only_if_it_uses_its_option():
    with add_option("indian"):
        usual, merciful = challenge(), challenge(mercy="yes")
    assert usual == challenge()
    with pytest.raises(links.LinkError, match="newer version"):
        deals.challenge_game(links.read(merciful))


def in_the_first_hand_as_a_guest():
    """No record yet, so only the audit's setup tells of the rules."""
    plain = json.loads(PLACE)
    plain[1][3], plain[1][2][1][-2:] = None, [[], ""]
    return json.dumps(plain, separators=(",", ":"))


@pytest.mark.parametrize("text", [PLACE, in_the_first_hand_as_a_guest()], ids=["host", "guest"])
@pytest.mark.parametrize(
    "changes",
    [
        {"classic": "canasta", "draw stock": "pick up"},
        {"jokers": "mercy"},
        {"block": "borrow"},
    ],
    ids=str,
)
def test_a_place_with_an_unknown_game_option_or_value_is_left_alone(text, changes):
    saves.SeatStore.decode(text)
    for old, new in changes.items():
        text = text.replace(old, new)
    storage = Storage(None)
    storage.set(saves.SeatStore.prefix + "X", text)
    with pytest.raises(NewerDataError):
        saves.load(storage, saves.SeatStore.prefix + "X")
    assert storage.get(saves.SeatStore.prefix + "X") == text


def test_a_place_with_rules_that_cannot_be_is_damaged():
    with pytest.raises(DamagedDataError, match="cannot be played by 7"):
        saves.SeatStore.decode(in_the_first_hand_as_a_guest().replace('["classic",2,', '["classic",7,'))


def test_a_guest_that_lacks_the_tables_game_is_told_to_update():
    party = Party()
    party.deal()
    party.from_host = lambda _guest, text: text.replace('"classic"', '"canasta"')
    party.host.set_policy(m.Policy())
    party.wait()
    assert party.guests[1].farewell is Farewell.NEWER
