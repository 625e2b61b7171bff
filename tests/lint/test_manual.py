"""Each check's examples are its test and its manual. Run this file to rewrite the list of checks in docs/lint.md."""

import re
from pathlib import Path

import pytest

from validator.load.text.messages import Messages
from validator.workbench.lint import CHECKS

PAGE = Path(__file__).parents[2] / "docs" / "lint.md"
MARK = "<!-- What follows is written by `python tests/lint/test_manual.py`. -->\n"


def files_of(example):
    _, *named = re.split(r"^# (\S+\.yaml)\n", example, flags=re.M)
    if named:
        return dict(zip(named[::2], named[1::2], strict=True))
    is_rules = re.match(r"kind: (?!bank)", example)
    return {"rules/rules.yaml" if is_rules else "question_banks/bank.yaml": example}


def manual():
    say = Messages("en")
    about = {name: say(f"lint.{name}.about").split("\n") for name in CHECKS}
    lines = ["", "| check | warns when |", "|---|---|"]
    lines += [f"| [`{name}`](#{name}) | {first} |" for name, (first, *_) in about.items()]
    for name, check in CHECKS.items():
        lines += ["", f"### {name}", "", *about[name]]
        lines += ["", "```yaml", "# Bad", check.example("Bad"), "---", "# Good", check.example("Good"), "```"]
    return PAGE.read_text("utf-8").partition(MARK)[0] + MARK + "\n".join(lines) + "\n"


@pytest.mark.parametrize("locale", ["ru", "en"])
@pytest.mark.parametrize("name", CHECKS)
def test_the_bad_example_sets_off_its_check_alone(name, locale, linted):
    (found,) = linted(files_of(CHECKS[name].example("Bad")), locale=locale)
    assert (found.check, found.severity) == (name, "warning")
    assert "\n" in found.message, "a remedy follows the cause"
    assert not re.search(r"\{\w+\}", found.message)
    assert (re.search("[бгджзилпфшыя]", found.message) is not None) == (locale == "ru")


@pytest.mark.parametrize("name", CHECKS)
def test_the_good_example_is_clean(name, linted):
    assert linted(files_of(CHECKS[name].example("Good"))) == ()


@pytest.mark.parametrize("name", CHECKS)
def test_the_top_of_a_file_silences_a_check(name, linted):
    def silenced(text):
        if text.startswith("-"):
            return re.sub(
                r"^- \{?", lambda found: f"{found[0]}{ignore}" + (", " if "{" in found[0] else "\n  "), text, flags=re.M
            )
        return f"{ignore}\n{text}"

    ignore = f"lint: {{ignore: [{name}]}}"
    files = files_of(CHECKS[name].example("Bad"))
    if name == "unknown-check":
        files = {"bank.yaml": "lint: {ignore: [gone]}\nquestions: [{id: a, text: a, requiredLevel: must}]"}
        assert linted(files)
        assert linted({"bank.yaml": files["bank.yaml"].replace("gone", "gone, unknown-check")}) == ()
    else:
        assert linted({path: silenced(text) for path, text in files.items()}) == ()


def test_explain_shows_the_manual(askrules):
    status, text = askrules("lint", "--explain", "zero-divisor")
    assert status == 0
    assert all(part in text for part in ("делитель", "Плохо:", "{minimum: 0}", "ignore: [zero-divisor]"))
    status, text = askrules("lint", "--explain", "zero-divider")
    assert status == 2
    assert "`zero-divisor`" in text


def test_the_page_is_current():
    assert PAGE.read_text("utf-8") == manual(), "run `python tests/lint/test_manual.py`"


if __name__ == "__main__":
    PAGE.write_text(manual(), "utf-8")
