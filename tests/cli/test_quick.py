"""The quick start changes how long a call takes, and nothing else."""

import json
import subprocess
import sys
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from validator.cli import group, quick
from validator.load import json_engine

CALLS = [
    "next b c --format json",
    "next --format json b - --answer a=1 --answer b=--skip --skip c --choice continue --choice generate",
    "validate b one two - --format jsonl",
]


@pytest.mark.parametrize("call", CALLS)
def test_it_reads_a_call_as_click_does(call):
    name, *args = call.split()
    command = group.askrules.get_command(None, name)
    by_click = command.make_context(name, args).params
    defaults = command.make_context(name, ["b", "c"]).params
    assert defaults | quick.read(call.split()) == by_click


@pytest.mark.parametrize(
    "call",
    [
        *("", "next b --format json", "next b c", "next b c --format json --reveal", "next b c --format", "gate b c"),
        *("next b c --format json --choice other", "validate b --format jsonl", "validate b c --format jsonl -h"),
    ],
)
def test_any_other_call_is_left_to_click(call):
    assert quick.read(call.split()) is None


@pytest.mark.parametrize("call", ["next lease - --format json", "validate lease - --format jsonl"])
def test_a_warm_call_imports_nothing_heavy(call):
    command = [sys.executable, "-X", "importtime", "-m", "validator", *call.split()]
    cold, warm = (subprocess.run(command, input="{}", capture_output=True, encoding="utf-8") for _ in range(2))
    assert cold.stdout == warm.stdout and not json.loads(warm.stdout)["canGenerate"]
    imported = {line.rpartition("|")[2].strip() for line in warm.stderr.splitlines()}
    assert "validator.api" in imported and not imported & {"click", "yaml", "jsonschema", "jsonschema_rs", "msgspec"}


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just(Decimal("1.10"))
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=8)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(VALUES, st.sampled_from([None, 2]))
def test_the_light_json_engine_agrees_with_msgspec_or_declines(value, indent):
    decode, _ = json_engine.fast()
    written = json_engine.encode(value, indent)
    for light, argument, expected in [
        (lambda each: json_engine.light_encode(each, indent), value, lambda: written),
        (json_engine.light_decode, written, lambda: decode(written)),
    ]:
        try:
            got = light(argument)
        except (TypeError, ValueError, OverflowError):
            continue
        assert repr(got) == repr(expected())


@pytest.mark.parametrize("text", [b"NaN", b"-Infinity", b'"\\ud800"', b"[1,]", b'"\x01"', b"01", b"\xef\xbb\xbf{}"])
def test_the_light_json_engine_declines_what_msgspec_refuses(text):
    for decode in (json_engine.light_decode, json_engine.fast()[0]):
        with pytest.raises(ValueError):
            decode(text)
