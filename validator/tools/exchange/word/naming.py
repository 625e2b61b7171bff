"""Gives a gap that is no party's detail its question: an id, a text and a type, from the words around it."""

import re
from typing import Any, NamedTuple

from validator.load.text.problems import Say
from validator.tools.exchange.word.gaps import Lacuna
from validator.tools.exchange.word.page import FlatPage
from validator.tools.exchange.word.vocabulary import (
    BLANK,
    detail_labelled,
    ends_with,
    first_key,
    holds,
    id_from,
    pattern,
    table,
    type_by_name,
)
from validator.tools.exchange.word.wording import (
    asked,
    by_noun,
    detail_before,
    label_of,
    of_paper,
    of_thing,
    own_words,
    quotation,
)
from validator.tools.workbench.editing.data import Data, without_empty

_WORDS_IN_LABEL, _LONGEST_HEADING = 12, 160
_WORDS_THAT_TELL = 4  # one blank from another with the same label
_HEADING_ROWS = 8  # paragraphs with text, in a contract that has no preamble
_CITING = (
    r"(?:[ \t]*(?:\w+ ){0,2}\w+ *(?:<number_sign> *[\d□]+)? +|[ \t]*)(к|to(?: the)?) +(?:\w+ +){0,2}<this_contract>"
)
_QUOTING = {shape: shape for shape in ("date", "time", "money", "address", "percent")} | dict.fromkeys(
    ("count", "measure"), "count"
)


class Naming(NamedTuple):
    id: str
    text: str
    keys: Data  # the question's other keys
    fuller: str = ""  # the text to take if other gaps have the same
    is_single: bool = False  # a contract has one such fact, however often it stands
    is_guess: bool = False  # nothing names the blank, so the text only quotes the contract
    case: str = ""


def heading_end(page: FlatPage, preamble: int | None) -> int:
    rows = [row for row in page.rows if page.line(row).strip()][:_HEADING_ROWS]
    prose = (row.start for row in rows if len(re.findall(r"[^\W\d]{3,}", page.line(row))) > _WORDS_IN_LABEL)
    return preamble if preamble is not None else next(prose, rows[-1].end if rows else 0)


def name_gap(page: FlatPage, gap: Lacuna, heading: int, locale: str, say: Say) -> Naming:
    """`heading` is where the contract's heading ends."""
    keys: Data = {"valueType": table("types").get(gap.shape, "string")}
    if single := _of_heading(page, gap, heading):
        row = next(row for row in table("facts") if row["id"] == single)
        return Naming(single, row[locale], {"valueType": row.get("type", "string")}, is_single=True)
    fact: dict[str, Any] = next((row for row in table("facts") if _fits(row, gap)), {})
    options = _options(gap) or _variants(gap)
    own, label = "" if options else own_words(gap, locale), label_of(gap)
    question, quoted, known = asked(gap), quotation(gap), detail_before(gap)
    if gap.shape == "text":
        by_detail = known.get("type") if known.get("id") not in ("name", "signatory") else None
        keys["valueType"] = by_detail or type_by_name(gap.name) or type_by_name(label.partition(" ")[0]) or "string"
    keys |= measures(gap, page.text) | {"valueType": fact.get("type", keys["valueType"]), "usual": fact.get("usual")}
    keys = {"valueType": "enum", "options": options, "allowOther": bool(gap.remark) or None} if options else keys
    title = fact.get(locale, "")
    ways = (
        own * (len(own.split()) > 1),
        title * fact.get("sure", False),
        of_paper(gap, say),
        label * (not (known.get("sure") and ends_with(r"<preposition> \w+", label))),
        title * (gap.shape in ("money", "percent")),
        own,
        question,
        title,
        known.get(locale, ""),
        of_thing(gap, say),
        by_noun(gap),
    )
    text, kind = next(filter(None, ways), ""), "choice" if options else _QUOTING.get(gap.shape, "text")
    name = fact.get("id") or id_from(gap.before or gap.after if text in ("", question) else text)
    keys["help"] = say("word.made.help", name=quoted) if text and len(quoted.split()) > len(text.split()) + 1 else None
    keys["help"] = gap.remark[:1].upper() + gap.remark[1:] or keys["help"]
    by_quoting = say(f"word.made.{kind}", name=quoted) if re.search(r"\w\w", quoted.replace("_", "")) else ""
    worded = text or by_quoting or gap.name or say("word.made.unnamed")
    fuller = question or by_quoting * (len(quoted.split()) > len(text.split()) + _WORDS_THAT_TELL)
    is_guess = not text and (kind == "text" or not by_quoting)
    worded = worded.capitalize() if worded.isupper() and len(worded) > 5 else worded
    named = name or say("word.made.blank"), worded[0].upper() + worded[1:]
    return Naming(*named, without_empty(keys), fuller, is_guess=is_guess, case=fact.get("case", ""))


