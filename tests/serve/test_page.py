"""The page, in real Chromium."""

import json
import re

import pytest
from browsing import settled
from serve.serving import ANSWERS, DEAL, TOKEN, running
from support import ROOT, check, must, write

from validator.cli.main import run
from validator.load.text.messages import built_in as messages

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
MARKUP = '<img src=x onerror="document.title=1"><b>&amp;</b>'


def press(page, selector):
    page.click(selector)
    settled(page)


def asking(page):
    return page.get_attribute("#step [data-question]", "data-question")


def reply(page, text):
    """Answer what is asked, with whatever control it has."""
    form = page.locator("#step form").first
    if form.get_by_role("radiogroup").count():
        form.get_by_label(text, exact=True).check()
    else:
        form.locator("input, textarea").first.fill(text)
    page.keyboard.press("Enter")
    settled(page)


def given(page, name):
    return page.locator(f'[data-answer="{name}"] .given')


def downloaded(page, selector):
    with page.expect_download() as download:
        press(page, selector)
    return download.value.path().read_text("utf-8")


def values(page):
    press(page, "#generate")
    return json.loads(downloaded(page, "#download"))["values"]


def test_an_interview_on_the_services_contract_through_both_branches_of_the_offer(visit, built_in):
    page = visit(built_in)
    generate = page.locator("#generate")
    expect(generate).to_have_text("Сформировать договор")
    expect(generate).to_have_attribute("title", re.compile(r"Нужно ответить ещё на \d+"))
    seen = []
    while generate.is_disabled():
        seen.append(asking(page))
        reply(page, ANSWERS[seen[-1]])
    assert seen == list(ANSWERS)
    expect(page.locator("#progress")).to_contain_text(f"Ключевые{len(ANSWERS)} из {len(ANSWERS)}")
    expect(given(page, "price")).to_have_text("150 000 ₽")

    expect(page.locator("#offer-continue")).to_have_text("Продолжить уточнение (ещё 3 вопроса)")
    press(page, "#offer-continue")
    assert asking(page) == "penalty_rate"
    reply(page, "0,1")
    for _ in range(2):
        press(page, "#step >> text=Пропустить")
    expect(page.locator("#answers i.skipped")).to_have_count(2)

    press(page, "#offer-generate")
    page.reload()
    answers = json.loads(downloaded(settled(page), "#download"))["values"]
    assert answers["service_contract.price.amount"] == 150_000
    assert answers["service_contract.payment.schedule[1].share"] == 60
    assert answers["service_contract.term.end_date"] == "2030-06-30"
    assert 0.1 in answers.values()

    press(page, "#change-price")
    reply(page, "1,500")
    expect(page.locator(".fault")).to_contain_text("и как 1,5, и как 1500")
    expect(generate).to_be_disabled()
    expect(page.locator("#download")).to_have_count(0)


def test_the_page_follows_an_edited_bank_and_a_reload_loses_nothing(visit, own, folder):
    page = visit(own)
    reply(page, "5000")
    page.keyboard.type("45 00")
    page.reload()
    expect(page.locator("#step textarea")).to_have_value("45 00")

    questions = [DEAL["questions"][0], must("passport", text="Серия и номер")]
    write(folder, {"deal.yaml": DEAL | {"questions": questions, "constants": {"spare": 1}}})
    expect(page.locator("#step h2")).to_have_text("Серия и номер")
    expect(page.locator("#step textarea")).to_have_value("45 00")
    expect(page.locator("#step textarea")).to_be_focused()
    press(page, "#tab-lint")
    expect(page.locator("#lint")).to_contain_text("spare")

    write(folder, {"deal.yaml": "kind: bank\nquestions: [{id: a, text: a, when: nobody}]"})
    expect(page.locator("#broken")).to_contain_text("deal.yaml:2")
    reply(page, "45 00 1")
    assert values(page) == {"price": 5000, "passport": "45 00 1"}
    write(folder, {"deal.yaml": DEAL | {"questions": [*questions, must("new")]}})
    expect(page.locator("#step h2")).to_have_text("new")
    expect(page.locator("#broken")).to_have_count(0)


def test_markup_in_an_answer_or_a_bank_stays_text(visit, tmp_path):
    second = must("b", text="{a}", help=MARKUP, options=[MARKUP], when="answered(a)")
    write(tmp_path, {"bank.yaml": {"kind": "bank", "title": MARKUP, "questions": [must("a"), second]}})
    with running(tmp_path) as client:
        page = visit(client)
        reply(page, MARKUP)
        for shown in (given(page, "a"), page.locator("#step h2"), page.locator(".option"), page.locator("#bank")):
            expect(shown).to_have_text(MARKUP)
        press(page, "#tab-graph")
        press(page, "#node-a")
        expect(page.locator("#why")).to_contain_text(MARKUP)
        assert page.locator("img").count() == 1  # the logo
        assert page.title().startswith(MARKUP)


