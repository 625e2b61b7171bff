import re

import pytest
from flow.events import START, TO_ANALYSIS, analysis, at, play
from support import ROOT, write

import validator

BUILT_IN = (ROOT / "rules/workflows/requirements.yaml").read_text("utf-8")


def changed(folder, **keys):
    write(folder, {"mine.yaml": {"kind": "workflow", "id": "requirements", **keys}})
    return validator.load_workflow("requirements", folder, "en")


def test_one_row_asks_for_consent_on_green_too(tmp_path):
    row = {"id": "green", "then": {"save": True, "step": 2, "action": "confirm", "say": "consent"}}
    assert at(play(changed(tmp_path, table=[row]), [*TO_ANALYSIS, analysis(100)])) == (2, "confirm")


def test_a_new_row_names_its_place(tmp_path):
    row = {
        "id": "short",
        "when": 'event == "start" and length(data.task) < 5',
        "then": {"action": "refuse", "say": "more"},
    }
    messages = [{"id": "more", "en": "Say more."}]
    workflow = changed(tmp_path, table=[row | {"before": "start"}], messages=messages)
    assert "start" in workflow.send({}, "resume").allowed_events
    with pytest.raises(validator.Refused, match="Say more"):
        workflow.send({}, *START)
    with pytest.raises(validator.Refused, match="names its place"):
        changed(tmp_path, table=[row], messages=messages)


def test_a_folder_rewords_the_engine(tmp_path):
    write(tmp_path, {"words.yaml": {"kind": "messages", "messages": [{"id": "flow.step", "ru": "Этап {step}"}]}})
    assert validator.load_workflow("requirements", tmp_path).send({}, "resume").message.startswith("Этап 1\n")


def test_renamed_bands_are_refused_since_red_would_pass(tmp_path):
    write(tmp_path, {"bands.yaml": {"kind": "readiness", "table": [{"id": "all", "then": {"band": "low"}}]}})
    with pytest.raises(validator.Refused, match="red"):
        validator.load_workflow("requirements", tmp_path)


@pytest.mark.parametrize(
    ("right", "wrong", "says"),
    [
        ('data.band == "green"', 'data.bnad == "green"', "`data.band`"),
        ('data.band == "green"', 'data.band == "gren"', "`green`"),
        ('event == "restart"', 'event == "restrat"', "`restart`"),
        ("say: no-brief}", "say: no-breif}", "`no-brief`"),
        ("keep: {task: data.task}", "keep: {tusk: data.task}", "`task`"),
        ("keep: {task: data.task}", "keep: {task: data.tusk}", "`data.task`"),
        ("inputs: [prompt]", "inputs: [promt]", "`prompt`"),
        ("{toAsk}", "{toAks}", "`toAsk`"),
        ("flag: C4", "flag: C3", "taken"),
        ("{step: 4, action: offer", "{step: 5, action: offer", "at most 4"),
        ("{step: 4, action: offer", "{action: offer", "`step`"),
        ("labels: {prompt:", "labels: {promt:", "`prompt`"),
        ("required: [questions]", "required: 5", "JSON Schema"),
        ("template: brief", "template: ../../secret", "format"),
        ("skill: business-analyst\n    inputs", "command: ./run\n    skill: business-analyst\n    inputs", "`command`"),
    ],
)
def test_a_fault_is_refused_at_its_line(tmp_path, right, wrong, says):
    write(tmp_path, {"flows/w.yaml": BUILT_IN.replace(right, wrong, 1)})
    with pytest.raises(validator.Refused) as caught:
        validator.load_workflow(tmp_path / "flows/w.yaml", locale="en")
    assert caught.value.problems[0].location.line == BUILT_IN[: BUILT_IN.index(right)].count("\n") + 1
    assert says in str(caught.value)


def test_an_unknown_workflow_gets_a_suggestion():
    with pytest.raises(validator.Refused, match="`requirements`"):
        validator.load_workflow("requirments")


def test_the_engine_names_nothing_of_a_workflow(workflow):
    parts = ("engine", "workflow", "definitions", "loading", "guided")
    source = "".join((ROOT / f"validator/flow/{name}.py").read_text("utf-8") for name in parts)
    names = [name for step in workflow.flow.steps for name in (step.skill, step.flag, step.main)]
    assert [name for name in [*names, "answers", "regenerate", "red"] if f'"{name}"' in source] == []


def test_the_diagram_has_every_row_that_moves(askrules, workflow):
    labels = {label.rpartition(" ")[2] for label in re.findall(r'\|"(.*)"\|', askrules("diagram", "requirements")[1])}
    moving = {row.id for row in workflow.flow.table.rows if "step" in row.then}
    assert {name for name in moving - labels if not name.startswith("found-")} == {"answers-after-flags"}


def test_the_diagram_groups_what_is_pending_by_step(askrules):
    drawn = askrules("diagram", "requirements", "--locale", "en")[1]
    assert 'subgraph step1["1. Questions for the client"]' in drawn
    assert 'delegate2 -->|"result: green"| delegate3' in drawn


def test_rules_of_the_current_folder_hold_own_workflows_and_leave_built_in_ones_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own = (
        (ROOT / "rules" / "workflows" / "requirements.yaml").read_text("utf-8").replace("id: requirements", "id: своя")
    )
    write(tmp_path, {"rules/own.yaml": own})
    assert validator.load_workflow("своя").id == "своя"
    write(tmp_path, {"rules/foreign.yaml": "a: [1"})
    assert validator.load_workflow("requirements").id == "requirements"
