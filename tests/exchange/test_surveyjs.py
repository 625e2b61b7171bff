"""SurveyJS surveys. What their rules give on given answers is in test_survey_core.py."""

import pytest
from exchange.commands import Failed
from support import asked, report_of

FIELDS = [
    {"type": "radiogroup", "name": "pick", "choices": ["Yes", "no-1", "no-2"]},
    {"type": "dropdown", "name": "rank", "choices": [1, 2, 3]},
    {"type": "checkbox", "name": "many", "choices": ["a", "b", "c"]},
    {"type": "text", "name": "n", "inputType": "number"},
    {"type": "text", "name": "m", "inputType": "number"},
    {"type": "text", "name": "word"},
    {"type": "text", "name": "born", "inputType": "date"},
    {"type": "boolean", "name": "flag"},
]


def survey(*elements, **keys):
    return {"pages": [{"name": "page", "elements": list(elements)}], **keys}


def text(name, **keys):
    return {"type": "text", "name": name, **keys}


def test_pages_panels_choices_and_translations(imported):
    choices = ["a|First", {"value": "b", "text": {"default": "Second", "fr": "Deuxième"}}]
    question = {"type": "checkbox", "name": "q", "valueName": "key", "choices": choices, "showNoneItem": True}
    panel = {"type": "panel", "name": "box", "title": "Box", "visibleIf": "{n} > 1", "elements": [question]}
    second = {"name": "two", "title": "Two {n} {x}", "visibleIf": "{flag}", "elements": [panel]}
    bank, notes = imported({"title": "Survey", "pages": [{"elements": FIELDS}, second]})
    q = bank.model.questions[-1]
    assert (bank.locale, q.paths, q.topic, q.when.reads, notes) == ("en", ("key",), {"": "Box"}, ("flag", "n"), [])
    assert [option[:2] for option in q.type.options] == [
        ("a", {"": "First"}),
        ("b", {"en": "Second", "fr": "Deuxième"}),
        ("none", None),
    ]


def test_required_if_does_not_hold_a_person_who_skipped_its_question(imported):
    bank, _ = imported(survey(FIELDS[0], text("why", requiredIf="{pick} = 'Yes'")))
    can = [
        report_of(bank, context)["canGenerate"]
        for context in ({"pick": "Yes"}, {"pick": "no-1"}, {"$skipped": ["pick"]})
    ]
    assert can == [False, True, True]


def test_two_questions_may_require_each_other(imported):
    bank, notes = imported(survey(text("a", requiredIf="{b} empty"), text("b", requiredIf="{a} empty")))
    assert [report_of(bank, context)["canGenerate"] for context in ({}, {"a": "x"}, {"b": "x"})] == [False, True, True]
    assert not notes


@pytest.mark.parametrize(
    ("keys", "good", "bad"),
    [
        ({"validators": [{"type": "numeric", "minValue": 0, "maxValue": 9}]}, 0, -1),
        ({"validators": [{"type": "text", "minLength": 2, "allowDigits": False}]}, "ab", "a1"),
        ({"validators": [{"type": "regex", "regex": "^\\d{3}$"}, {"type": "regex", "regex": "^1"}]}, "123", "223"),
        ({"validators": [{"type": "email"}]}, "a@example.com", "a"),
        ({"validators": [{"type": "expression", "expression": "{it} empty or {it} > 5", "text": "Low"}]}, 6, 5),
        ({"type": "checkbox", "choices": [1], "showNoneItem": True}, ["none"], ["none", 1]),
        ({"type": "checkbox", "choices": [1, {"value": 2, "isExclusive": True}]}, [2], [1, 2]),
        ({"type": "checkbox", "choices": [1, 2], "validators": [{"type": "answercount", "minCount": 2}]}, [1, 2], [1]),
        ({"inputType": "date", "min": "2020-01-01"}, "2020-01-01", "2019-12-31"),
        ({"inputType": "number", "max": "2.5", "isRequired": "false", "min": None}, 2.5, 2.6),
        ({"type": "rating"}, 5, 6),
        ({"type": "boolean", "valueTrue": "on", "valueFalse": "off"}, "off", "maybe"),
    ],
)
def test_validators(imported, keys, good, bad):
    bank, notes = imported(survey(text("it", **keys)))
    assert [report_of(bank, context)["canGenerate"] for context in ({}, {"it": good}, {"it": bad})] == [
        True,
        True,
        False,
    ]
    assert not [code for code, _ in notes if code.startswith("lost")]


def test_other_asks_for_its_words(imported):
    bank, _ = imported(survey(FIELDS[0] | {"showOtherItem": True, "isRequired": True}))
    assert asked(report_of(bank, {"pick": "other"})) == ["pick-Comment"]
    assert report_of(bank, {"pick": "Yes"})["canGenerate"]


