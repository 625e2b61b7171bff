"""Word's styles and automatic numbering, as far as it takes to know what number a paragraph shows."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from validator.draft import package
from validator.draft.wordml import FALLBACK, Element, W, enclosing, is_on, setting

_LEVELS = 9
_LETTERS = {"Letter": "abcdefghijklmnopqrstuvwxyz", "russian": "абвгдежзиклмнопрстуфхцчшщыэюя"}
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5}
_ROMAN |= {"iv": 4, "i": 1}
_HIGHEST = 32_767  # that Word can start from


class ListLevel(NamedTuple):
    start: int = 1
    format: str = "decimal"
    pattern: str = ""
    style: str | None = None
    restarts: bool = True
    legal: bool = False  # the numbers of the levels above are written in digits


class Series(NamedTuple):
    """One `w:num`. Those with the same `counter` go on from one another."""

    counter: str
    levels: dict[int, ListLevel]
    starts: dict[int, int]  # where it begins anew


class ListItem(NamedTuple):
    """A paragraph's place in a list."""

    name: str
    series: Series
    depth: int


class Number(NamedTuple):
    """What a paragraph shows, such as `а)`, and the paragraph above it whose number that does not include."""

    label: str
    bare: str  # without the words of its pattern: «1» for «Статья 1»
    above: "Number | None"

    def lineage(self) -> list["Number"]:
        return [*(self.above.lineage() if self.above else ()), self]

    def cited(self, switch: str, citing: "Number | None", bare: bool = False) -> str:
        """As the switches of a REF field give it: `n` alone, `w` in full, `r` less what the citing paragraph shares."""
        shared = citing.lineage() if citing and switch == "r" else []
        above = [number for number in self.lineage()[:-1] if number not in shared and switch != "n"]
        return "".join(number.bare if bare else number.label for number in (*above, self)).strip().rstrip(".")


