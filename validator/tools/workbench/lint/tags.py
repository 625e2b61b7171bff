"""Finds what is unfinished in a template that loads: tags that may stop a draft, and highlights."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from validator.core.logic import walk
from validator.core.model import Condition, Document, Node
from validator.core.operators import COMPARISONS
from validator.core.states import State
from validator.draft.model import Branch, PrintTag, Tag, Template
from validator.load.conditions.binding import reads
from validator.load.text.problems import Problem
from validator.tools.workbench.lint.gaps import formulas_of, gaps_of, needed
from validator.tools.workbench.lint.subject import LintedBank


def blank_tag(bank: LintedBank) -> Iterator[Problem]:
    """A tag prints an answer that a ready context may lack.

    Bad:
        # question_banks/sale.yaml
        kind: bank
        documents: [{id: sale, template: sale.docx}]
        questions:
          - {id: price, text: Price, requiredLevel: must}
          - {id: court, text: Court, requiredLevel: optional}
        # question_banks/sale.docx
        Pay {{ price }}, or be sued in {{ court }}.
    Good:
        # question_banks/sale.yaml
        kind: bank
        documents: [{id: sale, template: sale.docx}]
        questions:
          - {id: price, text: Price, requiredLevel: must}
          - {id: court, text: Court, requiredLevel: optional}
        # question_banks/sale.docx
        Pay {{ price }}, or be sued in {{ court | default("the local court") }}.
    """
    if bank.templates and len(bank.templates) == len(bank.model.documents):
        found = blank_tags(bank, zip(bank.model.documents, bank.templates, strict=True))
        yield from (tag.problem("", name=name) for tag, name in found)


def highlighted_text(bank: LintedBank) -> Iterator[Problem]:
    """A template's own text is highlighted.

    Bad:
        # question_banks/sale.yaml
        kind: bank
        documents: [{id: sale, template: sale.docx}]
        questions: [{id: price, text: Price, requiredLevel: must}]
        # question_banks/sale.docx
        Pay {{ price }} within <mark>ten</mark> days.
    Good:
        # question_banks/sale.yaml
        kind: bank
        documents: [{id: sale, template: sale.docx}]
        questions: [{id: price, text: Price, requiredLevel: must}]
        # question_banks/sale.docx
        Pay <mark>{{ price }}</mark> within ten days.
    """
    for template in bank.templates:
        first = {stretch.paragraph: stretch for stretch in reversed(template.highlights)}
        yield from (stretch._replace(text=stretch.text.strip()).problem("") for stretch in reversed(first.values()))


def may_lack(name: str, bank: LintedBank) -> bool:
    """Whether a ready context may have no answer to a question."""
    return any(type(gap.holds) is State and bank.worlds.possible([lapse]) for gap, lapse in gaps_of(name, bank))


def blank_tags(bank: LintedBank, templates: Iterable[tuple[Document, Template]]) -> Iterator[tuple[Tag, str]]:
    """Each tag that may print nothing, and the name that it would lack."""
    formulas = formulas_of(bank)
    checks = (node for constraint in bank.model.constraints for node in walk(constraint.test.node))
    demanded = {arg.value for node in checks if node.op in ("answered", "missing") for arg in node.args}

    @cache
    def behind(name: str) -> set[str]:
        """The name, those that it is derived from, and those that decide whether these have a value."""
        own = [name, *reads(formulas[name])] if name in formulas else [name]
        deciding = [read for inner in own for _, lapse in gaps_of(inner, bank) for read in reads(lapse)]
        return {*own, *deciding, *(read for inner in deciding if inner in formulas for read in reads(formulas[inner]))}

    for document, template in templates:
        for printed in template.prints:
            for name, lapse in _lapses(printed, template, formulas, bank):
                guards = filter(None, (document.when, *_guards(printed, bank)))
                tested = _of_bank((read for guard in guards for read in guard.reads), template)
                deciding = {name}.union(*map(behind, reads(lapse)))
                if deciding.isdisjoint(demanded.union(*map(behind, tested))) and bank.worlds.possible([lapse]):
                    yield printed.tag, name
                    break


def _lapses(
    printed: PrintTag, template: Template, formulas: Mapping[str, Node], bank: LintedBank
) -> Iterator[tuple[str, Node]]:
    """Each name without which a tag prints nothing, and when it has no value. A tag with a choice in it has none."""
    value, *others = printed.values
    for read in _of_bank(_unless_chosen(value.condition.node), template) if not others else ():
        for name in _unless_chosen(formulas[read]) if read in formulas else [read]:
            gaps = gaps_of(name, bank)
            yield from ((name, lapse) for gap, lapse in gaps if type(gap.holds) is State or value.typed)


def _unless_chosen(node: Node) -> list[str]:
    """The names that a value needs; none if it may be had without one of them."""
    return [] if any(inner.op in ("if", "and", "or", "!", *COMPARISONS) for inner in walk(node)) else needed(node)


def _guards(printed: PrintTag, bank: LintedBank) -> Iterator[Condition | None]:
    for around in printed.around:
        yield around.condition if isinstance(around, Branch) else around.items
        yield from () if isinstance(around, Branch) else (group.when for group in bank.around(around.group))


def _of_bank(names: Iterable[str], template: Template) -> list[str]:
    """`share` for a loop's `p.share`."""
    return [(local.name or "") if (local := template.locals.get(name)) else name for name in names]
