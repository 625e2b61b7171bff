"""Over HTTP, each operation gives what its command prints."""

import json
import random
import re
from decimal import Decimal

import jsonschema_rs
import pytest
from generators import random_bank, random_context
from serve.serving import DAY, DEAL, call, fits, listed, refusal, running, sample
from support import ROOT, asked, must, write

import validator
from validator.cli.main import run


@pytest.mark.parametrize(
    "name",
    ["services_contract/half", "services_contract/must_complete", "lease/full", "business_idea/return_contradiction"],
)
@pytest.mark.parametrize("operation", ["next", "gate", "why"])
def test_a_sample_gives_the_commands_json(built_in, command, operation, name):
    bank, file = name.partition("/")[0], ROOT / "question_banks/samples" / f"{name}.json"
    reply = call(built_in, operation, bank=bank, context=sample(name), today=DAY, locale="en")
    assert reply == command(operation, bank, file, "--today", DAY, "--locale", "en")
    fits(built_in, f"/v1/{operation}", reply)


def test_random_banks_give_the_commands_json(tmp_path, command):
    rng = random.Random(8)
    banks = {f"b{number}": random_bank(rng) | {"id": f"b{number}"} for number in range(15)}
    write(tmp_path, {f"question_banks/{name}.json": bank for name, bank in banks.items()})
    with running(tmp_path) as client:
        for name, bank in banks.items():
            write(tmp_path, {"context.txt": (context := random_context(rng, bank))})
            files = tmp_path / f"question_banks/{name}.json", tmp_path / "context.txt"
            assert call(client, "next", bank=name, context=context, today=DAY) == command(
                "next", *files, "--today", DAY
            )
            fits(client, "/v1/view", call(client, "view", bank=name, context=context))


def test_answers_skips_choices_and_extra_questions_are_the_commands_flags(client, folder, command):
    extra = [{"id": "more", "text": "?", "requiredLevel": "recommended"}]
    write(folder.parent, {"empty.json": {}, "extra.json": extra})
    edits = {"answer": {"price": "5 тыс.", "passport": "4500 1"}, "skip": ["fine"], "choice": "continue"}
    reply = call(client, "next", bank="deal", **edits, extra=extra, reveal=True, today=DAY)
    flags = ["--answer", "price=5 тыс.", "--answer", "passport=4500 1", "--skip", "fine", "--choice", "continue"]
    flags += ["--extra", folder.parent / "extra.json", "--reveal", "--today", DAY]
    assert reply == command("next", folder / "deal.yaml", folder.parent / "empty.json", *flags)
    assert reply["context"]["$round"] == ["court", "more"]
    assert "more" not in call(client, "next", bank="deal")["questions"]


def test_a_message_gives_the_commands_reply_and_pythons(client, folder, command):
    bank, context = validator.load_bank(folder / "deal.yaml"), {}
    for say, to in [("", None), ("около 5 тысяч", None), ("5к", None), ("шесть тысяч", "price"), ("не знаю", None)]:
        write(folder.parent, {"context.json": context})
        reply = call(client, "next", bank="deal", context=context, say=say, to=to, today=DAY)
        flags = ["--say", say, *["--to", to] * bool(to), "--today", DAY]
        assert reply == command("next", folder / "deal.yaml", folder.parent / "context.json", *flags)
        assert reply == bank.hear(context, say, to, DAY).to_dict()
        context = reply["context"]
    fits(client, "/v1/next", reply)
    assert (reply["values"], reply["heard"]["kind"]) == ({"price": 6000}, "later")


