"""Seeded random banks and contexts, as plain data, for property tests.

    rng = random.Random(seed)
    data = random_bank(rng)
    context = random_context(rng, data)

Every bank loads with the built-in rules, and none of its conditions can fail. Each question carries a valid answer
under `x-truth`, and those answers together break no constraint, so `honest_context` can always be generated from.
"""

import operator

LEVELS = ("must", "recommended", "optional")
OPTIONS = ("red", "green", "blue")
DATES = ("2026-01-31", "2026-02-28", "2026-12-31")
STAGES = ("FIRST", "SECOND", "THIRD")
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
COMPARISONS = {**ORDERINGS, "==": operator.eq, "!=": operator.ne}

VALID = {
    "boolean": (True, False),
    "integer": (0, 1, 2, 3, 5),
    "number": (0, 0.5, 1, 2.25, 4),
    "money": (0, 1, 2.5, 4),
    "date": DATES,
    "enum": OPTIONS,
    "enum[]": (["red"], ["green", "blue"], ["red", "green", "blue"]),
    "string": ("alpha", "beta", "нет"),
    "any": ("text", 0, False, [1], {"key": 1}),
}
INVALID = {
    "boolean": ("возможно", "наверное"),
    "integer": (1.5, "много", -1),
    "number": ("много", True, -1),
    "money": ("много", "5 USD", -1),
    "date": ("31.02.2026", "завтра"),
    "enum": ("pink", "grey"),
    "enum[]": (["pink"], ["red", "grey"]),
    "string": ({"key": 1}, {"key": 2}),
}
BLANKS = (None, "", " ", [], {})
NON_ANSWERS = ("не знаю", "-", "не скажу")
NUMERIC = ("integer", "number", "money")


def var(name):
    return {"var": name}


def random_number(rng, names, depth=1):
    """A numeric expression over `names`, a mapping of names to types."""
    numeric = [name for name, kind in names.items() if kind in NUMERIC]
    if depth and rng.random() < 0.3:
        operands = [random_number(rng, names, depth - 1) for _ in range(2)]
        return {rng.choice(["+", "-", "*", "min", "max"]): operands}
    return var(rng.choice(numeric)) if numeric and rng.random() < 0.7 else rng.randint(0, 4)


def random_condition(rng, names, *, probes=False, depth=2):
    """A JSON Logic condition over `names`. With `probes` it may ask whether a name is answered."""
    if depth and rng.random() < 0.35:
        op = rng.choice(["and", "or", "!"])
        return {op: [random_condition(rng, names, probes=probes, depth=depth - 1) for _ in range(1 + (op != "!"))]}
    name = rng.choice(list(names))
    kind = names[name]
    if probes and name.startswith("q") and rng.random() < 0.25:
        return {"answered": [var(name)]}
    if kind == "boolean":
        return var(name)
    if kind in NUMERIC:
        return {rng.choice(list(COMPARISONS)): [var(name), random_number(rng, names)]}
    if kind == "date":
        return {rng.choice(list(COMPARISONS)): [var(name), rng.choice(DATES)]}
    if kind == "enum[]":
        return {"in": [rng.choice(OPTIONS), var(name)]}
    if kind == "enum" and rng.random() < 0.4:
        return {"in": [var(name), rng.sample(OPTIONS, 2)]}
    return {rng.choice(["==", "!="]): [var(name), rng.choice(VALID[kind])]}


def _question(rng, name, kind):
    question = {"id": name, "text": f"Вопрос {name}", "requiredLevel": rng.choice(("must", *LEVELS)), "valueType": kind}
    if kind.startswith("enum"):
        question["options"] = list(OPTIONS)
    if kind in NUMERIC:
        question["schema"] = {"minimum": 0}
    if rng.random() < 0.3:
        question["order"] = rng.randint(1, 5)
    if rng.random() < 0.4:
        question["importanceScore"] = rng.randint(0, 9)
    question["x-truth"] = rng.choice(VALID[kind])
    return question


def _add_conditions(rng, question, names, earlier, probes):
    if names and rng.random() < 0.45:
        question["when"] = random_condition(rng, names, probes=probes)
    if earlier and rng.random() < 0.2:
        question["dependsOn"] = [other["id"] for other in rng.sample(earlier, min(len(earlier), rng.randint(1, 2)))]
    if names and rng.random() < 0.25:
        question["levelRules"] = [
            {"when": random_condition(rng, names, probes=probes), "level": rng.choice(LEVELS)}
            for _ in range(rng.randint(1, 2))
        ]


def _true_comparison(rng, questions):
    """An assertion that the true answers meet, or None if no question suits one."""
    usable = [q for q in questions if q["valueType"] in (*NUMERIC, "enum", "boolean")]
    if not usable:
        return None
    first = rng.choice(usable)
    if first["valueType"] not in NUMERIC:
        return {"==": [var(first["id"]), first["x-truth"]]}
    second = rng.choice([q for q in usable if q["valueType"] in NUMERIC])
    right, value = (2, 2) if second is first else (var(second["id"]), second["x-truth"])
    op = rng.choice([op for op, holds in COMPARISONS.items() if holds(first["x-truth"], value)])
    return {op: [var(first["id"]), right]}