def test_a_dynamic_panel_repeats(imported):
    inner = [text("age", inputType="number", isRequired=True, title="Age {panelIndex}")]
    inner += [text("school", isRequired=True, visibleIf="{panel.age} >= 7")]
    kids = {"type": "paneldynamic", "name": "kids", "templateElements": inner, "minPanelCount": 1, "maxPanelCount": 2}
    total = text("why", isRequired=True, visibleIf="sumInArray({kids}, 'age') > 20")
    bank, notes = imported(survey(text("first"), kids, total))
    assert not notes
    assert [question.id for question in bank.model.questions] == ["first", "age", "school", "why"]
    assert report_of(bank, {})["nextStep"]["questions"][0]["text"] == "Age 1"
    assert asked(report_of(bank, {"kids": [{"age": 3}, {"age": 9}]})) == ["school[1]"]
    assert [report_of(bank, {"kids": [{"age": 1}] * n})["canGenerate"] for n in range(4)] == [False, True, True, False]


def test_matrices_and_multiple_text_are_read_where_surveyjs_keeps_them(imported):
    matrix = {"type": "matrix", "name": "m", "rows": ["r"], "columns": [1, 2], "isAllRowRequired": True}
    table = {"type": "matrixdropdown", "name": "t", "rows": ["r"], "columns": [{"name": "c", "cellType": "text"}]}
    rows = {"type": "matrixdynamic", "name": "d", "columns": [{"name": "c"}], "choices": ["x"]}
    parts = {"type": "multipletext", "name": "p", "items": [{"name": "a"}, {"name": "b"}], "isRequired": True}
    bank, notes = imported(survey(matrix, table, rows, parts))
    context = {"m": {"r": 2}, "t": {"r": {"c": "z"}}, "d": [{"c": "x"}], "p": {"b": "y"}}
    report = report_of(bank, context)
    assert (report["values"], report["canGenerate"], notes) == (
        {"m.r": 2, "t.r.c": "z", "d[0].c": "x", "p.b": "y"},
        True,
        [],
    )
    assert not report_of(bank, context | {"p": {}})["canGenerate"]


def test_calculated_values(imported):
    values = [{"name": "twice", "expression": "{sum} * 2"}, {"name": "sum", "expression": "{n} + {m}"}]
    bank, _ = imported(survey(*FIELDS, calculatedValues=values))
    assert report_of(bank, {"n": 1, "m": 2})["derived"] == {"sum": 3, "twice": 6}


def test_nothing_is_dropped_in_silence_and_a_lost_rule_errs_towards_asking(imported):
    bank, notes = imported(
        survey(
            text("a", visibleIf="myFunction({b})", isRequired=True, enableIf="{b} = 1"),
            text("b", requiredIf="{nobody} = 1", validators=[{"type": "regex", "regex": "(?=x)"}], title="Hi {user}"),
            text("c", visibleIf="{c} notempty"),
            {"type": "html", "name": "intro"},
            {"type": "file", "name": "scan"},
            {"type": "dropdown", "name": "city", "choicesByUrl": {"url": "https://example.invalid/"}},
            triggers=[{"type": "complete", "expression": "{a} = 1"}],
        )
    )
    assert set(notes) == {
        *(("lost.visible_if", "a"), ("lost.property", "a"), ("lost.visible_if", "c"), ("lost.element", "intro")),
        *(("lost.required_if", "b"), ("lost.validator", "b"), ("lost.placeholder", "b"), ("lost.type", "scan")),
        *(("lost.choices", "city"), ("lost.property", "city"), ("lost.trigger", "complete")),
    }
    assert report_of(bank, {})["readiness"]["criticalGaps"] == ["a", "b"]


ROWS = {"type": "paneldynamic", "name": "rows", "templateElements": [text("a")]}
UNKNOWN = {"validators": [{"type": "expression", "expression": "mine({a})"}]}


@pytest.mark.parametrize(
    ("element", "keys"),
    [
        (text("a", **UNKNOWN), {}),
        (ROWS | UNKNOWN, {}),
        (ROWS | {"requiredIf": "mine()"}, {}),
        ({"type": "panel", "name": "box", "elements": [text("a")], "requiredIf": "mine()"}, {}),
        ({"type": "multipletext", "name": "parts", "items": [{"name": "a"}], "requiredIf": "mine()"}, {}),
        (text("a", isRequired=True, visible=False), {"triggers": [{"type": "visible", "questions": ["a"]}]}),
        ({"type": "dropdown", "name": "a", "isRequired": True, "choices": [{"value": 1, "visibleIf": "mine()"}]}, {}),
    ],
)
def test_whatever_loses_its_rule_is_asked(imported, element, keys):
    bank, notes = imported(survey(element, **keys))
    step = report_of(bank, {})["nextStep"]
    assert (step["mode"], any(code.startswith("lost.") for code, _ in notes)) == ("hard", True)
    assert report_of(bank, {"a": 1, "parts": {"a": 1}, "rows": [{"a": 1}]})["canGenerate"]


def test_what_was_typed_after_other_may_show_a_question(imported):
    pick = FIELDS[0] | {"showOtherItem": True, "showCommentArea": True}
    bank, notes = imported(survey(pick, text("it", isRequired=True, visibleIf="{pick} = 'maybe'")))
    assert (("lost.visible_if", "it") in notes, asked(report_of(bank, {"pick": "maybe"}))) == (True, ["it"])


@pytest.mark.parametrize("data", [{"pages": []}, {"pages": [1, None, {"elements": [[], "x"]}]}, {"a": 1}, [1]])
def test_a_file_with_no_questions_is_refused(imported, data):
    with pytest.raises(Failed):
        imported(data)
