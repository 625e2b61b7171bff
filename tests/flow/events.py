"""Events of the requirements workflow, and a way to play them."""


def analysis(readiness, gaps=()):
    return "result", {"analysis": "A", "readiness": readiness, "criticalGaps": list(gaps), "unanswered": ["бюджет"]}


START, QUESTIONS, ANSWERS = ("start", {"task": "CRM"}), ("result", {"questions": "Q"}), ("answers", {"text": "A1"})
PROMPT, CONFIRM, REQUIREMENTS = ("result", {"prompt": "P"}), ("confirm", None), ("result", {"requirements": "R"})
TO_ANALYSIS = [START, QUESTIONS, ANSWERS]
TO_DONE = [*TO_ANALYSIS, analysis(70), PROMPT, CONFIRM, REQUIREMENTS]


def play(workflow, events, state=None):
    for event, data in events:
        turn = workflow.send(state, event, data)
        state = turn.state
    return turn


def at(turn):
    return turn.step, turn.action["kind"]
