"""`flow run`, and the command runner."""

import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from flow.events import TO_ANALYSIS, TO_DONE, play
from support import ROOT, schema_validator, write

import validator

RUN = ("run", "requirements", "--state", "s.json")


def killed_after(folder, typed, shown):
    """Type into a real process, and kill it once it has shown a text. Gives all that it showed."""
    command = [
        sys.executable,
        "-m",
        "validator",
        "flow",
        "run",
        "requirements",
        "--locale",
        "ru",
        "--state",
        folder / "s.json",
    ]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        process.stdin.write(typed)
        process.stdin.flush()
        seen = ""
        while shown not in seen and (line := process.stdout.readline()):
            seen += line
        process.kill()
    assert process.returncode == -signal.SIGKILL
    return seen


def test_from_a_task_through_red_and_yellow_to_a_document_with_kills_on_the_way(tmp_path):
    killed_after(tmp_path, "CRM для продаж\n.\n", "Работает questions-for-client")
    seen = killed_after(tmp_path, "1\n1. Теряем заявки\n2. Не терять\n.\n", "Критические пробелы:")
    assert "20 % (красный уровень)" in seen
    killed_after(tmp_path, "1\n5. Недописанный ответ\n", "Введите или вставьте")
    seen = killed_after(tmp_path, "1\n5. Менеджеры\n9. В Excel\n13. Воронка\n28. Потерь нет\n.\n", "Подтвердите")
    assert "60 % (жёлтый уровень)" in seen
    killed_after(tmp_path, "1\n", "Работает task-formulator")
    killed_after(tmp_path, "1\n", "Документ:")
    document = (tmp_path / "s.md").read_text("utf-8")
    settled, _, left = document.partition("## Открытые вопросы")
    assert all(text in settled for text in ("# Бизнес-требования", "CRM для продаж", "Теряем заявки", "Воронка"))
    assert "Каков бюджет" in left and "Каков бюджет" not in settled and "Недописанный" not in document


def test_contract_review_runs_from_its_file_alone(askrules):
    first = "Договор 1\n.\nНеустойка 5 % в день\n.\nвысокий\nНеустойка 5 % в день\n.\nhigh\nСнизить до 0,1 %\n.\n"
    status, out, _ = askrules(
        "run", "contract-review", stdin=f"{first}submit\nДоговор 2\n.\nЗамечаний нет\n.\nlow\napprove\nЮрист\n.\n"
    )
    memo = Path("contract-review.md").read_text("utf-8")
    assert status == 0 and "нужно одно из: low, high" in out
    assert all(text in memo for text in ("Юрист", "Замечаний нет", "Снизить до 0,1 %"))


def test_starting_over_needs_a_yes(askrules, workflow, tmp_path):
    write(tmp_path, {"s.json": play(workflow, TO_DONE).state})
    askrules(*RUN, stdin="17\nrestart\nнет\n")
    assert "C4" in json.loads(Path("s.json").read_bytes())["flags"]
    askrules(*RUN, stdin="restart\nДа\n")
    assert json.loads(Path("s.json").read_bytes())["flags"] == {}


def test_a_document_edited_by_hand_is_kept(askrules, workflow, tmp_path):
    write(tmp_path, {"s.json": play(workflow, TO_DONE).state, "notes.txt": "Из файла".encode("cp1251")})
    askrules(*RUN, stdin="revise\n@missing.txt\n@notes.txt\n")
    assert "Из файла" in Path("s.md").read_text("utf-8") and not Path("s.md.1.bak").exists()
    Path("s.md").write_text("mine")
    askrules(*RUN)
    assert Path("s.md").read_text() == "mine"
    askrules(*RUN, stdin="revise\nЕщё\n.\n")
    assert Path("s.md.1.bak").read_text() == "mine"


def test_an_empty_text_or_file_is_named_and_quit_sends_nothing(askrules, workflow, tmp_path):
    write(tmp_path, {"s.json": play(workflow, TO_DONE).state, "empty.txt": "\ufeff\r\n"})
    before = Path("s.json").read_bytes()
    status, out, err = askrules(*RUN, stdin="answers\n@empty.txt\n.\nanswers\n1. Недописано\n/выход\n")
    assert (status, err, Path("s.json").read_bytes()) == (0, "", before)
    assert out.index("Файл empty.txt пуст") < out.index("Текст пуст") < out.index("Всё сохранено")


def command(source, *args):
    Path("skill.py").write_text(source)
    return f"command:{shlex.join([sys.executable, '-S', 'skill.py', *args])}"


