"""Finds the blanks in a template's own text: the places that someone was meant to fill in, and that no tag fills.

    line        ИНН ______        dots      адрес: ………          underlined  spaces or a tab with a line under them
    label       [Наименование], {city}, <срок>                  damaged     { %p if fine % }
                and a prompt such as «указать срок» that italics, a highlight or a colour set off,
                and a highlighted «ХХ» or «ФИО» in the place of a value
    field       a merge field, an empty form field              control     a content control that shows its prompt

Any other highlighted words are of the kind `highlight`, which is no blank. Hidden text has none, and neither has the
saved copy of the headings in a table of contents.
"""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import NamedTuple

from validator.draft.contents import copied_headings
from validator.draft.fields import Field, fields_in, paragraph_of
from validator.draft.marks import ESCAPE, TAG
from validator.draft.numbering import Styles
from validator.draft.prompts import prompt_in
from validator.draft.signatures import LINE, VALUE, caption_of, cue, is_to_sign
from validator.draft.spelling import QUOTED
from validator.draft.wordml import Element, W, enclosing, is_on, letters_of, parent_of, setting

_NOTHING = "\x00"  # stands for a letter that is not printed, so that the others keep their places
_PEN_KINDS = ("line", "dots", "underlined")
_MERGED = ("MERGEFIELD", "ADDRESSBLOCK", "GREETINGLINE", "MACROBUTTON")  # their saved text is only a prompt
_TYPED_IN = ("FORMTEXT", "FILLIN", "DOCVARIABLE", "DOCPROPERTY")  # blank while they are empty
_LEADERS = ("underscore", "heavy", "dot", "middleDot")
_ADDRESS = re.compile(r"(?<!\S)[<(]?(?:https?://|www\.|[^\s@_][^\s@]{0,63}(?<!_)@[^\W_])\S+")
_PRINTING = re.compile(r"\{\{|\{%\W*byhand", re.IGNORECASE)
_FEWEST_SPACES = 3  # that make a line when they are underlined
_DARKEST_COLOUR = 0x60  # of red, green and blue: a darker text is as good as black
MOST_BLANKS = 200  # in one paragraph: among more, none is a line to sign on


class UnfilledPlace(NamedTuple):
    """`start` and `end` count in `wordml.text_of(paragraph)`. They are equal for a field that shows nothing."""

    paragraph: Element
    start: int
    end: int
    kind: str  # as listed above
    name: str  # what the template calls it: its label, field, title or caption; often nothing
    to_sign: bool = False  # it is a line to sign on, which a finished document may have


def find_blanks(root: Element, styles: Styles) -> list[UnfilledPlace]:
    """Those of a body, a header or a part with notes, in the order of reading. None overlaps another."""
    return [place for place in find_unfinished(root, styles, ()) if place.kind != "highlight"]


def find_unfinished(root: Element, styles: Styles, labels: Collection[str]) -> list[UnfilledPlace]:
    """The blanks, and after those of a paragraph its highlights. `labels` name the bank's questions."""
    fields = fields_in(root)
    unseen = copied_headings(root) if any(field.name == "TOC" for field in fields) else set()
    unseen |= {node for run in styles.hidden_runs(root) for node in run}
    underlined = {run for run, line in styles.of_runs(root, "u").items() if line not in ("none", "words")}
    marked = _highlighted_runs(root, styles)
    prompts: dict[Element | None, list[tuple[Element, list[Element], str, str]]] = {}
    for start, nodes, kind, name in (*_prompting_fields(fields), *_prompting_controls(root)):
        prompts.setdefault(enclosing(nodes[0] if nodes else start, "p"), []).append((start, nodes, kind, name))
    found: list[UnfilledPlace] = []
    for paragraph in root.iter(W + "p"):
        letters = _Letters(paragraph, styles, unseen)
        candidates = [blank for prompt in prompts.get(paragraph, ()) for blank in letters.prompt(*prompt)]
        candidates += [*letters.written(), *letters.ruled(underlined), *letters.set_off(marked)]
        highlighted = list(letters.highlighted(marked, labels)) if marked else []
        candidates += (place for place in highlighted if place.kind != "highlight")
        found += _judged(letters, candidates) if candidates else ()
        found += (place for place in highlighted if place.kind == "highlight")
    return found


