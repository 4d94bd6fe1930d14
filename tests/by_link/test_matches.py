"""Whole matches by link: every game, every size of family, and what each player sees on the way."""

import pytest

import rummy
from rummy.rules.offers import OutOfTurn
from tests.bench.link_lengths import lengths
from tests.by_link.family import Browser, family, played, turns
from tests.history.lives import SAMPLES
from web.by_link import merging
from web.by_link.match import LinkMatch
from web.by_link.saves import LinkSaveStore
from web.history.figures import opponents_of
from web.history.matches.entries import entry_of
from web.sharing import links
from web.table.model.wording import event_line, sheet_rows

TABLES = [
    ("classic", 2, 0),
    ("classic", 6, 0),
    ("500", 5, 3),
    ("gin", 2, 0),
    ("conquian", 2, 0),
    ("indian", 4, 1),
    ("romme", 3, 1),
    ("contract", 2, 1),
]


def test_every_game_has_a_table_here():
    assert {variant for variant, *_company in TABLES} == set(rummy.VARIANTS)


@pytest.mark.parametrize(("variant", "people", "bots"), TABLES)
def test_a_family_finishes_a_match_and_all_have_the_same_record(variant, people, bots):
    browsers = family(variant, people, bots, max_hands=2)
    for sender, link in turns(browsers):  # noqa: B007 (the last link ends the match)
        seat, view = browsers.index(sender), sender.view
        assert view.seat == seat
        assert not [
            event for event in view.history if event.act.is_secret and event.seat != seat and event.cards
        ]
    for browser in browsers:
        browser.open(link).look_at_results()
    (record,) = {browser.session.finished_record() for browser in browsers}
    game = rummy.loads(record)
    assert game.is_over
    for seat, browser in enumerate(browsers):
        assert browser.view == game.view(seat)
        assert browser.results == list(range(1, game.hand_number + 1))
        entry = entry_of(browser.screen.finished[-1], 0)
        assert (entry.seat, entry.winners, opponents_of(entry)) == (seat, game.winners, "link")


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_a_game_with_offers_out_of_turn_says_how_to_turn_them_off(variant):
    game = rummy.new_game(variant)
    hand = game.rules.start(game.layout(), "1", game.standing)
    assert bool(game.rules.no_offers) == isinstance(hand, OutOfTurn)


@pytest.mark.parametrize(("variant", "options"), [("500", {"call_rummy": "yes"}), ("contract", {"buys": 3})])
def test_nobody_is_asked_out_of_turn(variant, options):
    browsers = family(variant, 3, **options)
    for count, (sender, _link) in zip(range(45), turns(browsers), strict=False):
        assert sender.session.match.game.view(0).waiting is None
        assert sender.view.hand_number > 1 or browsers.index(sender) == count % 3
    assert options.items().isdisjoint(sender.view.options.items())


def test_a_player_sees_the_moves_since_their_last_turn_and_no_drawn_card():
    ann, ben, cara = family(people=3)
    link = ben.join(ann.discard(0)).discard(0)
    link = cara.join(link).discard(0)
    thrown = [event.cards[0].pretty for event in cara.view.history if event.act == "discard"]
    assert [
        event_line(event, ann.open(link).session.players) for event in ann.open(link).session.missed()
    ] == [
        "Ben draws from the stock.",
        f"Ben discards the {thrown[1]}.",
        "Cara draws from the stock.",
        f"Cara discards the {thrown[2]}.",
    ]
    assert [len(event.cards) for event in ann.session.missed()] == [0, 1, 0, 1]
    ann.session.play(rummy.parse_move("draw stock"))
    assert len(ann.session.missed()) == 4
    ann.play()
    assert ann.session.missed() == ()


