"""The firm's routes."""

import io
import json
from base64 import b64encode
from zipfile import ZipFile

import openpyxl
import pytest
from cases.office import READY, SALE
from serve.serving import fits, refusal, sample
from support import ROOT, must, write
from word import docx

from validator.cli.main import run
from validator.serve.cases.openapi import ROUTES


def test_a_case_keeps_its_answers_and_who_gave_them(office):
    made = office.call("POST", "cases", bank="sale", context={"seller": "ООО «Ёлка»"})
    case = made["id"]
    assert (made["bank"], made["version"], made["canGenerate"], made["gaps"][0]) == (
        "sale",
        1,
        False,
        "Наименьшая цена продавца",
    )
    report = office.edit(case, answer={"floor": "5 тыс.", "pledged": "нет", "passport": "4510 123456"}, version=1)
    assert (report["version"], report["values"]["floor"]) == (2, 5000)
    buyer = office.link(case, "buyer")
    buyer.call(answer={"buyer": "Орлова Анна", "price": 6000}, skip=["card"])

    stored, by = office.case(case), {"link": buyer.link["id"], "name": "Покупатель"}
    assert (stored["version"], stored["canGenerate"], stored["updatedBy"]) == (3, True, by)
    assert stored["context"]["passport"] == "4510 123456"
    assert stored["authors"] == {"buyer": by, "price": by, "card": by}
    log = office.call("GET", f"cases/{case}/log")["log"]
    assert [(event["kind"], event["by"]) for event in log] == [
        ("edited", by),
        ("linked", None),
        ("edited", None),
        ("created", None),
    ]
    assert {change["question"]: change["shown"] for change in log[2]["changes"]} == {
        "floor": "5 тыс.",
        "pledged": "нет",
        "passport": None,
    }
    office.edit(case, answer={"price": 7000})
    assert office.case(case)["authors"].keys() == {"buyer", "card"}


def test_a_call_that_changes_nothing_keeps_the_version(on_sqlite):
    case = on_sqlite.start(READY)
    assert [
        on_sqlite.edit(case, **edit)["version"] for edit in ({}, {"choice": "generate"}, {"answer": {"price": 800000}})
    ] == [1, 1, 1]


@pytest.mark.parametrize("operation", ["next", "gate", "draft", "view"])
def test_a_stale_version_is_refused_and_changes_nothing(office, operation):
    case = office.start(READY)
    office.edit(case, answer={"price": 900000})
    before, edit = office.case(case), {"answer": {"price": 1}} if operation in ("next", "view") else {}
    assert refusal(office.firm.post(f"/v1/cases/{case}/{operation}", json={"version": 1, **edit})) == (
        409,
        "cases.stale",
    )
    assert office.case(case) == before


def test_every_digit_and_character_comes_back(office):
    context = '{"floor":1234567890123456789.10,"seller":"a\\u0000b%_😀","z":1,"a":2}'
    case = office.firm.post("/v1/cases", content=f'{{"bank":"sale","title":"x\\u0000y","context":{context}}}').json()[
        "id"
    ]
    assert f'"context":{context}' in office.firm.get(f"/v1/cases/{case}").text
    assert office.found("b%_😀") == [case]
    assert refusal(office.firm.get("/v1/cases/a%00b")) == (404, "cases.no-case")


def test_the_gate_keeps_its_counts_on_the_server(office):
    case = office.start(READY | {"price": None})
    gate = f"/v1/cases/{case}/gate"
    decisions = [
        office.firm.post(gate, json=said).json()["decision"] for said in ({}, {"say": "потом"}, {"say": "потом"})
    ]
    assert decisions == ["RETURN_WITH_CONDITIONS", "RETURN_WITH_CONDITIONS", "HARD_FAIL"]
    assert office.firm.post(gate, json={"session": {}}).status_code == 422
    office.edit(case, answer={"price": 800000})
    assert office.firm.post(gate, json={"session": None}).json()["reasonCodes"] == ["EVASION"]
    assert office.case(case)["hardFail"]


def test_a_draft_is_kept_with_what_made_it(office):
    write(office.folder, {"kept.docx": docx("Цена {{ price }}")})
    bank = SALE | {"id": "kept", "documents": [{"id": "contract", "template": "kept.docx"}]}
    office.save(bank)
    case = office.start(READY | {"price": None}, "kept")
    assert refusal(office.firm.post(f"/v1/cases/{case}/draft")) == (422, "draft.not-ready")
    office.call("POST", f"cases/{case}/draft", preview=True, format="json")
    office.edit(case, answer={"price": 800000})
    content = office.firm.post(f"/v1/cases/{case}/draft").content
    [draft] = office.case(case)["drafts"]
    properties = ZipFile(io.BytesIO(content)).read("docProps/custom.xml").decode()
    assert (draft["version"], draft["changedSince"]) == (2, [])
    assert draft["rulesHash"] in properties and draft["templateHash"] in properties

    office.edit(case, answer={"price": 900000})
    write(office.folder, {"kept.docx": docx("Сумма {{ price }}")})
    office.save(bank | {"constants": {"more": 1}})
    assert office.case(case)["drafts"][0]["changedSince"] == ["answers", "rules", "template"]
    assert office.firm.get(f"/v1/cases/{case}/drafts/{draft['id']}").content == content
    assert office.firm.get(f"/v1/cases/{office.start()}/drafts/{draft['id']}").status_code == 404


