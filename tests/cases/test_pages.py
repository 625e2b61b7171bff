"""The lawyer and two clients in a browser, from a new case to its contract."""

import pytest
from browsing import settled
from serve.paging import asking, chat, downloaded, expect, given, press, reply
from serve.serving import ANSWERS, TOKEN, sample
from word import lines

PHONE = {"viewport": {"width": 360, "height": 700}}


@pytest.fixture
def lawyer(visit):
    def open_page(office):
        page = visit(office.guest, f"/cases/#token={TOKEN}", viewport={"width": 1280, "height": 800})
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    return open_page


def link_for(page, section):
    press(page, f"#link-{section}")
    return "/c/" + page.locator(f'[data-party="{section}"] input').input_value().rpartition("/")[2]


def test_from_a_new_case_to_its_contract(office, lawyer, visit):
    page = lawyer(office)
    press(page, "#new")
    page.select_option("#new-bank", label="Договор возмездного оказания услуг")
    press(page, "#new-start")
    links = [link_for(page, section) for section in ("customer", "provider")]
    case = page.url.partition("#case=")[2]
    assert asking(page) == ["services"], "what the clients were sent is asked last"
    page.keyboard.type("Консуль")
    field = page.evaluate_handle("document.activeElement")
    office.edit(case, answer={"customer_type": "company", "price": "150,000"})  # what is invalid is asked first
    expect(given(page, "customer_type")).to_have_text("Юридическое лицо")
    assert office.call("POST", f"cases/{case}/view")["report"]["nextStep"]["questions"][0]["id"] == "price"
    assert field.evaluate("field => field === document.activeElement"), "others' answers leave her form alone"
    page.keyboard.type("тации\n")
    expect(given(page, "services")).to_have_text("Консультации")
    office.edit(case, answer={"customer_type": None})
    own = {name: text for name, text in ANSWERS.items() if not name.startswith(("customer_", "provider_", "services"))}
    office.edit(case, answer=own)

    customer = visit(office.guest, links[0], **PHONE)
    assert customer.get_by_role("tab").all_inner_texts() == ["Анкета", "Чат"]
    reply(customer, "Юридическое лицо", "ООО «Дуб»")
    customer.close()
    customer = visit(office.guest, links[0], **PHONE)  # another device
    reply(customer, ANSWERS["customer_inn"], ANSWERS["customer_address"])
    press(customer, '[data-answer="customer_inn"] button')
    reply(customer, "770000000220")
    expect(customer.locator("#review .bad")).to_contain_text("10 цифр")
    press(customer, "#review-yes")
    press(customer, "#restore")
    press(customer, "#generate")
    expect(given(customer, "customer_name")).to_have_text("ООО «Дуб»")
    assert customer.evaluate("document.documentElement.scrollWidth") <= 360
    press(customer, "#send")
    customer.reload()
    expect(settled(customer).locator("#sent")).to_have_text("Ответы отправлены")

    provider = visit(office.guest, links[1], **PHONE)
    press(provider, "#tab-chat")
    expect(
        chat(provider, f"ООО «Клён», ИНН {ANSWERS['provider_inn']}, адрес: {ANSWERS['provider_address']}")
    ).to_contain_text("Записать так?")
    press(provider, "#chat-yes")
    chat(provider, "телефон +7 900 000-00-00, почта klen@example.com")
    press(provider, "#generate")
    expect(provider.locator("#refused")).to_contain_text("незаписанный ответ")
    press(provider, "#chat-yes")
    press(provider, "#generate")
    press(provider, "#send")
    assert [word for word in ("Дуб", "Заказчик", "Консультации") if word in provider.content()] == []

    expect(page.locator('[data-party="provider"] .chip')).to_contain_text("отправлено")
    expect(given(page, "customer_name")).to_have_text("ООО «Дуб»по ссылке: Заказчик")
    contract = downloaded(settled(page), "#generate").path().read_bytes()
    assert all(word in " ".join(lines(contract)) for word in ("Дуб", "Клён", "Консультации"))
    office.guest.post(f"{links[0]}/next", json={"answer": {"customer_address": "г. Тверь, ул. Новая, д. 5"}})
    expect(page.locator(".amended")).to_contain_text("«Заказчик» ответы изменены уже после отправки")
    press(page, "#tab-drafts")
    assert downloaded(page, "#drafts button").path().read_bytes() == contract
    press(page, "#tab-log")
    expect(page.locator("#log")).to_contain_text("Составлен документ")
    press(page, "#to-list")
    page.fill("#search", "клен дуб")
    expect(page.locator(f'[data-case="{case}"]')).to_contain_text("готово")


def test_the_lawyer_reuses_a_party_copies_revokes_and_deletes(on_sqlite, lawyer, visit, tmp_path):
    name = "ООО «Осина» <img src=x>"
    on_sqlite.edit(on_sqlite.start(sample("nda/full"), "nda"), answer={"discloser_name": name})
    (tmp_path / "saved.json").write_text('{"services": "Уборка"}', "utf-16")
    page = lawyer(on_sqlite)
    press(page, "#new")
    page.select_option("#new-bank", label="Договор возмездного оказания услуг")
    page.set_input_files("#new-file", tmp_path / "saved.json")
    press(page, "#new-start")
    expect(given(page, "services")).to_have_text("Уборка")
    press(page, "#earlier")
    page.fill("#party-search", "осина")
    expect(page.locator("[data-party] button.option")).to_have_count(1)
    press(page, "#party-0")
    expect(page.locator("#name")).to_have_text(name)

    client = visit(on_sqlite.guest, link_for(page, "provider"), **PHONE)
    page.get_by_role("button", name="Отозвать").click()
    expect(page.locator("#links")).to_contain_text("отозвана")
    reply(client, "Юридическое лицо")
    expect(client.locator("#closed")).to_contain_text("Эта ссылка не действует")

    press(page, "#copy")
    expect(page.locator("#links")).to_have_count(0)
    press(page, "#link-customer")
    expect(page.locator("#review")).to_contain_text(f"сведения стороны: {name}")
    press(page, "#review-keep")
    expect(page.locator('[data-party="customer"] .chip')).to_contain_text("видны прежние ответы")
    press(page, "#link-customer")
    press(page, "#review-clear")
    expect(page.locator('[data-party="customer"] .chip')).to_have_text("ответов пока нет")
    press(page, "#delete")
    page.fill("#search", "осина")
    expect(page.locator("#cases tbody tr")).to_have_count(2)
    assert downloaded(page, "#excel").suggested_filename == "Дела.xlsx"


def test_the_page_asks_for_the_token(on_sqlite, visit):
    on_sqlite.start()
    page = visit(on_sqlite.guest, "/cases/#token=a-token-of-an-earlier-start")
    page.fill("#token", TOKEN)
    page.keyboard.press("Enter")
    expect(page.locator("#cases")).to_be_visible()


def test_each_side_is_shown_the_answers_that_the_template_lacks(on_sqlite, lawyer, visit):
    case = on_sqlite.start({"large": False, "adult": True}, "gift")
    client = visit(on_sqlite.guest, f"/c/{on_sqlite.link(case, 'taker').link['token']}", **PHONE)
    press(client, "#generate")
    expect(client.locator("#blanks .message")).to_have_text("Ваш город")
    press(client, "#fill-blanks")
    reply(client, "Тверь")
    expect(client.locator("#status")).to_have_text("Можно отправлять юристу")
    page = lawyer(on_sqlite)
    press(page, f'[data-case="{case}"] a')
    expect(page.locator("#blanks .message")).to_have_text("Повод дарителя")
    expect(page.locator(".case-heading .chip")).to_have_count(0)
