"""The page and the drafted document: word forms, warnings, gaps and downloads."""

import re
import zipfile

import pytest
from serve.paging import box, downloaded, expect, press, reply
from support import check, must, optional, write
from word import docx


@pytest.fixture
def drafting(shelf, page_of):
    """Opens the page on a bank whose one document has this text."""

    def open_page(text, questions, **keys):
        template = f"template{len(list(shelf.folder.iterdir()))}.docx"
        write(shelf.folder, {template: docx(text)})
        documents = [{"id": "deal", "title": {"ru": "Договор поставки", "en": "Supply"}, "template": template}]
        return page_of({"questions": questions, "documents": documents, **keys})

    return open_page


def said(download):
    return re.sub("<.*?>", "", zipfile.ZipFile(download.path()).read("word/document.xml").decode())


def test_a_word_form_is_asked_for_before_the_download_and_can_be_changed(drafting):
    page = drafting('в лице {{ who | case("родительный") }}', [must("who")])
    reply(page, "Директор Щербина А. П.")
    expect(page.locator("#draft-gaps")).to_have_text("1 пропуск")
    press(page, "#draft .gap")
    expect(page.locator("#need")).to_contain_text("Щербина")
    expect(box(page)).to_have_value("Директора Щербины А. П.")
    contract = downloaded(page, "#need-send")
    assert contract.suggested_filename == "Договор поставки.docx"
    assert "Директора Щербины А. П." in said(contract).replace("\xa0", " ")
    expect(page.locator("#draft-gaps")).to_have_text("Пропусков нет")
    press(page, "#forms-0")
    expect(page.locator("#need")).to_be_visible()


def test_an_optional_answer_that_the_template_prints_is_asked_for_before_the_download(drafting):
    page = drafting("{{ who }}, {{ court }}", [must("who"), optional("court", text="Суд")])
    reply(page, "Дуб")
    press(page, "#generate")
    expect(page.locator("#blanks")).to_contain_text("Суд")
    press(page, "#fill-blanks")
    reply(page, "АС Москвы")
    assert said(downloaded(page, "#generate")).strip() == "Дуб, АС Москвы"


def test_what_only_the_template_stops_is_said_before_any_download(drafting):
    page = drafting("Залог {{ deposit }}", [must("secured", valueType="boolean"), must("deposit", when="secured")])
    reply(page, "Нет")
    expect(page.locator("#status")).to_contain_text("документ не составить")
    press(page, "#generate")
    expect(page.locator("#end .bad")).to_contain_text("{{ deposit }}")
    expect(page.locator("#download-deal, #refused")).to_have_count(0)


def test_a_sex_is_picked_and_an_unfit_form_is_refused(drafting):
    text = '{{ who | gender("действующий", "действующая") }} на основании {{ basis | case("родительный") }}'
    page = drafting(text, [must("who"), must("basis")])
    reply(page, "Кравец А. П.", "по доверенности № 5")
    press(page, "#generate")
    press(page, "#need-option-1")
    expect(box(page)).to_have_value(re.compile("доверенности"))
    reply(page, "не знаю")
    expect(page.locator("#need-fault")).to_contain_text("не подходит")
    box(page).fill("доверенности № 5")
    assert "действующая на основании доверенности № 5" in said(downloaded(page, "#need-send")).replace("\xa0", " ")


def test_a_warning_stands_beside_the_download_and_gaps_follow_the_language(drafting):
    rate = must("rate", valueType="percent", text={"ru": "Ставка", "en": "Rate"})
    page = drafting("НДС {{ rate }}", [rate], constraints=[check("rate >= 1", severity="warning")])
    press(page, "#locale-en")
    expect(page.locator("#draft .gap")).to_have_text("[Rate]")
    reply(page, "0,22")
    downloaded(page, "#generate")
    expect(page.locator("main .notice.warning")).to_have_count(1)
    expect(page.locator("#end .notice.warning")).to_contain_text("broken")


@pytest.mark.parametrize("has_office", [0, 1])
def test_a_pdf_is_offered_only_where_the_server_can_make_one(drafting, monkeypatch, has_office):
    monkeypatch.setattr("validator.api.documents.can_pdf", lambda: bool(has_office))
    page = drafting("{{ a }}", [must("a")])
    reply(page, "x")
    downloaded(page, "#generate")
    expect(page.locator("#pdf-deal")).to_have_count(has_office)
    if has_office:
        with page.expect_request("**/v1/draft") as asked:
            page.route("**/v1/draft", lambda route: route.abort(), times=1)  # LibreOffice takes seconds to start
            page.click("#pdf-deal")
        assert asked.value.post_data_json["pdf"] is True


def test_a_line_for_a_pen_is_not_called_whole_but_a_line_to_sign_on_is(drafting):
    page = drafting("Счёт {% if known %}открыт{% else %}{% byhand %}{% endif %}", [must("known", valueType="boolean")])
    reply(page, "Нет")
    expect(page.locator("#draft-gaps")).to_have_text("Есть строки от руки")
    page = drafting("Подпись ____________ {{ who }}", [must("who")])
    reply(page, "Иванов")
    expect(page.locator("#draft-gaps")).to_have_text("Пропусков нет")