def test_search_ignores_case_and_never_finds_a_secret(office):
    case = office.start({"seller": "ООО «Зелёный Тёрн»", "passport": "7777 тайна"}, title="Склад в Твери")
    for words in ("ЗЕЛЕНЫЙ", 'ооо "зелёный', "терн тверИ", case):
        assert office.found(words) == [case], words
    assert office.found("тайна") == office.found("терн москва") == office.found("з_леный") == []
    assert "тайна" not in office.firm.get("/v1/cases").text
    office.call("PATCH", f"cases/{case}", title="Склад в Москве")
    assert (office.found("терн москве"), office.found("терн твери")) == ([case], [])


def test_the_list_comes_in_pages_the_latest_first(office):
    cases = [office.start(title="страницы") for _ in range(5)]
    office.edit(cases[0], answer={"floor": 1})
    seen, page = [], {"next": None}
    for _ in range(3):
        page = office.call(
            "GET", "cases", q="страницы", bank="sale", limit=2, **({"after": page["next"]} if seen else {})
        )
        seen += [case["id"] for case in page["cases"]]
    assert (seen, page["next"]) == ([cases[0], *cases[:0:-1]], None)
    for wrong in ({"limit": "0"}, {"limit": "x"}, {"after": "x"}, {"bank": "\0"}, {"serch": "x"}):
        assert office.firm.get("/v1/cases", params=wrong).status_code == 422, wrong


def test_a_case_outlives_its_bank_and_says_when_its_verdict_has_changed(office):
    bank = {"kind": "bank", "id": "moving", "questions": [must("a"), must("b", requiredLevel="optional")]}
    office.save(bank)
    flips, stays = office.start({"a": "раз"}, "moving"), office.start({"a": "раз", "c": "три"}, "moving")
    client = office.link(flips)
    office.save(bank | {"questions": [*bank["questions"], must("c")]})
    listed = {
        case["id"]: (case["canGenerate"], case["verdictChanged"])
        for case in office.call("GET", "cases", bank="moving")["cases"]
    }
    assert listed == {flips: (False, True), stays: (True, False)}
    client.call(answer={"b": "два"})
    assert office.case(flips)["verdictChanged"], "the lawyer has not seen it yet"
    office.edit(flips, answer={"b": "снова"})
    assert not office.case(flips)["verdictChanged"]

    office.save(bank | {"questions": [must("b", sensitive=True)]})
    assert "снова" not in office.firm.get(f"/v1/cases/{flips}/log").text
    (office.folder / "moving.json").unlink()
    while (gone := office.case(stays))["problem"] is None:
        pass
    assert (gone["context"], gone["canGenerate"]) == ({"a": "раз", "c": "три"}, False)
    assert refusal(client.post()) == (503, "cases.unavailable")


def test_a_party_is_offered_again_in_another_bank(office):
    name = "ООО «Возвращённый Ясень»"
    earlier = office.start(sample("services_contract/full"), "services_contract")
    office.edit(earlier, answer={"customer_name": name})
    values = office.edit(earlier)["values"]
    inn, address = (values[f"service_contract.parties.customer_{key}"] for key in ("inn", "address"))
    case = office.start(bank="nda")
    office.edit(case, answer={"recipient_type": "person", "recipient_passport": "4510 123456, выдан ОВД 01.02.2010"})
    [party] = office.call("GET", "parties", q="ВОЗВРАЩЕННЫЙ")["parties"]
    assert (party["name"], party["inn"]) == (name, inn)
    assert party in office.call("GET", "parties", q=inn)["parties"]
    assert office.call("GET", "parties", q="ясень", outside=earlier)["parties"] == []

    report = office.call("POST", f"cases/{case}/party", section="recipient", **{"from": party})
    assert {name, inn, address, "company"} <= set(report["values"].values())
    assert "4510" not in json.dumps(office.case(case)["context"])
    assert office.case(case)["name"] == name
    for gone in (earlier, case):
        office.call("DELETE", f"cases/{gone}")
    assert office.call("GET", "parties", q="ясень")["parties"] == []


