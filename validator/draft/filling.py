"""One report in one template: what each tag gives, by the bank's own evaluator, and what stops the draft."""

import re
from fractions import Fraction
from html import escape
from typing import Any, NamedTuple

from validator.core.logic import Compiler, Test, compile_test
from validator.core.model import MAX_INSTANCES
from validator.core.report import Report
from validator.core.scope import Item, Scope
from validator.core.states import FAILED, UNKNOWN, Instead, State, truth
from validator.core.values import Number
from validator.core.words import Words
from validator.draft.facts import DraftFacts
from validator.draft.filters import Writer, in_kopecks
from validator.draft.model import Around, Local, Loop, PrintTag, Tag, TagValue, Template, loops_in
from validator.draft.needs import Need, Unsure, stored_forms
from validator.draft.wordml import NOT_XML
from validator.load.bank.sensitive import telling_names
from validator.load.text.messages import Messages
from validator.load.text.problems import Problem, refuse

_TEXT = '<w:t xml:space="preserve">'
_MOST_COLUMNS = 63  # of a table in Word


class Shown(NamedTuple):
    """What a run of the draft stands for: an answer, or a gap where one is wanted."""

    question: str | None
    gap: bool
    text: str


class LoopPass(NamedTuple):
    """One pass of a loop."""

    loop: Loop
    scope: Scope
    item: Any
    at: int = 0
    length: int = 0

    def fact(self, name: str) -> Any:
        at, length = self.at, self.length
        facts = {"index": at + 1, "index0": at, "revindex": length - at, "length": length, "item": self.item}
        return at == 0 if name == "first" else at == length - 1 if name == "last" else facts[name]


class Tests:
    """A template's conditions, compiled."""

    def __init__(self, template: Template) -> None:
        self.checks = [compile_test(each.condition, Compiler()) for each in template.tests]
        self.prints = [[compile_test(value.condition, Compiler()) for value in each.values] for each in template.prints]


class Filling:
    """Everything that one draft gathers on its way."""

    def __init__(self, template: Template, tests: Tests, report: Report, preview: bool, masked: bool) -> None:
        self.template, self.tests, self.facts, self.preview = template, tests, DraftFacts(report), preview
        self.model = report.assessment.plan.model
        self.hidden = self.model.sensitive if masked else frozenset()
        self.words = Words(report.assessment.plan, template.locale)
        self.say = Messages(template.locale, self.model.rules.messages)
        # A gap speaks to whoever is answering, in their language and not the template's.
        self.title_of, self.mark = report.words.title, Messages(report.locale, self.model.rules.messages)
        self.shown: list[Shown] = []
        self.stops: dict[Any, Problem] = {}  # the first for each tag
        self.blanks: dict[Item, None] = {}  # the questions that may yet be answered, and whose tags print nothing
        self.forms = stored_forms(report.assessment.context)
        self.needs: dict[Need, Tag] = {}
        self.placed: set[str] = set()
        self.cited: dict[tuple[int, str], Tag] = {}
        self.turns = 0
        self.sums: dict[tuple[Tag, Scope | None], list[Number]] = {}  # computed money by tag: in one list, and in all

    def wrong_totals(self) -> list[Problem]:
        """The columns of sums that, rounded as they are printed, do not add up to a total that is printed too."""
        printed = {value for values in self.sums.values() for value in values}
        wrong = {
            tag.position: tag
            for (tag, _), values in self.sums.items()
            if sum(values) in printed and sum(map(in_kopecks, values)) != in_kopecks(sum(values))
        }
        return [tag.problem("draft.total") for tag in wrong.values()]

    def dropped(self) -> list[Problem]:
        """The references whose clauses are not in the draft."""
        tags = {number: tag for (number, bookmark), tag in self.cited.items() if bookmark not in self.placed}
        return [tag.problem("draft.dropped") for tag in tags.values()]

    def run(self, text: str, question: str | None, gap: bool) -> str:
        """The inside of a run. Whatever the text holds stays text."""
        self.shown.append(Shown(question, gap, text))
        lines = re.split("\r\n|[\n\r\v\f\x85\u2028\u2029]", text)
        lines = [escape(NOT_XML.sub("", line), quote=False) for line in lines]
        markup = f"</w:t><w:br/>{_TEXT}".join(lines).replace("\t", f"</w:t><w:tab/>{_TEXT}")
        return f"<?shown {len(self.shown) - 1}?>{_TEXT}{markup}</w:t>"


