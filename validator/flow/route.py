"""Which workflow and event, or which single skill, a person's words ask for. The phrases are data."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from validator.core.model import FORMAT
from validator.core.values import fold
from validator.flow.engine import Flow
from validator.flow.loading import load_workflows
from validator.flow.workflow import Workflow

_GAP = 2  # how many other words may stand between two words of a phrase
_STOP = "."  # any mark that ends a clause


class _Hit(NamedTuple):
    start: int
    size: int
    workflow: str
    entry: Mapping[str, Any]


def route(text: str, workflows: Sequence[Workflow] | None = None) -> dict[str, Any]:
    """The first thing that the text asks for. A workflow beats a skill, unless the skill is all that is wanted.

    `workflows` are by default the built-in ones.
    """
    workflows = workflows or load_workflows()
    cues = {name: workflows[0].cues(name) for name in ("not", "only", "please", "question")}
    polite = "|".join(map(re.escape, filter(None, [*cues["please"], *workflows[0].talk.phrases.of("greeting")])))
    words = _tokens(re.sub(rf"(?:, )?\b(?:{polite})\b,?", " ", fold(text.replace("\n", " . "))))
    flows = [each.flow for each in workflows]
    hits = sorted(_hits(words, flows, cues), key=lambda hit: (hit.start, -hit.size))
    skills = [hit for hit in hits if "skill" in hit.entry]
    alone = [hit for hit in skills if _holds(_clause(words, hit.start, hit.start + hit.size), cues["only"])]
    consents = [
        _Hit(0, 0, each.id, entry)
        for each in workflows
        for entry in each.flow.activation
        if entry.get("consent") and each.consents(text)
    ]
    chosen = next(iter(consents or alone or [hit for hit in hits if "event" in hit.entry] or skills), None)
    entry = chosen.entry if chosen else {}
    workflow = chosen.workflow if chosen and "event" in entry else None
    return {"format": FORMAT, "workflow": workflow} | {key: entry.get(key) for key in ("event", "data", "skill")}


def _hits(words: list[str], flows: Iterable[Flow], cues: Mapping[str, Sequence[str]]) -> Iterator[_Hit]:
    """Where each phrase first stands, unless it is denied or only asked about."""
    for flow in flows:
        for entry in flow.activation:
            for phrase in map(_pattern, entry.get("phrases", ())):
                for start in range(len(words)):
                    if end := _match(words, start, phrase):
                        near, before = _clause(words, start, end, reach=2)[:-1], _clause(words, start, start)
                        if not _holds(near, cues["not"]) and not _holds(before, cues["question"]):
                            yield _Hit(start, end - start, flow.id, entry)
                            break


def _tokens(text: str) -> list[str]:
    found = re.findall(r"[\w*]+(?:'\w+)?|[.,;:!?…]|\s-\s", fold(text.replace("’", "'")))
    return [token if re.match(r"[\w*]", token) else _STOP for token in found] + [_STOP]


def _pattern(phrase: str) -> list[str]:
    return _tokens(phrase)[:-1]


def _match(words: Sequence[str], start: int, phrase: Sequence[str]) -> int:
    """Where a phrase that starts here ends, or 0. It never crosses the end of a clause."""
    end = start
    for index, wanted in enumerate(phrase):
        for place in range(end, min(end + 1 + (_GAP if index and wanted != _STOP else 0), len(words))):
            if words[place] == wanted or (wanted.endswith("*") and words[place].startswith(wanted[:-1])):
                end = place + 1
                break
            if words[place] == _STOP:
                return 0
        else:
            return 0
    return end if phrase else 0


def _clause(words: Sequence[str], start: int, end: int, reach: int = 8) -> list[str]:
    """The words from `start` to `end`, with up to `reach` before them from the same clause."""
    first = start
    while first > max(start - reach, 0) and words[first - 1] != _STOP:
        first -= 1
    return list(words[first:end])


def _holds(words: Sequence[str], phrases: Iterable[str]) -> bool:
    text = f" {' '.join(words)} "
    return any(f" {' '.join(_pattern(phrase))} " in text for phrase in phrases)
