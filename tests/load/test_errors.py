"""A faulty file is refused with its place, its line, the cause and a remedy, in both languages.

In each sample, `▸` stands just before the character that the error must point at.
"""

import re

import pytest
from support import load, must

from validator import Refused

HEAD = """\
kind: bank
questions:
  - {id: price, text: Цена, valueType: number}
  - {id: role, text: Роль, options: [buyer, seller]}
  - {id: start, text: Начало, valueType: date}
  - {id: note, text: Заметка}
"""


def question(keys):
    return HEAD + f"  - id: x\n    text: Вопрос\n    {keys}\n"


def constraint(keys):
    return HEAD + f"constraints:\n  - {{id: c, message: m, {keys}}}\n"


def constant(value, test):
    return constraint(f"assert: '{test}'") + f"constants:\n  k: {value}\n"


DATED = "[{from: 2025-01-01, value: 1}, {from: 2026-01-01, %s}]"
BANKS = [
    (question("▸requierdLevel: must"), "shape.unknown-key", "requiredLevel"),
    (question("▸text: Ещё"), "file.duplicate-key", "text"),
    (question("▸when:"), "shape.blank", "when"),
    (question("affects: ▸[]"), "shape.blank", "affects"),
    (question("affects: [▸a..b]"), "bank.path", "a..b"),
    (question("affects: [▸$skipped]"), "bank.path", "$skipped"),
    (question("help: ▸2026"), "shape.type.string", "help"),
    (question("sensitive: ▸yes"), "shape.type.boolean", "true"),
    (question("uiKind: ▸multy"), "shape.value", "multi"),
    (question("help: Срок▸: год"), "yaml.colon", ""),
    (question("help: “Срок▸: год”"), "yaml.curly", '"'),
    (question("help: «Срок▸: год»"), "yaml.curly", '"'),
    (question(" help▸: Срок"), "yaml.indent", ""),
    (question("help: Срок\n   ▸topic: срок"), "yaml.indent", ""),
    (question("▸\xa0help: Срок"), "yaml.no-break-space", ""),
    (question("help:▸\xa0Срок"), "yaml.no-break-space", ""),
    (HEAD + "▸\xa0\xa0- {id: x, text: x}\n", "yaml.no-break-space", ""),
    (HEAD + "  -▸\u202fid: x\n    text: x\n", "yaml.no-break-space", ""),
    (question("help:\n      ru: Срок\n      ▸requiredLevel: must"), "shape.unknown-key", "requiredLevel"),
    (question("help: {ru: Срок, ▸in days, kk: Мерзім}"), "shape.stray", '"'),
    (f"▸```yaml\n{HEAD}```\n", "yaml.fence", "```"),
    (question("▸id: y"), "file.duplicate-key", "- id"),
    (question("▸minimum: 1"), "shape.unknown-key", "schema"),
    (question("schema: {minimum: 0,▸5}"), "yaml.decimal-comma", "0.5"),
    (question("schema:\n      minimum: ▸0,25"), "schema.invalid", "0.25"),
    (question("schema: {minimum: ▸2026-01-01}"), "schema.invalid", "assert"),
    (question("schema: {▸min: 1}"), "schema.keyword", "`minimum`"),
    (question("when: start >= ▸01.02.2027"), "condition.bare-date", '"2027-02-01"'),
    (question("when: days(start, ▸2027-02-01) > 1"), "condition.bare-date", '"2027-02-01"'),
    (question("when: start >= ▸46023"), "literal.serial", '"2026-01-01"'),
    (question("when: start > ▸today + 30"), "condition.type", "days("),
    (question("when: price > 1▸,5 млн"), "condition.syntax", "1500000"),
    (question("when: price ▸<> 1"), "condition.instead", "!="),
    (question("when: role in ('buyer'▸, 'seller')"), "condition.syntax", "["),
    (question("when: (price > 1) == ▸'да'"), "literal.boolean", "true"),
    (question("when: ▸note == да"), "condition.untyped", "boolean"),
    (question("when: answered(▸да)"), "condition.name", "да"),
    (constant("▸27 093", "price >= k"), "constant.number", "27093"),
    (constant("▸27093,50", "price * k > 1"), "constant.number", "27093.5"),
    (constant("▸20 %", "price * k > 1"), "constant.percent", "k / 100"),
    (constant("▸2026-05-01", "price >= k"), "constant.was-number", "1.5"),
    (constant("▸46023", "start >= k"), "constant.serial", "2026-01-01"),
    (constant("▸01.02.2026", "start >= k"), "constant.date", "2026-02-01"),
    (constant("▸да", "(price > 1) == k"), "constant.boolean", "true"),
    (constant("[1, ▸2 000]", "price >= max(k)"), "constant.number", "2000"),
    (constant(DATED % "value: ▸27 093", "price >= k"), "constant.number", "27093"),
    (constant(DATED % "value: 27093,▸50", "price >= k"), "yaml.decimal-comma", ""),
    (constant(DATED % "value: 2, ▸to: 2027-01-01", "price >= k"), "shape.unknown-key", "from"),
    (constant(DATED % "▸valeu: 2", "price >= k"), "shape.unknown-key", "`value`"),
    (constant("[{from: ▸46023, value: 1}]", "price >= k"), "literal.serial", "2026-01-01"),
    (constant("▸{from: 2026-01-01, value: 1}", "price >= k"), "bank.dated", "[{"),
    (constant("{ru: Заказчик, ▸eng: Customer}", "price > 1"), "shape.unknown-key", "eng"),
    (question('help: ▸"Срок'), "yaml.syntax", ""),
    (question("help: ▸!!python/object x"), "yaml.tag", ""),
    (question("x-loop: &a [▸*a]"), "yaml.alias", ""),
    (HEAD + "▸\t- {id: x, text: x}\n", "yaml.tab", ""),
    (HEAD + "  ▸– id: x\n    text: x\n", "yaml.dash", ""),
    (HEAD + "  ▸-id: x\n    text: x\n", "yaml.dash", ""),
    (question("▸valueType:money"), "yaml.space", ""),
    (question("valueType: ▸cash"), "bank.type", "money"),
    (question("requiredLevel: ▸mast"), "bank.level", "must"),
    (question("valueType: ▸mony"), "bank.type", "money"),
    (question("stage: ▸LATE"), "bank.stage", "MAIN"),
    (question("reason: ▸MISING_DATA"), "bank.reason", "MISSING_DATA"),
    (question("lockedAs: ▸goal_change"), "gate.signal", "goal-change"),
    (question("dependsOn: [▸prise]"), "bank.no-question", "price"),
    (question("help: Около {▸prise}"), "bank.placeholder", "price"),
    (question("schema: {▸minimun: 1}"), "schema.keyword", "minimum"),
    (question("schema: {minimum: ▸один}"), "schema.invalid", ""),
    (question("schema: {pattern: ▸'(?=a)'}"), "schema.pattern", "(?=a)"),
    (question("schema: {$ref: ▸absent.json}"), "schema.ref", "absent.json"),
    (question("when: role == 'buyer' and ▸prise > 1"), "condition.name", "price"),
    (question("when: ▸рrісе > 1"), "condition.name", "price"),
    (question("when: {'>': [{var: ▸prise}, 1]}"), "condition.name", "price"),
    (question("when: {▸equals: [1, 1]}"), "condition.operator", "equals"),
    (question("when: price ▸= 1"), "condition.instead", "=="),
    (question("when: price ▸=> 1"), "condition.instead", ">="),
    (question("when: price > 30▸%"), "condition.percent", "0.3"),
    (question("when: price > 30 ▸% and price < 50"), "condition.percent", "0.3"),
    (question("when: price > 1 ▸000"), "condition.syntax", "000"),
    (question("when: ▸price >"), "condition.cut", ""),
    (question("when: ▸1 < price < 5"), "condition.chain", ""),
    (question("when: ▸lenght(role) > 1"), "condition.function", "length"),
    (question("when: ▸days(start) > 1"), "condition.arity", "days"),
    (question("when: role == ▸'bayer'"), "condition.option", "buyer"),
    (question("when: role in ['seller', ▸'bayer']"), "condition.option", "buyer"),
    (question("when: ▸price == '5'"), "condition.mismatch", "price"),
    (question("when: ▸price == true"), "condition.mismatch", "price"),
    (question("when: ▸start + 1 > 2"), "condition.type", "start"),
    (question("when: ▸note > 1"), "condition.untyped", "valueType"),
    (question("when: start > ▸'31.12.2026'"), "condition.date", "31.12.2026"),
    (question("when: ▸answered(x)"), "bank.cycle", "x → x"),
    (question("dependsOn: ▸[x]"), "bank.cycle", "x → x"),
    (question("levelRules: [{when: ▸answered(x), level: must}]"), "bank.cycle", "x → x"),
    (HEAD + "derived:\n  a: ▸b + 1\n  b: a + 1\n", "bank.cycle", "a → b → a"),
    (HEAD + "  - {id: ▸price, text: Ещё}\n", "bank.duplicate", "price"),
    (HEAD + "  - ▸{id: x}\n", "shape.required", "text"),
    (constraint("assert: ▸1 > 2"), "bank.no-one-to-ask", "c"),
    (constraint("severity: fatal, assert: ▸answered(price)"), "bank.fatal-gap", "c"),
    (constraint("severity: fatal, assert: ▸known") + "derived: {known: answered(price)}", "bank.fatal-gap", "c"),
    (HEAD + "inputs: {aim: {options: [draft], default: ▸drfat}}", "bank.default", "draft"),
    (HEAD + "sections: [{id: s, include: ▸absent.yaml}]", "bank.include-missing", "absent.yaml"),
    (HEAD + "sections: [{id: s, include: ▸bank.yaml, prefix: s_}]", "bank.include-loop", "bank.yaml"),
    (HEAD + "sections: [{id: s, ▸rows: price}]", "bank.needs", "forEach"),
    (HEAD + "override: {stop: {▸ofer: null}}", "rules.no-entry", "offer"),
    (HEAD + "override: {stop: {▸new: {then: {kind: stop}}}}", "rules.no-entry", "before"),
    (HEAD + "override: {stop: {new: {before: ▸ofer, then: {kind: stop}}}}", "rules.no-anchor", "offer"),
    (HEAD + "override: {readiness: {green: {when: ▸precent > 5}}}", "condition.fact", "percent"),
    (HEAD + "override: {levels: {must: {weight: ▸-1}}}", "shape.minimum", "weight"),
    (HEAD + "format: ▸2\nnovelty: 1\n", "file.format", "2"),
]


