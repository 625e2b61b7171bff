import json

import pytest
from flow.events import PROMPT, TO_ANALYSIS, TO_DONE, analysis, at, play
from support import schema_validator

from validator import Refused, route


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Проработай задачу под ключ: нужна CRM", "start"),
        ("СОБЕРИТЕ, пожалуйста, требования", "start"),
        ("собери мне бизнес-требования", "start"),
        ("Сделай полный цикл", "start"),
        ("Сгенерируй вопросы и собери требования под ключ", "start"),
        ("Проработай задачу: продолжим внедрять CRM", "start"),
        ("Давай сначала соберём требования", "start"),
        ("Gather the requirements for a CRM", "start"),
        ("Продолжим?", "resume"),
        ("Вернёмся к задаче", "resume"),
        ("я принес ответы на вопросы", "resume"),
        ("Продолжи с шага 3", "resume"),
        ("давай сначала", "restart"),
        ("Давайте всё сначала, пожалуйста!", "restart"),
        ("Перегенерируй вопросы", "regenerate"),
        ("Только сгенерируй вопросы для клиента", "questions-for-client"),
        ("Вот ответы, только проанализируй эти ответы", "answer-analyzer"),
        ("Сформулируй задачу для BA", "task-formulator"),
        ("Сформируй бизнес-требования по промпту", "business-analyst"),
        ("да, всё верно", "confirm"),
        ("Да, идём дальше!", "confirm"),
        ("Да, но бюджет другой", None),
        ("не всё верно", None),
        ("Внеси, пожалуйста, правки", "revise"),
        ("Что такое SLA?", None),
        ("Как собрать требования?", None),
        ("Не надо начинать. И не начнём заново", None),
        ("Давай сначала пообедаем", None),
        ("Какая продолжительность проекта?", None),
        ("", None),
    ],
)
def test_a_request_is_known_by_its_phrases(workflow, text, meant):
    found = route(text, [workflow])
    assert (found["event"] or found["skill"]) == meant
    assert found["workflow"] == ("requirements" if found["event"] else None)


def test_the_command_knows_every_workflow_and_gives_the_data(askrules):
    found = json.loads(askrules("route", "переделай анализ", "--format", "json")[1])
    schema_validator("route").validate(found)
    assert (found["event"], found["data"]) == ("regenerate", {"step": 2})
    assert "contract-review" in askrules("route", "Согласуй этот договор")[1]


@pytest.mark.parametrize("text", ["продолжи с шага 3", "Давай продолжим с третьего шага", "продолжаем с 3-го шага"])
def test_going_on_from_a_step_names_it_and_is_consent_to_it(workflow, text):
    found = route(text, [workflow])
    event = found["event"], found["data"]
    assert event == ("resume", {"step": 3})
    assert at(play(workflow, [*TO_ANALYSIS, analysis(50), event])) == (3, "delegate")
    assert at(play(workflow, [*TO_ANALYSIS, analysis(70), PROMPT, event])) == (3, "confirm")
    for earlier in ([*TO_ANALYSIS, analysis(10)], TO_DONE):
        with pytest.raises(Refused, match="regenerate"):
            play(workflow, [*earlier, event])
