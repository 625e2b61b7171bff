"""A question's or an input's `valueType`, `options` and `schema` become the way its value is read."""

import re
from typing import Any

from validator.core.model import Kind, Option, ValueType
from validator.core.states import Blank, Fault
from validator.core.values import pick
from validator.core.words import LOCALES
from validator.load.conditions.types import BROKEN, kind_of
from validator.load.rules.policy import Policy
from validator.load.schemas import ANNOTATIONS, SchemaCheck, Schemas, sure_range
from validator.load.text.files import data_path
from validator.load.text.parts import Part
from validator.values.amounts import currency_code, measure
from validator.values.phrases import phrases_from
from validator.values.readers import BASES, TypeReader, as_given

_OFTEN_OWN = {"account", "snils", "passport", "cadastral_number", "full_name", "prose"}  # firms have such types
_OFTEN_OWN |= {"party_name", "address", "signatory", "authority", "passport_details", "corr_account", "any_account"}
_CORRESPONDENT = r"(?i)corr|korr|корр|кор\.? ?сч|\bк ?/ ?сч?\b|\bкс\b|\bекс\b|казначейск"
_OF_ONE_VALUE = {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"}
_OF_ONE_VALUE |= {"minLength", "maxLength", "pattern", "format"}
_SURE_OF = {"number": ("number",), "string": ("string",), "boolean": ("boolean",), "date": ("string",)}


def plain_value(part: Part) -> Any:
    """Data of a file as conditions hold it: exact numbers, and tuples for lists."""
    return as_given(part.data)


class ValueTypes:
    """The declared types. Only those that a bank uses are compiled."""

    def __init__(self, policy: Policy, schemas: Schemas) -> None:
        self._entries, self._schemas, self._problems = policy.types, schemas, policy.problems
        self._phrases = phrases_from(policy.phrases, (), ())
        self._built_in = policy.found.built_in("types").source
        self._made: dict[str, ValueType | None] = {}

    def reader(self, kind: ValueType) -> TypeReader:
        """For the bank's own values, such as a default: to this reader no phrase is a non-answer."""
        return TypeReader(kind._replace(literal=True), self._phrases)

    def declared(self, name: str) -> ValueType | None:
        """A type, with the checks of all the types that it rests on."""
        if name in self._made or name not in self._entries:
            return self._made.get(name)
        self._made[name] = None  # so that a type resting on itself finds nothing
        entry = self._entries[name]
        base_name = entry.get("base")
        is_own = entry["base"].source is not self._built_in
        built_in = base_name in BASES and (base_name == name or base_name not in self._entries or not is_own)
        base = ValueType(name, base_name) if built_in else self.declared(base_name)
        if base is None:
            self._problems.add("bank.type", entry["base"].place, name=base_name, among=[*self._entries])
            return None
        if name in _OFTEN_OWN and base_name != name and is_own:
            entry = entry.without(*(key for key in ("schema", "usual") if entry[key].source is self._built_in))
        checks = base.item_checks + self._checks(entry["schema"], base.reader)
        made = base._replace(id=name, title=entry["title"].text() or {"": name}, item_checks=checks)
        self._made[name] = self._with_usual(made, entry["usual"])
        return self._made[name]

    def _with_usual(self, kind: ValueType, usual: Part, may_refer: bool = True) -> ValueType:
        """The type with this `usual` in place of the one that it had, if one is written."""
        if not usual:
            return kind
        is_own = usual.source is not self._built_in
        if isinstance(usual.data, bool):
            return kind._replace(usual=usual.data, usual_is_own=is_own)
        self._schemas.check_keywords(usual)
        # A built-in one is known to be sound, so it is compiled only when a message needs it.
        check = self._schemas.compile(usual, may_refer=may_refer) if is_own else SchemaCheck(usual.data)
        return kind._replace(usual=check, usual_is_own=is_own)

    def _checks(self, schema: Part, reader: str) -> tuple[SchemaCheck, ...]:
        """No check for a schema that asks only for what the reader gives anyway."""
        self._schemas.check_keywords(schema)
        schema = self._schemas.inline(schema)
        if not schema:
            return ()
        if isinstance(schema.data, dict) and schema.data.keys() - ANNOTATIONS <= {"type"}:
            asked = schema.get("type", [])
            sure = {reader, *_SURE_OF.get(BASES[reader], ())}
            if not asked or sure.intersection(asked if isinstance(asked, list) else [str(asked)]):
                return ()
        is_built_in = schema.source.file.startswith(data_path("schemas", "types", ""))  # so known to be sound
        return (SchemaCheck(schema.data) if is_built_in else self._schemas.compile(schema),)

    def of(self, owner: Part, lenient: bool = False, may_refer: bool = True) -> tuple[ValueType, Kind]:
        """With `lenient`, as in a bare list, a type that is not declared is `any`."""
        options = tuple(map(_option, owner["options"]))
        written = owner.get("valueType", "enum" if options else "any")
        name = written.removesuffix("[]")
        base = self.declared(self._meant(name, owner))
        if base is None and not lenient and name not in self._entries:
            self._problems.add("bank.type", owner["valueType"].place, name=name, among=[*self._entries, "enum[]"])
        made = self._with_usual(base or ValueType(name, "any", usual=False), owner["usual"], may_refer)._replace(
            id=written,
            many=written != name or owner.get("uiKind") == "multi",
            options=options,
            allow_other=owner.get("allowOther", False),
            instead=tuple(map(_option, owner["instead"])),
            literal=owner.get("literal", False),
        )
        if written_currency := owner.get("currency"):
            made = made._replace(currency=currency_code(written_currency, self._phrases) or written_currency)
        if owner["unit"] or owner["per"]:
            made = self._measured(made, owner)
        if owner["schema"]:
            self._schemas.check_keywords(owner["schema"])
            schema = _for_items(owner["schema"]) if made.many else owner["schema"]
            made = made._replace(schema=owner["schema"].data, check=self._schemas.compile(schema, may_refer=may_refer))
        if options and made.reader not in ("enum", "any"):
            made = made._replace(options=self._read_options(made, owner["options"]))
        return made, _kind(made) if base or lenient else BROKEN

    def _meant(self, name: str, owner: Part) -> str:
        """Stored banks ask for a correspondent account as an `account`, which would refuse every one."""
        if name != "account" or self._entries.get(name, owner)["schema"].source is not self._built_in:
            return name
        words = [owner.get("id", ""), *(owner["text"].text() or {}).values(), *owner.path[-1:]]
        return "any_account" if re.search(_CORRESPONDENT, " ".join(map(str, words))) else name

    def _measured(self, kind: ValueType, owner: Part) -> ValueType:
        """The type with its `unit` and `per`, which its title then names."""
        units = [name.removeprefix("unit.") for name in self._phrases.family("unit")]
        for key in filter(owner.get, ("unit", "per")):
            if owner.get(key) not in units:
                self._problems.add("phrases.unit", owner[key].place, name=owner.get(key), among=units)
            elif BASES[kind.reader] != "number" or (key == "unit" and kind.reader in ("money", "percent")):
                self._problems.add("phrases.unit-type", owner[key].key_place, name=key, type=kind.id)
        kind = kind._replace(unit=owner.get("unit"), per=owner.get("per"))
        measures = {locale: measure(kind, self._phrases, locale) for locale in LOCALES}
        return kind._replace(title={each: f"{pick(kind.title or {}, each)} ({measures[each]})" for each in LOCALES})

    def _read_options(self, kind: ValueType, written: Part) -> tuple[Option, ...]:
        """The options of a number, a date or a boolean are values of that type."""
        reader = self.reader(ValueType(kind.id, kind.reader, currency=kind.currency, unit=kind.unit, per=kind.per))
        options = []
        for option, part in zip(kind.options, written, strict=True):
            value = reader.read(option.value)
            if isinstance(value, Blank | Fault):
                self._problems.add("bank.option-type", part.place, name=option.value, type=kind.id)
                continue
            renamed = isinstance(option.value, str) and value != option.value
            options.append(
                option._replace(value=value, label=option.label or ({"": option.value} if renamed else None))
            )
        return tuple(options)


def _for_items(schema: Part) -> Part:
    """On a list JSON Schema ignores `minimum` and its kin. Whoever wrote them there meant each item."""
    each = {key: part.data for key, part in schema.items() if key in _OF_ONE_VALUE}
    if not each or not isinstance(others := schema.get("allOf", []), list):
        return schema
    return Part({**schema.data, "allOf": [*others, {"items": each}]}, schema.source, schema.path)


def with_range(kind: ValueType) -> ValueType:
    """The type with its `sure_range`. Call it once all its checks are in place."""
    checks = [check for check in (*kind.item_checks, kind.check) if isinstance(check, SchemaCheck)]
    return kind._replace(sure_range=sure_range(checks, of_text=BASES[kind.reader] != "number"))


def _option(part: Part) -> Option:
    if not isinstance(part.data, dict):
        return Option(plain_value(part))
    name, aliases = part.get("id"), tuple(str(alias.data) for alias in part["aliases"])
    label, description = part["label"].text(), part["description"].text()
    own_id = None if name is None else str(name)
    return Option(plain_value(part["value"]), label, own_id, description, aliases, part.get("exclusive", False))


def _kind(kind: ValueType) -> Kind:
    base, values = BASES[kind.reader], tuple(option.value for option in kind.options)
    if values and kind.reader in ("enum", "any"):
        listed = kind_of(values).base
        base = listed if not kind.allow_other or listed == base else "any"
    return Kind(base, kind.many, values if values and not kind.allow_other else None)
