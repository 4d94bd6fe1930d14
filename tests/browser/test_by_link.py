"""Play by link, in browsers that are never open together. tests/by_link has the many ways a link can be."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.company import follow, give_name
from tests.browser.players import FILL, Tapper, cards_in, double_tap, keen_move, problems_once_settled
from tests.by_link.family import Browser, altered, family, played, turns
from web.by_link.saves import LinkSaveStore
from web.sharing import links

PROBLEMS = Path(__file__).with_name("layout.js").read_text("utf-8")
STORED = (
    "Object.keys(localStorage).filter(key => key.startsWith('rummy.by-link.')).map(key => localStorage[key])"
)
SETTINGS = {"rummy.settings": '{"version":1,"pace":"instant"}'}


def stored(page):
    return sorted(map(LinkSaveStore.decode, page.evaluate(STORED)), key=lambda save: save.time)


def with_games(page, backend=()):
    """Before its first visit, give a browser this storage."""
    values = {**SETTINGS, **dict(backend)}
    page.context.add_init_script(f"if (location.host && !localStorage.length) ({FILL})({values!r})")
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def play_turn(page):
    """Returns the link that the turn ends in."""
    player = Tapper(page)
    while True:
        page.wait_for_selector("#turn-link, #status[data-mood=turn], #result:not([hidden])", state="attached")
        if page.locator("#turn-link").count():
            return page.input_value("#turn-link")
        if page.locator("#result").is_visible():
            button(page, "Next hand").click()
            continue
        (save,) = [save for save in stored(page) if page.url.endswith(f"table={save.turn.id}")]
        view = save.match().game.view(save.seat)
        assert sorted(cards_in(page)) == sorted(map(str, view.hand))
        player.make(keen_move(player.bot, view))


def test_three_browsers_that_are_never_open_together_finish_a_match(new_page, visit, site_url):
    pages = [with_games(new_page(phone=seat == 1)) for seat in range(3)]
    link, seat, names = "?online=link&players=3&seed=31&max_hands=1", 0, ["Ann", "Ben", "Cara"]
    while seat is not None:
        page = visit(pages[seat], link)
        if names:
            assert not cards_in(page)
            give_name(page, names.pop(0))
        else:
            expect(page.locator("#turn-link")).to_have_count(0)
            expect(page.locator("#by-link-missed")).to_be_visible()
        link, last, seat = play_turn(page), page, stored(page)[0].to_move
        assert link.startswith(f"{site_url}#rummy1-turn-")
        page.goto("about:blank")
    endings = set()
    for page in [*[page for page in pages if page is not last], last]:
        visit(page, link)
        expect(page.locator("#result[data-match-over]")).to_be_visible()
        endings.add((page.inner_text("#result-title"), page.inner_text("#result-sheet")))
        page.wait_for_function("() => Object.keys(localStorage).some(key => key.includes('history.replay.'))")
        if page is not last:
            page.goto("about:blank")
    assert len(endings) == 1
    double_tap(last, button(last, "Rematch"))
    expect(last.locator("#result")).to_be_hidden()
    assert [save.is_over for save in stored(last)] == [True, False]


def test_a_turn_on_a_phone_survives_reloads_and_old_links(new_page, visit, axe):
    page = with_games(new_page(phone=True, permissions=["clipboard-read", "clipboard-write"]))
    visit(page, "?online=link&game=contract&players=3&people=2&seed=1")
    expect(page.get_by_role("dialog")).to_contain_text("someone who digs can see them")
    assert axe(page) == []
    give_name(page, " ")
    expect(page.get_by_role("alert")).to_have_text("Enter a name.")
    give_name(page, "Ann")
    first = play_turn(page)
    expect(page.locator("#table")).not_to_contain_text("buys")
    button(page, "Send").click()
    expect(page.locator("#table-panel")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"It is your turn: {first}")
    assert problems_once_settled(page, PROBLEMS) == []

    follow(page, Browser("Cara").join(first).play())
    expect(page.locator("#seats")).to_contain_text("Cara")
    follow(page, reply := Browser("Ben").join(first).play())
    expect(page.get_by_role("dialog")).to_contain_text("Two people took the same seat")
    button(page, "Go on from this link instead").click()
    expect(page.locator("#seats")).to_contain_text("Ben")
    expect(page.locator("#by-link-missed")).to_contain_text("Olive discards")
    expect(page.locator("#turn-link")).to_have_count(0)
    assert problems_once_settled(page, PROBLEMS) == []
    assert axe(page) == []
    held = len(cards_in(page))
    double_tap(page, page.locator("#stock"), touch=True)
    expect(page.locator("#hand [data-card]")).to_have_count(held + 1)
    drawn = cards_in(page)
    visit(page, page.url)
    assert (cards_in(page), len(stored(page))) == (drawn, 1)
    follow(page, first)
    expect(page.locator("#notices")).to_contain_text("older")
    assert cards_in(page) == drawn
    follow(page, altered(reply, digest="0" * 12))
    expect(page.get_by_role("dialog")).to_contain_text("changes moves of earlier hands")
    button(page, "OK").click()
    assert links.read(play_turn(page)).hands[0].startswith(links.read(reply).hands[0] + ";draw stock")


def test_a_hand_that_ended_meanwhile_shows_its_result_before_the_next(new_page, visit):
    browsers = family(people=3, target=1000)
    sender, link = next(each for each in turns(browsers) if each[0].session.match.end.hand == 2)
    page = visit(
        with_games(new_page(phone=True), browsers[sender.session.match.waits_for].backend), f"#{link}"
    )
    expect(page.locator("#result")).to_contain_text(sender.name)
    expect(page.locator("#by-link-missed")).to_contain_text(sender.name)
    assert problems_once_settled(page, PROBLEMS) == []
    button(page, "Review").click()
    expect(page.locator(".review-summary")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#by-link-missed")).to_contain_text(sender.name)
    assert links.read(play_turn(page)).hands[-1]


def test_a_seat_moves_to_this_browser_and_away_again(page, visit, axe):
    ann, ben = browsers = family()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    visit(with_games(page))
    assert not [url for url in asked if "by_link" in url]
    follow(page, played(browsers, 3)[-1])
    button(page, "I am Ben").click()
    expect(page.get_by_role("dialog").last).to_contain_text("The other players will be told")
    assert not cards_in(page)
    assert [url for url in asked if "by_link" in url]
    button(page, "Cancel").click()
    assert axe(page) == []
    button(page, "I am Ben").click()
    button(page, "Take the seat").click()
    link = ann.open(play_turn(page)).play()
    follow(page, Browser("Ann").take_over(ben.take_over(link, 1).play(), 0).play())
    expect(page.locator("#status")).to_contain_text("Your seat has moved")
    expect(page.locator("#notices")).to_contain_text("Ann now plays in another browser")
    assert not cards_in(page)
    button(page, "Take my seat back").click()
    button(page, "Take the seat").click()
    expect(page.locator("#hand [data-card]")).not_to_have_count(0)


def test_the_start_screen_lists_the_games_and_opens_and_deletes_them(new_page, visit, axe):
    ann = Browser("Ann")
    *_earlier, (_sender, last) = turns([ann.start("indian", max_hands=1), Browser("Dev")])
    ann.open(last).open(played([ann.start("gin"), Browser("Ben")], 2)[-1])
    waiting = played([ann.start("classic"), cara := Browser("Cara")], 3)[-1]
    page = visit(with_games(new_page(phone=True), ann.backend))
    rows = page.locator("#link-games li")
    expect(rows).to_contain_text(["Your turn.", "It is Cara's turn.", "The match is over."])
    assert axe(page) == []
    page.get_by_role("button", name="Your turn. Gin Rummy with Ben").click()
    play_turn(page)
    page.go_back()
    expect(rows.first).to_contain_text("It is Ben's turn.")
    button(page, "Delete: Gin Rummy with Ben").click()
    button(page, "Delete").click()
    expect(rows).to_have_count(2)
    button(page, "Play online").click()
    page.fill("#online-code", f"Your turn: {cara.open(waiting).play()}")
    page.press("#online-code", "Enter")
    expect(page.locator("#status")).to_contain_text("Your turn, Ann.")


@pytest.mark.parametrize(
    ("address", "words"), [("people=9", "People allowed: 2"), ("table=0", "not in this")]
)
def test_an_address_that_opens_no_game_says_why(page, visit, address, words):
    expect(visit(page, f"?online=link&{address}").locator("body")).to_contain_text(words)
    expect(page.locator("#start-screen")).to_be_visible()
