"""Bad input gets a 4xx with its cause, and only those who may call are answered."""

import json
import random
import socket

import pytest
from serve.serving import DAY, TOKEN, call, refusal, running
from support import must, write

from validator.cli.main import run

MAX_BODY = 5 * 2**20


@pytest.mark.parametrize(
    ("body", "status", "code", "said"),
    [
        ("", 400, "file.empty", "request"),
        ('{"bank": "nda",}', 400, "json.syntax", "request:1:16"),
        ('{"bank": "nda"', 400, "json.cut", "request"),
        ('{"bank": "nda", "context": {"a": NaN}}', 400, "json.syntax", "request:1"),
        ('{"bank": "nda", "context": {"a": 1, "a": 2}}', 400, "file.duplicate-key", "`a`"),
        ("[]", 400, "serve.not-object", "JSON"),
        ("{}", 422, "shape.required", "`bank`"),
        ('{"bank": "leese"}', 404, "serve.unknown-bank", "`lease`"),
        ('{"bank": "nda", "answers": {}}', 422, "shape.unknown-key", "`answer`"),
        ('{"bank": "nda", "context": "answers.json"}', 422, "shape.type.object", "`context`"),
        ('{"bank": "nda", "choice": "yes"}', 422, "shape.value", "generate"),
        ('{"bank": "lease", "answer": {"rennt": 1}}', 422, "context.unknown-name", "`rent`"),
        (json.dumps({"bank": "nda", "skip": ["a"] * 1001}), 422, "serve.too-many", "`skip`"),
        (json.dumps(dict.fromkeys(range(1001), 1)), 422, "serve.too-many", "1000"),
        (json.dumps({"bank": "nda", "say": "a" * 2**20}), 422, "reply.too-long", "10000"),
        ('{"bank": "nda", "to": "term"}', 422, "call.needs", "say"),
        ('{"bank": "nda", "say": "a", "choice": "generate"}', 422, "call.clash", "choice"),
        ('{"bank": "nda", "addRow": "rows"}', 422, "context.unknown-name", "rows"),
        ('{"bank": "nda", "dropRow": "rows"}', 422, "serve.row-path", "rows[0]"),
        ('{"bank": "nda", "today": "soon"}', 422, "context.today", "soon"),
        ('{"bank": "nda", "context": {"a": 1e3000000}}', 422, "limit.digits", "100"),
        ('{"bank": "nda", "context": {"a": ' + "[" * 5000 + "]" * 5000 + "}}", 422, "limit.depth", "64"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_is_refused_with_its_cause(built_in, body, status, code, said):
    response = built_in.post("/v1/next", content=body)
    assert refusal(response) == (status, code)
    assert said in response.json()["error"]["message"]


def test_a_refusal_is_in_the_language_asked_for(built_in):
    messages = [built_in.post("/v1/next", json={"bank": "x", "locale": each}).text for each in ("en", None)]
    assert "no bank has the id" in messages[0]
    assert "нет банка" in messages[1]


def test_an_unknown_route_or_method_is_an_error_like_any_other(built_in):
    assert refusal(built_in.get("/v1/nope")) == (404, "serve.no-route")
    assert refusal(built_in.get("/page/nope.js")) == (404, "serve.no-route")
    assert refusal(response := built_in.get("/v1/next")) == (405, "serve.method")
    assert response.headers["allow"] == "POST"


def test_a_body_past_the_limit_gets_413_whether_or_not_it_states_its_length(built_in):
    body = b'{"bank": "nda"}'.ljust(MAX_BODY)
    assert built_in.post("/v1/next", content=body).status_code == 200
    assert refusal(built_in.post("/v1/next", content=body + b" ")) == (413, "serve.too-large")
    assert refusal(built_in.post("/v1/next", content=iter([body, b" "]))) == (413, "serve.too-large")


def test_a_state_of_very_many_unknown_keys_is_refused_without_a_hang(built_in):
    given = {"workflow": "requirements", "event": "resume", "state": dict.fromkeys(range(40_000), 1)}
    assert refusal(built_in.post("/v1/flow", json=given)) == (422, "flow.damaged")


def test_a_small_batch_cannot_ask_for_an_endless_reply(client, monkeypatch):
    monkeypatch.setattr("validator.api.operations.MAX_INSTANCES", 5)
    assert len(call(client, "validate", bank="deal", contexts=[{}] * 5)["results"]) == 5
    assert refusal(client.post("/v1/validate", json={"bank": "deal", "contexts": [{}] * 6})) == (422, "serve.too-much")


def test_a_request_cannot_name_a_file(own, folder):
    client = own
    write(folder.parent, {"other.json": [must("a")], "question_banks/type.schema.json": {"type": "string"}})
    other = str(folder.parent / "other.json")
    for name in (other, "../other.json", str(folder / "deal.yaml"), "lease"):
        assert refusal(client.post("/v1/next", json={"bank": name})) == (404, "serve.unknown-bank")
    assert refusal(client.post("/v1/flow", json={"workflow": other, "event": "resume"})) == (
        404,
        "serve.unknown-workflow",
    )
    for arguments, code in [
        ({"extra": other}, "shape.type.array"),
        ({"extra": [must("a", schema={"$ref": "type.schema.json"})]}, "schema.ref"),
        ({"extra": [must("a", schema={"$ref": (folder / "type.schema.json").as_uri()})]}, "schema.ref"),
        ({"extra": [must("a", include=other)]}, "shape.unknown-key"),
        ({"rules": str(folder)}, "shape.unknown-key"),
    ]:
        assert refusal(client.post("/v1/next", json={"bank": "deal", **arguments})) == (422, code)


def test_no_json_in_any_argument_gives_a_500(client):
    rng = random.Random(8)
    words = [
        "price",
        "fine",
        "id",
        "text",
        "when",
        "flags",
        "format",
        "$skipped",
        "$round",
        "$today",
        "var",
        "",
        "\0",
        "a[0]",
    ]

    def junk(depth=3):
        makers = [lambda: rng.choice([*words, None, True, 0, -1, 2, 1.5, 10**30])]
        makers += [lambda: [junk(depth - 1) for _ in range(rng.randrange(3))]] * bool(depth)
        makers += [lambda: {rng.choice(words): junk(depth - 1) for _ in range(rng.randrange(4))}] * 2 * bool(depth)
        return rng.choice(makers)()

    bank = {"bank": "deal", "context": {}, "today": DAY, "extra": [], "locale": "en"}
    sound = {
        "view": bank | {"answer": {}, "skip": [], "choice": "continue"},
        "next": bank | {"say": "1", "to": "price", "addRow": None, "dropRow": None},
        "form": bank | {"answer": {}, "typed": {"price": "1"}},
        "skill": {"workflow": "requirements", "skill": "questions-for-client", "data": {"task": "a"}},
        "read-flags": {"workflow": "requirements", "text": "", "state": {}},
        "gate": bank | {"session": {}, "signal": "evasion"},
        "why": bank | {"id": "price"},
        "example": {"bank": "deal", "context": {}, "name": "a"},
        "validate": {"bank": "deal", "contexts": [{}]},
        "flow": {"workflow": "requirements", "event": "start", "data": {"task": "a"}, "state": {}},
    }
    statuses = set()
    for operation, given in list(sound.items()) * 50:
        body = given | {rng.choice(list(given)): junk()}
        statuses.add(status := client.post(f"/v1/{operation}", json=body).status_code)
        assert status < 500, (operation, body)
    assert statuses == {200, 404, 422}


def test_answers_stay_out_of_logs_even_when_we_have_a_bug(client, monkeypatch, caplog, capfd):
    secret = "4500 123456"
    call(client, "next", bank="deal", answer={"price": secret})
    client.post("/v1/next", params={"passport": secret}, content=f'{{"passport": "{secret}"')

    def broken(*given):
        raise ValueError(given)

    monkeypatch.setattr("validator.Bank.evaluate", broken)
    response = client.post("/v1/next", json={"bank": "deal", "context": {"passport": secret}})
    assert refusal(response) == (500, "internal.error")
    logged = caplog.text + "".join(capfd.readouterr())
    assert "ValueError" in logged
    assert "123456" not in logged + response.text


@pytest.mark.parametrize("route", ["/", "/v1/banks", "/v1/health"])
def test_host_and_origin_are_checked(built_in, route):
    own = str(built_in.base_url).rstrip("/")
    assert built_in.get(route, headers={"host": "LOCALHOST:1"}).status_code == 200
    assert built_in.get(route, headers={"origin": own}).status_code == 200
    for host in ("other.example", "localhost.other.example", "127.0.0.1@other.example", ""):
        assert refusal(built_in.get(route, headers={"host": host})) == (403, "serve.host")
    for origin in ("https://other.example", "null", "http://127.0.0.1:1"):
        assert refusal(built_in.get(route, headers={"origin": origin})) == (403, "serve.origin")


def test_a_token_and_the_names_that_are_allowed(folder):
    site = "https://chat.example"
    with running(
        folder, "--allow-host", "Rules.example:443", "--allow-origin", f"{site}/", ASKRULES_TOKEN=TOKEN
    ) as client:
        for wrong in ({}, {"authorization": "Bearer no"}, {"authorization": TOKEN}, {"authorization": b"Bearer \xff"}):
            assert refusal(client.get("/v1/banks", headers=wrong)) == (401, "serve.token")
            assert refusal(client.post("/v1/next", json={"bank": "deal"}, headers=wrong)) == (401, "serve.token")
        assert client.get("/v1/health").status_code == 200
        headers = {"authorization": f"Bearer {TOKEN}", "host": "rules.example", "origin": site}
        assert (
            client.post("/v1/next", json={"bank": "deal"}, headers=headers).headers["access-control-allow-origin"]
            == site
        )
        asking = {
            "access-control-request-method": "POST",
            "access-control-request-headers": "authorization,content-type",
        }
        assert client.options("/v1/next", headers={"origin": site, **asking}).status_code == 200


def test_past_loopback_an_address_is_a_good_host_but_a_name_must_be_allowed(folder, monkeypatch):
    resolve = socket.getaddrinfo  # the socket itself stays on loopback
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *rest, **more: resolve("127.0.0.1", *rest, **more))
    with running(folder, "--host", "0.0.0.0", ASKRULES_TOKEN=TOKEN) as client:
        hosts = ("192.0.2.1:8000", "[2001:db8::1]", "other.example")
        assert [client.get("/v1/health", headers={"host": host}).status_code for host in hosts] == [200, 200, 403]


@pytest.mark.parametrize(
    ("args", "token", "said"),
    [
        (["--host", "0.0.0.0"], "", "needs a token"),
        (["--host", "::"], "", "needs a token"),
        (["--host", ""], "", "needs a token"),
        (["--host", "rules.example"], "", "needs a token"),
        (["--host", "0.0.0.0"], "short", "at least 16"),
        (["--allow-origin", "*"], "", "not an origin"),
        (["--allow-host", "*"], "", "not a host"),
        (["--word-with-model"], "", "no model is set"),
        (["--rules", "no-such-folder"], "", "no-such-folder"),
        (["no-such-folder/"], "", "no-such-folder"),
    ],
)
def test_an_unsafe_or_wrong_start_is_refused_before_anything_listens(monkeypatch, capsys, args, token, said):
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it would have listened"))
    monkeypatch.setenv("ASKRULES_TOKEN", token)
    assert run(["serve", *args, "--locale", "en"]) == 2
    assert said in capsys.readouterr().err


def test_a_port_that_is_taken_is_refused(client, folder, capsys):
    assert run(["serve", str(folder), "--port", str(client.base_url.port), "--locale", "en"]) == 2
    assert f"cannot listen on port {client.base_url.port}" in capsys.readouterr().err


def test_a_request_gets_a_suggestion_but_no_advice_about_yaml(client):
    given = {"bank": "deal", "answers": {}, "context": "{}", "locale": "en"}
    said = client.post("/v1/next", json=given).json()["error"]["message"]
    assert "Did you mean `answer`?" in said and "`context` must hold" in said
    assert "indentation" not in said and "x-" not in said
