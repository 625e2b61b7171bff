"""The built-in skills, and above all where pasted text is placed."""

import json
import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import must, write

import validator

ESSENTIALS = "1. Теряем заявки\n2. Не терять\n5. Менеджеры\n9. В Excel\n13. Воронка\n28. Потерь 0 %"
USERS, PROCESS = "Кто будет пользоваться решением?", "Как эта работа выполняется сейчас?"


def do(workflow, number, **inputs):
    return validator.run_skill(workflow, workflow.flow.steps[number - 1].skill, inputs)


def unquoted(quotation):
    return re.sub(r"\\(\W|_)", r"\1", re.sub(r"^> ?| +$", "", quotation.strip("\n"), flags=re.MULTILINE))


def entries(document):
    """Each bold heading, with the text that is quoted under it."""
    found = re.findall(r"^\*\*(.+)\*\*\n\n((?:>.*\n)+)", document, re.MULTILINE)
    return [(heading, unquoted(body)) for heading, body in found]


def answers_in(document):
    return {int(number): text for heading, text in entries(document) if (number := heading.split(".")[0]).isdigit()}


@pytest.fixture(scope="module")
def sent(workflow):
    return do(workflow, 1, task="CRM для *продаж*,\n1. срочно")["questions"]


@pytest.fixture(scope="module")
def read(workflow, sent):
    def placed(*texts):
        analysis = do(workflow, 2, questions=sent, answers=list(texts))["analysis"]
        unplaced = re.findall(r"(?:^>.*\n)+", analysis.partition("## Текст, который не удалось")[2], re.MULTILINE)
        return answers_in(analysis), list(map(unquoted, unplaced))

    return placed


@pytest.mark.parametrize(
    "text",
    [
        "5. Менеджеры\n6. 20 человек",
        "5) Менеджеры\r\n\r\n6) 20 человек\r\n",
        "\ufeff5.Менеджеры\n6.\xa020 человек",
        "5 - Менеджеры\n6 — 20 человек",
        "5.\tМенеджеры\n6.\t20 человек",
        "5\tМенеджеры\n6\t20 человек",
        "**5.** Менеджеры\n**6.** 20 человек",
        "Вопрос 5: Менеджеры\n№6 20 человек",
        "6. 20 человек\n5.\nМенеджеры",
        "[25.12.2026, 10:30] Иван: 5. Менеджеры\n[25.12.2026, 10:31] Иван: 6. 20 человек",
        f"Аналитик, [25.12.2026 10:30]\n{USERS}\n\nИван, [25.12.2026 10:31]\nМенеджеры\n6. 20 человек",
        f"> 5. {USERS} (обязательный)\n>     Подсказка: Назовите роли и главную задачу каждой."
        "\n\nМенеджеры\n\n6. 20 человек",
        ">> 5. Кто будет\n>> пользоваться решением?\nОтвет: Менеджеры\n> Сколько будет пользователей…\n20 человек",
        f"1. {USERS.upper()} — Менеджеры\n6. 20 человек",
    ],
)
def test_answers_as_people_send_them(read, text):
    assert read(text) == ({5: "Менеджеры", 6: "20 человек"}, [])


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("9. Так:\n1. звонок\n2. запись\n10. Сама", {9: "Так:\n1. звонок\n2. запись", 10: "Сама"}),
        ("2. Цели\n1) a\n2) b\n3) c\n3. Иванов", {2: "Цели\n1) a\n2) b\n3) c", 3: "Иванов"}),
        ("2. Цели:\n1. a\n2. b\n3. c\n3. Иванов", {2: "Цели:\n1. a\n2. b\n3. c", 3: "Иванов"}),
        ("2. Цели:\n1. a\n2. b\n\n3. Иванов", {2: "Цели:\n1. a\n2. b", 3: "Иванов"}),
        (f"> {PROCESS}\n1. звонок\n2. запись", {9: "1. звонок\n2. запись"}),
        ("6. Всего:\n5 - менеджеры\n2 - бухгалтеры", {6: "Всего:\n5 - менеджеры\n2 - бухгалтеры"}),
        (
            "24. Срок\n25.12.2026, к\n10:30\n1.5 месяца\n> 100 дней",
            {24: "Срок\n25.12.2026, к\n10:30\n1.5 месяца\n> 100 дней"},
        ),
        ("1. Теряем заявки. 2. Не терять; 3. Иванов", {1: "Теряем заявки.", 2: "Не терять;", 3: "Иванов"}),
        ("5. Менеджеры\n1. Теряем", {5: "Менеджеры", 1: "Теряем"}),
        ("21. нет\n25. 0\n5. Не знаю.\n9. —\n13. уточним\n28.", {21: "нет", 25: "0"}),
    ],
)
def test_numbers_inside_an_answer_stay_inside_it(read, text, answers):
    assert read(text) == (answers, [])