def refusal(bank, beside=None, **options):
    with pytest.raises(Refused) as caught:
        load(bank, beside, **options)
    return caught.value


def assert_points_at(error, sample, file, code, word):
    before = sample[: sample.index("▸")].split("\n")
    line = sample.replace("▸", "").split("\n")[len(before) - 1]
    assert [problem.code for problem in error.problems] == [code]
    for locale in ("ru", "en"):
        cause, shown, marks, *remedy = error.describe(locale).split("\n")
        assert f"{file}:{len(before)}:{len(before[-1]) + 1}: " in cause
        assert shown.endswith(line.replace("\t", " "))
        assert marks.index("^") - marks.index("|") - 2 == len(before[-1])
        assert remedy, "an error says how to mend it"
        assert word in " ".join([cause, *remedy])
        assert bool(re.search("[а-я]{3}", cause.split(": ", 1)[1].replace("один", ""))) == (locale == "ru")


@pytest.mark.parametrize(("sample", "code", "word"), BANKS, ids=[code for _, code, _ in BANKS])
def test_a_faulty_bank(sample, code, word):
    assert_points_at(refusal(sample.replace("▸", "")), sample, "bank.yaml", code, word)


@pytest.mark.parametrize(
    ("sample", "code", "word"),
    [
        ("kind: ▸stpo\ntable: []", "rules.kind", "stop"),
        ("▸table: []", "rules.no-kind", "kind"),
        ("kind: stop\ntable:\n- {id: a, when: ▸left.mast > 0, then: {kind: stop}}", "condition.fact", "left.must"),
        ("kind: stop\ntable:\n- {id: a, then: {kind: askMore, mode: hard, level: ▸mast}}", "bank.level", "must"),
        ("kind: stop\ntable:\n- {id: a, then: ▸{kind: askMore, level: must}}", "shape.required", "mode"),
        ("kind: escalation\ntable:\n- {id: a, then: {exit: escalate, reason: ▸EVASOIN}}", "bank.reason", "EVASION"),
        ("kind: types\ntypes:\n- {id: plot, base: ▸strnig}", "bank.type", "string"),
        ("kind: reasons\nreasons:\n- {id: A}\n- {id: ▸A}", "bank.duplicate", "A"),
    ],
)
def test_a_faulty_rule_file(sample, code, word):
    assert_points_at(refusal(HEAD, {"rules/mine.yaml": sample.replace("▸", "")}), sample, "mine.yaml", code, word)


