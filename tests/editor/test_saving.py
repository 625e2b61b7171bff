"""Saving loses nothing, breaks nothing, and reaches nothing outside the project."""

import os

import pytest
from editor.editing import BANK, EXAMPLES, LOAN, editing, packed
from serve.serving import running
from support import ROOT, must, write

from validator.cli.main import run


def test_saving_leaves_only_the_change(tab, folder):
    (folder / BANK).chmod(0o640)
    tab.edit("set", "title", value="Кредит")
    assert tab.save() == [BANK]
    assert (folder / BANK).read_text("utf-8") == LOAN.replace("title: Заём", "title: Кредит")
    assert (folder / BANK).stat().st_mode & 0o777 == 0o640
    assert sorted(os.listdir(folder / "question_banks")) == ["examples", "loan.yaml"]


def test_a_bank_that_does_not_load_is_never_saved_over_one_that_does(tab, folder):
    tab.edit("remove", "questions", 1)
    assert tab.call("review")["broken"]
    assert tab.refused("save") == "editor.would-break"
    assert (folder / BANK).read_text("utf-8") == LOAN


def test_nor_is_a_shared_file_that_would_break_another_bank(tab, folder):
    write(folder, {"question_banks/other.yaml": [must("a", requiredLevel="optional")]})
    levels = [{"id": "must", "weight": 1}, {"id": "recommended", "weight": 1}]
    tab.edit("set", "kind", value="levels", file="rules/levels.yaml")
    assert tab.edit("set", "levels", value=levels, file="rules/levels.yaml")["loads"]
    assert tab.refused("save") == "editor.would-break"
    assert not (folder / "rules").exists()


def test_an_unfinished_new_bank_can_be_saved(tab, empty):
    tab.call("create", name="Новый", title="Новый")
    assert tab.save() == ["question_banks/новый.yaml"]
    assert tab.call("project")["banks"] == [{"file": "question_banks/новый.yaml", "title": "Новый"}]


def test_no_file_is_replaced_unless_all_can_be_written(tab, folder):
    write(folder, {"templates": "a file where a folder should be"})
    tab.work = {BANK: {"base": packed(LOAN), "now": packed(LOAN + "# more\n")}}
    tab.work["templates/a.docx"] = {"base": None, "now": packed("a")}
    assert tab.refused("save") == "file.unwritable"
    assert (folder / BANK).read_text("utf-8") == LOAN


def test_two_tabs_lose_neither_change(tab, folder):
    other = tab.another()
    tab.edit("insert", "questions", 0, value=must("first"))
    tab.edit("set", "questions", 2, "text", value="Моя сумма")
    other.edit("set", "questions", 1, "help", value="Их подсказка")
    other.edit("insert", "questions", 3, value=must("last"))
    other.save()
    assert tab.call("watch")["stale"] == [BANK]
    assert (tab.post("save").status_code, (folder / BANK).read_text("utf-8")) == (409, other.text())
    assert tab.call("merge")["clashes"] == []
    tab.save()
    questions = tab.call("check")["documents"][BANK]["questions"]
    assert [each["id"] for each in questions] == ["first", "lender", "amount", "pledge", "last"]
    assert (questions[2]["text"], questions[2]["help"]) == ("Моя сумма", "Их подсказка")


@pytest.mark.parametrize(("keep_mine", "kept"), [(True, "Моя"), (False, "Их")])
def test_a_clash_is_hers_to_settle(tab, folder, keep_mine, kept):
    tab.edit("set", "questions", 1, "text", value="Моя")
    write(folder, {BANK: LOAN.replace("Сумма займа", "Их  # их заметка")})
    (clash,) = tab.post("merge").json()["clashes"]
    assert (clash["where"], clash["mine"]["text"], clash["theirs"]["text"]) == (
        [BANK, "questions", "amount", "text"],
        "Моя",
        "Их",
    )
    tab.call("merge", keepMine=[[clash["where"], keep_mine]])
    assert tab.text() == LOAN.replace("Сумма займа", f"{kept}  # их заметка")


def test_a_file_that_became_unreadable_is_a_clash_as_a_whole(tab, folder):
    tab.edit("set", "title", value="Кредит")
    write(folder, {BANK: "questions: ["})
    assert [each["where"] for each in tab.post("merge").json()["clashes"]] == [[BANK]]


