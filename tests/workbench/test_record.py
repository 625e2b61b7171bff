"""Recording a context as an example, and appending it to a file."""

import json
import random
from decimal import Decimal

import pytest
from generators import random_bank, random_context
from support import TODAY, check, must, recommended, write

import validator
from validator.workbench.examples.file import load_examples
from validator.workbench.examples.record import append_example, example_of
from validator.workbench.examples.run import run_examples

HEAD = "kind: examples\nbank: bank.yaml\n"
FIRST = "{name: first, expect: {ask: price}}"


def bank_in(folder, *questions, **keys):
    write(folder, {"bank.yaml": {"kind": "bank", "questions": list(questions), **keys}})
    return validator.load_bank(folder / "bank.yaml")


@pytest.fixture
def bank(tmp_path):
    return bank_in(tmp_path, must("price", valueType="money", affects=["deal.price"]), recommended("note"))


def record(path, bank, context, name="новый", choice=None, **options):
    example = example_of(bank, context, bank.evaluate(context, choice, TODAY), name, **options)
    return append_example(path, bank, example)


def passes(path):
    run = run_examples([str(path)])
    assert (run.failed, run.broken) == (0, 0), run.files
    return [outcome.name for outcome in run.outcomes]


def test_a_new_file_reads_as_a_person_would_write_it(tmp_path, bank):
    record(tmp_path / "e.yaml", bank, {"deal": {"price": "150 тыс."}, "$skipped": ["note"]})
    assert (tmp_path / "e.yaml").read_text() == (
        f"{HEAD}today: 2026-06-15\nexamples:\n  - name: новый\n    given: {{price: 150 тыс.}}\n    skip: [note]\n"
        "    expect: {canGenerate: true, step: generateContract, broken: []}\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        "# only a comment",
        f"{HEAD}# at the end",
        f"{HEAD}examples:  # none yet\n",
        f"{HEAD}examples: []  # none yet\nalways: []\n",
        f"{HEAD}examples: null\n",
        f"{HEAD}examples: [{FIRST}]  # flow\n",
        f"{HEAD}examples:\n- {FIRST}  # flush\n",
        f"# t\n{HEAD}examples:\n    - name: first #a\n      expect:\n        ask: price\n      # b\n\n# c\nalways: []",
        f"---\n{HEAD}examples:\n  - name: first\n    expect: {{ask: price}}\n    description: |\n      text\n...\n",
        f"{HEAD}always:\n  - {{name: claim, then: canGenerate}}  # 😀\n",
        f"\ufeff{HEAD}examples:\n  - {FIRST}  # windows\n".replace("\n", "\r\n"),
    ],
)
def test_appending_keeps_every_comment_and_example(tmp_path, bank, text):
    path = tmp_path / "e.yaml"
    path.write_bytes(text.encode())
    assert [record(path, bank, {"price": 5}), record(path, bank, {})] == ["новый", "новый 2"]
    assert passes(path) == ["first"] * ("first" in text) + ["новый", "новый 2"]
    after = path.read_bytes().decode()
    assert all(line[line.index("#") :] in after for line in text.splitlines() if "#" in line)
    assert ("\r\n" in text) == ("\n" not in after.replace("\r\n", ""))


@pytest.mark.parametrize(
    "start", [None, {}, {"examples": []}, {"examples": [{"name": "a", "expect": {"ask": "price"}}]}]
)
def test_json_stays_json(tmp_path, bank, start):
    path = tmp_path / "e.json"
    if start is not None:
        path.write_text(json.dumps({"kind": "examples", "bank": "bank.yaml", **start}, indent="\t"))
    record(path, bank, {"price": 5})
    assert json.loads(path.read_text())["examples"][-1]["given"] == {"price": 5}


@pytest.mark.parametrize(
    "answer",
    ["007", "1e3", "true", "null", "a: b", "x # y", "a, b", " x ", "a\nb", "\x85\u2028", "е\u0308", Decimal("0.10")],
)
def test_an_answer_is_written_so_that_it_reads_back(tmp_path, bank, answer):
    record(tmp_path / "e.yaml", bank, {"note": answer})
    assert load_examples(tmp_path / "e.yaml").examples[0].get("given") == {"note": answer}


@pytest.mark.parametrize("text", ["kind: examples\nbank: lease\n", "kind: bank\n", f"{HEAD}examples: [\n"])
def test_a_broken_or_foreign_file_is_left_alone(tmp_path, bank, text):
    (tmp_path / "e.yaml").write_text(text)
    with pytest.raises(validator.Refused):
        record(tmp_path / "e.yaml", bank, {})
    assert (tmp_path / "e.yaml").read_text() == text


def test_clashing_spellings_are_kept_as_a_whole_context(tmp_path, bank):
    context = {"deal": {"price": 1}, "deal.price": 2}
    record(tmp_path / "e.yaml", bank, context)
    assert load_examples(tmp_path / "e.yaml").examples[0].get("context") == context


def test_sensitive_answers_are_replaced_by_ones_that_give_the_same_result(tmp_path):
    questions = must("passport", sensitive=True), must("inn", valueType="inn", sensitive=True)
    bank = bank_in(tmp_path, *questions, constraints=[check("length(inn) == 12")])
    context, path = {"passport": "4510 123456", "inn": "500100732259"}, tmp_path / "e.yaml"
    record(path, bank, context)
    record(path, bank, context | {"inn": "500100732250"})
    assert "4510" not in path.read_text() and "50010073225" not in path.read_text()
    assert [each["expect"].get("canGenerate") for each in load_examples(path).examples] == [True, False]
    assert len(passes(path)) == 2
    record(path, bank, context, reveal=True)
    assert "4510 123456" in path.read_text()


def test_sensitive_answers_in_rows_that_are_not_read_yet_are_left_out(tmp_path):
    section = {"id": "s", "forEach": "people", "rows": "count", "questions": [must("passport", sensitive=True)]}
    bank = bank_in(tmp_path, must("count", valueType="integer"), must("a", affects=["x.a"]), sections=[section])
    context = {"x": {"a": 1}, "x.a": 2, "people": [{"passport": "4510 1"}, {"passport": "4510 2"}]}
    record(tmp_path / "e.yaml", bank, context)
    assert "4510" not in (tmp_path / "e.yaml").read_text() and passes(tmp_path / "e.yaml")


@pytest.mark.parametrize("seed", range(15))
def test_whatever_is_recorded_passes(tmp_path, seed):
    rng = random.Random(seed)
    data = random_bank(rng, probes=True)
    write(tmp_path, {"bank.yaml": data})
    bank = validator.load_bank(tmp_path / "bank.yaml")
    for choice in (None, "generate", "continue"):
        context = bank.apply(random_context(rng, data), choice=choice, today=TODAY)
        record(tmp_path / "e.yaml", bank, context, choice=choice)
    assert len(passes(tmp_path / "e.yaml")) == 3
