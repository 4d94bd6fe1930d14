"""Who holds which seat: joining, a second tab, another browser, and two people on one link."""

import random

import pytest

import rummy
from rummy import RummyError
from tests.by_link.family import Browser, family, played, turns
from web.by_link import merging, seats
from web.by_link.match import LinkMatch
from web.session.session import Player
from web.sharing import links

DRAW = rummy.parse_move("draw stock")


def test_a_browser_with_no_seat_sees_no_hidden_card_and_cannot_move():
    link = played(family(people=3), 4)[-1]
    guest = Browser("Gus").open(link)
    assert (guest.view.hand, guest.view.legal_moves, guest.session.has_link) == ((), (), False)
    assert not [event for event in guest.view.history if event.act.is_secret and event.cards]
    assert (guest.session.free_seat, guest.session.seats_to_take_over) == (None, [0, 1, 2])
    with pytest.raises(rummy.IllegalMoveError):
        guest.session.play(DRAW)


def test_a_browser_with_a_seat_is_offered_no_other_and_shows_only_its_own_cards():
    ann, _ben = family()
    link, hand = ann.play(), ann.view.hand
    assert ann.join(link).view.hand == hand
    assert (ann.session.free_seat, ann.session.seats_to_take_over, ann.link) == (None, [], link)
    with pytest.raises(rummy.IllegalMoveError):
        ann.session.play(DRAW)


@pytest.mark.parametrize(("name", "why"), [("", "Enter a name"), ("ANN", "called ANN"), ("olive", "called")])
def test_a_name_must_be_nobody_elses(name, why):
    link = family(bots=1)[0].play()
    with pytest.raises(RummyError, match=why):
        Browser(name).join(link)


def test_nobody_shares_a_name_or_a_face_with_a_bot():
    taken = seats.first_seats(Player("olive", "fox"), 2, 6, "casual")
    taken = (taken[0], seats.sat_down(taken, Player("Ben", "bear")), *taken[2:])
    assert len({seat.name.casefold() for seat in taken}) == len({seat.avatar for seat in taken}) == 8


def test_a_draw_stands_when_the_link_is_opened_again():
    ann, ben = family()
    ben.join(link := ann.play()).session.play(DRAW)
    drawn = ben.view
    assert ben.open(link).view == drawn
    assert not ben.session.can_undo


def test_a_move_is_stored_before_it_shows():
    ann, _ben = family()
    stored = []
    ann.screen.draw = ann.screen.refresh = lambda: stored.append(ann.another_tab().view.hand)
    ann.session.play(DRAW)
    assert stored == [ann.view.hand] * 2


def test_taking_the_discard_can_be_undone_within_the_turn():
    ann, _ben = family()
    before = ann.view
    ann.session.play(rummy.parse_move("draw discard"))
    ann.session.undo()
    assert ann.view == ann.another_tab().view == before
    ann.play()
    assert not ann.session.can_undo


def test_two_tabs_follow_each_other_and_neither_brings_a_deleted_game_back():
    ann, _ben = family()
    tab = ann.another_tab()
    ann.session.play(DRAW)
    tab.session.play(rummy.parse_move("draw discard"))
    assert tab.view == ann.view
    ann.store.remove(ann.session.match.id)
    tab.session.play(tab.view.legal_moves[-1])
    assert tab.screen.is_gone
    assert not ann.backend


def test_full_storage_loses_nothing_while_the_page_is_open():
    ann, ben = family()
    ben.backend.limit, refusals = 0, []
    ben.store.storage.on_refusal = lambda: refusals.append(True)
    link = ben.join(first := ann.play()).play()
    assert refusals
    assert ben.open(first).link == link


def test_everyone_hears_once_that_a_seat_has_moved_and_it_can_be_taken_back():
    ann, ben, cara = browsers = family(people=3)
    link = Browser("Ben").take_over(played(browsers, 4)[-1], 1).play()
    for other in (cara, ann):
        assert other.open(link).news == [merging.MOVED]
        assert other.open(link).news == []
        link = other.play()
    assert ben.open(link).news == [merging.MY_SEAT_MOVED]
    assert (ben.view.hand, ben.session.seats_to_take_over) == ((), [1])
    ben.session.take_over(1)
    assert cara.open(ben.play()).news == [merging.MOVED]


