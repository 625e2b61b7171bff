"""Each check's examples are its test and its manual."""

import re

import pytest
from lint.manual import CHECKS, PAGE, example_of, manual
from word import docx, marked

ERRORS = ["rows-as-condition", "absent-exception", "todo"]


def files_of(example):
    _, *named = re.split(r"^# (\S+\.\w+)\n", example, flags=re.M)
    if named:
        pairs = zip(named[::2], named[1::2], strict=True)
        return {name: docx(*map(marked, text.splitlines())) if name.endswith(".docx") else text for name, text in pairs}
    is_rules = re.match(r"kind: (?!bank)", example)
    return {"rules/rules.yaml" if is_rules else "question_banks/bank.yaml": example}


@pytest.mark.parametrize("locale", ["ru", "en"])
@pytest.mark.parametrize("name", CHECKS)
def test_the_bad_example_sets_off_its_check_alone(name, locale, linted):
    (found,) = linted(files_of(example_of(name)["Bad"]), "--locale", locale)
    assert (found.check, found.severity) == (name, "error" if name in ERRORS else "warning")
    assert "\n" in found.message, "a remedy follows the cause"
    assert not re.search(r"\{(?!price)\w+\}", found.message)
    assert (re.search("[бгджзилпфшыя]", found.message) is not None) == (locale == "ru")


@pytest.mark.parametrize("name", CHECKS)
def test_the_good_example_is_clean(name, linted):
    assert linted(files_of(example_of(name)["Good"])) == []


@pytest.mark.parametrize("name", CHECKS)
def test_the_top_of_a_file_silences_a_warning(name, linted):
    def silenced(text):
        if isinstance(text, bytes):
            return text
        if text.startswith("-"):
            return re.sub(
                r"^- \{?", lambda found: f"{found[0]}{ignore}" + (", " if "{" in found[0] else "\n  "), text, flags=re.M
            )
        return f"{ignore}\n{text}"

    ignore = f"lint: {{ignore: [{name}]}}"
    files = files_of(example_of(name)["Bad"])
    if name == "unknown-check":
        files = {"bank.yaml": "lint: {ignore: [gone]}\nquestions: [{id: a, text: a, requiredLevel: must}]"}
        assert linted(files)
        assert linted({"bank.yaml": files["bank.yaml"].replace("gone", "gone, unknown-check")}) == []
    else:
        assert len(linted({path: silenced(text) for path, text in files.items()})) == (name in ERRORS)


def test_explain_shows_the_manual(askrules):
    status, text = askrules("lint", "--explain", "zero-divisor")
    assert status == 0
    assert all(part in text for part in ("делитель", "Плохо:", "{minimum: 0}", "ignore: [zero-divisor]"))
    status, text = askrules("lint", "--explain", "zero-divider")
    assert status == 2
    assert "`zero-divisor`" in text


def test_the_page_is_current():
    assert PAGE.read_text("utf-8") == manual(), "run `python tests/lint/manual.py`"