def test_a_form_tells_how_each_text_is_read(client, shelf):
    rows = {"id": "s", "forEach": "parts", "rows": "n", "questions": [must("share", valueType="percent")]}
    name = shelf.add({"questions": [must("n", valueType="integer"), must("note")], "sections": [rows]})
    typed = {"share[0]": "сорок", "share[1]": "40-60", "n": "два", "share[2]": "5", "note": "я" * 20_000}
    reply = call(
        client, "form", bank=name, answer={"n": 3, "share[1]": 10, "share[2]": 1}, context={"n": 3}, typed=typed
    )
    fits(client, "/v1/form", reply)
    assert {key: each["kind"] for key, each in reply["fields"].items()} == {
        "share[0]": "answer",
        "share[1]": "unread",
        "n": "answer",
    }
    assert reply["totals"] == [{"list": "parts", "name": "share", "shown": "50 %"}]
    later = call(client, "next", bank=name, context=reply["context"], addRow="parts")
    assert later["values"] == {"n": 3, "note": typed["note"], "parts[0].share": 40, "parts[1].share": 10}
    assert (
        call(client, "next", bank=name, context=later["context"], dropRow="parts[0]")["values"]["parts[0].share"] == 10
    )


def test_a_row_that_a_chat_on_the_page_removes_is_asked_again(client, shelf):
    rows = {"id": "s", "forEach": "parts", "rows": "n", "questions": [must("share")]}
    name = shelf.add({"questions": [must("n", valueType="integer")], "sections": [rows]})
    report = {"context": {"n": 2, "parts": [{"share": 1}, {"share": 2}]}}
    for say in ("один", "два"):
        report = call(client, "view", bank=name, context=report["context"], say=say, to="n")["report"]
    assert asked(report) == ["share[1]"]


def test_a_null_is_the_same_as_no_argument(client):
    nulls = dict.fromkeys(["context", "answer", "skip", "choice", "today", "locale", "extra", "documentType", "reveal"])
    assert call(client, "next", bank="deal", **nulls) == call(client, "next", bank="deal")


def test_numbers_keep_every_digit(client):
    body = '{"bank": "deal", "answer": {"price": 12345678901234567890.01, "passport": "1"}, "choice": "generate"}'
    assert '"values":{"price":12345678901234567890.01}' in client.post("/v1/next", content=body).text
    assert '"price": 12345678901234567890.01' in client.post("/v1/view", content=body).json()["download"]


def test_a_forms_context_outlasts_a_client_that_has_only_doubles(client):
    rng = random.Random(3)
    for _ in range(30):
        number = f"{rng.randrange(10 ** rng.randrange(1, 30))}.{rng.randrange(100):02}"
        for route in ("form", "view"):
            text = client.post(f"/v1/{route}", content=f'{{"bank": "deal", "answer": {{"price": {number}}}}}').text
            reply = json.loads(text, parse_int=float)
            again = client.post("/v1/next", json={"bank": "deal", "context": reply.get("report", reply)["context"]})
            assert again.json(parse_float=Decimal)["values"]["price"] == Decimal(number)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_body_is_read_as_windows_sends_it(client, encoding):
    body = '{"bank": "deal", "context": {"price": "1,5 тыс. руб."}}'.encode(encoding)
    assert client.post("/v1/next", content=body).json()["values"] == {"price": 1500}


def test_the_caller_keeps_the_gates_session(client):
    first = call(client, "gate", bank="deal", context={"price": "много"})
    again = call(client, "gate", bank="deal", context={"price": "много"}, session=first["session"])
    assert (len(first["clarification"]["requests"]), again["clarification"]["requests"]) == (1, [])
    last = call(client, "gate", bank="deal", context={"price": "очень много"}, session=again["session"])
    assert (last["decision"], last["reasonCodes"]) == ("HARD_FAIL", ["REPEATED_INVALID"])
    assert call(client, "gate", bank="deal", context={"price": "много"}) == first


def test_a_message_to_the_gate_gives_the_commands_verdict(client, folder, command):
    write(folder.parent, {"empty.json": {}})
    reply = call(client, "gate", bank="deal", say="пятьсот рублей", to="price", today=DAY)
    flags = "--say", "пятьсот рублей", "--to", "price", "--today", DAY
    assert reply == command("gate", folder / "deal.yaml", folder.parent / "empty.json", *flags)
    assert (reply["decision"], reply["heard"]["answered"]) == ("ADMITTED", ["price"])
    fits(client, "/v1/gate", reply)


