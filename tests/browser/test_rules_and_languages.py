"""The rules pages, the languages and the sounds, in the real page."""

from playwright.sync_api import expect

import rummy


def open_rules(page, name="How to play"):
    page.get_by_role("button", name=name).click()
    return page.get_by_role("dialog", name=name)


def test_every_game_has_a_readable_page_with_real_cards_on_a_phone(new_page, visit, axe):
    page = visit(new_page(phone=True))
    rules = open_rules(page)
    for variant in rummy.VARIANTS:
        game = rummy.rules_type(variant)
        rules.get_by_role("combobox", name="Game").select_option(label=game.title)
        expect(rules.locator(".rules-page > :last-child li")).to_have_count(3)
        expect(rules.get_by_role("heading").last).to_have_text("Three tips")
        rules.locator("summary").click()
        expect(rules.get_by_role("term")).to_have_text([option.label for option in game.known_options])
        third = "hearts" if variant == "contract" else "clubs"  # whose sets take any suits
        picture = rules.get_by_role("img", name=f"seven of spades, seven of hearts, seven of {third}")
        expect(picture).to_be_visible()
        assert rules.locator(".card").evaluate_all(
            "cards => cards.every(card => getComputedStyle(card).backgroundImage.includes('svg'))"
        )
        assert rules.locator(".dialog-body").evaluate("body => body.scrollWidth <= body.clientWidth")
    expect(rules.get_by_text("machine-made")).to_be_hidden()
    assert axe(page) == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="How to play")).to_be_focused()


def test_at_the_table_the_rules_point_out_its_house_rules_in_the_links_language(page, visit):
    visit(page, "?game=gin&seed=1&knock=5&lang=de")
    page.get_by_role("button", name="Menü").click()
    rules = open_rules(page, "Spielregeln")
    expect(rules.get_by_role("heading", name="Klopfen")).to_be_visible()
    expect(rules.get_by_role("img", name="Pik Sieben, Herz Sieben, Kreuz Sieben")).to_be_visible()
    expect(rules.locator(".changed")).to_contain_text("5 An diesem Tisch")
    expect(rules.get_by_text("maschinell erstellt")).to_be_visible()


def test_the_start_screen_speaks_the_browsers_language_before_python_runs(new_page, site_url):
    page = new_page(locale="es-MX")
    held, asked = [], []
    page.route("**/*core*.pack", lambda route: held.append(route))
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site_url, wait_until="commit")
    expect(page.get_by_role("button", name="Cómo se juega")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("html")).to_have_attribute("data-state", "loading")

    held[0].continue_()
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    expect(open_rules(page, "Cómo se juega").get_by_role("heading", name="Tu turno")).to_be_visible()
    assert [url for url in asked if "compiled-de" in url or "compiled-hi" in url] == []


def test_the_setting_changes_the_language_at_once_and_outlasts_a_reload(page, visit):
    visit(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.locator("#language").select_option(label="हिन्दी")
    expect(page.get_by_text("यह अनुवाद मशीन ने किया है।")).to_be_visible()

    visit(page)
    expect(page.get_by_role("button", name="कैसे खेलें")).to_be_visible()
    page.get_by_role("button", name="मेन्यू").click()
    page.get_by_role("button", name="सेटिंग").click()
    page.locator("#language").select_option(label="English")
    expect(page.locator("#start-form")).to_contain_text("How to play")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_language_that_cannot_be_fetched_leaves_the_game_in_english(new_page, visit, watch):
    watch.allow_error("Failed to load resource")
    page = new_page(locale="de-DE")
    page.route("**/*compiled-de*", lambda route: route.abort())
    visit(page)
    expect(page.get_by_text("That language could not be loaded")).to_be_visible()
    expect(page.get_by_role("button", name="How to play")).to_be_visible()


def test_a_refusal_is_translated_and_a_move_makes_a_sound(page, visit):
    page.add_init_script("""
        window.heard = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
            heard.push(Math.max(...this.buffer.getChannelData(0)));
            start.call(this);
        };
    """)
    visit(page, "?game=classic&seed=1&lang=es&pace=instant")
    page.locator("#stock").click()
    expect(page.locator("#hand [data-card]")).to_have_count(11)
    page.wait_for_function("() => heard.some(peak => peak > 0.01)")
    page.locator("#stock").click()
    expect(page.get_by_text("Ya has robado una carta en este turno.").first).to_be_visible()
