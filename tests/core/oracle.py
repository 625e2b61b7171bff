"""A slow, literal second reading of the statuses and levels, for generated banks with no repeated section.

It shares no code with the evaluator, and knows only the values and operators that the generator uses.
"""

import operator

from generators import BLANKS, COMPARISONS, INVALID, LEVELS, NON_ANSWERS, path_of

UNKNOWN, ABSENT = object(), object()
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "min": min, "max": max}
GONE = ("inapplicable", "skipped")


def truth(value):
    return UNKNOWN if value is UNKNOWN else value is not ABSENT and bool(value)


class Oracle:
    def __init__(self, bank, context):
        self.questions = {question["id"]: question for question in bank["questions"]}
        self.derived = bank.get("derived", {})
        self.context = context

    def held(self, name):
        path = path_of(self.questions[name])
        value = self.context
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return self.context.get(path, value)

    def holding(self, name):
        value = self.held(name)
        if value in NON_ANSWERS:
            return "declined"
        if value in BLANKS:
            return "blank"
        wrong = INVALID.get(self.questions[name]["valueType"], ())
        return "invalid" if any(value == bad and type(value) is type(bad) for bad in wrong) else "valid"

    def evaluate(self, tree, doubted=()):
        """A value, UNKNOWN or ABSENT. A question with a `doubted` status is unknown rather than absent."""
        if not isinstance(tree, dict):
            return tree
        ((op, operands),) = tree.items()
        if op == "var":
            if operands in self.derived:
                return self.evaluate(self.derived[operands], doubted)
            status = self.status(operands)
            if status == "answered":
                return self.held(operands)
            return ABSENT if status in GONE and status not in doubted else UNKNOWN
        if op == "answered":
            return self.status(operands[0]["var"]) == "answered"
        values = [self.evaluate(operand, doubted) for operand in operands]
        if op in ("and", "or"):
            truths, settles = [truth(value) for value in values], op == "or"
            return settles if settles in truths else UNKNOWN if UNKNOWN in truths else not settles
        if op == "!":
            return UNKNOWN if values[0] is UNKNOWN else not truth(values[0])
        if ABSENT in values:
            return ABSENT if op in ARITHMETIC else op == "!="
        if UNKNOWN in values:
            return UNKNOWN
        return values[0] in values[1] if op == "in" else {**ARITHMETIC, **COMPARISONS}[op](*values)

    def levels(self, name):
        """Every level that the question may yet have."""
        question, possible = self.questions[name], set()
        for rule in question.get("levelRules", []):
            holds = truth(self.evaluate(rule["when"], ["skipped"]))
            if holds is not False:
                possible.add(rule["level"])
            if holds is True:
                return possible
        return possible | {question["requiredLevel"]}

    def level(self, name):
        return min(self.levels(name), key=LEVELS.index)

    def status(self, name):
        question, holding = self.questions[name], self.holding(name)
        applies = truth(self.evaluate(question.get("when", True)))
        needs = [self.status(other) for other in question.get("dependsOn", [])]
        if applies is False or any(status in GONE for status in needs):
            return "inapplicable"
        declined = holding == "declined" or (holding == "blank" and name in self.context.get("$skipped", []))
        if declined and self.level(name) != "must":
            return "skipped"
        waiting = any(status != "answered" for status in needs)
        if applies is UNKNOWN or "undecided" in needs or (holding != "valid" and waiting):
            return "undecided"
        return {"valid": "answered", "invalid": "invalid"}.get(holding, "open")
