"""Decodes a flat object that has only the bank's own keys straight into its columns."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

import msgspec

from validator.core.model import RESERVED
from validator.core.readers import Blank, Fault, Reader
from validator.load.json_engine import exact_number
from validator.tools.fast.source import Source

# A line, or a dict, gives its columns, then the reserved keys' values; the bits of those that are None; and the
# columns that have yet to go through their readers. Anything but such an object raises ValueError.
Flat = Callable[[Any], tuple[Sequence[Any], int, list[int]]]
_INT64 = 2**63 - 1
_MOST_HEADS = 20_000


def flat_decoders(keys: list[str], readers: list[Reader | None], is_read: list[bool]) -> list[Flat]:
    """One decoder for plain values, which vouches for most of them, and one for any. `is_read`: its value is used.

    There are none if a key cannot be the name of a field, or two columns share one.
    """
    try:
        return [_decoder(keys, readers, is_read), _decoder(keys, [None] * len(keys), is_read)]
    except ValueError:
        return []


def _decoder(keys: list[str], readers: list[Reader | None], is_read: list[bool]) -> Flat:
    source, names = Source("given"), {f"r{at}": key for at, key in enumerate([*keys, *RESERVED])}
    heads = source.value(known := set[str]())
    plans = [
        _plan(*each, source, heads, known)
        for each in zip((f"flat.{name}" for name in names), readers, is_read, strict=False)
    ]
    plans += [(Any, "False")] * len(RESERVED)
    fields = [(name, kind, None) for name, (kind, _) in zip(names, plans, strict=True)]
    flat = msgspec.defstruct("Flat", fields, rename=names, forbid_unknown_fields=True, gc=False)
    decode = source.value(msgspec.json.Decoder(flat, float_hook=exact_number).decode)
    octets = [f"n{at}" for at in range(0, len(names), 8)]  # small integers cost no allocation
    convert = f"{source.value(msgspec.convert)}(given, {source.value(flat)})"
    source.add(f"flat = {convert} if type(given) is dict else {decode}(given)")
    source.add(f"{' = '.join(octets)} = 0", "unread = []")
    for at, (name, (_, doubt)) in enumerate(zip(names, plans, strict=True)):
        source.add(f"if flat.{name} is None: {octets[at // 8]} += {1 << at % 8}")
        source.add(*[f"elif {doubt}: unread.append({at})"] * (doubt != "False"))
    none = f"int.from_bytes(({', '.join(reversed(octets))},))"
    source.add(f"return {source.value(msgspec.structs.astuple)}(flat), {none}, unread")
    return source.function()


def _plan(
    raw: str, reader: Reader | None, is_read: bool, source: Source, heads: str, known: set[str]
) -> tuple[Any, str]:
    """A column's type, and the test for a value of it that its reader still has to see."""
    if reader is None:
        return Any, "True"
    if reader.as_is is bool:
        return bool | None, "False"
    if reader.as_is is int:
        beyond = [f"{raw} < {source.value(reader.low)}"] * (reader.low > -_INT64)
        beyond += [f"{raw} > {source.value(reader.high)}"] * (reader.high < _INT64)
        return Annotated[int, msgspec.Meta(ge=-_INT64, le=_INT64)] | None, " or ".join(beyond) or "False"
    if reader.as_is is str and not is_read and reader.low == 0:
        # If it opens well, trimming cannot make it empty, nor composing more than three times as long.
        longest = msgspec.Meta(max_length=min(reader.high // 3, 1 << 30))
        learn = source.value(_learner(reader.opens, known))
        return Annotated[
            str, longest
        ] | None, f"{raw}[{source.value(slice(4))}] not in {heads} and not {learn}({raw}[:4])"
    if reader.as_is is str:
        return str | None, f"not {source.value(reader.is_plain)}({raw})"
    valid = {text: cell for text, cell in reader.known.items() if type(cell) not in (Blank, Fault)}
    spelt = tuple(text for text, cell in valid.items() if cell == text or not is_read)
    return (Literal.__getitem__((*spelt, None)), "False") if spelt else (Any, "True")


def _learner(opens: Callable[[str], bool], known: set[str]) -> Callable[[str], bool]:
    def learn(head: str) -> bool:
        if opens(head) and len(known) < _MOST_HEADS:
            known.add(head)
        return opens(head)

    return learn