def test_a_json_bank_has_places_too():
    sample = '[\n\t{"id": "a", "text": "Ёж",\n\t ▸"requierdLevel": "must"}\n]'
    assert_points_at(refusal(sample.replace("▸", "")), sample, "bank.yaml", "shape.unknown-key", "requiredLevel")


def test_look_alike_letters_are_named_as_the_cause():
    hint = refusal(question("when: рrісе > 1")).describe("en").split("\n")[3]
    assert all(word in hint for word in ("price", "Cyrillic", "Latin"))


def test_errors_come_in_the_banks_language_unless_another_is_asked_for():
    for fault in ("colour: red", "help: a: b"):
        english = "locale: en\n" + question(fault)
        assert (refusal(english).locale, refusal(english, locale="ru").locale) == ("en", "ru")


def test_every_fault_is_told_in_one_run():
    error = refusal(question("colour: red\n    requiredLevel: mast\n    when: prise > 1"))
    assert sorted(problem.location.line for problem in error.problems) == [9, 10, 11]


@pytest.mark.parametrize("fault", ["when: prise > 1", "colour: red", "help: a: b"])
def test_an_error_in_a_block_names_both_files(fault):
    error = refusal("sections:\n  - {id: s, include: blocks/b.yaml}", {"question_banks/blocks/b.yaml": question(fault)})
    assert "b.yaml:9:" in str(error)
    assert "bank.yaml:2:22" in str(error)


def test_a_quoted_line_cannot_steer_the_terminal():
    assert "\x1b" not in str(refusal([must("a", when="`\x1b[2J` > 1")]))