def _constraints(rng, questions, names, severities):
    made = []
    for number in range(rng.randint(0, 3)):
        if assertion := _true_comparison(rng, questions):
            constraint = {"id": f"c{number}", "assert": assertion, "message": f"Проверка {number}"}
            constraint["severity"] = rng.choice(severities)
            if rng.random() < 0.3:
                constraint["when"] = random_condition(rng, names)
            made.append(constraint)
    return made


def _add_rows(rng, bank, names):
    """A repeated section, its count, and a check on a column's sum."""
    counter = {**_question(rng, "size", "integer"), "schema": {"minimum": 0, "maximum": 5}, "x-truth": 2}
    share, note = _question(rng, "share", "integer"), _question(rng, "note", "string")
    note["when"] = random_condition(rng, {**names, "share": "integer"})
    bank["questions"].append(counter)
    bank["sections"] = [{"id": "table", "forEach": "items", "rows": "size", "questions": [share, note]}]
    if "constraints" in bank:
        total = {"==": [{"sum": [var("share")]}, 2 * share["x-truth"]]}
        bank["constraints"].append({"id": "total", "assert": total, "message": "Итог не сходится"})


def random_bank(rng, *, size=8, conditions=True, constraints=True, rows=True, probes=False, fatal=False):
    """A bank of up to `size` questions, and perhaps a repeated section.

    `conditions` brings when, dependsOn, levelRules and derived values; `probes` lets them use `answered`; `fatal`
    lets a constraint be fatal. Questions are shuffled, so one may read another that is written after it.
    """
    questions, names, derived = [], {}, {}
    for number in range(rng.randint(1, size)):
        name, kind = f"q{number}", rng.choice(("boolean", "integer", *VALID))
        question = _question(rng, name, kind)
        if rng.random() < 0.4:
            question["affects"] = [f"deal.part{number % 2}.field{number}"]
        if conditions:
            _add_conditions(rng, question, names, questions, probes)
        questions.append(question)
        if kind != "any":
            names[name] = kind
        if conditions and names and rng.random() < 0.2:
            numeric = rng.random() < 0.5
            derived[f"d{number}"] = random_number(rng, names) if numeric else random_condition(rng, names)
            names[f"d{number}"] = "number" if numeric else "boolean"
    rng.shuffle(questions)
    bank = {"kind": "bank", "id": "random", "questions": questions}
    if derived:
        bank["derived"] = derived
    if constraints:
        severities = ("blocking", "blocking", "warning", *(["fatal"] if fatal else []))
        bank["constraints"] = _constraints(rng, questions, names, severities)
    if rng.random() < 0.3:
        bank["stages"] = list(STAGES)
        for item in questions + bank.get("constraints", []):
            item["stage"] = rng.choice(STAGES)
    if rows and rng.random() < 0.3:
        _add_rows(rng, bank, names)
    return bank


def path_of(question):
    return question.get("affects", [question["id"]])[0]


def row_questions(bank):
    return [question for section in bank.get("sections", []) for question in section["questions"]]


def question_named(bank, name):
    """The question behind an id of a report: `share[1]` is `share`."""
    return next(q for q in bank["questions"] + row_questions(bank) if q["id"] == name.partition("[")[0])


def put(context, path, value, *, nested=False):
    """Store a value under a flat dotted key, or nested."""
    *parents, last = path.split(".") if nested else [path]
    for parent in parents:
        context = context.setdefault(parent, {})
    context[last] = value


def random_value(rng, question, *, filled=0.6, invalid=True, skips=True):
    """A valid answer with probability `filled`; otherwise a blank, an invalid value or a non-answer."""
    kind = question["valueType"]
    if rng.random() < filled:
        return question["x-truth"] if rng.random() < 0.5 else rng.choice(VALID[kind])
    if invalid and kind in INVALID and rng.random() < 0.25:
        return rng.choice(INVALID[kind])
    return rng.choice(NON_ANSWERS if skips and rng.random() < 0.25 else BLANKS)


def random_context(rng, bank, *, invalid=True, skips=True):
    """A context at any point of an interview, with each path nested or flat."""
    how = {"filled": rng.choice([0.2, 0.6, 0.9, 1]), "invalid": invalid, "skips": skips}
    context = {}
    for question in bank["questions"]:
        value = random_value(rng, question, **how)
        if value is not None or rng.random() < 0.5:
            put(context, path_of(question), value, nested=rng.random() < 0.5)
    if (columns := row_questions(bank)) and rng.random() < 0.8:
        context["items"] = [{q["id"]: random_value(rng, q, **how) for q in columns} for _ in range(rng.randint(0, 3))]
    if skips and rng.random() < 0.4:
        context["$skipped"] = [question["id"] for question in bank["questions"] if rng.random() < 0.4]
    return context


def honest_context(bank):
    """Every question's true answer."""
    context = {path_of(question): question["x-truth"] for question in bank["questions"]}
    if columns := row_questions(bank):
        context["items"] = [{q["id"]: q["x-truth"] for q in columns} for _ in range(context["size"])]
    return context