def test_without_the_flag_there_is_no_editor(folder):
    with running(folder) as client:
        assert {client.post("/edit/api/save", json={}).status_code, client.get("/edit/").status_code} == {404}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"authorization": ""}, 401),
        ({"authorization": "Bearer another-token-of-some-length"}, 401),
        ({"host": "example.test"}, 403),
        ({"origin": "http://example.test"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
    ],
)
def test_a_call_needs_the_token_and_the_page_s_own_host_and_origin(tab, folder, headers, status):
    tab.edit("set", "title", value="Кредит")
    tab.headers |= headers
    assert {tab.post(name).status_code for name in ("save", "project", "check")} == {status}
    assert (folder / BANK).read_text("utf-8") == LOAN


@pytest.mark.parametrize(
    ("flags", "word"),
    [
        (["--edit", "--host", "0.0.0.0"], "--host"),
        (["--edit", "--allow-host", "example.test"], "--allow-host"),
        (["--edit", "--allow-origin", "http://example.test"], "--allow-origin"),
        (["--edit", "--contexts", "nowhere.jsonl"], "nowhere.jsonl"),
        (["--edit", "."], "--edit"),
        (["--contexts", "."], "--edit"),
    ],
)
def test_a_wrong_start_is_refused_before_anything_listens(tmp_path, monkeypatch, capsys, flags, word):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ASKRULES_TOKEN", "a-token-for-the-tests")
    monkeypatch.setattr("validator.serve.http.listen", lambda *_: pytest.fail("it listens"))
    assert run(["serve", str(tmp_path), *flags]) == 2
    assert word in capsys.readouterr().err


@pytest.fixture
def outside(folder, tmp_path):
    write(tmp_path, {"private.yaml": "questions: [{id: private-words}]\n"})
    (folder / "question_banks/linked.yaml").symlink_to(tmp_path / "private.yaml")
    (folder / "door").symlink_to(tmp_path)
    return tmp_path


def test_no_path_leads_out_of_the_project(tab, folder, outside):
    links = ["question_banks/linked.yaml", "door/private.yaml", "door/new.yaml"]
    for name in ["../a.yaml", str(outside / "private.yaml"), *links, ".git/a.yaml", "run.py", "a\0.yaml"]:
        work = {name: {"base": None, "now": packed(LOAN)}}
        codes = {tab.refused("save", work=work), tab.refused("download", file=name), tab.refused("check", bank=name)}
        assert codes == {"editor.outside"}, name
    assert os.listdir(outside) == ["private.yaml"]
    assert [each["file"] for each in tab.call("project")["banks"]] == [BANK]


def test_nor_does_a_path_that_a_bank_names(tab, folder, outside):
    for path in (str(outside / "private.yaml"), "linked.yaml", "../door/private.yaml"):
        for key, value in (("sections", [{"id": "s", "include": path}]), ("contextSchema", path)):
            view = tab.another().edit("set", key, value=value)
            assert "editor.outside" in [each["check"] for each in view["diagnostics"]]
            assert "private-words" not in str(view)


def test_other_programs_files_are_left_alone(tab, folder):
    write(folder, {"package.json": "{}"})
    for name, base in (("package.json", packed("{}")), ("compose.yaml", None)):
        assert tab.refused("save", work={name: {"base": base, "now": packed('{"a": 1}')}}) == "editor.not-ours"


def test_built_in_files_are_never_changed():
    with editing(ROOT / "question_banks") as tab:
        edit = {"file": "rules/stop.yaml", "action": "set", "path": ["topics"], "value": 1}
        assert tab.refused("check", edits=[edit]) == tab.refused("check", bank="question_banks/nda.yaml")
        assert tab.refused("create", name="a") == "editor.built-in"


@pytest.mark.parametrize(
    "given",
    [
        {"edits": [{"file": BANK, "action": "set", "path": []}]},
        {"edits": [{"file": BANK, "action": "set", "path": ["questions", 9, "text"]}]},
        {"edits": [{"file": BANK, "action": "insert", "path": ["title", 0]}]},
        {"edits": [{"file": BANK, "action": "move", "path": ["questions", 0], "to": ["questions", 0, "options", 0]}]},
        {"edits": [{"file": BANK, "action": "shuffle", "path": ["title"]}]},
        {"work": {EXAMPLES: {"base": "not base64"}}},
        {"bank": None},
    ],
)
def test_a_malformed_call_is_refused(tab, folder, given):
    assert tab.refused("check", **given) in ("editor.no-place", "editor.bad-call")
