"""Exit statuses and the four formats."""

import pytest
from support import must, schema_validator, write

DOUBTFUL = "- id: a\n  text: a\n  requiredLevel: must\n  isRequired: false\n"


def test_only_errors_fail_unless_strict(askrules, here):
    write(here, {"b.yaml": DOUBTFUL})
    assert [askrules("lint")[0], askrules("lint", "--strict")[0]] == [0, 1]
    write(here, {"b.yaml": DOUBTFUL + "  wen: x\n"})
    assert askrules("lint")[0] == 1


@pytest.mark.parametrize("args", [(), ("missing.yaml",), ("missing",), ("lease", "--rules", "missing")])
def test_nothing_to_check_is_not_a_pass(askrules, args):
    assert askrules("lint", *args)[0] == 2


def test_text_shows_the_place_the_line_the_remedy_and_the_name(askrules, here):
    write(here, {"b.yaml": DOUBTFUL})
    assert askrules("lint", "--locale", "en")[1].split("\n")[:6] == [
        "b.yaml:4:15: warning: `isRequired: false` contradicts the level `must`, and the level wins"
        " [required-mismatch]",
        "    4 |   isRequired: false",
        "      |               ^^^^^",
        "Remove `isRequired`, or mend `requiredLevel`.",
        "",
        "! Checked 1 file: 1 warning.",
    ]


def test_the_language_is_the_banks(askrules, here):
    write(here, {"b.yaml": {"locale": "en", "questions": [must("a")]}})
    assert "nothing found" in askrules("lint")[1]
    assert "замечаний нет" in askrules("lint", "--locale", "ru")[1]


def test_json(askrules, here):
    write(here, {"b.yaml": DOUBTFUL, "empty.yaml": ""})
    _, result = askrules("lint", "b.yaml", "empty.yaml", "--format", "json")
    schema_validator("lint").validate(result)
    assert result["summary"] == {"files": 2, "errors": 1, "warnings": 1}
    assert [(each["file"], each["line"], each["column"]) for each in result["diagnostics"]] == [
        ("b.yaml", 4, 15),
        ("empty.yaml", 1, 1),
    ]


def test_a_banks_text_stays_text(askrules, here):
    write(here, {"a,b.yaml": [must("a", valueType="x%\n::error::\x1b[2J")]})
    _, text = askrules("lint", str(here), "--format", "github")
    (line,) = text.splitlines()
    assert line.startswith("::warning file=a%2Cb.yaml,line=6,col=16,")
    assert "x%25%0A::error::" in line
    assert "\x1b" not in line + askrules("lint")[1]


def test_sarif(askrules, here):
    write(here, {"банки/b.yaml": DOUBTFUL + "  reason: GONE\n"})
    status, log = askrules("lint", "--format", "sarif")
    (run,) = log["runs"]
    assert (status, log["version"]) == (1, "2.1.0")
    assert [(each["ruleId"], each["level"]) for each in run["results"]] == [
        ("required-mismatch", "warning"),
        ("bank.reason", "error"),
    ]
    assert all(run["tool"]["driver"]["rules"][each["ruleIndex"]]["id"] == each["ruleId"] for each in run["results"])
    assert run["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "%D0%B1%D0%B0%D0%BD%D0%BA%D0%B8/b.yaml"},
        "region": {"startLine": 4, "startColumn": 15, "endColumn": 20},
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_saved_on_windows_is_found_and_placed_alike(linted, encoding):
    text = DOUBTFUL.replace("text: a", "text: Цена договора").replace("\n", "\r\n")
    assert [(each.line, each.column) for each in linted({"b.yaml": text.encode(encoding)})] == [(4, 15)]
