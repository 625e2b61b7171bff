"""The Python API: a loaded bank. This is the edge where the clock is read and a refusal becomes an exception."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property, partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from validator.core.compile import compile_plan
from validator.core.conform import assess
from validator.core.decide import decide
from validator.core.facts import CHOICES
from validator.core.logic import Wrap
from validator.core.model import Model, Undecidable
from validator.core.plan import Plan
from validator.core.report import Report
from validator.core.words import LOCALES
from validator.load.bank.loader import load_model
from validator.load.contexts import day_of
from validator.load.python_values import plain
from validator.load.schema_view import schema_view
from validator.load.text.files import Files, PathLike
from validator.load.text.messages import Messages
from validator.load.text.problems import Problem, Refused, refusal
from validator.values.misspelt import watch_keys
from validator.values.readers import readers

if TYPE_CHECKING:
    from validator.dialogue.edit import Edited
    from validator.dialogue.reply import Reply
    from validator.draft.drafter import Drafter
    from validator.draft.filled import Draft
    from validator.gate.verdict import Verdict

Day = date | str | None


class Bank:
    """A bank with its rules, compiled once. It never changes, so threads may share it; it can be pickled."""

    _remembers = False  # how each text was read. In a batch or a server, texts seldom come again

    def __init__(self, model: Model, wrap: Wrap | None = None, files: Files | None = None) -> None:
        self.model, self.id, self.locale, self._wrap = model, model.id, model.locale, wrap
        self.say, self.files = Messages(model.locale, model.rules.messages), files

    def __reduce__(self) -> tuple[Any, ...]:
        return Bank, (self.model, None, self.files)

    def __repr__(self) -> str:
        return f"<Bank {self.id}: {len(self.model.questions)} questions>"

    @cached_property
    def plan(self) -> Plan:
        return watch_keys(compile_plan(self.model, readers(self.model.rules, self._remembers), schema_view, self._wrap))

    @cached_property
    def rules_hash(self) -> str:
        from validator.load.bank.digest import rules_hash

        return rules_hash(self.model)

    @cached_property
    def drafter(self) -> "Drafter":
        from validator.draft.drafter import Drafter

        return Drafter(self.model, self.files)

    def identity(self) -> dict[str, Any]:
        return {"id": self.id, "version": self.model.version, "rulesHash": self.rules_hash}

    def evaluate(
        self, context: Mapping[str, Any], choice: str | None = None, today: Day = None, *, locale: str | None = None
    ) -> Report:
        """Judge a context and give the next step."""
        self._one_of("choice", choice, CHOICES)
        self._one_of("locale", locale, LOCALES)
        try:
            return Report(
                decide(self.plan, plain(context), self._day(context, today), choice),
                locale or self.locale,
                self.identity,
            )
        except Undecidable as error:
            raise refusal(error, locale or self.locale) from None

    def apply(
        self,
        context: Mapping[str, Any],
        answers: Mapping[str, Any] | Iterable[tuple[str, Any]] = (),
        skip: Iterable[str] = (),
        choice: str | None = None,
        today: Day = None,
    ) -> dict[str, Any]:
        """A new context with these answers (by id or path; None clears one), then these skips, then this choice."""
        return self.edit(context, answers, skip, choice, today).context

    def edit(
        self,
        context: Mapping[str, Any],
        answers: Mapping[str, Any] | Iterable[tuple[str, Any]] = (),
        skip: Iterable[str] = (),
        choice: str | None = None,
        today: Day = None,
        *,
        judged: Report | None = None,
    ) -> "Edited":
        """As `apply`, but gives the new `context` with `cleared`: the ids of the answers that `resetOn` erased.

        `judged` is this bank's report on this context and day. A caller who has it saves judging them again.
        """
        from validator.dialogue import edit

        self._one_of("choice", choice, CHOICES)
        day = self._day(context, today)
        try:
            pairs = list(answers.items() if isinstance(answers, Mapping) else answers)
            if forms := [pair for pair in pairs if pair[0].startswith(f"{edit.FORMS}.")]:
                context, judged = self.drafter.with_forms(self.evaluate(context, None, day), forms), None
                pairs = [pair for pair in pairs if pair not in forms]
            changed, cleared = plain(context), list[str]()
            if pairs:
                before = judged.assessment if judged else assess(self.plan, changed, day)
                after, cleared = edit.assess_edit(before, plain(pairs))
                changed = after.context
            changed = edit.skip(self.plan, changed, [skip] if isinstance(skip, str) else skip, day)
        except Undecidable as error:
            raise refusal(error, self.locale) from None
        if choice == "continue" and (step := self.evaluate(changed, choice, day).step).mode == "soft":
            changed["$round"] = [item.id for item in step.items]
        return edit.Edited(changed, cleared)

    def hear(
        self,
        context: Mapping[str, Any],
        say: str,
        to: str | None = None,
        today: Day = None,
        *,
        locale: str | None = None,
        only: Collection[str] | None = None,
        form: bool = False,
    ) -> "Reply":
        """Take what a person wrote, to the question `to` or to the one last asked. An empty text opens the talk.

        `only` has the ids of the questions that this person may see and answer. With `form`, the text was typed into
        the field of `to`, so its own value needs no yes.
        """
        from validator.dialogue.hearing import Channel, hear
        from validator.dialogue.reply import reply_to
        from validator.dialogue.turns import Situation

        def reply(situation: Situation) -> "Reply":
            return reply_to(hear(situation, say, to, Channel.FORM if form else Channel.CHAT), situation)

        situation = Situation(self.evaluate(context, None, today, locale=locale), only)
        try:
            if form or only is not None or not self.model.documents or not find_spec("validator.draft"):
                return reply(situation)
            from validator.draft.asking import with_forms

            return with_forms(self.drafter, situation, say if to is None else "", reply)
        except Undecidable as error:
            raise refusal(error, locale or self.locale) from None

    def gate(
        self,
        context: Mapping[str, Any],
        session: Mapping[str, Any] | None = None,
        signal: str | None = None,
        today: Day = None,
        *,
        key: str | bytes | None = None,
        locale: str | None = None,
        say: str | None = None,
        to: str | None = None,
    ) -> "Verdict":
        """Admit, return or fail a context. With a `key`, none of the session's fingerprints can be guessed.

        `say` is what the person wrote, to the question `to` or to the first request. Keep the verdict's `context`.
        """
        from validator.gate.conversation import converse
        from validator.gate.decision import gate
        from validator.gate.seal import own_seal
        from validator.gate.session import Hasher
        from validator.gate.stored import open_session

        if signal is not None and signal not in self.model.rules.signals:
            raise Refused(
                Problem("gate.signal", {"name": signal, "among": self.model.rules.signals}), locale or self.locale
            )
        secret = key.encode(errors="surrogateescape") if isinstance(key, str) else key or b""
        hasher = Hasher(secret, own_seal() if self.model.sensitive and not secret else None)
        try:
            old = None if session is None else open_session(session, self.id, hasher(""))
            judge = partial(self.evaluate, today=self._day(context, today), locale=locale)
            if say is not None:
                return converse(judge, judge(context), old, signal, hasher, say, to)
            if to is not None:
                raise Undecidable("call.needs", {"flag": "to", "other": "say"})
            return gate(judge(context), old, signal, hasher)
        except Undecidable as error:
            raise refusal(error, locale or self.locale) from None
        except Refused as error:
            raise Refused(error.problems, locale or self.locale) from None

    def draft(
        self,
        context: Mapping[str, Any],
        document: str | None = None,
        *,
        template: PathLike | None = None,
        preview: bool = False,
        masked: bool = False,
        choice: str | None = None,
        today: Day = None,
        locale: str | None = None,
    ) -> "Draft":
        """Fill a Word template. Raises `NotDrafted` unless the answers make a whole document, or this is a `preview`.

        `masked` hides sensitive answers, for a text that is to be logged or compared.
        """
        return self.drafter.draft(
            self.evaluate(context, choice, today, locale=locale), document, template, preview, masked
        )

    def _day(self, context: Mapping[str, Any], today: Day) -> date:
        if not isinstance(context, Mapping):
            raise Refused(Problem("context.not-object"), self.locale)
        return day_of(context, today)

    def _one_of(self, key: str, value: str | None, allowed: Sequence[str]) -> None:
        if value is not None and value not in allowed:
            raise Refused(Problem("shape.value", {"key": key, "name": value, "among": allowed}), self.locale)


def load_bank(
    bank: PathLike,
    rules: PathLike | None = None,
    *,
    extra: PathLike | Sequence[Any] | None = None,
    document_type: str | None = None,
    locale: str | None = None,
    files: Files | None = None,
) -> Bank:
    """Load a bank by path, or a built-in one by id. A faulty one raises `Refused`, with all its faults.

    `rules` is a folder to use in place of the `rules/` beside the bank's folder. `extra` adds questions made at
    run time: a file or a list.
    """
    if locale is not None and locale not in LOCALES:
        raise Refused(Problem("shape.value", {"key": "locale", "name": locale, "among": LOCALES}))
    return Bank(load_model(bank, rules, extra, document_type, locale, files or Files()), files=files)