@cache
def _shapes() -> re.Pattern[str]:
    label = r"[^\W\d_]"
    return re.compile(
        r"(?=[\[{}<(#$%_＿.…xх])(?:"  # every shape starts with one of these, which are much quicker to look for
        rf"(?P<label>\[\[[^\[\]{VALUE}]+\]\]|\[(?!{cue('remark')}\])(?=[^\[\]]*?{label})[^\[\]{VALUE}]+\]"
        rf"|\[\s*[●•*_?][\s●•*_?]*+\]|(?<![«\w.,;] )\[\s*[.…]++\s*\]|(?<=\S )\[\s*+\](?-i:(?= ?[a-zа-я%.,]))"
        rf"|[$#]?\{{(?!\s*[%#{{])(?=[^{{}}]*?{label})[^{{}}%{VALUE}]+\}}|(?-i:%[^\W\d]\w\w+%|#[^\W\d]\w\w+#)"
        rf"|(?<=[\w:] )(?<!_ )\({cue('instruction')} [^(){VALUE}]+\)"
        rf"|(?<!\S)(?-i:[XХxх]{{3,}}+)(?= ?{cue('unit')}(?!\w))"
        rf"|<<\s*{label}[^<>{VALUE}]*>>|<(?!{cue('remark')}>){label}[^<>{VALUE}]+(?<!\s)>)"
        rf"|(?P<line>[_＿]{{2,}}+(?: ?[_＿]++(?!\w))*+|_(?: _){{2,}}+|(?<=[«\"“])_(?=[»\"”])|(?<=[а-яё\d])_(?=[\s,]|$)"
        rf"|(?:(?<=(?<![^\W_])20)|(?<=(?<![^\W_])20\d)|(?<=№)|(?<=№ ))_(?=г\b|год|[.;)]?(?:\s|$))"
        rf"|(?<![\w-])(?-i:[XХxх]{{2}}\.[XХxх]{{2}}\.(?:20)?[XХxх]{{2,4}})(?!\w))"
        rf"|(?P<dots>(?<![.…])(?:[.…]{{5,}}+|…[.…]*…[.…]*+|(?<!\w)(?:\.{{4}}|…\.++|\.++…)|[.…](?: [.…]){{3,}}+)"
        rf"|(?<=\w )(?:…|\.\.\.)(?= ?{cue('unit')}(?!\w)))"
        rf"|(?P<set>\{{[\d\s,.;{VALUE}-]*\}})|(?P<damaged>\{{[^{{}}]*+\}}|[{{}}]))",
        re.IGNORECASE,
    )


