"""What a client can reach by a link, and what never reaches a client."""

import json
import random
import time

import pytest
from cases.office import READY, SALE
from serve.serving import refusal, sample
from support import asked, must

SELLER = {"seller": "ООО «Секрет»", "floor": 770077, "pledged": True, "passport": "4510 987654"}
HIDDEN = [
    *("Секрет", "770077", "770 077", "987654", "9 000 000", "9000000", "заметка"),
    *("floor", "seller", "pledged", "passport", "margin", "$outside", "Наименьшая", "заложена", "Паспорт", "Продавец"),
]
MESSAGES = [
    *("", "да", "нет", "назад", "1", "2", "Орлова Анна", "5 тыс.", "10 млн", "не знаю", "зачем вам это?", "пропустить"),
    *("наименьшая цена продавца 100 тысяч", "ой, кто продаёт не то", "вещь не заложена", "давай договор", "продолжим"),
    *("паспорт продавца 4510 111222", "добавь ещё", "не 5, а 6 тысяч", "оставить"),
]


def acts(rng):
    while True:
        yield rng.choice(
            [
                *[("view", {"say": rng.choice(MESSAGES), "reveal": True})] * 4,
                ("next", {"say": rng.choice(MESSAGES), "to": rng.choice(["buyer", "price", "card"])}),
                (
                    "next",
                    {
                        "answer": {
                            rng.choice(["buyer", "price", "agrees", "card", "extra[0]"]): rng.choice(
                                [None, 5, "да", 10**7]
                            )
                        }
                    },
                ),
                ("view", {"choice": rng.choice(["generate", "continue"])}),
                ("view", {"form": {"typed": {"price": rng.choice(MESSAGES)}}}),
                ("form", {"typed": {"buyer": rng.choice(MESSAGES)}, "accept": True, "reveal": True}),
                ("next", rng.choice([{"addRow": "extras"}, {"dropRow": "extras[0]"}, {"skip": ["card"]}])),
                ("send", {}),
            ]
        )


def comparable(response):
    """All but what tells whether the whole case is ready, and the link's own times."""
    made = response.json()
    for holder in (made, made.get("report", {})):
        if holder.get("canSend"):
            del holder["canGenerate"], holder["nextStep"]["kind"]
        holder.pop("link", None)
    return response.status_code, made


@pytest.mark.parametrize("seed", range(2))
def test_a_client_is_told_the_same_whatever_the_other_side_has_answered(on_sqlite, seed):
    """Only `pledged`, which decides whether one of the buyer's questions is asked, is the same in both cases."""
    contexts = SELLER | {"note": "заметка", "$asked": "floor"}, {"pledged": True, "floor": "много", "ceiling": 9000000}
    cases = [on_sqlite.start(context) for context in contexts]
    guests = [on_sqlite.link(case, "buyer") for case in cases]
    for _, (operation, arguments) in zip(range(60), acts(random.Random(seed)), strict=False):
        first, second = (guest.post(operation, **arguments) for guest in guests)
        assert first.status_code in (200, 422), first.text
        assert comparable(first) == comparable(second), arguments
        text = first.text.replace("\xa0", " ")
        assert [
            word for word in HIDDEN if word in text and word not in json.dumps(arguments, ensure_ascii=False)
        ] == [], arguments
    for case, context in zip(cases, contexts, strict=True):
        assert context.items() <= on_sqlite.case(case)["context"].items()