class Styles:
    def __init__(self, parts: package.Parts, file: str) -> None:
        main = package.main_part(parts, file) or ""
        roots = [package.parsed(parts, name, file) for name in package.related(parts, main, "styles|numbering", file)]
        self._styles = {each.get(W + "styleId"): each for root in roots for each in root.findall(W + "style")}
        self._default = next(
            (
                name
                for name, each in self._styles.items()
                if each.get(W + "default") and each.get(W + "type") == "paragraph"
            ),
            None,
        )
        self._found: dict[tuple[str | None, ...], str | None] = {}
        self._abstract = {
            each.get(W + "abstractNumId"): each for root in roots for each in root.findall(W + "abstractNum")
        }
        self._numbers = {each.get(W + "numId"): each for root in roots for each in root.findall(W + "num")}
        self._series = {name: self._read_series(each) for name, each in self._numbers.items()}

    def of_style(self, name: str | None, *path: str) -> str | None:
        """A property of a style, or of one that it is based on."""
        if (name, *path) not in self._found:
            values = (setting(style, *path) for style in self._lineage(name))
            self._found[name, *path] = next((value for value in values if value is not None), None)
        return self._found[name, *path]

    def style_of(self, paragraph: Element) -> str | None:
        return setting(paragraph, "pPr", "pStyle") or self._default

    def of_paragraph(self, paragraph: Element, *path: str) -> str | None:
        direct = setting(paragraph, "pPr", *path)
        return self.of_style(self.style_of(paragraph), "pPr", *path) if direct is None else direct

    def of_run(self, run: Element, name: str) -> str | None:
        """A property of a run: its own, or else that of its style, or else that of its paragraph's."""
        value = setting(run, "rPr", name)
        if value is None:
            value = self.of_style(setting(run, "rPr", "rStyle"), "rPr", name)
        if value is None and (paragraph := enclosing(run, "p")) is not None:
            value = self.of_style(self.style_of(paragraph), "rPr", name)
        return value

    def of_runs(self, root: Element, name: str) -> dict[Element, str]:
        """`of_run` for the runs under `root` that have the property. Most runs need not be asked."""
        holders = [root] if self.of_style(self._default, "rPr", name) is not None else []
        for stated in root.iter(W + name, W + "rStyle", W + "pStyle"):
            if stated.tag == W + name or self.of_style(stated.get(W + "val", ""), "rPr", name) is not None:
                holders += islice(stated.iterancestors(W + "r", W + "p"), 1)
        runs = dict.fromkeys(run for holder in holders for run in holder.iter(W + "r"))
        return {run: value for run in runs if (value := self.of_run(run, name)) is not None}

    def hides(self, run: Element) -> bool:
        return is_on(self.of_run(run, "vanish"))

    def hidden_runs(self, root: Element) -> set[Element]:
        return {run for run, value in self.of_runs(root, "vanish").items() if is_on(value)}

    def tab_stops(self, paragraph: Element) -> list[Element]:
        """A paragraph's own tab stops, or else its style's."""
        stops = (
            holder.findall(f"{W}pPr/{W}tabs/{W}tab") for holder in (paragraph, *self._lineage(self.style_of(paragraph)))
        )
        return [stop for stop in next(filter(None, stops), []) if stop.get(W + "val") != "clear"]

    def item(self, paragraph: Element) -> ListItem | None:
        name = self.of_paragraph(paragraph, "numPr", "numId")
        if name is None or name not in self._series:
            return None
        return ListItem(name, self._series[name], self._depth(paragraph, self._series[name]))

    def first_number(self, name: str, depth: int) -> int:
        return self._series[name].levels.get(depth, ListLevel()).start

    def numbers(self, body: Element) -> dict[Element, Number]:
        """The number of each paragraph that has one."""
        found: dict[Element, Number] = {}
        counters: dict[str, dict[int, int]] = {}
        latest: dict[str, dict[int, Number]] = {}
        begun: set[tuple[str | None, int]] = set()
        repeated = {paragraph for box in body.iter(FALLBACK) for paragraph in box.iter(W + "p")}
        for paragraph in body.iter(W + "p") if self._series else ():
            if (item := self.item(paragraph)) is None or paragraph in repeated:
                continue
            name, series, depth = item
            level, counts = series.levels.get(depth, ListLevel()), counters.setdefault(series.counter, {})
            for other in range(_LEVELS):
                if other < depth:
                    counts.setdefault(other, series.levels.get(other, ListLevel()).start)
                elif other > depth and series.levels.get(other, ListLevel()).restarts:
                    counts.pop(other, None)
            anew = depth in series.starts and (name, depth) not in begun
            counts[depth] = series.starts[depth] if anew else counts.get(depth, level.start - 1) + 1
            begun.add((name, depth))
            included = min((int(digit) - 1 for digit in re.findall(r"%([1-9])", level.pattern)), default=depth)
            above = latest.setdefault(series.counter, {})
            bare = level._replace(pattern=re.sub(r"[^\W\d]+\.?\s*|[§№]\s*", "", level.pattern))
            labels = _label(level, series, counts), _label(bare, series, counts)
            found[paragraph] = above[depth] = Number(*labels, above.get(included - 1))
        return found

    def _lineage(self, name: str | None) -> Iterator[Element]:
        seen = set()
        while name in self._styles and name not in seen:
            seen.add(name)
            yield self._styles[name]
            name = setting(self._styles[name], "basedOn")

    def _depth(self, paragraph: Element, series: Series) -> int:
        style, stated = self.style_of(paragraph), setting(paragraph, "pPr", "numPr", "ilvl")
        linked = next((depth for depth, level in series.levels.items() if level.style and level.style == style), None)
        if stated is None and linked is not None:
            return linked
        return _whole(self.of_paragraph(paragraph, "numPr", "ilvl"), 0)

    def _read_series(self, number: Element) -> Series:
        counter = setting(number, "abstractNumId")
        if link := setting(self._abstract.get(counter), "numStyleLink"):
            counter = setting(self._numbers.get(self.of_style(link, "pPr", "numPr", "numId")), "abstractNumId")
        holders = [each for each in (self._abstract.get(counter), number) if each is not None]
        levels = {
            _whole(each.get(W + "ilvl"), 0): _level(each) for holder in holders for each in holder.iter(W + "lvl")
        }
        starts = {
            _whole(each.get(W + "ilvl"), 0): _whole(start, 1)
            for each in number.findall(W + "lvlOverride")
            if (start := setting(each, "startOverride")) is not None
        }
        return Series(counter or "", levels, starts)


def _whole(text: str | None, default: int) -> int:
    return min(int(text), _HIGHEST) if text and re.fullmatch("[0-9]{1,9}", text) else default


def _level(level: Element) -> ListLevel:
    return ListLevel(
        start=_whole(setting(level, "start"), 0),
        format=setting(level, "numFmt") or "decimal",
        pattern=setting(level, "lvlText") or "",
        style=setting(level, "pStyle"),
        restarts=setting(level, "lvlRestart") != "0",
        legal=setting(level, "isLgl") in ("", "1", "true"),
    )


def _label(level: ListLevel, series: Series, counts: dict[int, int]) -> str:
    def written(found: re.Match[str]) -> str:
        shown = series.levels.get(depth := int(found[1]) - 1, ListLevel())
        return numeral(counts.get(depth, shown.start), "decimal" if level.legal else shown.format)

    if level.format == "bullet":  # one from a symbol font means nothing without that font
        return re.sub("[\uf000-\uf0ff]", "•", level.pattern)
    return re.sub(r"%([1-9])", written, level.pattern)


def numeral(count: int, form: str) -> str:
    """A count in one of Word's formats, such as `upperRoman`."""
    letters = next((letters for name, letters in _LETTERS.items() if name in form), None)
    if letters and count:
        times, at = divmod(count - 1, len(letters))
        text = letters[at] * (times + 1)
    elif "Roman" in form:
        text = ""
        for sign, worth in _ROMAN.items():
            times, count = divmod(count, worth)
            text += sign * times
    else:
        return "" if form == "none" else f"{count:02}" if form == "decimalZero" else str(count)
    return text.upper() if "upper" in form.lower() else text
