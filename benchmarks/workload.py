"""The banks and contexts that the benchmarks judge. All are seeded."""

import json
import random
from datetime import date, timedelta
from pathlib import Path

ROOT = Path(__file__).parents[1]
PARTIES = ["Физическое лицо", "Юридическое лицо", "Индивидуальный предприниматель"]
WORDS = ["заказчик", "принимает", "результат", "работ", "по", "акту", "в", "течение", "десяти", "рабочих", "дней"]
MONTHS = ["января", "февраля", "марта", "апреля", "мая", "июня"]
MONTHS += ["июля", "августа", "сентября", "октября", "ноября", "декабря"]
TYPES = [
    {"valueType": "enum", "options": PARTIES},
    {"valueType": "number", "schema": {"minimum": 0}},
    {"valueType": "string", "schema": {"maxLength": 500}},
    {"valueType": "boolean"},
]


def flat_bank(size):
    """A third of the questions are conditional, on a choice, a number or both."""
    rng, questions = random.Random(size), []
    for n in range(size):
        level = "must" if n < size // 5 else rng.choices(["must", "recommended", "optional"], [3, 5, 2])[0]
        question = {"id": f"q{n}", "text": f"Вопрос {n}", "requiredLevel": level, **TYPES[n % 4]}
        question["affects"] = [f"service_contract.section{n // 6}.item{n}"]
        if n >= size * 2 // 3:
            first = 4 * rng.randrange(size // 20)
            choice, number = ({"var": each["affects"][0]} for each in questions[first : first + 2])
            tests = [{"==": [choice, rng.choice(PARTIES)]}, {">": [number, rng.randrange(10**6)]}]
            question["when"] = rng.choice([*tests, {"and": tests}, {"or": tests}])
        questions.append(question)
    return {"kind": "bank", "questions": questions}


def chain_bank(size):
    """Each question applies only if the one before it is true."""
    links = [{"id": f"q{n}", "text": "?", "requiredLevel": "must", "valueType": "boolean"} for n in range(size)]
    return [link | ({"when": f"q{n - 1}"} if n else {}) for n, link in enumerate(links)]


def _holds(rule, context):
    ((op, (left, right)),) = rule.items()
    if op in ("and", "or"):
        return (all if op == "and" else any)(_holds(each, context) for each in (left, right))
    value = context.get(left["var"])
    return value is not None and (value == right if op == "==" else value > right)


def flat_contexts(bank, count):
    """Flat keys and Russian text. Half are complete, and one in ten holds an invalid value."""
    rng = random.Random(count)
    makers = [lambda: rng.choice(PARTIES), lambda: rng.randrange(10**6), lambda: " ".join(rng.sample(WORDS, 6))]
    makers.append(lambda: rng.random() < 0.5)
    for _ in range(count):
        filled, context = rng.choice([1, 1, 1, 0.9, 0.7, 0.4]), {}
        for n, question in enumerate(bank["questions"]):
            wanted = rng.random() < filled * (1 if question["requiredLevel"] == "must" else 0.9)
            if wanted and ("when" not in question or _holds(question["when"], context)):
                context[question["affects"][0]] = makers[n % 4]()
        if rng.random() < 0.1:
            context[bank["questions"][len(bank["questions"]) // 20 * 4 + 1]["affects"][0]] = -1
        yield context


def typed_bank():
    """The flat bank with sums for numbers and dates for half of its texts, a schedule of rows, and a constraint."""
    bank = flat_bank(60)
    for n, question in enumerate(bank["questions"]):
        if n % 4 == 1:
            question["valueType"] = "money"
        elif n % 8 == 2:
            question["valueType"] = "date"
            del question["schema"]
    columns = [("share", "percent"), ("due", "date")]
    rows = [{"id": name, "text": name, "requiredLevel": "must", "valueType": kind} for name, kind in columns]
    whole = {"id": "whole", "assert": "sum(share) == 100", "message": "Не сходится"}
    return bank | {"sections": [{"id": "schedule", "forEach": "payments", "questions": rows}], "constraints": [whole]}


def typed_contexts(bank, count):
    """The flat contexts, nested and spelt as people spell them. One schedule in twenty does not add up."""
    rng, kinds = random.Random(count), {each["affects"][0]: each["valueType"] for each in bank["questions"]}

    def day(_=None):
        made = date(2026, 1, 1) + timedelta(rng.randrange(2000))
        return rng.choice([f"{made}", f"{made:%d.%m.%Y}", f"{made.day} {MONTHS[made.month - 1]} {made.year} г."])

    def money(value):
        return rng.choice([value, *(f"{value:_}{unit}".replace("_", " ") for unit in (" руб.", ",00 ₽"))])

    spell = {"date": day, "money": money, "string": str, "enum": lambda value: rng.choice([value, value.lower()])}
    spell["boolean"] = lambda value: rng.choice([value, "да" if value else "Нет"])
    for flat in flat_contexts(bank, count):
        shares = rng.choice([[100], [40, 60], [10, 45, 45]]) if rng.random() < 0.95 else [50, 40]
        context = {"payments": [{"share": f"{share} %", "due": day()} for share in shares]}
        for path, value in flat.items():
            top, section, name = path.split(".")
            context.setdefault(top, {}).setdefault(section, {})[name] = spell[kinds[path]](value)
        yield context


def sample_contexts(count):
    """The samples of `services_contract`: nested, with values as people type them, thinned out at random."""
    rng, folder = random.Random(count), ROOT / "question_banks/samples/services_contract"
    samples = [json.loads((folder / f"{name}.json").read_text("utf-8")) for name in ("half", "must_complete", "full")]

    def thinned(value, kept):
        if not isinstance(value, dict):
            return value
        return {
            key: thinned(item, kept) for key, item in value.items() if isinstance(item, dict) or rng.random() < kept
        }

    for _ in range(count):
        context = thinned(rng.choice(samples), rng.choice([1, 1, 0.9, 0.7]))
        context["service_contract"]["price"]["amount"] = f"{rng.randrange(10, 900)} тыс. руб."
        yield context


def write_lines(path, contexts):
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(json.dumps(context, ensure_ascii=False) + "\n" for context in contexts)
