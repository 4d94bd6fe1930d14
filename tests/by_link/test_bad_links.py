"""Links that come twice, late, cut or altered. None may lose or rewrite what a browser has seen."""

import random
import zlib

import pytest

from rummy import RummyError
from tests.by_link.family import Browser, altered, family, moved_on, played, turns
from tests.online.mangling import mangled_json, mangled_text
from web.by_link import merging
from web.by_link.match import MOST_HANDS_SENT, MOST_MOVES_SENT, LinkMatch
from web.data.codec import to_json, to_plain
from web.data.errors import DamagedDataError, NewerDataError
from web.sharing import links
from web.sharing.turns import LinkSeat, Turn


def refuse(browser, link, why, error=links.LinkError):
    before = dict(browser.backend)
    with pytest.raises(error) as caught:
        browser.open(link)
    assert caught.value.reason == why
    assert browser.backend == before


def copy_of(browser):
    return Browser(browser.name, type(browser.backend)(browser.backend))


@pytest.fixture(scope="module")
def in_second_hand():
    """Ann, and the link that Ben has sent her. It starts from a checkpoint."""
    browsers = ann, _ben = family(bots=1, target=1000)
    return ann, next(
        link for sender, link in turns(browsers) if sender is not ann and links.read(link).checkpoint.hands
    )


@pytest.fixture
def ann(in_second_hand):
    return copy_of(in_second_hand[0])


@pytest.fixture
def link(in_second_hand):
    return in_second_hand[1]


@pytest.mark.parametrize("seed", range(2))
def test_links_repeated_and_out_of_order_change_nothing(seed):
    dice, sent = random.Random(seed), []
    calm = [links.read(link).hands for _sender, link in turns(family(people=3, seed=seed, max_hands=3))]
    browsers = family(people=3, seed=seed, max_hands=3)
    for _sender, link in turns(browsers):
        sent.append(link)
        for reader in dice.choices([each for each in browsers if each.session], k=2):
            before = reader.session.match.end
            old = dice.choice(sent[-dice.choice([2, 5, 1000]) :])
            end = LinkMatch.received(links.read(old)).end
            assert reader.open(old).session.match.end == max(before, end)
            assert reader.news == ([merging.OLD_LINK] if end < before else [])
    assert [links.read(link).hands for link in sent] == calm
    for link in dice.sample(sent, 5):
        assert browsers[0].open(sent[-1]).open(link).session.save.is_over


def test_a_link_cut_anywhere_is_refused(ann, link):
    for end in range(len("rummy1-turn-"), len(link) - 7, 3):
        refuse(ann, link[:end], links.DAMAGED)


def test_a_link_survives_a_chat_app(ann, link):
    wrapped = "\n> ".join(link[start : start + 60] for start in range(0, len(link), 60))
    assert ann.open(f"Ann, it is your turn: “https://example.org/#{wrapped.upper()}” 🙂").view.legal_moves


@pytest.mark.parametrize("seed", range(4))
def test_an_altered_link_is_refused_or_only_adds_the_moves_of_others(ann, link, seed):
    dice, content = random.Random(seed), to_json(to_plain(Turn, links.read(link)))
    game_id, refused = links.read(link).id, 0
    _save, known = ann.store.open(game_id)
    for _try in range(100):
        text = dice.choice([mangled_json, mangled_text])(content, dice)
        reader = copy_of(ann)
        try:
            reader.open("rummy1-turn-" + links.frame(zlib.compress(text.encode(), wbits=-15)))
        except RummyError:
            assert reader.backend == ann.backend
            refused += 1
        else:
            _save, now = reader.store.open(game_id)
            assert now.until(known.end).whole()._replace(seats=()) == known.whole()._replace(seats=())
            assert [seat[:3] for seat in now.seats] == [seat[:3] for seat in known.seats]
            assert 0 not in [made.seat for made in now.moves_from(known.end)]
    assert refused > 50