@pytest.mark.parametrize(
    ("text", "answers", "unplaced"),
    [
        (
            "Привет!\n5. Мы\n45. Лишнее\n6. Два\n\nС уважением,\nИван",
            {5: "Мы", 6: "Два"},
            ["Привет!", "45. Лишнее", "С уважением,\nИван"],
        ),
        ("9. Вручную\n1. звонок\n2. запись", {9: "Вручную"}, ["1. звонок\n2. запись"]),
        ("2. Цели:\n1. a\n2. b\n3. c\n5. Мы", {2: "Цели:\n1. a\n2. b", 5: "Мы"}, ["3. c"]),
        ("> А что ещё?\n1. a\n2. b\n5. Мы", {5: "Мы"}, ["> А что ещё?", "1. a\n2. b"]),
        ("45. Ещё:\n1. a\n2. b", {}, ["45. Ещё:", "1. a\n2. b"]),
        ("> Прошу ответить\n1. a\n\x1b[1m2. b\x1b[0m", {1: "a", 2: "b"}, ["> Прошу ответить"]),
        ("5. не знаю\n\nЗвоните", {}, ["Звоните"]),
        ("5. Не знаю, спросите Ивана", {}, ["5. Не знаю, спросите Ивана"]),
        ("5. А что вы имеете в виду?", {}, ["5. А что вы имеете в виду?"]),
        ("5. Мы\n6-8. Как обычно", {5: "Мы"}, ["6-8. Как обычно"]),
        ("5. Мы\n> А погода?\nХорошая", {5: "Мы"}, ["> А погода?\nХорошая"]),
        ("[10:30] Иван: 5. Мы\n[10:31] Пётр: обед", {5: "Мы"}, ["обед"]),
    ],
)
def test_what_cannot_be_placed_is_shown_and_never_guessed(read, text, answers, unplaced):
    assert read(text) == (answers, unplaced)


@pytest.mark.parametrize("prefix", ["", "> "])
@pytest.mark.parametrize("width", [60, 500])
def test_our_own_list_coming_back_answers_nothing(read, sent, prefix, width):
    echo = "\n".join(prefix + part for line in sent.splitlines() for part in textwrap.wrap(line, width) or [""])
    assert read(echo) == ({}, [])
    for text in (
        f"1. a\n2. b\n\n{echo}",
        f"{echo}\n\n1. a\n2. b",
        f"{echo.partition('успеху проекта?')[0]}успеху проекта?\n\n1. a\n2. b",
    ):
        assert read(text) == ({1: "a", 2: "b"}, [])


def test_a_later_answer_adds_and_a_blank_erases_nothing(read):
    assert read("5. Мы\n6. Два", "5. И склад\n6. -", "5. мы.")[0] == {5: "Мы\n\nПозже добавлено: И склад", 6: "Два"}


def test_readiness_and_gaps_are_the_evaluators(workflow, sent):
    result = do(workflow, 2, questions=sent, answers=["1. Теряем\n25. 3 млн"])
    report = validator.load_bank("business_requirements").evaluate({"problem": "Теряем", "budget": "3 млн"})
    assert result["readiness"] == report.readiness["percent"]
    assert [gap.partition(".")[0] for gap in result["criticalGaps"]] == ["2", "5", "9", "13", "28"]
    assert len(result["unanswered"]) == 29


@pytest.mark.parametrize("evasion", ["спрошу у директора", "Не скажу", "а что тут писать?", "[заполнить]", "TBD"])
def test_an_evasion_answers_nothing_however_often_it_is_given(workflow, sent, evasion):
    result = do(workflow, 2, questions=sent, answers=["\n".join(f"{number}. {evasion}" for number in range(1, 32))])
    assert (result["readiness"], len(result["unanswered"])) == (0, 31)


def test_a_firms_phrases_reach_the_skills_and_routing(tmp_path, sent):
    own = [{"id": "later", "ru": "на совет"}, {"id": "yes", "ru": "добро"}]
    write(tmp_path, {"mine.yaml": {"kind": "phrases", "phrases": own}})
    workflow = validator.load_workflow("requirements", tmp_path)
    assert answers_in(do(workflow, 2, questions=sent, answers=["1. Теряем", "1. На совет"])["analysis"]) == {
        1: "Теряем"
    }
    assert validator.route("Добро!", [workflow])["event"] == "confirm"


def test_numbers_are_those_of_the_list_that_was_sent(workflow):
    result = do(workflow, 2, questions=f"1. Какой цвет?\n2. {USERS}", answers=["1. Синий\n2. Менеджеры"])
    assert entries(result["analysis"]) == [(f"2. {USERS}", "Менеджеры"), ("1. Какой цвет?", "Синий")]
    assert result["criticalGaps"][0] == "101. Какую проблему нужно решить?"