def test_a_hand_that_ended_meanwhile_shows_its_result_first_and_only_once():
    browsers = family(people=3, target=1000)
    sender, link = next(each for each in turns(browsers) if each[0].session.match.end.hand == 2)
    reader = browsers[sender.session.match.waits_for].open(link)
    assert (reader.view.hand_number, reader.view.hand_result) == (1, sender.session.match.game.results[0])
    assert reader.session.missed()[-1] == reader.view.history[-1]
    assert rummy.loads(reader.session.finished_record()).hand_number == 1
    with pytest.raises(rummy.IllegalMoveError, match="Wait"):
        reader.session.play(rummy.parse_move("draw stock"))
    reader.session.commands()[0].run()
    assert reader.open(link).view.hand_number == 2


def test_links_stay_under_1000_characters_late_in_a_long_match():
    sizes = list(lengths("classic", 6, seed=1, hands=25, level="beginner"))
    assert sizes[-1][0] == 25
    assert max(length for _hand, length in sizes) < 1000


def test_links_do_not_wait_for_a_person_who_is_out_of_the_match():
    browsers = family("indian", 3, format="pool", seed=5)
    *_earlier, (sender, link) = turns(browsers)
    out = min(browsers, key=lambda browser: browser.session.match.end)
    assert links.read(link).checkpoint.hands >= out.session.match.end.hand
    assert out.open(link).news == [merging.HANDS_MISSED]
    out.look_at_results()
    assert out.view.match_result == sender.view.match_result


@pytest.mark.parametrize(("variant", "options"), [("gin", {"target": 120}), ("contract", {"max_hands": 4})])
def test_a_seat_taken_late_plays_on_from_the_checkpoint(variant, options):
    browsers = family(variant, **options)
    first, moved = browsers[1], Browser("Ben")
    for sender, link in turns(browsers):
        if sender is browsers[0] and browsers[1] is first and links.read(link).checkpoint.hands >= 2:
            browsers[1], unknown = moved.take_over(link, 1), links.read(link).checkpoint.hands
    ann = browsers[0]
    for browser in (ann, moved, first):
        browser.open(link).look_at_results()
        assert (browser.view.match_result, browser.view.hand_number) == (
            ann.view.match_result,
            ann.view.hand_number,
        )
    sums = tuple(map(sum, zip(*ann.view.sheet[:unknown], strict=True)))
    assert sheet_rows(moved.view) == [(f"1–{unknown}", sums), *sheet_rows(ann.view)[unknown:]]
    assert (moved.session.finished_record(), moved.screen.finished) == ("", [])


def test_a_rematch_is_one_game_whoever_asks_and_all_keep_their_seats():
    browsers = ann, ben, cara = family(people=3, bots=1, max_hands=1)
    *_earlier, (_sender, last) = turns(browsers)
    again = [links.write(browser.open(last).session.match.rematch().to_send()) for browser in browsers]
    assert len(set(again)) == 1
    assert links.read(again[0]).seed != links.read(last).seed
    assert [seat.name for seat in links.read(again[0]).seats] == ["Ben", "Cara", "Olive", "Ann"]
    link = cara.open(ben.open(again[0]).play()).play()
    assert ann.open(link).view.legal_moves
    ben.store.remove(links.read(link).id)
    assert ben.open(link).view.hand == ()


def test_the_list_has_your_turns_first_and_keeps_ten_finished_games():
    ann = Browser("Ann")
    for _game in range(11):
        *_earlier, (_sender, last) = turns([ann.start("indian", max_hands=1), Browser("Ben")])
        ann.open(last)
    mine = ann.start().session.match.id
    played([ann.start(), Browser("Ben")], 1)
    ann.store.forget_old()
    assert [save.turn.id for save in ann.store.listed()[:2]] == [mine, ann.session.match.id]
    assert [save.is_over for save in ann.store.listed()] == [False] * 2 + [True] * 10


def test_the_samples_of_version_1_are_one_game():
    link = LinkMatch.received(links.read((SAMPLES / "turn-link-1.txt").read_text()))
    kept = LinkSaveStore.decode((SAMPLES / "by-link-v1.json").read_text()).match()
    assert (link.first_hand, kept.first_hand) == (2, 1)
    assert kept.to_send() == link.whole()
    assert kept.game.view(0).hand == link.game.view(0).hand
