"""The fast path has no meaning of its own: whatever it judges, it judges as the evaluator does."""

import json
import random
from datetime import date
from pathlib import Path

import pytest
from generators import random_bank, random_context
from support import load

import validator
from validator.load.json_text import encode
from validator.tools.batch.judge import Judges, plain_judge
from validator.tools.fast.lines import FastJudge
from validator.tools.fast.reports import FastReport, Reporter
from validator.tools.fast.source import Source, Unusual

TODAY = date(2026, 3, 1)
SAMPLES = Path(__file__).parents[2] / "question_banks" / "samples"
OVERRIDES = [
    {},
    {},
    {"levels": {"recommended": {"blocks": []}, "optional": {"blocks": []}}},
    {"levels": {"recommended": {"blocks": ["missing", "invalid"], "weight": 0.25}}},
    {"stop": {"must-first": {"then": {"kind": "askMore", "mode": "hard", "level": "must", "count": 3}}}},
    {"stop": {"must-first": None, "mend": {"then": {"kind": "askMore", "mode": "hard", "level": "findings"}}}},
    {"stop": {"enough": {"before": "mend", "when": "readiness.percent >= 200 / 3", "then": {"kind": "stop"}}}},
    {"stop": {"x": {"before": "offer", "when": "not answered(answers.q0)", "then": {"kind": "generateContract"}}}},
    {"stop": {"offer": {"when": 'completion.recommendedCoverage < 0.5 or readiness.band == "red"'}}},
    {
        "stop": {
            "noisy": {"before": "broken", "when": "findings.warning + findings.missing == 2", "then": {"kind": "stop"}}
        }
    },
]


def compare(bank, contexts):
    """How many contexts the fast path took. Each must come out as from the evaluator, as a line and as a dict."""
    fast, plain, taken = FastJudge(bank, TODAY).judge, plain_judge(bank, TODAY), 0
    reporter = Reporter(bank)
    for at, context in enumerate(contexts):
        choice, locale, reveal = [None, None, "generate"][at % 3], [None, "en"][at % 2], at % 5 == 0
        whole = bank.evaluate(context, choice, TODAY, locale=locale).to_dict(reveal)
        assert encode(reporter.to_dict(context, choice, TODAY, locale, reveal)) == encode(whole), context
        try:
            judged = fast(encode(context))
        except Unusual:
            continue
        assert judged == fast(context) == plain(encode(context)), context
        taken += 1
    return taken


@pytest.mark.parametrize("seed", range(10))
def test_random_banks_come_out_byte_for_byte_the_same(seed):
    rng, taken = random.Random(seed), 0
    for _ in range(20):
        data = random_bank(rng, probes=True, fatal=True) | {"override": OVERRIDES[seed]}
        ids = [question["id"] for question in data["questions"]]
        contexts = [random_context(rng, data) | {"$round": rng.sample(ids, 1), "$id": n} for n in range(25)]
        taken += compare(load(data), contexts)
    assert taken > 200


def leaves(value, path=""):
    if isinstance(value, dict) and value:
        return [pair for key, item in value.items() for pair in leaves(item, f"{path}.{key}".lstrip("."))]
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [pair for row, item in enumerate(value) for pair in leaves(item, f"{path}[{row}]")]
    return [(path, value)]


@pytest.mark.parametrize("name", ["services_contract", "lease", "nda"])
def test_built_in_banks_with_answers_dropped_and_spoilt(name):
    rng, full = random.Random(name), leaves(json.loads((SAMPLES / name / "full.json").read_text("utf-8")))
    contexts = []
    for _ in range(100):
        kept = rng.choice([1, 0.95, 0.7, 0.3])
        spoilt = {path: rng.choice(["не знаю", "нет", 2, " "]) for path, _ in rng.sample(full, rng.randrange(3))}
        contexts.append(
            {path: spoilt.get(path, value) for path, value in full if rng.random() < kept and path != "$today"}
        )
    assert compare(validator.load_bank(name), contexts) > 60


@pytest.mark.parametrize("sample", ["empty", "half", "must_complete", "full"])
def test_the_samples_get_their_whole_report_on_the_fast_path(sample):
    reporter = Reporter(validator.load_bank("services_contract"))
    context = json.loads((SAMPLES / "services_contract" / f"{sample}.json").read_text("utf-8"))
    fast = FastReport(reporter, reporter.engine, context, None, TODAY, None)
    assert fast.to_dict() == reporter.bank.evaluate(context, today=TODAY).to_dict()


def test_several_paths_ids_and_aliases():
    bank = load([
        {"id": "term", "text": "t", "requiredLevel": "must", "affects": ["term.start", "term.end"]},
        {"id": "price", "text": "p", "requiredLevel": "must", "affects": ["deal.price"], "aliases": ["cost"]},
    ])  # fmt: skip
    contexts = [
        {},
        {"term": {"start": 1, "end": 2}, "price": 1},
        {"cost": 5},
        {"term.start": 1},
        {"cost": 5, "price": 6},
    ]
    assert compare(bank, contexts) == 3
    assert [Judges(bank, TODAY, patience=0).one(each) for each in contexts] == [
        plain_judge(bank, TODAY)(each) for each in contexts
    ]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (b'{"a": 1, "a": 2}', "file.duplicate-key"),
        (b'{"a": null, "a": 2}', "file.duplicate-key"),
        (b'{"a": ' + b"[" * 70 + b"]" * 70 + b"}", "limit.depth"),
        (b'{"a": ' + b"9" * 101 + b"}", "limit.digits"),
        (b'{"$round": ' + b"9" * 101 + b"}", "limit.digits"),
        (b'{"a": 1e999}', "limit.digits"),
        (b'{"a": "\xff"}', "file.encoding"),
        (b'{"$today": "soon"}', "context.today"),
        (b"[1]", "context.not-object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_the_evaluator_refuses_is_refused(line, code):
    bank = load([{"id": "a", "text": "a"}])
    for judge in (plain_judge(bank), Judges(bank, patience=0).one):
        with pytest.raises(validator.Refused) as refused:
            judge(line)
        assert refused.value.code == code
    assert Judges(bank, patience=0).ordinary([line, b"{}", b"\n"]) == [None, plain_judge(bank)(b"{}"), None]


def test_no_text_of_a_bank_reaches_the_source(monkeypatch):
    written, function = [], Source.function
    monkeypatch.setattr(Source, "function", lambda self: written.extend(self.lines) or function(self))
    bank = load([
        {"id": 'zz"\n%s', "text": "zz", "requiredLevel": "must", "options": ["zz'", 'zz"%d']},
        {"id": "zz2", "text": "zz", "requiredLevel": "must", "when": {"==": [{"var": 'zz"\n%s'}, "zz'"]}},
    ])  # fmt: skip
    assert compare(bank, [{}, {'zz"\n%s': "zz'"}]) == 2
    assert written and not any("zz" in line for line in written)


def test_a_long_batch_turns_fast_without_a_seam():
    bank = load([{"id": "a", "text": "a", "requiredLevel": "must"}])
    judge = Judges(bank, TODAY).one
    assert {judge(b"{}") for _ in range(200)} == {plain_judge(bank, TODAY)(b"{}")}