def test_a_link_that_takes_back_a_move_names_the_player():
    ann, ben = browsers = family()
    link = played(browsers, 3)[-1]
    second_try = copy_of(ben).open(link).discard(1)
    ann.open(ben.open(link).discard(0))
    refuse(ann, second_try, merging.OTHER_MOVE)
    with pytest.raises(merging.RewriteError, match="Ben played differently in hand 1"):
        ann.open(second_try)


def test_a_link_that_moves_for_me_is_refused():
    ann, _ben = browsers = family()
    link = played(browsers, 2)[-1]
    refuse(ann, moved_on(link, "draw stock", f"discard {ann.view.hand[0]}"), merging.NOT_MY_MOVES)


def test_a_link_may_change_nothing_that_is_known(ann, link):
    turn = links.read(link)
    setup, checkpoint, (first, second, bot) = turn.setup, turn.checkpoint, turn.seats
    richer = checkpoint._replace(
        scores=(checkpoint.scores[0], checkpoint.scores[1] + 1, checkpoint.scores[2])
    )
    refuse(ann, altered(link, setup=setup._replace(options={"target": 999})), merging.OTHER_RULES)
    refuse(ann, altered(link, checkpoint=richer), merging.OTHER_SCORES)
    refuse(ann, altered(link, digest="0" * 12), merging.OTHER_PAST)
    for seats in ((first._replace(name="Fool"), second, bot), (first, second, bot._replace(level="expert"))):
        refuse(ann, altered(link, seats=seats), merging.OTHER_PLAYERS)
    later = checkpoint._replace(ties=5, leader=0)
    refuse(ann, altered(link, checkpoint=later, hands=("",)), merging.SKIPS_HANDS)
    refuse(ann, altered(link, seed="2", checkpoint=later, hands=("",)), merging.OTHER_CARDS)


def test_a_link_that_no_game_could_have_made_is_damaged(link):
    turn, stranger = links.read(link), Browser("Gus")
    first, second, bot = turn.seats
    for changes in (
        {"hands": ()},
        {"hands": ("", "")},
        {"hands": ("deal",)},
        {"hands": ("discard 2C",)},
        {"seats": (first, second)},
        {"seats": (first, LinkSeat(), bot)},
        {"seats": (first, second._replace(name="ann"), bot)},
        {"seats": (first, second._replace(avatar=first.avatar), bot)},
        {"seats": (first, second._replace(mark=""), bot)},
        {"seats": (first, second._replace(mark="", level="casual"), bot)},
        {"checkpoint": turn.checkpoint._replace(leader=2), "hands": ("",)},
        {"checkpoint": turn.checkpoint._replace(ties=10**12)},
    ):
        refuse(stranger, altered(link, **changes), links.DAMAGED)


def test_a_link_with_what_this_version_lacks_is_called_newer(ann, link):
    setup, (first, second, bot) = links.read(link).setup, links.read(link).seats
    for changes in (
        {"setup": setup._replace(variant="canasta")},
        {"setup": setup._replace(options={"undreamt": 1})},
        {"seats": (first, second, bot._replace(level="master"))},
        {"seats": (first, second, bot._replace(avatar="tiger"))},
    ):
        refuse(ann, altered(link, **changes), links.NEWER, NewerDataError)


def test_a_link_over_the_limits_is_refused_before_a_move_is_played(ann, link, monkeypatch):
    monkeypatch.delattr(LinkMatch, "play")
    refuse(ann, altered(link, hands=("draw stock;" * MOST_MOVES_SENT,)), links.TOO_LARGE)
    refuse(ann, altered(link, hands=("draw stock",) * (MOST_HANDS_SENT + 1)), links.TOO_LARGE)


def test_a_damaged_save_is_set_aside_and_a_newer_one_left_alone(ann, link):
    ((key, text),) = ann.backend.items()
    ann.backend[key] = text.replace('"version":1', '"version":2')
    refuse(ann, link, links.NEWER, NewerDataError)
    ann.backend[key] = damaged = text.replace("draw stock", "draw stick", 1)
    with pytest.raises(DamagedDataError):
        ann.open(link)
    assert ann.open(link).session.seats_to_take_over == [0, 1]
    assert damaged in ann.backend.values()