def test_each_text_carries_the_answers_on_without_the_state(workflow, sent):
    first = do(workflow, 2, questions=sent, answers=[ESSENTIALS])["analysis"]
    second = do(workflow, 2, questions=sent, earlierAnalysis=first, answers=["3. Иванов"])["analysis"]
    brief = do(workflow, 3, questions=sent, analysis=second, notes="1. Короче\n2. Яснее\n3. Строже")["prompt"]
    draft = do(workflow, 4, questions=sent, prompt=brief, notes="25. 3 млн")["requirements"]
    final = do(workflow, 4, questions=sent, prompt=brief, requirements=draft, notes="24. К маю")["requirements"]
    found = {heading.partition(".")[0]: text for heading, text in entries(final)}
    given = dict(line.split(". ") for line in f"{ESSENTIALS}\n3. Иванов\n25. 3 млн\n24. К маю".splitlines())
    assert found == given | {"Задача": "CRM для *продаж*, 1. срочно", "Замечание": "1. Короче\n2. Яснее\n3. Строже"}
    assert final.partition("## Открытые вопросы")[2].count("\n- ") == 31 - len(given)


def test_another_runners_text_is_quoted_whole_and_not_judged_again(workflow):
    brief = do(workflow, 3, questions="Q", analysis="Бюджет есть", unanswered=["Срок"])["prompt"]
    final = do(workflow, 4, questions="Q", prompt=brief, unanswered=["Срок"])["requirements"]
    assert "> Бюджет есть" in final and final.endswith("\n- Срок\n") and "%" not in final


def test_markup_in_an_answer_stays_text(workflow, sent):
    analysis = do(workflow, 2, questions=sent, answers=["5. # a\n<img src=x> ![b](c) snake_case\n- # d\n---"])[
        "analysis"
    ]
    assert "> \\# a  \n> \\<img src=x> !\\[b](c) snake_case  \n> - \\# d  \n> \\---\n" in analysis


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"\\`*<[]_~&#>=-\nя", "**5. x**\n> y", "1. ", "&amp;", "{task}"])).map("".join))
def test_a_quoted_text_passes_through_the_steps_as_it_was(workflow, text):
    text = "\n".join(line.rstrip() for line in f"a{text}z".split("\n"))
    brief = do(workflow, 3, questions="Q", analysis=text)["prompt"]
    assert entries(do(workflow, 4, prompt=brief)["requirements"]) == [("Исходный текст", text)]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (ESSENTIALS.replace("\n", " "), {int(n): a for n, a in (line.split(". ") for line in ESSENTIALS.split("\n"))}),
        ("1. теряем заявки 2. не терять 3. Иванов", {1: "теряем заявки", 2: "не терять", 3: "Иванов"}),
        ("1) Теряем 5) Менеджеры", {1: "Теряем", 5: "Менеджеры"}),
        ("1.Теряем 2.Не терять", {1: "Теряем", 2: "Не терять"}),
        ("Ответы: 1. Теряем. 5. Менеджеры.", {1: "Теряем.", 5: "Менеджеры."}),
        (
            "5. Мы 6. Человек 20. Одновременно пять 9. В Excel",
            {5: "Мы", 6: "Человек 20. Одновременно пять", 9: "В Excel"},
        ),
        ("6. Человек 20. Одновременно пять", {6: "Человек 20. Одновременно пять"}),
        ("6. Около 7. Одновременно пять", {6: "Около 7. Одновременно пять"}),
        ("26. По ст. 27. Закона", {26: "По ст. 27. Закона"}),
        ("1) Теряем (заявок 5) много", {1: "Теряем (заявок 5) много"}),
        ("2. Цели: 1. a 2. b 3. c 5. Мы", {2: "Цели: 1. a 2. b 3. c", 5: "Мы"}),
    ],
)
def test_answers_on_one_line_are_parted_and_figures_are_not(read, text, answers):
    assert read(text)[0] == answers


@pytest.fixture(scope="module")
def brief(workflow, sent):
    analysis = do(workflow, 2, questions=sent, answers=[f"{ESSENTIALS}\n15. Отчёты в Excel\n25. До 3 млн рублей"])
    return do(workflow, 3, questions=sent, analysis=analysis["analysis"])["prompt"]