class DraftFrame:
    """A place in the draft, inside these turns of its loops. The public methods are what a `Program` calls."""

    def __init__(self, filling: Filling, turns: tuple[LoopPass, ...] = ()) -> None:
        self._filling, self._turns = filling, turns
        self._scope = turns[-1].scope if turns else filling.facts.assessment.top

    def __getitem__(self, key: Any) -> Any:
        way, name = key if isinstance(key, tuple) else (None, key)
        local = self._filling.template.locals.get(name)
        if local is None:
            return self._filling.facts.value(name, self._scope, way)
        if local.loop and not local.name:
            return self._turn(local.loop).fact(local.fact)
        value = self._filling.facts.value(*self._bank_name(name), way)
        return value if local.path is None or not isinstance(value, tuple) else value[local.path]

    def waits(self, number: int) -> bool:
        """Whether a preview must leave a block out for now, or a masked draft for good."""
        return self._is_secret(number) or (self._filling.preview and self._checked(number).__class__ is State)

    def holds(self, number: int) -> bool:
        return self._checked(number) is True

    def turns(self, number: int, check: int, sieve: int | None) -> list["DraftFrame"]:
        filling, loop = self._filling, self._filling.template.loops[number]
        turns = self._every_turn(loop, check)
        filling.turns += len(turns)
        if filling.turns > MAX_INSTANCES:
            raise refuse("draft.endless", filling.template.path, limit=MAX_INSTANCES)
        if sieve is not None:
            turns = [turn for turn in turns if self._inside(turn)._checked(sieve) is not False]
        return [self._inside(turn._replace(at=at, length=len(turns))) for at, turn in enumerate(turns)]

    def text(self, number: int) -> str:
        filling, printed = self._filling, self._filling.template.prints[number]
        found = self._first_known(number)
        if found is None:
            item = self._wanted(filling.tests.prints[number][0])
            if item and item.status in ("open", "skipped", "invalid"):
                filling.blanks[item] = None
            title = filling.title_of(item) if item else printed.tag.text.strip("{} ")
            return filling.run(filling.mark("draft.gap", title=title), item.id if item else None, True)
        value, known = found
        names = [self._bank_name(name) for name in value.condition.reads]
        item = next((item for name, scope in names if (item := _item_of(name, scope))), None)
        try:
            return filling.run(self._written(printed, value, known), item.id if item else None, False)
        except Unsure as unsure:
            sensitive = any(name in filling.model.sensitive for name, _ in names)
            secret = (filling.title_of(item) if item else printed.tag.text) if sensitive else None
            need = Need(item.id if item else None, unsure.text, unsure.form, unsure.suggestion, secret)
            filling.needs.setdefault(need, printed.tag)
            quoted = need.text if secret is None else secret
            return filling.run(filling.mark("forms.gap", text=quoted, form=need.form), need.question, True)

    def gap(self, number: int) -> str:
        filling = self._filling
        if self._is_secret(number):
            return filling.run(filling.words.say("report.hidden"), None, False)
        item = self._wanted(filling.tests.checks[number])
        title = filling.title_of(item) if item else filling.template.tests[number].tag.text.strip("{%} ")
        return filling.run(filling.mark("draft.waits", title=title), item.id if item else None, True)

    def colspan(self, number: int) -> int:
        _, columns = self._first_known(number) or (None, 1)
        return min(max(columns, 1), _MOST_COLUMNS) if columns.__class__ is int else 1

    def cellbg(self, number: int) -> str:
        _, colour = self._first_known(number) or (None, "")
        found = re.fullmatch("#?([0-9A-Fa-f]{6})", str(colour))
        return found[1] if found else "auto"

    def target(self, number: int) -> str:
        target = self._filling.template.targets[number]
        suffix = self._suffix(target.around)
        self._filling.placed.add(target.bookmark + suffix)
        return suffix and f"<?turn {suffix}?>"

    def reference(self, number: int) -> str:
        reference = self._filling.template.references[number]
        suffix = self._suffix(reference.target)
        self._filling.cited[number, reference.bookmark + suffix] = reference.tag
        return suffix and f"<?turn {suffix}?>"

    def _inside(self, turn: LoopPass) -> "DraftFrame":
        return DraftFrame(self._filling, (*self._turns, turn))

    def _turn(self, loop: Loop) -> LoopPass:
        return next(turn for turn in self._turns if turn.loop is loop)

    def _suffix(self, around: Around) -> str:
        """Which turn's clause is meant: this one's, or from outside its loop the first."""
        turns = {id(turn.loop): turn.at for turn in self._turns}
        numbers = [turns.get(id(loop), 0) for loop in loops_in(around)]
        return "".join(f"_{number}" for number in numbers) if any(numbers) else ""

    def _every_turn(self, loop: Loop, check: int) -> list[LoopPass]:
        if loop.group:
            return [LoopPass(loop, row, None) for row in self._filling.facts.rows(loop.group, self._scope)]
        items = self._whole(self._filling.tests.checks[check]) if self.holds(check) else ()
        return [LoopPass(loop, self._scope, item) for item in (items if isinstance(items, tuple) else ())]

    def _whole(self, test: Test) -> Any:
        """A name by itself keeps the answer given `instead`, which to an operator is absent."""
        node = test.condition.node
        return self[node.value] if node.op == "var" and not node.args else test.value(self)

    def _is_secret(self, number: int) -> bool:
        """Whether to show or to drop a block would tell of an answer that is masked."""
        filling = self._filling
        names = telling_names(filling.template.tests[number].condition.node, filling.model) if filling.hidden else ()
        return any(self._bank_name(name)[0] in filling.hidden and type(self[name]) is not State for name in names)

    def _checked(self, number: int) -> bool | State:
        filling = self._filling
        if self._is_secret(number):
            return UNKNOWN
        seen = truth(filling.tests.checks[number].value(self))
        if seen is FAILED:
            tag = filling.template.tests[number].tag
            filling.stops.setdefault(tag.position, tag.problem("draft.undecidable"))
        return seen

    def _first_known(self, number: int) -> tuple[TagValue, Any] | None:
        filling, printed = self._filling, self._filling.template.prints[number]
        for value, test in zip(printed.values, filling.tests.prints[number], strict=True):
            known = test.value(self) if value.typed else self._whole(test)
            if known is UNKNOWN:
                break
            if not _is_blank(known):
                return value, known
        filling.stops.setdefault(printed.tag.position, printed.tag.problem("draft.blank"))
        return None

    def _bank_name(self, name: str) -> tuple[str, Scope]:
        """The name of the bank that a name of the template reads, if it reads one, and where."""
        local: Local | None = self._filling.template.locals.get(name)
        if local and local.loop and local.fact == "item":
            return self._bank_name(next(iter(local.loop.items.reads), ""))
        scope = self._turn(local.loop).scope if local and local.loop else self._scope
        return (local.name or "" if local else name), scope

    def _wanted(self, test: Test) -> Item | None:
        """The question whose answer an expression lacks."""
        lacking = [name for name in test.condition.reads if type(self[name]) in (State, Instead)]
        for name in sorted(lacking, key=lambda name: self[name] is not UNKNOWN):
            name, scope = self._bank_name(name)
            if item := _item_of(name, scope) or self._filling.facts.awaited(name, scope):
                return item
        return None

    def _written(self, printed: PrintTag, value: TagValue, known: Any) -> str:
        filling = self._filling
        names = {self._bank_name(name)[0] for name in value.condition.reads}
        if not names.isdisjoint(filling.hidden):
            return filling.words.say("report.hidden")
        if value.style.currency and not value.style.type and type(known) in (int, Fraction):
            for around in {None, self._scope.outer}:
                filling.sums.setdefault((printed.tag, around), []).append(known)
        writer = Writer(filling.words.plan, value.style, self._scope, filling.forms)
        return writer.filtered(known, value.filters, printed.follows)


def _is_blank(value: Any) -> bool:
    return type(value) is State or value == ()


def _item_of(name: str, scope: Scope) -> Item | None:
    items = scope.instances(name) if name in scope.plan.questions else []
    return items[0] if len(items) == 1 else None