def test_naming_anything_else_is_refused_alike_and_changes_nothing(office):
    case = office.start(SELLER)
    guest, before = office.link(case, "buyer"), office.case(case)
    for name in (
        "floor",
        "seller",
        "ceiling",
        "margin",
        "$today",
        "$skipped",
        "$forms.x",
        "nobody",
        "flor",
        "floor[0]",
    ):
        edits = {"answer": {"price": 1, name: 1}}, {"skip": [name]}, {"skip": name}, {"say": "5", "to": name}
        responses = [*(guest.post(**edit) for edit in edits), guest.post("form", typed={name: "5"})]
        for response in [*responses, guest.post("view", form={"answer": {name: 1}})]:
            assert refusal(response) == (403, "cases.not-yours"), name
            assert response.json()["error"]["message"] == f"по этой ссылке нет вопроса `{name}`"
    for key, value in {"context": {}, "bank": "nda", "extra": [], "today": "2020-01-01", "session": {}}.items():
        assert guest.post(**{key: value}).status_code == 422
    for operation in ("draft", "preview", "why", "gate", "links", "log"):
        assert guest.post(operation).status_code == 404
    bearer = {"authorization": f"Bearer {guest.link['token']}"}
    assert {
        office.guest.get(f"/v1/{path}", headers=bearer).status_code for path in ("cases", f"cases/{case}", "parties")
    } == {401}
    assert office.case(case) == before


def test_a_question_that_waits_on_the_other_side_comes_once_that_is_answered(on_sqlite):
    case = on_sqlite.start()
    guest = on_sqlite.link(case, "buyer")
    report = guest.call(answer={"buyer": "Орлова", "price": 5}, choice="generate")
    assert (report["canSend"], report["canGenerate"], report["nextStep"]["kind"]) == (True, False, "stop")
    on_sqlite.edit(case, answer=SELLER)
    assert asked(guest.call()) == ["agrees"]
    assert guest.call(answer={"agrees": True})["canSend"]
    assert on_sqlite.case(case)["gaps"][0].startswith("Продавец хочет 770"), "a clash of two sides is the lawyer's"


def test_a_clients_own_checks_are_shown_without_the_hosts_values(on_sqlite):
    report = on_sqlite.link(on_sqlite.start(READY), "buyer").call(answer={"price": "10 млн"})
    assert [finding["message"].replace("\xa0", " ") for finding in report["findings"]] == ["Цена 10 000 000 выше •••"]
    assert not report["canSend"]


def test_two_talks_do_not_mix(office):
    case = office.start({"seller": "ООО «Ёлка»", "buyer": "Орлова"})
    seller, buyer = office.link(case, "seller"), office.link(case, "buyer")
    assert "Наименьшая цена" in seller.call(say="")["reply"]
    assert "Цена покупки" in buyer.call(say="")["reply"]
    office.edit(case, say="", to="passport")
    assert seller.call(say="5 тыс.")["heard"]["answered"] == ["floor"]
    assert buyer.call(say="7 тыс.")["heard"]["answered"] == ["price"]
    assert seller.call(say="назад")["heard"]["question"] == "floor"
    assert office.edit(case)["values"] == {"seller": "ООО «Ёлка»", "floor": 5000, "buyer": "Орлова", "price": 7000}


def test_a_secret_is_shown_only_by_the_link_that_gave_it(on_sqlite):
    case = on_sqlite.start()
    own, other, whole = on_sqlite.link(case, "buyer"), on_sqlite.link(case, "buyer"), on_sqlite.link(case)
    assert "4276" not in own.post(answer={"card": "4276 0000"}).text
    assert own.call(reveal=True)["values"] == {"card": "4276 0000"}
    for guest in (other, whole):
        calls = ("next", {}), ("view", {}), ("form", {"answer": {"card": None}}), ("next", {"say": "", "to": "card"})
        assert not any("4276" in guest.post(operation, reveal=True, **more).text for operation, more in calls)


def test_a_link_with_no_sections_gives_the_verdicts_of_next(on_sqlite):
    guest = on_sqlite.link(case := on_sqlite.start(bank="services_contract"))
    values = on_sqlite.call("POST", "next", bank="services_contract", context=sample("services_contract/full"))[
        "values"
    ]
    report = guest.call()
    while report["nextStep"].get("mode") == "hard":
        [path] = report["nextStep"]["questions"][0]["affects"]
        report, firms = guest.call(answer={path: values[path]}), on_sqlite.edit(case)
        for key in ("canGenerate", "completionState", "readiness", "nextStep", "questions", "values", "findings"):
            assert report[key] == firms[key], key
    assert report["canGenerate"]


