"""Files as people save them, and the limits on what is read."""

import gzip
import json
import unicodedata
from decimal import Decimal

import pytest
from support import bank_of, load, must, report_of

import validator
from validator import Refused
from validator.load.contexts import read_context

MEGABYTE = 1 << 20
BANK = "kind: bank\nquestions:\n  - id: район\n    text: Ёж и йод\n    isRequired: true\n    options: [Ёлка, no]\n"
SAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-le"),
    "windows-1251": lambda text: text.encode("cp1251"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.fixture
def context(tmp_path):
    def read(content, name="context.json"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_context(tmp_path / name)

    return read


def code_of(function, *args, **options):
    with pytest.raises(Refused) as caught:
        function(*args, **options)
    assert str(caught.value)
    return caught.value.code


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_a_saved_file_reads_like_a_clean_one(save, context):
    assert report_of(load(save(BANK)), {}) == report_of(load(BANK), {})
    for text, name in (('{\n"район": "Ёлка"\n}\n', "a.json"), ("# ответы\nрайон: Ёлка\n", "a.yaml")):
        assert report_of(load(BANK), context(save(text), name))["values"] == {"район": "Ёлка"}


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *((text, text) for text in ("no", "on", "1:30", "2026-01-31", "007", "0274062111", "0x10", "1_000", "1,5")),
        *(("true", True), ("~", None), ("12", 12), ("0.1", Decimal("0.1")), ("'12'", "12")),
    ],
)
def test_yaml_is_read_as_version_1_2(written, value, context):
    assert context(f"a: {written}", "a.yaml") == {"a": value}


def test_a_number_keeps_every_digit(context):
    given = context('{"a": 12345678901234567890.12}')
    assert report_of(bank_of(must("a", valueType="money")), given)["values"] == {
        "a": Decimal("12345678901234567890.12")
    }


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "file.empty"),
        ("[1]", "context.not-object"),
        ('{"a": 1', "json.cut"),
        ('{"a": NaN}', "json.syntax"),
        ('{"a": 1} {"a": 2}', "json.syntax"),
        ('{"a": 1, "a": 2}', "file.duplicate-key"),
        ('{"b": {"a": ":", "\\u0061": 2}}', "file.duplicate-key"),
        ('{"a": "Тверь'.encode()[:-1] + b'"}', "file.encoding"),
        (gzip.compress(b'{"a": 1}', mtime=0)[:-5], "file.gzip"),
    ],
)
def test_an_unreadable_context_is_refused_with_the_cause(content, code, context):
    assert code_of(context, content) == code


@pytest.mark.parametrize("name", ["a.json", "a.yaml"])
def test_an_error_never_quotes_a_context(name, context):
    with pytest.raises(Refused) as caught:
        context('{"passport": "4510 123456" "b": [}', name)
    assert "123456" not in str(caught.value)


def nested(depth):
    return '{"a": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


class TestLimits:
    def test_the_size_of_a_context(self, context):
        largest = '{"a": 1}'.ljust(5 * MEGABYTE)
        assert context(largest) == {"a": 1}
        assert (
            code_of(context, largest + " ") == code_of(context, gzip.compress(largest.encode() + b" ")) == "limit.size"
        )

    def test_the_size_of_a_bank_and_of_a_rule_file(self):
        large = b" " * (20 * MEGABYTE + 1)
        assert code_of(load, large) == code_of(load, BANK, {"rules/large.yaml": large}) == "limit.size"

    @pytest.mark.parametrize("name", ["a.json", "a.yaml"])
    def test_nesting(self, name, context):
        assert context(nested(64), name) == json.loads(nested(64))
        assert code_of(context, nested(65), name) == code_of(context, nested(100_000), name) == "limit.depth"

    def test_brackets_and_digits_inside_text_do_not_count(self, context):
        given = {"a": '\\"' + "[" * 99 + "\\", "b": "9" * 200, "c": "1e999"}
        assert context(json.dumps(given)) == given
        with pytest.raises(Refused, match=":2:1: "):
            context(json.dumps(given)[:-1] + ', "d":\n' + "9" * 101 + "}")

    def test_nesting_through_aliases(self):
        lines = ["x-0: &a0 []", *(f"x-{n}: &a{n} [*a{n - 1}]" for n in range(1, 70))]
        assert code_of(load, BANK + "\n".join(lines)) == "limit.depth"

    @pytest.mark.parametrize("condition", ["(" * 5000 + "a" + ")" * 5000, "-" * 5000 + "a", "a" + " - 1" * 5000])
    def test_nesting_in_the_short_form(self, condition):
        assert code_of(bank_of, must("a", valueType="number"), must("b", when=condition)) == "limit.depth"

    def test_nesting_past_the_yaml_parsers_own_limit(self):
        assert code_of(load, BANK + "x-a: " + "[" * 2000 + "]" * 2000) == "limit.depth"

    def test_aliases_are_counted_as_expanded(self):
        lines = ["x-0: &a0 x", *(f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 7))]
        assert load(BANK + "\n".join(lines[:-1])).id == "bank"
        assert code_of(load, BANK + "\n".join(lines)) == "limit.nodes"

    def test_questions(self):
        assert code_of(load, [{"id": f"q{n}", "text": "?"} for n in range(20_001)]) == "limit.questions"

    def test_questions_that_multiply_through_blocks(self):
        def twice(n):
            return {"sections": [{"id": side, "include": f"b{n}.yaml", "prefix": side} for side in "lr"]}

        blocks = {f"question_banks/b{n}.yaml": twice(n + 1) for n in range(30)}
        blocks["question_banks/b30.yaml"] = [must(f"q{n}") for n in range(50)]
        assert code_of(load, twice(0), blocks) == "limit.questions"

    @pytest.mark.parametrize(
        ("rows", "given"), [({"rows": "n"}, {"n": 20_001}), ({}, {"pay": [{}] * 20_001}), ({}, {"pay[99999999].x": 1})]
    )
    def test_rows(self, rows, given):
        section = {"id": "s", "forEach": "pay", "questions": [must("x")], **rows}
        assert code_of(bank_of(must("n", valueType="integer"), sections=[section]).evaluate, given) == "limit.rows"

    @pytest.mark.parametrize("name", ["a.json", "a.yaml"])
    @pytest.mark.parametrize(
        "number", ["9" * 101, "9" * 5000, "1e3000000", "1e-3000000", "1e" + "9" * 30, "0." + "1" * 101]
    )
    def test_digits(self, number, name, context):
        assert context(f'{{"a": {"9" * 100}}}', name) == {"a": 10**100 - 1}
        assert code_of(context, f'{{"a": {number}}}', name) == "limit.digits"

    def test_digits_in_a_condition(self):
        assert code_of(bank_of, must("a", when="1 < " + "9" * 101)) == "limit.digits"

    def test_derived_values_cannot_grow_without_end(self):
        squares = {"d0": "a", **{f"d{n}": f"d{n - 1} * d{n - 1}" for n in range(1, 60)}}
        report = report_of(bank_of(must("a", valueType="number"), derived=squares), {"a": 3})
        assert report["nextStep"]["kind"] == "stop"


def test_a_json_bank_of_too_many_objects_is_refused_before_it_is_parsed():
    with pytest.raises(validator.Refused) as refused:
        load("[" + "{}," * 1_000_001 + "{}]")
    assert refused.value.code == "limit.nodes"
    assert load([{"id": "a", "text": "a", "x-note": "[{," * 1_000_001}]).evaluate({}).can_generate