class _Letters:
    """A paragraph's text, letter for letter, as the page will have it: `page` has stand-ins for the tags."""

    def __init__(self, paragraph: Element, styles: Styles, unseen: set[Element]) -> None:
        self.paragraph, self.styles = paragraph, styles
        self.spans: dict[Element, tuple[int, int]] = {}
        written, shown = "", ""
        for node, text in letters_of(paragraph):
            self.spans[node] = len(written), len(written) + len(text)
            sign = text if node.tag == W + "t" else "\t" if node.tag == W + "tab" else "\n"
            written += text
            shown += _NOTHING * len(text) if node in unseen else sign
        self.text, self.page = written, shown
        tags = list(TAG.finditer(written))
        self.prints = [tag for tag in tags if tag[0][:2] == "{{" and shown[tag.start()] != _NOTHING]
        for tag in tags:
            self._cover(tag, VALUE if _PRINTING.match(tag[0]) else _NOTHING)
        for escape in ESCAPE.finditer(self.page):
            glued = self.page[: escape.start()].endswith(VALUE) and escape[0][-1] == "}" and "{_" not in written
            if not glued:
                self._cover(escape, "'")
        for address in _ADDRESS.finditer(self.page) if any(sign in self.page for sign in ("://", "www.", "@")) else ():
            if not re.search(r"[\[{]|___", address[0]):
                self._cover(address, "'")

    def prompt(self, start: Element, nodes: list[Element], kind: str, name: str) -> Iterator[UnfilledPlace]:
        """A field or a control, unless it is hidden or a tag has been typed into it."""
        spans = [self.spans[node] for node in nodes if node in self.spans]
        if not spans:
            order = {node: at for at, node in enumerate(self.paragraph.iter())}
            at = max((end for node, (_, end) in self.spans.items() if order[node] < order.get(start, 0)), default=0)
            spans = [(at, at)]
        first, last = spans[0][0], spans[-1][1]
        shown = self.page[first:last]
        if VALUE not in shown and (shown.strip(_NOTHING) or not (shown or self.styles.hides(parent_of(start)))):
            yield UnfilledPlace(self.paragraph, first, last, kind, name)

    def written(self) -> Iterator[UnfilledPlace]:
        """The blanks that are spelt with signs, also in a text that a tag prints for want of an answer."""
        for found in _shapes().finditer(self.page):
            leads_to_number = found["dots"] and re.fullmatch(r"\s*\d+\s*", self.page[found.end() :])
            if not (found["set"] or leads_to_number):
                yield self._blank(found)
        for tag in self.prints:
            if not QUOTED.fullmatch(tag[0].strip("{}- \u00a0")):
                for quoted in QUOTED.finditer(self.text, *tag.span()):
                    inside = _shapes().finditer(self.text, quoted.start() + 1, quoted.end() - 1)
                    yield from (self._blank(found) for found in inside if not found["set"] and quoted[0][0] != "`")

    def ruled(self, underlined: set[Element]) -> Iterator[UnfilledPlace]:
        """The lines that Word draws: under spaces and tabs with no word among them, and as a tab's leader."""
        for start, end in self._stretches(underlined.__contains__) if underlined else ():
            shown = self.page[start:end].replace("\n", "")
            ruled = shown.isspace() and ("\t" in shown or len(shown) >= _FEWEST_SPACES)
            if ruled and not re.match(rf"[\w{VALUE}]", self.page[end:]):  # else it pads what was filled in
                yield UnfilledPlace(self.paragraph, start, end, "underlined", "")
        stops = self.styles.tab_stops(self.paragraph) if "\t" in self.page else []
        for row in re.finditer(".+", self.page) if stops else ():
            tabs = [at for at in range(*row.span()) if self.page[at] == "\t"]
            for at, stop in zip(tabs, stops, strict=False):
                leads_to_value = re.match(rf" *(?:{VALUE}|\d+\s*$|\d[\d ,.]*\s*(?!г\b)[^\W_])", self.page[at + 1 :])
                if stop.get(W + "leader") in _LEADERS and not leads_to_value:
                    yield UnfilledPlace(self.paragraph, at, at + 1, "underlined", "")

    def set_off(self, marked: set[Element]) -> Iterator[UnfilledPlace]:
        """The prompts. «Обязан *указать срок*» only stresses a duty, and so does a whole sentence in italics."""
        looks = (marked.__contains__, self._is_coloured, lambda run: is_on(self.styles.of_run(run, "i")))
        for look in looks if re.search(cue("instruction"), self.page, re.IGNORECASE) else ():
            for start, end in self._stretches(look, over=" \u00a0"):
                words = re.compile(rf"[\s,:«\"“]*({cue('instruction')}\b[^{VALUE}_]*?)[\s,.;:»\"”]*", re.IGNORECASE)
                if found := words.fullmatch(self.page, start, end):
                    before, after = self.page[: found.start(1)], self.page[found.end(1) :]
                    is_sentence = not re.search(r"[^\W\d]{2}", before + after) and re.search("[.;:]", after)
                    is_duty = re.search(rf"\b{cue('duty')}[\s:]*$", before, re.IGNORECASE)
                    is_verb = " " not in found[1] and re.match(r" \w", after)
                    if not (is_duty or is_verb or (is_sentence and look != marked.__contains__)):
                        yield UnfilledPlace(self.paragraph, *found.span(1), "label", found[1])

    def highlighted(self, marked: set[Element], labels: Collection[str]) -> Iterator[UnfilledPlace]:
        """Each prompt or other highlight. Colour and italics do not count here, since headings have them."""
        has_looks = next(self.paragraph.iter(W + "highlight", W + "shd", W + "rStyle"), None) is not None
        for start, end in self._stretches(marked.__contains__, over=" \u00a0") if has_looks else ():
            if span := prompt_in(self.paragraph, self.page, start, end, labels):
                words = self.text[slice(*span)]
                is_name = re.search(r"(?i)[^\W\dxхn]", words) and not re.match(rf"(?i){cue('question')}$|.*\?", words)
                yield UnfilledPlace(self.paragraph, *span, "label", words if is_name else "")
            elif re.search(r"[^\W_]", self.page[start:end]):
                yield UnfilledPlace(self.paragraph, start, end, "highlight", "")

    def _is_coloured(self, run: Element) -> bool:
        colour = re.fullmatch("([0-9a-f]{2})" * 3, (self.styles.of_run(run, "color") or "").lower())
        return colour is not None and int(max(colour.groups()), 16) > _DARKEST_COLOUR

    def _stretches(self, look: Callable[[Element], bool], over: str = "") -> list[list[int]]:
        """Where the runs have some look. A stretch goes on `over` such letters, whatever they look like."""
        stretches: list[list[int]] = []
        for node, (start, end) in self.spans.items():
            if look(parent_of(node)):
                if stretches and not self.page[stretches[-1][1] : start].strip(over):
                    stretches[-1][1] = end
                else:
                    stretches.append([start, end])
        return stretches

    def _blank(self, found: re.Match[str]) -> UnfilledPlace:
        name = found[0].strip("[]{}<>()$#%●•*_?.… ") if found["label"] else ""
        return UnfilledPlace(self.paragraph, *found.span(), found.lastgroup or "", name)

    def _cover(self, found: re.Match[str], sign: str) -> None:
        self.page = self.page[: found.start()] + sign * len(found[0]) + self.page[found.end() :]


