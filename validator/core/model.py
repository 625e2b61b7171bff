"""What a bank and its rules are once loaded: frozen values that can be pickled and shared between threads."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

FORMAT = 1
RESERVED = ("$skipped", "$round", "$today", "$id")  # hosts may write these; every other key with a `$` is ours
MAX_DEPTH = 64
MAX_DIGITS = 100
MAX_NODES = 1_000_000
MAX_ROWS = 20_000
MAX_INSTANCES = 200_000  # questions in one context, each row's counted

Text = Mapping[str, str]  # by locale; the key "" holds a text that was given for every locale
Check = Callable[[Any], tuple[str, Any] | None]  # a value -> the schema keyword that it breaks, and its bound


class Source(NamedTuple):
    """A file's text. `via` is the `include` that brought it in."""

    file: str
    text: str
    via: "Place | None" = None
    document: int = 0


class Place(NamedTuple):
    """A value in a file, by the keys that lead to it. Its line is looked up only when someone asks."""

    source: Source
    path: tuple[str | int, ...] = ()
    on_key: bool = False
    span: tuple[int, int] | None = None  # the characters meant, inside a text


class Node(NamedTuple):
    """An expression. `op` is `literal` or `var` (both use `value`), `list`, or an operator.

    The `value` of an operator is the table that it works on, such as the calendar.
    """

    op: str
    args: tuple["Node", ...] = ()
    value: Any = None
    place: Place | None = None


class Kind(NamedTuple):
    """The type of a name in conditions: `any`, `boolean`, `number`, `string` or `date`, or a list of them."""

    base: str
    many: bool = False
    options: tuple[Any, ...] | None = None  # all the values that it can have, where that is known
    instead: tuple[Any, ...] = ()  # the answers that may stand in place of such a value


class Condition(NamedTuple):
    """A checked expression, and the names that it reads."""

    node: Node
    reads: tuple[str, ...]
    place: Place
    advisory: bool = False  # only a warning rests on it, so its failure is a warning too


class Option(NamedTuple):
    value: Any
    label: Text | None = None
    id: str | None = None
    description: Text | None = None
    aliases: tuple[str, ...] = ()
    exclusive: bool = False  # it is not valid beside another


class ValueType(NamedTuple):
    """How a question's or an input's value is read and checked."""

    id: str  # as the bank names it
    reader: str  # the built-in type that it rests on
    many: bool = False
    title: Text | None = None
    currency: str = "RUB"
    options: tuple[Option, ...] = ()
    allow_other: bool = False
    item_checks: tuple[Check, ...] = ()  # the type's schemas, for each item
    check: Check | None = None  # the question's schema, for the whole value
    schema: Any = None  # the question's schema as written
    instead: tuple[Option, ...] = ()
    unit: str | None = None  # what a number counts
    per: str | None = None
    literal: bool = False  # only the levels file's phrases make it empty
    sure_range: tuple[int, int] | None = None  # whole numbers, or lengths of text, that plainly meet every schema
    usual: Check | bool = True  # which valid items a message may store with no confirmation
    usual_is_own: bool = False  # the bank or its rules say so, not a built-in type


class Question(NamedTuple):
    id: str
    text: Text
    level: str
    paths: tuple[str, ...]
    type: ValueType
    ui_kind: str
    stage: str
    reasons: dict[str, str]  # by ground, defaults included
    place: Place
    when: Condition | None = None
    depends_on: tuple[str, ...] = ()
    level_rules: tuple[tuple[Condition, str], ...] = ()
    aliases: tuple[str, ...] = ()
    order: Any = None
    importance: Any = 0
    topic: Text | None = None
    request: Text | None = None
    locked_as: str | None = None
    document_type: str | None = None
    source: Text | None = None
    help: Text | None = None
    sensitive: bool = False
    option_whens: tuple[tuple[Any, Condition], ...] = ()  # an option's value, and when it is on offer
    reset_on: tuple[str, ...] = ()
    group: str | None = None  # the `forEach` that repeats it; its paths are then relative to a row
    section: Text | None = None  # the title of its section
    label: Text | None = None  # its short name