def test_a_change_of_party_erases_the_old_ones_details_and_keeps_those_given_with_it(on_sqlite):
    case = on_sqlite.start(sample("services_contract/full"), "services_contract")
    before, guest = on_sqlite.edit(case)["values"], on_sqlite.link(case, "customer")
    prefix = "service_contract.parties.customer_"
    kept = {f"{prefix}type": "entrepreneur", f"{prefix}address": before[f"{prefix}address"]}
    assert guest.call(answer=kept)["values"] == kept
    after = on_sqlite.edit(case)["values"]
    assert {path: value for path, value in after.items() if path.startswith(prefix)} == kept
    assert all(value == before[path] for path, value in after.items() if path not in kept)


def test_a_client_adds_and_removes_only_the_rows_of_own_lists(on_sqlite):
    goods = {"id": "goods", "forEach": "goods", "questions": [must("name")]}
    lots = {"id": "lots", "forEach": "lots", "questions": [must("due")], "sections": [goods]}
    counted = {"id": "parts", "forEach": "parts", "rows": "count", "questions": [must("part")]}
    on_sqlite.save(
        {"kind": "bank", "id": "rows", "questions": [must("count", valueType="integer")], "sections": [lots, counted]}
    )
    case = on_sqlite.start(
        {"count": 1, "lots": [{"due": "май", "goods": [{"name": "а"}, {"name": "б"}]}, {"due": "июнь"}]}, "rows"
    )
    guest = on_sqlite.link(case, "goods", "parts")
    guest.call(dropRow="lots[0].goods[0]")
    guest.call(answer={"name[1][0]": "в"}, addRow="lots[1].goods")
    expected = {
        "count": 1,
        "lots": [{"due": "май", "goods": [{"name": "б"}]}, {"due": "июнь", "goods": [{"name": "в"}, {}]}],
    }
    assert on_sqlite.case(case)["context"] == expected
    for edit in (
        {"addRow": "lots"},
        {"dropRow": "lots[1]"},
        {"addRow": "parts"},
        {"answer": {"name[2][0]": "г"}},
        {"answer": {"part[1]": "г"}},
    ):
        assert guest.post(**edit).status_code == 403, edit
    lists = guest.call("view")
    assert {rows["path"]: rows["canAdd"] for rows in lists["lists"] + lists["countedLists"]} == {
        "lots": False,
        "lots[0].goods": True,
        "lots[1].goods": True,
        "parts": False,
    }
    assert refusal(on_sqlite.link(case).post(answer={"count": 5000})) == (422, "cases.too-many-rows")
    assert on_sqlite.case(case)["context"] == expected


def test_sending_needs_the_key_answers_and_an_edit_takes_it_back(office):
    case = office.start({"pledged": False})
    guest = office.link(case, "buyer")
    assert refusal(guest.post("send")) == (422, "cases.not-done")
    guest.call(answer={"buyer": "Орлова", "price": 5})
    sent = guest.call("send")["link"]["sent"]
    guest.call(say="")
    assert sent and office.case(case)["links"][0]["sent"] == sent
    assert guest.call(answer={"price": 6})["link"]["sent"] is None


def test_a_link_closes_when_it_expires_is_revoked_or_its_case_is_deleted(office):
    case, doomed = office.start(), office.start()
    revoked, deleted, living = office.link(case), office.link(doomed), office.link(case)
    expired = revoked._replace(link=office.call("POST", f"cases/{case}/links", days=1e-9))
    assert office.firm.delete(f"/v1/cases/{doomed}/links/{living.link['id']}").status_code == 404
    office.call("DELETE", f"cases/{case}/links/{revoked.link['id']}")
    office.call("DELETE", f"cases/{doomed}")
    time.sleep(0.001)
    for guest in (revoked, deleted, expired, living._replace(link={"token": living.link["token"][:-1] + "%00"})):
        assert refusal(guest.post(answer={"price": 1})) == (404, "cases.no-link")
        assert office.guest.get(f"/c/{guest.link['token']}").status_code == 404
    assert office.guest.get(living.link["url"]).status_code == 200