@pytest.mark.parametrize(
    ("notes", "changes"),
    [
        ("25. 5 млн", {25: "5 млн"}),
        ("Вопрос 1: Долго отвечаем", {1: "Долго отвечаем"}),
        ("5. Ещё склад", {5: "Менеджеры\n\nПозже добавлено: Ещё склад"}),
        ("25. убрать", {25: None}),
        ("Бюджет: 5 млн", {25: "5 млн"}),
        ("бюджет 5 млн", {25: "5 млн"}),
        ("Бюджет теперь 5 млн.", {25: "5 млн"}),
        ("Бюджет не 3, а 5 млн", {25: "До 5 млн рублей"}),
        ("Поправка: 5 млн вместо 3 млн", {25: "До 5 млн рублей"}),
        ("1. Замени «Воронка» на «Карточка клиента»\n2. Срок — к маю", {13: "Карточка клиента", 24: "к маю"}),
        ("Бюджет 5 млн вместо 3 млн", {25: "До 5 млн рублей"}),
        ("Change budget to $50k", {25: "$50k"}),
        ("Убери бюджет", {25: None}),
    ],
)
def test_a_revision_is_applied(workflow, sent, brief, notes, changes):
    revised = do(workflow, 3, questions=sent, analysis="A", prompt=brief, notes=notes)["prompt"]
    assert answers_in(revised) == {number: text for number, text in (answers_in(brief) | changes).items() if text}
    assert "## Уточнения" not in revised


@pytest.mark.parametrize(
    "notes",
    [
        "Замени Excel на 1С",
        "1. Сделай короче",
        "Важно: быстро",
        "Бюджет: не знаю",
        "Пользователи теперь работают дома",
        "Нужен отчёт вместо воронка",
    ],
)
def test_a_note_that_fits_no_one_answer_changes_none_and_says_so(workflow, sent, brief, notes):
    revised = do(workflow, 3, questions=sent, analysis="A", prompt=brief, notes=notes)["prompt"]
    assert answers_in(revised) == answers_in(brief)
    assert ("Замечание", notes) in entries(revised) and "не исправлены" in revised


def test_a_later_answer_that_says_it_corrects_replaces(read):
    assert read("5. Мы\n25. 3 млн", "5. Вернее, склад\n25. не 3, а 5 млн")[0] == {5: "склад", 25: "5 млн"}


def test_a_firm_rewords_messages_and_cues_by_id(tmp_path, sent):
    own = {
        "flow.cue.later": "к шефу",
        "flow.cue.number": "пункт",
        "flow.sheet.task": "Тема",
        "flow.step": "Этап {step}",
    }
    write(tmp_path, {"mine.yaml": {"kind": "messages", "messages": [{"id": id, "ru": ru} for id, ru in own.items()]}})
    workflow = validator.load_workflow("requirements", tmp_path)
    analysis = do(workflow, 2, questions=sent, task="CRM", answers=["Пункт 1 Теряем\n2. К шефу"])["analysis"]
    assert entries(analysis) == [("Тема", "CRM"), ("1. Какую проблему нужно решить?", "Теряем")]
    assert workflow.send(None, "resume").message.startswith("Этап 1\n")


def own_bank(folder, *questions):
    step = {"title": "t", "skill": "s", "flag": "F", "labels": {"analysis": "a"}, "inputs": ["questions", "answers"]}
    step["schema"] = {"properties": {"analysis": {}, "criticalGaps": {}}}
    step["builtin"] = {"use": "analysis", "bank": "bank.yaml", "template": "mine"}
    flow = {"kind": "workflow", "id": "w", "steps": [step], "keeps": [{"id": "questions"}, {"id": "answers"}]}
    flow |= {
        "events": [{"id": "result"}, {"id": "resume"}],
        "table": [{"id": "a", "then": {"step": 1, "action": "wait"}}],
    }
    write(
        folder,
        {"w.yaml": flow, "bank.yaml": {"kind": "bank", "questions": list(questions)}, "templates/mine.md": "{answers}"},
    )
    return validator.load_workflow("w", folder)


def test_a_typed_answer_is_checked_and_can_be_corrected(tmp_path):
    workflow = own_bank(tmp_path, must("rent", valueType="money"))
    assert "много" in do(workflow, 1, questions="1. rent", answers=["1. очень много"])["criticalGaps"][0]
    result = do(workflow, 1, questions="1. rent", answers=["1. очень много", "1. 5 тыс."])
    assert (result["criticalGaps"], entries(result["analysis"])) == ([], [("1. rent", "5 тыс.")])


def test_a_bank_with_sensitive_answers_is_refused(tmp_path):
    with pytest.raises(validator.Refused, match="passport"):
        do(own_bank(tmp_path, must("passport", sensitive=True)), 1, questions="Q", answers=["1. 4500"])


def test_one_skill_runs_with_no_state(askrules):
    flags = "--data", '{"task": "CRM"}', "--locale", "en", "--format", "json"
    status, out, _ = askrules("skill", "requirements", "questions-for-client", *flags)
    assert status == 0 and "\n25. What is the project's budget?\n" in json.loads(out)["questions"]
    status, _, err = askrules(
        "skill", "requirements", "answer-analyzer", "--data", '{"questions": "Q", "answers": [1]}'
    )
    assert status == 2 and "answers.0" in err