def test_a_case_starts_from_another_or_from_a_file(on_sqlite):
    original = on_sqlite.start(READY | {"$id": "ours", "$choice": "generate"})
    assert on_sqlite.case(on_sqlite.start(copyOf=original))["context"] == READY
    answers = on_sqlite.call("POST", f"cases/{original}/view")["download"]
    for content in (json.dumps(READY, ensure_ascii=False).encode("utf-16"), answers.encode()):
        assert on_sqlite.case(on_sqlite.start(file=b64encode(content).decode()))["context"] == READY
    for wrong in (
        {"file": "не base64"},
        {"file": "WzFd"},
        {"context": {"$today": "x"}},
        {"context": {}, "copyOf": original},
    ):
        assert on_sqlite.firm.post("/v1/cases", json={"bank": "sale", **wrong}).status_code == 422, wrong


def test_the_workbook_has_text_as_text_and_no_secret(on_sqlite):
    on_sqlite.start(READY | {"seller": "=1+1", "passport": "тайна"}, title="для таблицы")
    [sheet] = openpyxl.load_workbook(io.BytesIO(on_sqlite.firm.get("/v1/cases.xlsx?q=таблицы").content))
    row = {head.value: cell for head, cell in zip(*sheet.rows, strict=True)}
    assert (row["Кто продаёт?"].value, row["Кто продаёт?"].data_type) == ("=1+1", "s")
    assert (row["Готово"].value, row["Цена покупки"].value) == ("да", 800000)
    assert "тайна" not in [cell.value for cell in row.values()]


def test_the_export_is_read_by_validate_and_draft(office, tmp_path, capsys):
    office.save(SALE | {"id": "exported"})
    ready, early = office.start(READY, "exported"), office.start({}, "exported")
    lines, bank = tmp_path / "cases.jsonl", str(office.folder / "exported.json")
    assert run(["cases", "export", "--cases", office.address, "--bank", "exported", "-o", str(lines)]) == 0
    assert lines.stat().st_mode & 0o777 == 0o600
    capsys.readouterr()
    assert run(["validate", bank, str(lines), "--format", "jsonl"]) == 1
    results = map(json.loads, capsys.readouterr().out.splitlines())
    assert {line["id"]: line["canGenerate"] for line in results} == {ready: True, early: False}
    assert run(["draft", bank, str(lines), "-o", f"{tmp_path}/out/"]) == 1
    assert [path.parent.name for path in tmp_path.glob("out/*/*.docx")] == [ready]


def test_every_route_is_described_and_its_reply_fits(on_sqlite):
    case, party = on_sqlite.start(READY), on_sqlite.start(sample("nda/full"), "nda")
    link = on_sqlite.link(case, "buyer").link
    draft = on_sqlite.call("POST", f"cases/{case}/draft", format="json")["id"]
    bodies = {
        "create": {"bank": "sale"},
        "rename": {"title": "x"},
        "draft": {"format": "json"},
        "party": {"section": "recipient", "from": {"case": party, "section": "discloser"}},
    }
    for (path, method), (name, result) in sorted(
        ROUTES.items(), key=lambda route: (route[0][1] == "delete", -len(route[0][0]))
    ):
        address = path.format(
            case=party if name == "party" else case, draft=draft, link=link["id"], token=link["token"]
        )
        if path.startswith("/v1"):
            assert refusal(on_sqlite.guest.request(method, address)) == (401, "serve.token")
        response = on_sqlite.firm.request(method, address, json=bodies.get(name))
        assert response.status_code == 200, (path, response.text)
        if result != "file":
            fits(on_sqlite.firm, path, response.json(), method)


def test_an_operation_on_a_case_takes_all_its_arguments_but_those_that_the_case_keeps():
    stateless, stored = (
        json.loads((ROOT / f"schemas/{name}.schema.json").read_bytes())["$defs"] for name in ("request", "cases")
    )
    for name in ("next", "view", "gate", "draft", "form", "preview", "why"):
        lacking = stateless[name]["properties"].keys() - stored[name]["properties"].keys()
        assert lacking <= {"bank", "documentType", "extra", "context", "session"}, name


def test_the_same_document_is_kept_once_under_its_cases_name(office):
    case = office.start(READY, title="Дача / 2")
    first, second = (office.call("POST", f"cases/{case}/draft", format="json") for _ in range(2))
    assert (first["id"], first["fileName"]) == (second["id"], "Договор - Дача _ 2.docx")
    office.edit(case, answer={"price": 900000})
    office.call("POST", f"cases/{case}/draft", format="json")
    assert len(office.case(case)["drafts"]) == 2


def test_a_legal_form_is_found_in_either_spelling(on_sqlite):
    names = ("Общество с ограниченной ответственностью «Ёлочка»", "ООО «Ёлочка»", "ООО «Дубок»")
    cases = [on_sqlite.start({"discloser_name": name}, "nda") for name in names]
    for search in ("ООО Ёлочка", names[0]):
        assert set(on_sqlite.found(search)) == set(cases[:2])
        assert len(on_sqlite.call("GET", "parties", q=search)["parties"]) == 2
    assert cases[0] not in on_sqlite.found("ООО")