def test_each_type_has_its_control_and_works_by_keyboard_at_phone_width(visit, tmp_path):
    typed = [
        (must("flag", valueType="boolean"), "input[type=radio]", ["ArrowDown"]),
        (must("some", options=["a", "b"], uiKind="multi"), "input[type=checkbox]", ["Space", "Tab", "Space"]),
        (must("own", options=["a"], allowOther=True), "input[type=radio]", ["Space", "Tab", "z"]),
        (must("list", valueType="integer[]"), "input[inputmode=numeric]", ["1", "Tab", "Enter", "2"]),
        (must("day", valueType="date"), "input[type=date]", [*"05052030"]),
        (must("mail", valueType="email"), "input[type=email]", [*"a@b.ru"]),
        (must("both", affects=["x.from", "x.to"], text="Ш" * 80), "textarea", ["1", "Tab", "2"]),
    ]
    write(tmp_path, {"bank.yaml": [question for question, _, _ in typed]})
    with running(tmp_path) as client:
        page = visit(client)
        page.set_viewport_size({"width": 340, "height": 700})
        for question, control, keys in typed:
            assert asking(page) == question["id"]
            expect(page.locator(f"#step {control}").first).to_be_focused()
            assert page.evaluate("document.documentElement.scrollWidth") <= 340
            for key in [*keys, "Enter"]:
                page.keyboard.press(key)
            settled(page)
        for key in ("Tab", "Enter"):
            page.keyboard.press(key)
        read = json.loads(downloaded(page, "#download"))["values"]
    wanted = {"flag": False, "some": ["a", "b"], "own": "z", "list": [1, 2], "day": "2030-05-05", "mail": "a@b.ru"}
    assert read == wanted | {"x.from": "1", "x.to": "2"}


def test_rows_are_added_and_removed_and_a_broken_constraint_is_mended(visit, tmp_path):
    rows = {"id": "s", "forEach": "deal.parts", "questions": [must("share", valueType="percent")]}
    write(tmp_path, {"bank.yaml": {"kind": "bank", "sections": [rows], "constraints": [check("sum(share) == 100")]}})
    with running(tmp_path) as client:
        page = visit(client)
        reply(page, "10")
        for share in ("30", "70"):
            expect(page.locator("#step .notice")).to_have_text("broken")
            press(page, "text=Добавить строку")
            reply(page, share)
        press(page, "text=Удалить строку >> nth=0")
        assert values(page) == {"deal.parts[0].share": 30, "deal.parts[1].share": 70}


def test_the_lawyers_side(visit, own, folder):
    page = visit(own)
    expect(page.locator("[data-item=passport]")).to_have_attribute("data-status", "undecided")
    press(page, "#why-passport")
    reply(page, "500")
    expect(page.locator("[data-item=passport]")).to_have_attribute("data-status", "inapplicable")
    expect(page.locator("#why")).to_contain_text(re.compile(r"price > 1000.*deal\.yaml:\d+"))
    page.press("#tab-questions", "ArrowRight")
    expect(page.locator("#graph .node")).to_have_text(["price", "passport"])
    expect(page.locator("#graph path")).to_have_count(1)

    press(page, "#locale-en")
    expect(page.locator("#generate")).to_have_text("Generate the contract")
    press(page, "#tab-example")
    page.get_by_label("The example's name").fill("small")
    write(folder, {"examples/small.yaml": downloaded(page, "#example-save")})
    assert run(["test", str(folder)]) == 0


def test_the_gates_dialogue(visit, own):
    page = visit(own)

    def send(text=None):
        if text:
            page.locator("[data-request] :is(input, textarea)").fill(text)
        press(page, "#gate-send")
        return page.locator("[data-decision]").last.get_attribute("data-decision")

    press(page, "#tab-gate")
    assert [send(), send("много"), send("очень много")] == ["RETURN_WITH_CONDITIONS"] * 2 + ["HARD_FAIL"]
    page.reload()
    expect(page.locator("#dialogue")).to_contain_text("REPEATED_INVALID")
    expect(page.locator("#gate-send")).to_have_count(0)
    press(page, "#gate-afresh")
    assert [send(), send("5000"), send("4500 123456")][-1] == "ADMITTED"
    assert "123456" not in page.inner_text("body")


def test_the_page_asks_for_the_token(visit, folder):
    with running(folder, ASKRULES_TOKEN=TOKEN) as client:
        page = visit(client)
        for token, shown in (("wrong", "Токен не подошёл."), (TOKEN, "price")):
            page.fill("#token", token)
            page.keyboard.press("Enter")
            expect(page.locator("#step")).to_contain_text(shown)


def test_the_scripts_and_the_pages_words_agree():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "validator/serve/page").glob("*.js"))
    words = {name.removeprefix("page."): text for name, text in messages("page").items()}
    assert set(re.findall(r'say\("([\w.-]+)"', source)) <= words.keys()
    families = tuple(re.findall(r"say\(`(\w+\.)\$", source))
    assert [name for name in words if f'"{name}"' not in source and not name.startswith(families)] == []
    assert all(text.keys() == {"ru", "en"} for text in words.values())