def _highlighted_runs(root: Element, styles: Styles) -> set[Element]:
    """Those under a marker pen, or on a shading of their own."""
    shades = (shade for shade in root.iter(W + "shd") if parent_of(shade).tag == W + "rPr")
    filled = (shade for shade in shades if shade.get(W + "fill", "auto").lower() not in ("auto", "ffffff"))
    marked = {run for run, colour in styles.of_runs(root, "highlight").items() if colour not in ("none", "white")}
    return marked | {parent_of(parent_of(shade)) for shade in filled}


def _judged(letters: _Letters, candidates: list[UnfilledPlace]) -> Iterator[UnfilledPlace]:
    """Of blanks that overlap, the first stays. Each line is told from a line to sign on."""
    blanks: list[UnfilledPlace] = []
    for blank in sorted(candidates, key=lambda blank: blank.start):
        if not blanks or blank.start >= blanks[-1].end:
            blanks.append(blank)
    page = list(letters.page)
    for blank in blanks:
        page[blank.start : blank.end] = (LINE if blank.kind in _PEN_KINDS else VALUE) * (blank.end - blank.start)
    shown = "".join(page)
    for blank in blanks:
        if blank.kind in _PEN_KINDS and len(blanks) <= MOST_BLANKS:
            start, end = next(
                (tag.span() for tag in letters.prints if tag.start() < blank.start < tag.end()), blank[1:3]
            )
            before, after = shown[:start].replace(_NOTHING, ""), shown[end:].replace(_NOTHING, "")
            long_enough = blank.kind == "underlined" or blank.end - blank.start > _FEWEST_SPACES
            to_sign = long_enough and is_to_sign(blank.paragraph, before, after)
            blank = blank._replace(name=caption_of(blank.paragraph, before, after), to_sign=to_sign)
        yield blank


def _prompting_fields(fields: list[Field]) -> Iterator[tuple[Element, list[Element], str, str]]:
    for field in fields:
        merged = re.search(r"\bMERGEFIELD\s+\"?([^\s\"\\]+)", field.instruction, re.IGNORECASE)
        prompt = setting(field.start, "ffData", "textInput", "default")
        empty = not field.text.strip() or field.text == prompt
        if field.name in _MERGED or merged or (field.name in _TYPED_IN and empty):
            name = merged[1] if merged else prompt or setting(field.start, "ffData", "name") or field.argument
            inside = [node for node in field.result if enclosing(node, "p") is paragraph_of(field)]
            yield field.start, inside, "field", field.text if field.name == "MACROBUTTON" else name or field.name


def _prompting_controls(root: Element) -> Iterator[tuple[Element, list[Element], str, str]]:
    for control in root.iter(W + "sdt"):
        if is_on(setting(control, "sdtPr", "showingPlcHdr")) and (nodes := list(control.iter(W + "t"))):
            name = setting(control, "sdtPr", "alias") or setting(control, "sdtPr", "tag")
            yield control, nodes, "control", name or "".join(node.text or "" for node in nodes)