def test_a_command_gets_json_no_shell_and_no_key(askrules, monkeypatch):
    monkeypatch.setenv("ASKRULES_MODEL_KEY", "secret-key")
    source = "import json, os, sys; seen = [json.load(sys.stdin), sys.argv[1:], list(os.environ)]\n"
    source += "print(json.dumps({'questions': 'Q', 'id': 99, 'seen': seen}))"
    assert askrules(*RUN, "--runner", f"questions-for-client={command(source)} $HOME ; ls", stdin="CRM\n.\n")[0] == 0
    request, args, environment = json.loads(Path("s.json").read_bytes())["flags"]["C1"]["seen"]
    schema_validator("skill-request").validate(request)
    assert (request["inputs"], args) == ({"task": "CRM"}, ["$HOME", ";", "ls"])
    assert "PATH" in environment and "ASKRULES_MODEL_KEY" not in environment


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("import sys; sys.exit('boom \\x1b[2J')", "boom \\x1b"),
        ("print('hello')", "не JSON"),
        ("print('[1]')", "object"),
        ('print(\'{"analysis": "A", "readiness": 140, "criticalGaps": [], "unanswered": []}\')', "не больше 100"),
        ("import time; print('x' * 6_000_000, flush=True); time.sleep(60)", "больше 5 МБ"),
    ],
)
def test_a_failed_skill_leaves_the_step_pending(askrules, workflow, tmp_path, source, says):
    write(tmp_path, {"s.json": play(workflow, TO_ANALYSIS).state})
    before = Path("s.json").read_bytes()
    status, _, err = askrules(*RUN, "--runner", f"all={command(source)}")
    assert (status, Path("s.json").read_bytes()) == (2, before)
    assert says in err and "Шаг 2 не выполнен" in err
    assert "# Анализ ответов" in askrules(*RUN)[1]


def test_a_command_that_hangs_is_stopped_with_its_children(askrules):
    import fcntl

    source = (
        "import fcntl, os, time; held = open('held', 'w'); fcntl.flock(held, fcntl.LOCK_EX); os.fork(); time.sleep(120)"
    )
    status, _, err = askrules(*RUN, "--runner", f"all={command(source)}", "--timeout", "1", stdin="CRM\n.\n")
    assert status == 2 and "не ответила за 1 с" in err
    with open("held", "w") as held:
        for _ in range(100):
            try:
                return fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                time.sleep(0.1)
    pytest.fail("a child still holds the file")


@pytest.mark.parametrize(
    ("runner", "says"),
    [
        ("model", "--runner"),
        ("all=python x.py", "command:"),
        ("all=command:", "command:"),
        ("answer-analyser=model", "`answer-analyzer`"),
        ("all=model", "ASKRULES_MODEL_URL"),
    ],
)
def test_a_wrong_runner_is_refused_before_anything_is_asked(askrules, runner, says):
    status, out, err = askrules(*RUN, "--runner", runner)
    assert (status, out) == (2, "") and says in err


def test_a_missing_program_is_named(askrules):
    status, _, err = askrules(*RUN, "--runner", "all=command:./nowhere", stdin="CRM\n.\n")
    assert status == 2 and "./nowhere" in err


def test_a_workflow_in_russian_names_its_fields_and_its_faults(askrules, tmp_path):
    page = (ROOT / "docs/workflows.md").read_text("utf-8")
    claim = page.split("file=rules/claim.yaml\n")[1].split("```")[0]
    bounded = claim.replace("{type: number}", "{type: number, minimum: 0}").replace(
        "П1", "П1\n    labels: {ущерб: убыток}"
    )
    write(tmp_path, {"claim.yaml": bounded, "bad.yaml": claim.replace("П1", "П-1").replace("    skill: оценка\n", "")})
    run = askrules("run", "claim.yaml", "--state", "s.json", "--locale", "ru", stdin="17\n.\n-5\n150 000\n")
    assert "убыток: нужно не меньше 0" in run[1]
    flags = askrules("flags", "claim.yaml", "--state", "s.json")[1]
    assert flags.strip() == "[П1: убыток=150000]"
    workflow = validator.load_workflow(tmp_path / "claim.yaml")
    assert validator.read_flags(workflow, flags).state["flags"] == {"П1": {"ущерб": 150000}}
    with pytest.raises(validator.Refused, match=r"(?s)(?=.*русских или латинских букв)(?=.*Добавьте его. Навык)"):
        validator.load_workflow(tmp_path / "bad.yaml")
