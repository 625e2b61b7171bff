"""`askrules import` of a lawyer's own list of questions in Excel."""

import openpyxl
from openpyxl.styles import Font

import validator


def saved(folder, *rows, struck=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if struck:
        book.active[struck].font = Font(strike=True)
    book.save(folder / "list.xlsx")


def questions():
    model = validator.load_bank("bank.yaml").model
    return [(*question.text.values(), question.type.id, question.level) for question in model.questions]


def test_one_column_of_questions(command, tmp_path):
    texts = ["1. ИНН арендатора", "2. Дата начала аренды", "3. Нужен ли {задаток}?", "4. Цель аренды", "5. Лишний"]
    saved(tmp_path, *([text] for text in texts), struck="A5")
    status, output = command("import list.xlsx -o bank.yaml")
    assert status == 0 and "Лишний" in output
    assert [kind for _, kind, _ in questions()] == ["inn", "date", "boolean", "string"]
    assert questions()[0] == ("ИНН арендатора", "inn", "must")
    status, output = command("import list.xlsx -o bank.yaml")
    assert status == 2 and "--overwrite" in output


def test_columns_for_sections_types_levels_and_options(command, tmp_path):
    saved(
        tmp_path,
        ["Вопросы к клиенту"],
        ["№", "Раздел", "Вопрос", "Тип ответа", "Обязательный?", "Варианты ответа", "Кто спрашивает"],
        [1, "Оплата", "Сколько стоит?", "сумма", "да", None, "юрист"],
        [2, None, "Как платят?", "выбор", "желательно", "наличными; переводом"],
        [3, "Прочее", "Есть залог?", None, "нет", "да/нет"],
        [4, None, "Что ещё?", "загадка", None],
    )
    status, output = command("import list.xlsx -o bank.yaml")
    assert status == 0 and "загадка" in output and "Кто спрашивает" in output
    assert questions() == [
        ("Сколько стоит?", "money", "must"),
        ("Как платят?", "enum", "recommended"),
        ("Есть залог?", "boolean", "optional"),
        ("Что ещё?", "string", "optional"),
    ]
    assert [len(section.questions) for section in validator.load_bank("bank.yaml").model.sections] == [2, 2]
    assert command("lint bank.yaml")[0] == 0


def test_a_workbook_with_no_questions_is_told_that_one_column_is_enough(command, tmp_path):
    book = openpyxl.Workbook()
    book.active.append([1, 2])
    book.save(tmp_path / "empty.xlsx")
    status, said = command("import empty.xlsx -o bank.yaml")
    assert status == 2 and "одного столбца" in said