def _of_heading(page: FlatPage, gap: Lacuna, heading: int) -> str | None:
    """The contract's own number, place or date: in its heading, or where an annex's heading cites it.

    A paper whose own heading cites a contract, as a supplement does, has that one's number and date too.
    """
    row = page.row_at(gap.start)
    before = page.text[row.start : gap.start]
    if pattern(r"\s*(?:<number_sign>|от\b)").match(before) and (index := page.index_at(gap.start)):
        above = filter(pattern(_CITING).match, map(page.line, page.rows[max(index - 2, 0) : index]))
        before = f"{next(above, '').strip()} {before.strip()}".strip()
    is_short = row.end - row.start < _LONGEST_HEADING
    cites = pattern(_CITING + r"(?:(?!   )[^,;()\t]){0,70}$").match(before) if is_short else None
    if not cites and (gap.start >= heading or holds("<annex>", before)):
        return None
    whose = "main_contract" if cites and pattern(f"(?m)^{_CITING}").search(page.text, 0, heading) else "contract"
    if gap.shape == "text" and pattern(r"(?<!\w)<number_sign>\s*$").search(before):
        titled = holds("<this_contract>", page.text[max(gap.start - 200, 0) : gap.start])
        numbers = pattern(r"(?<!\w)<number_sign>(?![^\W\d])").findall(before[cites.start(1) if cites else 0 :])
        return f"{whose}_number" if titled and len(numbers) == 1 else None
    if gap.shape == "date" and not ends_with("<range_start>|<range_end>", gap.lead):
        bare = not re.search(r"\w{3}", gap.lead) or pattern(r"\b<city>|\b<dated>\W*$").search(gap.lead)
        return f"{whose}_date" if bare else None
    dated = pattern(r'[ \t]+[«"“„] *□|[ \t]{3,}□' + r'|\s+[«"“„] *□' * (row.cell is not None)).match(page.text, gap.end)
    is_place = pattern(r"\s*<city>\s*$").match(before) or (dated and not (before.strip() or gap.name))
    is_place = is_place and not cites and gap.shape in ("text", "address")
    return "contract_place" if is_place else None


def _fits(fact: dict[str, Any], gap: Lacuna) -> bool:
    if gap.shape not in fact["shapes"]:
        return False
    if "name" in fact and gap.name and pattern(fact["name"]).fullmatch(gap.name):
        return True
    lead = (gap.lead or gap.label).rstrip(' «"“')
    texts = {"before": lead, "within": f"{gap.before or gap.label} {BLANK}"}
    after = f"{gap.parts.get('unit', '') * (gap.shape == 'count')} {gap.after}".strip()
    fits = [pattern(fact[key]).search(text) for key, text in texts.items() if key in fact]
    fits += [pattern(fact["after"]).match(after)] if "after" in fact else []
    return bool(fits) and all(fits)


def measures(gap: Lacuna, text: str) -> Data:
    """Its currency, or its unit and bounds. In English any currency of the whole `text` may be the one."""
    unit = gap.parts.get("unit") or gap.parts.get("sign", "")
    if gap.shape == "money":
        near = unit or (f"{gap.lead[-5:]} {gap.after[:12]}" if gap.locale == "ru" else text)
        return {"currency": first_key("currencies", near), "schema": {"minimum": 0}}
    if gap.shape == "day":
        return {"schema": {"minimum": 1, "maximum": 31}}
    if gap.shape in ("count", "measure"):
        return {"unit": first_key("units", unit), "schema": {"minimum": 0}}
    return {}


def _variants(gap: Lacuna) -> list[str]:
    """Those that a note lists: «возможные варианты: почтой, курьером или лично»."""
    listed = pattern(r"<variants> *:(.+)").match(gap.remark) if gap.shape == "text" else None
    joint = ";" if ";" in gap.remark else r",(?! *(?:котор|если|\d))|/|\b<last_joint>\b"
    options = [option.strip(" .") for option in pattern(joint).split(listed[1])] if listed else []
    options = list(dict.fromkeys(filter(None, options)))
    return options if len(options) > 1 else []


def _options(gap: Lacuna) -> list[str]:
    """«[наличными / переводом]»."""
    options = [option.strip() for option in re.split(r"/|\|", gap.spots[0].name)]
    plain = all(
        len(option) > 2 and not holds("<caption>\\w*|<kind_of_answer>", option) and not detail_labelled(option)
        for option in options
    )
    return options if len(options) > 1 and plain else []
