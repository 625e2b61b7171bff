"""An example may say what a person would write."""

import pytest
from support import must, recommended

BANK = [must("price", valueType="money"), must("start", valueType="date"), recommended("code", sensitive=True)]


def project(*examples):
    lines = "".join(f"  - {{name: n{at}, {each}}}\n" for at, each in enumerate(examples))
    return {"bank.yaml": BANK, "e.yaml": f"kind: examples\nbank: bank.yaml\ntoday: 2026-03-01\nexamples:\n{lines}"}


@pytest.mark.parametrize(
    ("example", "status"),
    [
        ("say: 150к, expect: {heard: answer, values: {price: 150000}, reply: ['150,000', start], ask: start}", 0),
        ("say: [150к, завтра], expect: {values: {start: 2026-03-02}, canGenerate: да}", 0),
        ("say: [завтра, 7], to: start, expect: {values: {start: 2026-03-02, price: 7}}", 0),
        ("say: спрошу у бухгалтера, expect: {heard: later, ask: start}", 0),
        ("say: около 150к, expect: {heard: answer}", 1),
        ("say: 150к, expect: {reply: 160 000}", 1),
        ("say: 150к, to: prise, expect: {heard: answer}", 2),
        ("to: price, expect: {ask: price}", 2),
        ("expect: {heard: answer}", 2),
    ],
)
def test_a_message_is_heard_as_in_a_chat(askrules, example, status):
    ran = askrules("test", project(example))
    assert ran.status == status, ran.out + ran.err
    assert not status or "e.yaml:5:" in ran.out + ran.err


def test_a_talk_with_the_gate_goes_on_from_example_to_example(askrules):
    files = project(
        "expect: {decision: RETURN_WITH_CONDITIONS}",
        "from: n0, say: пятьсот тысяч, expect: {heard: answer, values: {price: 500000}}",
        "from: n1, say: завтра, expect: {decision: ADMITTED}",
        "from: n0, say: не скажу, expect: {heard: refusal, reasonCodes: [REFUSAL]}",
    )
    ran = askrules("test", files)
    assert ran.status == 0, ran.out + ran.err


def test_a_sensitive_message_stays_out_of_a_failure(askrules):
    ran = askrules("test", project("say: код 451012, to: code, expect: {reply: код 451012 принят, step: stop}"))
    assert ran.status == 1 and "451012" not in ran.out
