import json
import re
from pathlib import Path

import pytest
from flow.events import TO_DONE, play
from hypothesis import given, settings
from hypothesis import strategies as st
from support import write

import validator

PIECES = [
    *'[]";,=\\\n\r\t x-\x1b\u2028',
    "[C1: ",
    "[C3: промпт=",
    ", анализ=",
    ", готовность=",
    ", unanswered=",
    "критические пробелы=",
    ". ",
    "нет",
    "> ",
]
TEXTS = (st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text()).filter(
    lambda text: text.strip().strip("\ufeff")
)


def read_flags(workflow, text):
    return validator.read_flags(workflow, text).state["flags"]


def write_flags(workflow, flags):
    return validator.write_flags(workflow, {"flags": flags})


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(TEXTS, TEXTS, st.lists(TEXTS, max_size=3), st.floats(0, 100).map(lambda number: round(number, 9)))
def test_any_flags_survive_being_printed_into_a_chat(workflow, first, second, items, readiness):
    analysis = {"analysis": second, "readiness": readiness, "criticalGaps": items[:1], "unanswered": items}
    flags = {"C1": {"questions": first}, "C2": analysis, "C3": {"prompt": second, "readiness": 40}}
    written = write_flags(workflow, flags)
    assert re.sub("[\n\t\xa0]", "", written).isprintable()
    assert read_flags(workflow, f"Вчера [так]:\n{written}\nДальше?") == flags


def test_ordinary_text_is_written_as_it_stands(workflow):
    flags = {
        "C1": {"questions": "1. Срок [примерно]?\n2. C:\\папка"},
        "C2": {"analysis": "да, есть", "unanswered": ["a", "b"]},
    }
    assert (
        write_flags(workflow, flags)
        == "[C1: вопросы=1. Срок [примерно]?\n2. C:\\папка]\n[C2: анализ=да, есть, вопросы_без_ответа=a; b]"
    )


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("[С1: вопросы=кириллица]", {"questions": "кириллица"}),
        ("[ C1 : Вопросы = a\r\nb ]", {"questions": "a\nb"}),
        ("`[C1: questions=a]`, а потом [ещё]", {"questions": "a"}),
        ("[C1: вопросы=a] b]\nпотом", {"questions": "a] b"}),
        ("[C1: вопросы=a [b]\n[C3: промпт=c]", {"questions": "a [b"}),
        ("[C1: вопросы=a]\nок :] да", {"questions": "a"}),
        ("[C2: анализ=a, вопросы_без_ответа=]", {"analysis": "a", "unanswered": []}),
        ("[C2: анализ=a, вопросы_без_ответа=нет]", {"analysis": "a", "unanswered": []}),
        (
            "[C2: анализ=a,\nвопросы_без_ответа=\n- b\n- c, готовность=29,5 %]",
            {"analysis": "a", "unanswered": ["b", "c"], "readiness": 29.5},
        ),
        ("[C2: анализ=a; готовность=10]", {"analysis": "a", "readiness": 10}),
        ("[C2: анализ=a | Готовность = 10]", {"analysis": "a", "readiness": 10}),
        ("[C2: анализ=a. Готовность=10]", {"analysis": "a.", "readiness": 10}),
        ("> [C2: анализ=a\n> готовность=10 %]", {"analysis": "a", "readiness": 10}),
        ("[C2: анализ=a, критические пробелы=b]", {"analysis": "a", "criticalGaps": ["b"]}),
        ("[C2: критические\\_пробелы=b; c; анализ=a]", {"analysis": "a", "criticalGaps": ["b", "c"]}),
        ("[C2: анализ=a; срок=год, её готовность=низкая]", {"analysis": "a; срок=год, её готовность=низкая"}),
        ('[C2: анализ=a, вопросы_без_ответа=["b; c"]]', {"analysis": "a", "unanswered": ["b; c"]}),
    ],
)
def test_flags_as_others_write_them(workflow, text, flag):
    assert next(iter(read_flags(workflow, text).values())) == flag


def test_a_flag_written_anew_outdates_the_later_ones(workflow):
    chat = "[C1: вопросы=q]\n[C2: анализ=a]\n[C3: промпт=p]\n[C1: вопросы=q]\n[C2: анализ=b]"
    assert read_flags(workflow, chat) == {"C1": {"questions": "q"}, "C2": {"analysis": "b"}}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("просто текст", "none"),
        ("[C1: вопросы=обрыв", "unclosed"),
        ("[C2: анализ=a, готовность=", "unclosed"),
        ("[C1: ответы=a]", "label"),
        ("[C1: вопросы=a]\nb]", "ambiguous"),
        ("[C2: анализ=a, готовность=низкая]", "value"),
        ("[C1: вопросы=]", "value"),
    ],
)
def test_what_cannot_be_read_is_refused(workflow, text, code):
    with pytest.raises(validator.Refused) as caught:
        read_flags(workflow, text)
    assert caught.value.code == f"flow.flags.{code}"


def test_null_in_another_programs_flag_is_a_field_that_it_lacks(workflow):
    flags = {"C1": {"questions": "q"}, "C2": {"analysis": "a", "readiness": None, "criticalGaps": None, "own": None}}
    turn = workflow.send({"flags": flags}, "resume")
    assert (turn.step, turn.state["flags"]["C2"]) == (3, {"analysis": "a", "own": None})
    assert flags["C2"]["readiness"] is None
    with pytest.raises(validator.Refused):
        workflow.send({"flags": {"C1": {"questions": None}}}, "resume")


def test_reading_over_a_state_loses_nothing(askrules, workflow, tmp_path):
    state = play(workflow, TO_DONE).state
    write(tmp_path, {"s.json": state, "other.txt": "[C1: вопросы=другие]".encode("utf-16")})
    own = askrules("flags", "requirements", "--state", "s.json")[1]
    askrules("flags", "requirements", "--state", "s.json", "--read", "-", stdin=own)
    assert json.loads(Path("s.json").read_bytes()) == state
    assert askrules("flags", "requirements", "--state", "s.json", "--read", "other.txt")[0] == 0
    assert json.loads(Path("s.json").read_bytes())["flags"] == {"C1": {"questions": "другие"}}
    assert json.loads(Path("s.json.1.bak").read_bytes()) == state