def test_a_link_opens_only_sections_that_there_are(on_sqlite):
    on_sqlite.save(bank := SALE | {"id": "renamed"})
    case = on_sqlite.start(SELLER, "renamed")
    for sections in (["buyers"], []):
        assert on_sqlite.firm.post(f"/v1/cases/{case}/links", json={"sections": sections}).status_code == 422
    guest = on_sqlite.link(case, "buyer")
    on_sqlite.save(bank | {"sections": [section | {"id": f"{section['id']}2"} for section in bank["sections"]]})
    assert refusal(guest.post()) == (503, "cases.unavailable")


def test_one_link_is_limited_in_size_and_rate_and_holds_up_no_other(on_sqlite, monkeypatch):
    case = on_sqlite.start()
    guest, other = on_sqlite.link(case, "buyer"), on_sqlite.link(case, "seller")
    assert refusal(guest.post(answer={"buyer": "a" * 70_000})) == (413, "cases.too-large")
    clock = [time.monotonic()]
    monkeypatch.setattr("validator.serve.cases.limits.monotonic", lambda: clock[0])
    monkeypatch.setattr("validator.serve.cases.limits.BURST", 5.5)
    assert [guest.post().status_code for _ in range(7)] == [200] * 5 + [429] * 2
    other.call()
    clock[0] += 1
    guest.call()


def test_an_answer_that_moves_up_a_row_keeps_its_author(on_sqlite):
    rows = {"id": "people", "forEach": "people", "questions": [must("passport", sensitive=True)]}
    on_sqlite.save({"kind": "bank", "id": "people", "sections": [rows]})
    case = on_sqlite.start({"people": [{"passport": "1111"}, {"passport": "2222"}]}, "people")
    assert "2222" not in on_sqlite.link(case).post(dropRow="people[0]", reveal=True).text
    assert on_sqlite.case(case)["authors"] == {}


def test_a_pasted_card_and_a_sentence_fill_only_the_clients_section(on_sqlite):
    case = on_sqlite.start(bank="services_contract")
    customer, provider = on_sqlite.link(case, "customer"), on_sqlite.link(case, "provider")
    card = "ООО «Дуб», ИНН 7700000016, адрес: г. Москва, ул. Примерная, д. 1"
    assert customer.call(say=card)["heard"]["kind"] == "proposal"
    provider.call("view", form={"typed": {"provider_name": "ООО «Клён», ИНН 7700000023"}})
    customer.call(say="да")
    customer.call(say="цена 150 000 без НДС")
    customer.call(say="да")
    stored = on_sqlite.case(case)
    assert stored["name"] == "ООО «Дуб» — ООО «Клён»"
    assert {(name.partition("_")[0], by["name"]) for name, by in stored["authors"].items()} == {
        ("customer", "Заказчик"),
        ("provider", "Исполнитель"),
    }


def test_an_answer_of_another_section_is_reset_as_the_bank_says_and_is_not_named(on_sqlite):
    sections = [
        {"id": "a", "questions": [must("kind"), must("name", resetOn=["kind"])]},
        {"id": "b", "questions": [must("tariff", resetOn=["kind"])]},
    ]
    on_sqlite.save({"kind": "bank", "id": "resets", "sections": sections})
    case = on_sqlite.start({"kind": "раз", "name": "Дуб", "tariff": 5}, "resets")
    assert "tariff" not in on_sqlite.link(case, "a").post(answer={"kind": "два", "name": "Дуб"}).text
    assert on_sqlite.case(case)["context"] == {"kind": "два", "name": "Дуб"}