class Input(NamedTuple):
    id: str
    paths: tuple[str, ...]
    type: ValueType
    place: Place
    default: Any = None
    aliases: tuple[str, ...] = ()
    sensitive: bool = False


class Constant(NamedTuple):
    id: str
    value: Any  # a Text is a dict
    place: Place
    dated: tuple[tuple[date, Any], ...] = ()  # earliest first; `value` is then unused


class Derived(NamedTuple):
    id: str
    formula: Condition
    group: str | None = None


class Group(NamedTuple):
    """A `forEach` section. Its id is such as `deliveries[].goods[]`, so it can never be a question's id."""

    id: str
    path: str
    place: Place
    rows: Condition | None = None
    when: Condition | None = None
    section: str = ""  # the id of its section
    parent: str | None = None  # the group in whose rows it lies; its path is then relative to such a row
    min_rows: int = 0
    max_rows: int | None = None


class Section(NamedTuple):
    """A section as the bank writes it. The evaluator does not read it."""

    id: str
    title: Text | None
    questions: tuple[str, ...]  # with those of the sections inside it
    depth: int  # 1 at the top
    block: str | None = None  # the id of the bank that it includes
    prefix: str = ""  # before the ids of that bank's questions


class Constraint(NamedTuple):
    id: str
    test: Condition
    message: Text
    severity: str
    reason: str
    stage: str
    place: Place
    when: Condition | None = None
    ask: tuple[str, ...] = ()
    source: Text | None = None
    group: str | None = None


class Document(NamedTuple):
    id: str
    template: str  # the path of its Word file
    place: Place
    title: Text | None = None
    when: Condition | None = None


class Level(NamedTuple):
    id: str
    weight: Any
    blocks: frozenset[str]
    title: Text | None = None


class Row(NamedTuple):
    id: str
    when: Condition | None
    then: dict[str, Any]
    place: Place
    description: Text | None = None


class Table(NamedTuple):
    kind: str
    rows: tuple[Row, ...]
    place: Place


class Rules(NamedTuple):
    """The policy that a bank is judged by."""

    levels: tuple[Level, ...]
    non_answers: tuple[str, ...]
    refusals: tuple[str, ...]
    readiness: Table
    stop: Table
    topics: int  # how many the meta-question names
    gate: Table
    escalation: Table
    signals: tuple[str, ...]
    reasons: Mapping[str, Text]
    messages: Mapping[str, Mapping[str, Any]]  # those that a report needs, by id and locale
    phrases: Any = None  # the words that readers know, as plain data; the core only hands them on


class Model(NamedTuple):
    """A bank with its blocks included and its names resolved."""

    id: str
    version: str | None
    locale: str
    title: Text | None
    document_type: str | None
    stages: tuple[str, ...]
    questions: tuple[Question, ...]  # in file order
    constraints: tuple[Constraint, ...]
    constants: tuple[Constant, ...]
    inputs: tuple[Input, ...]
    derived: tuple[Derived, ...]
    groups: tuple[Group, ...]
    order: tuple[str, ...]  # questions, derived values and groups, each after all that it reads
    kinds: Mapping[str, Kind]  # of every name, as seen from inside its own row
    owners: Mapping[str, str]  # a path read by name -> its question, for questions with several paths
    sensitive: frozenset[str]  # names whose values may not be shown, derived ones included
    rules: Rules
    place: Place
    documents: tuple[Document, ...] = ()
    sections: tuple[Section, ...] = ()  # each before those inside it
    calendar: Mapping[int, Sequence[int]] | None = None  # for templates to count by, if it is not the built-in one
    context_check: Callable[[Any], list[tuple[tuple[str, ...], str, Any]]] | None = None  # -> path, keyword, bound


class Undecidable(Exception):
    """No verdict can be given. `code` names the message that says why."""

    def __init__(self, code: str, params: Mapping[str, Any], place: Place | None = None) -> None:
        super().__init__(code, params, place)
        self.code, self.params, self.place = code, params, place