def test_a_half_turn_left_in_the_old_browser_gives_way():
    ann, ben = browsers = family()
    link = played(browsers, 3)[-1]
    ben.open(link).session.play(rummy.parse_move("draw discard"))
    link = ann.open(Browser("Ben").take_over(link, 1).discard(0)).play()
    assert ben.open(link).news == [merging.MY_SEAT_MOVED, merging.TURN_DROPPED]
    assert ben.session.match.whole() == ann.session.match.whole()


def test_a_takeover_on_anothers_turn_holds_when_that_players_link_comes():
    ann, _ben = browsers = family()
    link = played(browsers, 2)[-1]
    new = Browser("Ben").take_over(link, 1)
    assert new.open(ann.open(link).play()).news == []
    assert ann.open(new.play()).news == [merging.MOVED]


def test_a_turn_played_in_both_browsers_ends_as_the_others_saw_it():
    ann, ben = browsers = family()
    link, new = played(browsers, 3)[-1], Browser("Ben")
    sent, second_try = ben.open(link).discard(0), new.take_over(link, 1).discard(1)
    reply = ann.open(sent).play()
    with pytest.raises(merging.RewriteError, match="Ben played differently in hand 1"):
        ann.open(second_try)
    with pytest.raises(merging.RewriteError, match="differently in another browser"):
        new.open(sent)
    assert new.open(reply).news == [merging.PLAYED_ELSEWHERE, merging.TURN_DROPPED]
    assert ann.open(new.play()).news == [merging.MOVED]


def test_one_person_who_joins_in_two_browsers_is_one_player():
    ann, ben = family()
    ben.join(link := ann.play()).session.play(DRAW)
    link = ann.open(Browser("Ben").join(link).play("draw discard")).play()
    assert ben.open(link).news == [merging.MY_SEAT_MOVED, merging.TURN_DROPPED]


def test_of_two_people_in_one_seat_the_second_can_take_the_next():
    ann, ben, cara = family(people=3)
    first = ann.play()
    bens, caras = ben.join(first).play(), cara.join(first).play()
    with pytest.raises(merging.SharedSeatError, match="Ben in the game as you know it, and Cara"):
        ann.open(bens).open(caras)
    with pytest.raises(merging.SharedSeatError):
        cara.open(bens)
    cara.show(*merging.follow_instead(cara.store, LinkMatch.received(links.read(bens)))[:2])
    assert cara.view.hand == ()
    ann.open(cara.join(bens).play())
    assert [player.name for player in ann.session.players] == ["Ann", "Ben", "Cara"]


def test_a_browser_that_missed_whole_hands_is_told_and_can_play_on():
    browsers = ann, ben = family(target=1000)
    for count, (sender, link) in enumerate(turns(browsers)):
        if count == 2:
            browsers[1] = Browser("Ben").take_over(link, 1)
        if sender is ann and links.read(link).checkpoint.hands >= 2:
            break
    assert ben.open(link).news == [merging.MY_SEAT_MOVED, merging.HANDS_MISSED]
    ben.session.take_over(1)
    assert ann.open(ben.play()).session.match.game.scores == ben.session.match.game.scores


def test_a_deleted_game_comes_back_only_by_a_takeover():
    ann, ben = browsers = family()
    link = played(browsers, 3)[-1]
    ben.store.remove(links.read(link).id)
    assert ben.join(link).view.hand == ()
    assert ann.open(ben.take_over(link, 1).play()).news == [merging.MOVED]


@pytest.mark.parametrize("seed", range(2))
def test_any_muddle_of_browsers_keeps_the_moves_that_came_in_links(seed):
    dice, ann = random.Random(seed), Browser("Ann").start("indian", 3, format="pool", target=201)
    browsers, sent = [ann, *map(Browser, ["Ben", "Cara", "Dev", "Eli"])], [ann.play("drop")]
    for _visit in range(150):
        browser, link = dice.choice(browsers), dice.choice(sent[-dice.choice([1, 1, 1, 4]) :])
        before = browser.store.open(links.read(link).id)
        try:
            session = browser.join(link).session
        except merging.RewriteError:
            assert browser.store.read(links.read(link).id) == before[0]
            continue
        if before and session.match.first_hand == before[1].first_hand:
            assert session.match.until(before[0].received).whole().hands == (
                before[1].until(before[0].received).whole().hands
            )
        if session.seats_to_take_over and dice.random() < 0.3:
            session.take_over(dice.choice(session.seats_to_take_over))
        assert session.save.held_seat is not None or not browser.view.hand
        browser.look_at_results()
        if browser.view.legal_moves:
            sent.append(browser.play(*["drop"] * (dice.random() < 0.4)))
    assert len(sent) > 5