def test_a_party_that_is_replaced_loses_its_link(on_sqlite):
    earlier, case = on_sqlite.start(sample("nda/full"), "nda"), on_sqlite.start(bank="services_contract")
    customer, provider = on_sqlite.link(case, "customer"), on_sqlite.link(case, "provider")
    for section, status in (("discloser", 200), ("discloser", 200), ("recipient", 404)):
        taken = {"section": "customer", "from": {"case": earlier, "section": section}}
        on_sqlite.call("POST", f"cases/{case}/party", **taken)
        assert (customer.post().status_code, provider.post().status_code) == (status, 200)


TRADER = {"provider_type": "ИП", "provider_name": "Образцова Анна Сергеевна", "provider_inn": "770000000220"}
TAXES = {"self_employed": "нет", "vat_mode": "included", "vat_rate": 22}


def statuses(office, case, names):
    return {status for name, status in office.edit(case)["questions"].items() if name in names}


def test_a_mistaken_inn_is_named_before_it_erases_and_can_be_taken_back(office):
    case = office.start(TRADER | TAXES, "services_contract")
    client, slip = office.link(case, "provider"), {"typed": {"provider_inn": "7700000023"}}
    before = office.case(case)["context"]
    assert ["12 цифр" in fault for fault in client.call("form", **slip)["faults"]] == [True]
    client.call("view", form=slip)
    assert "answered" not in statuses(office, case, [*TAXES, "provider_name"])
    office.edit(case, answer={"services": "Уборка"})
    assert "vat" not in client.post("view", undo=True).text
    assert statuses(office, case, [*TRADER, *TAXES, "services"]) == {"answered"}
    assert (
        office.edit(case)["values"].items() >= office.edit(office.start(before, "services_contract"))["values"].items()
    )
    assert office.case(case)["authors"] == {}, "what is put back does not become the client's, to reveal"
    client.call("view", form=slip)
    office.edit(case, answer={"provider_name": "Иванов Иван Иванович"})
    assert client.post("view", undo=True).json()["error"]["code"] == "cases.no-undo"


def test_a_link_can_start_from_cleared_sections(on_sqlite):
    case = on_sqlite.start(TRADER | TAXES | {"services": "Уборка"}, "services_contract")
    old, other = on_sqlite.link(case, "provider"), on_sqlite.link(case, "customer")
    new = old._replace(link=on_sqlite.call("POST", f"cases/{case}/links", sections=["provider"], clear=True))
    assert on_sqlite.case(case)["context"] == {"services": "Уборка"}
    assert [link.post().status_code for link in (old, other, new)] == [404, 200, 200]


def test_a_person_with_no_inn_leaves_no_tax_status_to_the_next(on_sqlite):
    people = [{"provider_type": "person", "provider_name": name} for name in ("Орлова Анна", "Иванов Иван")]
    earlier, case = (on_sqlite.start(person | TAXES, "services_contract") for person in people)
    taken = {"section": "provider", "from": {"case": earlier, "section": "provider"}}
    report = on_sqlite.call("POST", f"cases/{case}/party", **taken)
    assert report["questions"]["self_employed"] == "open"
    assert "Орлова Анна" in report["values"].values()


def test_a_link_asks_for_its_own_answers_that_the_template_prints(office):
    case = office.start(bank="gift")
    guest = office.link(case, "taker")
    assert guest.call()["blanks"] == []
    assert guest.call(answer={"adult": True})["blanks"] == ["town"], "before the lawyer's part is done"
    office.edit(case, answer={"large": True})
    turns = [guest.call(say=text) for text in ("", "пропустить", "Тверь", "да", "пропустить")]
    assert [turn["reply"].splitlines()[-1] for turn in (*turns[:2], turns[3])] == ["Ваш банк", "Ваш город", "Ваш банк"]
    assert "Ваш банк" not in turns[-1]["reply"] and turns[-1]["blanks"] == ["bank"] and guest.call("send")
    assert [word for word in ("motive", "Повод", "large") if word in str([*turns, guest.call("view")])] == []
    assert office.call("POST", f"cases/{case}/view")["blanks"] == ["motive", "bank"]
