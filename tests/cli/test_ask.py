"""The interview in a terminal, driven through a pipe."""

import json
import signal
import subprocess
import sys

import pytest
from support import check, must, recommended, write

WHO = must("who", options=[{"value": "person", "label": "A person"}, {"value": "company", "label": "A company"}])
RENT = must("rent", valueType="money", help="Before VAT")
COMMAND = [sys.executable, "-m", "validator"]


@pytest.fixture
def ask(tmp_path):
    def run(questions, lines, *flags, **keys):
        write(tmp_path, {"bank.yaml": {"kind": "bank", "locale": "en", "questions": questions, **keys}})
        command, typed = [*COMMAND, "ask", "bank.yaml", *flags], "".join(f"{line}\n" for line in lines)
        done = subprocess.run(command, cwd=tmp_path, input=typed, capture_output=True, encoding="utf-8")
        saved = tmp_path / "bank.context.json"
        return done.returncode, done.stdout, json.loads(saved.read_text("utf-8")) if saved.exists() else None

    return run


def test_a_wrong_answer_is_explained_and_not_kept_and_the_same_command_resumes(ask):
    status, shown, saved = ask([WHO, RENT], ["2", "1,500", "/help", "не знаю"])
    assert (status, saved) == (130, {"who": "company"})
    assert "1.5 or as 1500" in shown and "Before VAT" in shown and "No contract can be drawn" in shown
    assert ask([WHO, RENT], ["1 500"])[::2] == (0, {"who": "company", "rent": "1 500"})


def test_the_offer_has_two_choices(ask):
    questions = [RENT, *map(recommended, "abcd")]
    assert ask(questions, ["5", "2", "x", "/skip", "не знаю"])[0] == 130
    status, shown, saved = ask(questions, ["1"])
    assert (status, saved["a"], saved["$skipped"]) == (0, "x", ["b", "c"])
    assert "Keep going (1 more question)" in shown and "d" not in saved


def test_an_earlier_answer_can_be_changed(ask):
    lines = ["1", "/back", "a company", "5", "/change 2", "7", "/done", "x"]
    status, shown, saved = ask([WHO, RENT, must("last")], lines)
    assert (status, saved) == (0, {"who": "a company", "rent": "7", "last": "x"})
    assert "1 more key question" in shown


def test_a_number_that_is_an_option_is_not_a_position(ask):
    assert ask([must("months", options=[3, 6, 12])], ["2", "3"])[2] == {"months": "3"}


def test_several_options_and_several_paths(ask):
    questions = [must("kinds", valueType="enum[]", options=["a", "b", "c"]), must("term", affects=["from", "to"])]
    assert ask(questions, ["1, 3", "May", "June"])[2] == {"kinds": ["a", "c"], "from": "May", "to": "June"}


def test_a_contradiction_is_mended_in_either_answer(ask):
    questions = [RENT, must("deposit", valueType="money")]
    status, shown, saved = ask(questions, ["5", "9", "", "10"], constraints=[check("deposit <= rent", message="High")])
    assert (status, saved) == (0, {"rent": "10", "deposit": "9"})
    assert "High" in shown


def test_rows_are_asked_by_their_count_or_until_there_are_no_more(ask, tmp_path):
    rows = {"id": "s", "forEach": "payments", "questions": [must("share", valueType="percent")]}
    assert ask([], ["30", "yes", "70", "no"], sections=[rows])[2] == {"payments": [{"share": "30"}, {"share": "70"}]}
    (tmp_path / "bank.context.json").unlink()
    lines = ["-1", "99999", "2", "1", "2"]
    status, _, saved = ask([must("n", valueType="integer")], lines, sections=[rows | {"rows": "n"}])
    assert (status, saved) == (0, {"n": "2", "payments": [{"share": "1"}, {"share": "2"}]})


def test_what_is_sensitive_or_steers_a_terminal_is_not_printed(ask):
    status, shown, _ = ask([must("passport", sensitive=True), must("name")], ["4510 123456", "\x1b[2Jx"])
    assert status == 0 and "123456" not in shown and "\x1b" not in shown


def test_an_interrupt_exits_130_with_the_answers_saved(tmp_path):
    write(tmp_path, {"bank.yaml": [must("first"), must("second")]})
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "ask", "bank.yaml"], cwd=tmp_path, preexec_fn=default_interrupt, **pipes) as child:
        child.stdin.write(b"x\n")
        child.stdin.flush()
        next(line for line in child.stdout if b"second" in line)
        child.send_signal(signal.SIGINT)
        assert child.wait() == 130 and b"Traceback" not in child.stderr.read()
    assert json.loads((tmp_path / "bank.context.json").read_text()) == {"first": "x"}


def default_interrupt():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_a_recorded_interview_is_an_example_that_passes(ask, tmp_path):
    assert ask([WHO, RENT, recommended("a")], ["1", "5", "1"], "--record", "examples.yaml")[0] == 0
    assert "generateContract" in (tmp_path / "examples.yaml").read_text("utf-8")
    assert subprocess.run([*COMMAND, "test", "examples.yaml"], cwd=tmp_path, capture_output=True).returncode == 0


def test_the_gate_offers_no_options_and_admits(ask):
    status, shown, _ = ask([WHO, RENT], ["a person", "", "5"], "--gate")
    assert status == 0 and "ADMITTED" in shown and "A company" not in shown


def test_the_gate_keeps_its_counts_across_runs(ask):
    assert ask([RENT], ["a lot"], "--gate")[0] == 130
    assert "REPEATED_INVALID" in ask([RENT], ["plenty"], "--gate")[1]


def test_the_gate_says_what_was_wrong_before_the_last_try_and_that_a_failure_is_final(ask):
    shown = ask([RENT | {"request": "State the rent."}], ["a lot", "plenty"], "--gate")[1]
    assert shown.index("sum of money") < shown.index("REPEATED_INVALID") < shown.index("delete bank.session.json")


@pytest.mark.parametrize("slip", ["/назат", "/bak", "/chnge 1", "/", "\\помощь", "/?", "/remove"])
def test_a_mistyped_command_is_never_an_answer(ask, slip):
    status, shown, saved = ask([must("subject")], [slip, "/var/www is moved"])
    assert (status, saved) == (0, {"subject": "/var/www is moved"}) and "/quit" in shown


@pytest.mark.parametrize("path", ["payments", "deal.payments"])
def test_a_row_too_many_can_be_taken_back(ask, path):
    rows = {"id": "s", "forEach": path, "questions": [must("share", valueType="percent"), must("due")]}
    status, shown, saved = ask([], ["/remove", "100", "May", "yes", "5", "/remove"], sections=[rows])
    assert (status, saved) == (0, {path: [{"share": "100", "due": "May"}]})
    assert "does nothing here" in shown and "Row 2 is removed" in shown


@pytest.mark.parametrize("flags", [("--session", "s.json"), ("--context", "absent/c.json")])
def test_a_call_that_cannot_work_is_refused_before_the_first_question(ask, flags):
    assert ask([RENT], ["5"], *flags) == (2, "", None)
