"""Reads a Word template for a bank: every tag is bound and checked here, so that nothing is left to go wrong later."""

import re
from collections.abc import Iterator
from hashlib import sha256

from validator.core.model import Model, Place, Source
from validator.core.values import phrase
from validator.draft import program
from validator.draft.binder import Binder
from validator.draft.blanks import UnfilledPlace, find_unfinished
from validator.draft.computed import needs_word
from validator.draft.contents import empty_contents, has_contents
from validator.draft.keeping import without_history
from validator.draft.layout import arrange
from validator.draft.marks import TAG, Paragraphs, find_marks
from validator.draft.mending import mark_adjoining
from validator.draft.model import (
    Template,
    excerpt,
)
from validator.draft.names import Glossary
from validator.draft.numbering import Styles
from validator.draft.outposts import bring_in_addresses, bring_in_equations, out_of_reach
from validator.draft.references import find_citations, find_targets
from validator.draft.restarts import mark_restarts
from validator.draft.sections import mark_sections, spell_out_margins
from validator.draft.stories import Stories, link_holders, open_stories
from validator.draft.typed_references import mark_typed
from validator.draft.unseen import drop_hidden, drop_traces, mark_code
from validator.draft.wordml import Element
from validator.load.text.problems import Problem, Problems, Refused

_QUOTED_BEFORE = 100  # letters before a blank
_FEWEST_LETTERS = 20  # that tell a template's language


def read_template(model: Model, data: bytes, file: str) -> Template:
    """Raises `Refused` with every fault of the template."""
    template, faults = read_with_faults(model, data, file)
    if faults:
        raise Refused(faults, model.locale)
    return template


def read_with_faults(model: Model, data: bytes, file: str) -> tuple[Template, list[Problem]]:
    """A template that has faults cannot be filled: it has only the tags that could be bound, and no `sources`."""
    stories, problems = open_stories(data, file), Problems()
    styles = Styles(stories.parts, file)
    named = _shown_stories(stories, styles, file)
    roots = list(named.values())
    paragraphs = Paragraphs(roots, file)
    names = (text for question in model.questions for text in (question.text, question.label or {}))
    labels = {phrase(wording) for text in names for wording in text.values()}
    found = [place for root in roots for place in find_unfinished(root, styles, labels) if not place.to_sign]
    blanks = [_unfilled(blank, paragraphs) for blank in found if blank.kind != "highlight"]
    highlights = tuple(paragraphs.tag(*place[:3]) for place in found if place.kind == "highlight")
    unread = list(_unread(stories, list(named), file))
    for root in roots:
        drop_traces(root)
    recompute, sections = needs_word(roots) or has_contents(roots[0]), mark_sections(roots[0], stories.parts, file)
    typed = mark_typed(roots[0], styles, paragraphs)
    citations = find_citations(roots, paragraphs)
    marks = find_marks(paragraphs, problems)
    for root in roots if not problems else ():
        arrange(root, marks, problems)
    binder = Binder(Glossary(model), language_of(paragraphs.place.source.text) or model.locale, problems)
    targets = find_targets(roots, citations, problems)
    if not any(problem.code != "draft.no-bookmark" for problem in problems):
        mark_restarts(roots[0], marks, styles)
        binder.bind(named, sections, marks, citations, targets)
    problems += [*unread, *_one_a_paragraph(blanks, problems)]
    unique = {(problem.code, str(problem.params)): problem for problem in reversed(problems)}  # a text box's come twice
    template = Template(
        path=file,
        digest="sha256:" + sha256(data).hexdigest(),
        locale=binder.locale,
        tags=tuple(mark.tag for mark in marks),
        prints=tuple(binder.prints),
        tests=tuple(binder.tests),
        loops=tuple(binder.loops),
        references=tuple(binder.references),
        targets=tuple(binder.targets),
        typed_references=typed,
        highlights=highlights,
        locals=binder.glossary.locals,
        reads=frozenset(binder.glossary.reads),
        sections=sections,
        sources={name: program.source(root, binder.calls) for name, root in named.items()} if not problems else {},
        parts=without_history(stories.parts, recompute, file) if not problems else {},
    )
    return template, sorted(unique.values(), key=lambda problem: problem.position or ())


def _shown_stories(stories: Stories, styles: Styles, file: str) -> dict[str, Element]:
    """The body, and the headers and footers that some page shows: without hidden text, and with every tag in text."""
    main, body = next(iter(stories.roots.items()))
    margins = spell_out_margins(body, stories.parts, file)
    shown = {name: root for name, root in stories.roots.items() if name == main or name in margins}
    for name, root in shown.items():
        mark_adjoining(root)
        drop_hidden(root, styles)
        bring_in_equations(root)
        for holder, part in link_holders(stories, name, file):
            bring_in_addresses(holder, part, stories.parts, file)
    empty_contents(body)
    for root in shown.values():
        mark_code(root)
    return shown


def _unread(stories: Stories, names: list[str], file: str) -> Iterator[Problem]:
    """The faults that are in no tag and no text: tracked changes, and what no draft could fill or check."""
    whole = Place(Source(file, ""))
    if stories.tracked is not None:
        yield Problem("draft.tracked", {"paragraph": excerpt(stories.tracked)}, whole)
    for holder, part in (pair for name in names for pair in link_holders(stories, name, file)):
        for code, text in out_of_reach(holder, part, stories.parts, file):
            yield Problem(code, {"paragraph": excerpt(text)}, whole)


def _unfilled(blank: UnfilledPlace, paragraphs: Paragraphs) -> Problem:
    """The quotation is of the words around the blank, however long its paragraph is."""
    tag = paragraphs.tag(blank.paragraph, blank.start, blank.end)
    lead = max(blank.start - _QUOTED_BEFORE, 0)
    quoted = ("…" * bool(lead) + tag.paragraph[lead:]).strip() or blank.name
    shown = re.sub(r"([_.…])\1{8,}", r"\1" * 8, quoted)
    return tag._replace(text=tag.text.strip() or blank.name, paragraph=shown).problem(f"blank.{blank.kind}")


def _one_a_paragraph(blanks: list[Problem], others: Problems) -> list[Problem]:
    """A date has three blanks, and half a tag is already a fault: one message for a paragraph is enough."""
    told = {problem.position.line for problem in others if problem.position and problem.code == "draft.unclosed"}
    first = {blank.position.line: blank for blank in reversed(blanks) if blank.position}
    return [blank for line, blank in first.items() if line not in told]


def language_of(text: str) -> str | None:
    """A contract in two languages counts as Russian."""
    words = TAG.sub("", text)
    russian, latin = (len("".join(re.findall(letters, words, re.IGNORECASE))) for letters in ("[а-я]+", "[a-z]+"))
    return "ru" if russian > latin / 4 else "en" if latin >= _FEWEST_LETTERS else None