def test_a_session_of_another_key_is_refused(client, folder):
    session = call(client, "gate", bank="deal")["session"]
    with running(folder, ASKRULES_SESSION_KEY="secret") as keyed:
        assert refusal(keyed.post("/v1/gate", json={"bank": "deal", "session": session})) == (422, "gate.other-key")


@pytest.mark.parametrize("full", [False, True])
def test_validate_gives_the_commands_lines(client, folder, capsys, monkeypatch, full):
    contexts = [{"price": 5, "$id": "a"}, "not a context", {"price": "?!"}]
    monkeypatch.chdir(folder.parent)
    write(".", {"contexts.json": contexts})
    run(
        [
            "validate",
            "question_banks/deal.yaml",
            "contexts.json",
            "--format",
            "jsonl",
            "--today",
            DAY,
            *["--full"] * full,
        ]
    )
    lines = [json.loads(line) | {"source": "contexts"} for line in capsys.readouterr().out.splitlines()]
    reply = call(client, "validate", bank="deal", contexts=contexts, today=DAY, full=full)
    assert reply["results"] == lines
    assert [line.get("canGenerate") for line in lines] == [True, None, False]
    fits(client, "/v1/validate", reply)


def test_lint_gives_the_commands_diagnostics(client, shelf, command):
    name = shelf.add(DEAL | {"constants": {"unused": 1}})
    reply = call(client, "lint", bank=name)
    fits(client, "/v1/lint", reply)
    assert reply["diagnostics"] == command("lint", shelf.folder / f"{name}.json")["diagnostics"] != []


def test_an_example_passes_where_the_page_says_to_put_it(own, folder):
    made = call(
        own, "example", bank="deal", context={"price": 5000, "passport": "4500 123456"}, name="../Большая сделка"
    )
    fits(own, "/v1/example", made)
    assert re.fullmatch(r"deal-большая-сделка[\w-]*\.yaml", made["file"])
    assert "4500" not in made["text"]
    assert [path.name for path in folder.parent.rglob("*") if path.is_file()] == ["deal.yaml"]
    write(folder, {f"examples/{made['file']}": made["text"]})
    assert run(["test", str(folder)]) == 0
    write(folder, {"deal.yaml": DEAL | {"questions": [*DEAL["questions"], must("new")]}})
    assert run(["test", str(folder)]) == 1


def test_a_sensitive_answer_comes_back_only_in_the_context(client):
    given = {"bank": "deal", "context": {"price": 5000, "passport": "4500 123456"}, "choice": "generate"}
    view = call(client, "view", **given)
    assert view["report"].pop("context") == given["context"]
    assert "123456" not in json.dumps([view, call(client, "why", **given, id="passport")])
    answers = json.loads(call(client, "view", **given, reveal=True)["download"])
    assert answers["values"] == given["context"]
    jsonschema_rs.validate({"$ref": f"{(ROOT / 'schemas').as_uri()}/response.schema.json#/$defs/answers"}, answers)


def test_nothing_is_offered_for_download_before_the_rules_allow_it(client):
    assert call(client, "view", bank="deal", context={"price": 5000}, choice="generate")["download"] is None


def test_a_bank_that_mixes_documents_needs_one_picked(client, shelf):
    name = shelf.add([must("a", documentType="nda"), must("b", documentType="lease")])
    assert listed(client)[name]["documentTypes"] == ["nda", "lease"]
    assert refusal(client.post("/v1/next", json={"bank": name})) == (422, "serve.document-type")
    assert asked(call(client, "next", bank=name, documentType="lease")) == ["b"]
    assert refusal(client.post("/v1/next", json={"bank": name, "documentType": "x"})) == (422, "bank.document-type")


def test_the_list_and_the_health_route(built_in):
    listing, health = built_in.get("/v1/banks?locale=en").json(), built_in.get("/v1/health").json()
    assert {bank["id"]: bank["title"] for bank in listing["banks"]}["services_contract"] == "Services contract"
    assert "party" not in [bank["id"] for bank in listing["banks"]]
    assert "requirements" in [workflow["id"] for workflow in listing["workflows"]]
    assert health["status"] == "ok"
    fits(built_in, "/v1/banks", listing, "get")
    fits(built_in, "/v1/health", health, "get")
