"""Each change that is made on a template's page, called as the page calls it, and judged by the drafted document."""

import io

import docx as word_reader
import openpyxl
import pytest
from editor.editing import BANK, LOAN, upload
from editor.lease import LEASE
from support import write
from word import NUMBERED, W, Xml, clause, docx, field, lines, paragraph, part, run, table, unzipped

import validator
from validator import NotDrafted

FILE = "question_banks/t.docx"
ANSWERS = {"lender": "person", "amount": 1500}


class Page:
    def __init__(self, tab, folder, content, bank=LOAN):
        write(folder, {BANK: bank + "documents: [{id: t, title: Договор, template: t.docx}]\n"})
        (folder / FILE).write_bytes(content)
        self.tab, self.folder = tab, folder

    @property
    def paragraphs(self):
        return [found for story in self.tab.call("sheet", file=FILE)["stories"] for found in under(story["blocks"])]

    @property
    def pieces(self):
        return [piece for found in self.paragraphs for piece in found["runs"]]

    @property
    def doubts(self):
        return self.tab.call("sheet", file=FILE)["doubts"]

    def aimed(self, *texts):
        """The first place where each text stands."""
        spots = [
            next([p["at"], at, at + len(text)] for p in self.paragraphs if (at := p["text"].find(text)) >= 0)
            for text in texts
        ]
        return {"file": FILE, "digest": self.tab.call("sheet", file=FILE)["digest"], "spots": spots}

    def mark(self, action, *texts, **more):
        return self.tab.call("mark", action=action, **self.aimed(*texts) | more)

    def refused(self, action, *texts, **more):
        return self.tab.refused("mark", action=action, **self.aimed(*texts) | more)

    @property
    def questions(self):
        return {question["id"]: question for question in self.tab.call("check")["documents"][BANK]["questions"]}

    def drafted(self, **answers):
        self.tab.save()
        word_reader.Document(io.BytesIO((self.folder / FILE).read_bytes()))
        return lines(validator.load_bank(self.folder / BANK).draft(ANSWERS | answers).content)


def under(blocks):
    for block in blocks:
        cells = (cell for row in block.get("rows", ()) for cell in row)
        yield from [block] if block["kind"] == "paragraph" else (p for cell in cells for p in under(cell["blocks"]))


def new(name, kind="string", **more):
    return {"id": name, "text": f"{name}?", "requiredLevel": "must", "valueType": kind, **more}


@pytest.fixture
def page(tab, empty):
    return lambda *body, bank=LOAN, **parts: Page(tab, empty, docx(*body, **parts), bank)


def test_a_template_is_shown_in_a_lawyer_s_words_with_what_is_left_to_do(page):
    shown = page(
        paragraph(run("Заём", "<w:b/>"), looks='<w:jc w:val="center"/>'),
        "{%p if lender == «person» %}",
        clause(0, "Сумма {{ am", "ount | words }} до ______ года"),
        "{%p endif %}",
        "{{ pledge }} {{ nobody }}",
        "Подпись __________",
        header="Лист {{ yearly }}",
        **NUMBERED,
    )
    title, opening, text, _, faulty, signature, header = shown.paragraphs
    assert (title["align"], title["runs"][0]["bold"], text["number"], text["depth"]) == ("center", True, "1.", 1)
    assert opening["runs"][0]["title"] == "«Кто даёт заём?» — «Гражданин»"
    assert [(piece.get("title"), piece.get("form"), piece.get("blank")) for piece in text["runs"][1::2]] == [
        ("Сумма займа", "words", None),
        (None, None, ""),
    ]
    assert faulty["runs"][0]["mayLack"] and "nobody" in faulty["runs"][2]["fault"]
    assert len(signature["runs"]) == 1 and header["runs"][1]["name"] == "yearly"


def test_words_become_a_question_everywhere_and_all_else_stays(page):
    shown = page(
        paragraph("😀 в г. ", run("Каз", "<w:b/>"), "ань, сейчас"), "{{ amount }}", footer="Казань", **NUMBERED
    )
    before = unzipped(shown.tab.content(FILE))
    aimed = shown.aimed("Казань")
    shown.mark("answer", new=new("город"), spots=[*aimed["spots"], [3, 0, 6]])
    after = shown.tab.content(FILE)
    assert {name for name, content in unzipped(after).items() if content != before[name]} == {
        "word/document.xml",
        "word/footer.xml",
    }
    assert [r.findtext(W + "t") for r in part(after).iter(W + "r") if r.find(f"{W}rPr/{W}b") is not None] == [
        "{{ город }}"
    ]
    assert lines(after, "word/footer.xml") == ["{{ город }}"]
    assert shown.drafted(город="Тверь")[0] == "😀 в г. Тверь, сейчас"


@pytest.mark.parametrize(
    "kind, answer",
    [
        ("money", 150000),
        ("integer", 30),
        ("date", "2027-02-01"),
        ("signatory", "Генеральный директор Орлова Анна Петровна"),
        ("full_name", "Орлова Анна Петровна"),
    ],
)
def test_each_form_s_sample_is_what_a_draft_prints(page, kind, answer):
    shown = page(*(f"место{number};" for number in range(12)))
    forms = shown.tab.call("forms", **shown.aimed("место0"), new=new("x", kind))["forms"]
    assert len(forms) > 2
    for number, form in enumerate(forms):
        question = {"name": "x"} if number else {"new": new("x", kind)}
        shown.mark("answer", f"место{number}", form=form["form"], words=form["words"], **question)
    assert shown.drafted(x=answer)[: len(forms)] == [form["sample"].replace("\xa0", " ") + ";" for form in forms]
    single = [form["form"] for form in forms if not form["form"].startswith("both")]
    assert [p["runs"][0]["form"] for p in shown.paragraphs if len(p["runs"]) == 2] == single


@pytest.mark.parametrize(
    "text, selected, kind, answer, printed",
    [
        ("в размере 0,1% от суммы", "0,1%", "percent", "0,5", "в размере 0,5% от суммы"),
        ("Аванс — 29 000 ₽, затем", "29 000 ₽", "money", "30 тыс", "Аванс — 30 000,00 ₽, затем"),
        ("Цена 100 (сто) руб. 00 коп.", "100", "money", 2, "Цена 2,00 (два рубля 00 копеек)."),
        ("в течение пяти дней с", "пяти дней", "integer", "три недели", "в течение двадцати одного дня с"),
        ("в течение 5 (пяти) банковских дней", "5 (пяти)", "integer", 1, "в течение 1 (одного) банковского дня"),
        ("в течение {{ yearly }} дней", "{{ yearly }}", "integer", 21, "в течение 21 дня"),
        ("за 1 000 ₽ в месяц", "за 1 000 ₽ в месяц", "money", 5, "за 5,00 ₽ в месяц"),
        ("в двух экземплярах", "двух", "integer", 1, "в одном экземпляре"),
        ("площадью 40,5 кв. м", "40,5 кв. м", "number", 7, "площадью 7 кв. м"),
        ("150,00", "150,00", "money", 7, "7,00"),
        ("до 31.12.2026", "31.12.2026", "date", "2027-02-01", "до 01.02.2027"),
        ("с 2026 года", "2026", "integer", 2025, "с 2025 года"),
        ("счёт 40702810", "40702810", "string", "007", "счёт 007"),
        ("по 5 Парковой улице", "5 Парковой", "string", "Лесной", "по Лесной улице"),
    ],
)
def test_selected_words_give_the_type_and_the_form_and_their_unit_stays(page, text, selected, kind, answer, printed):
    shown, question = page(text), {"id": "x", "text": "x?", "requiredLevel": "must"}
    assert [doubt["kind"] for doubt in shown.doubts] == ["noun"] * ("{" in text)
    assert shown.tab.call("forms", **shown.aimed(selected), new=question)["valueType"] == kind
    shown.mark("answer", selected, new=question)
    assert shown.drafted(x=answer) == [printed] and shown.doubts == []


def test_a_unit_stays_in_another_form_and_in_each_place(page):
    shown = page("Пеня 1%.", "Срок 5 дней,", "не позднее 5 недель")
    shown.mark("answer", "1%", new=new("пеня", "percent"), form="both")
    shown.mark("answer", new=new("срок", "integer"), spots=[[2, 5, 6], [3, 11, 12]])
    assert shown.drafted(пеня=2, срок=21) == ["Пеня 2 (два)%.", "Срок 21 день,", "не позднее 21 недели"]


@pytest.mark.parametrize(
    "heading, left, sums",
    [("Сумма", 0, ["10,00", "21,00", "31,00"]), ("Сумма с НДС", 2, ["1 800,00"] * 2 + ["2 500,00"])],
)
def test_a_repeated_row_s_sum_and_total_are_computed_or_else_to_decide(page, heading, left, sums):
    rows = ["1", "12", "150,00", "1 800,00"], ["2", "7", "100,00", "700,00"], ["", "Итого", "", "2 500,00"]
    shown = page(table(["№", "Кол-во", "Цена", heading], *rows))
    shown.mark("repeat", "12", "700,00", extent="rows", new={"id": "товары", "title": "Товары"})
    assert [doubt["kind"] for doubt in shown.doubts] == ["figure"] * 4
    for selected, name in (("12", "штук"), ("150,00", "цена")):
        shown.mark("answer", selected, new={"id": name, "text": name, "requiredLevel": "must"})
    assert len(shown.doubts) == left
    drafted = list(filter(None, shown.drafted(товары=[{"штук": 2, "цена": 5}, {"штук": 3, "цена": 7}])))
    assert drafted[4:] == ["1", "2", "5,00", sums[0], "2", "3", "7,00", sums[1], "Итого", sums[2]]


def test_a_reference_to_a_typed_clause_that_may_be_dropped_is_to_decide_and_stops_the_draft(page):
    shown = page("1.1. Товар передают согласно п.1.2.", "1.2. Заявка", "1.3. Срок по п. 1.1")
    assert shown.tab.call("sheet", file=FILE)["references"][0] == {"spot": [1, 31, 34], "clause": 2}
    shown.mark("condition", "Заявка", text="amount > 2000")
    assert shown.doubts == [{"kind": "reference", "spot": [1, 31, 34]}]
    assert len(shown.drafted(amount=3000)) == 3
    with pytest.raises(NotDrafted, match="набран вручную"):
        validator.load_bank(shown.folder / BANK).draft(ANSWERS)
    shown.mark("condition", " согласно п.1.2", text="amount > 2000", extent="words")
    assert shown.doubts == [] and shown.drafted() == ["1.1. Товар передают.", "1.3. Срок по п. 1.1"]


@pytest.mark.parametrize("formula, said", [('""', "Заполните это поле"), ("цена * 2", "в каждой строке списка")])
def test_a_formula_that_is_empty_or_belongs_in_a_list_is_told_so(page, formula, said):
    rows = (
        "sections: [{id: a, forEach: a, questions: [{id: цена, text: Цена, requiredLevel: must, valueType: money}]}]\n"
    )
    shown = page("Текст", bank=LOAN.replace("derived:\n", f"derived:\n  итог: {formula}\n") + rows)
    (error,) = [found for found in shown.tab.call("check")["diagnostics"] if found["severity"] == "error"]
    assert said in error["message"] and error["path"] == ["derived", "итог"]


def test_the_page_and_the_checks_doubt_the_same_tags(page):
    tag = "{{ pledge }}"
    shown = page("{% if pledge %}", tag, "{% endif %}", "{% if amount > 5 %}", tag, "{% endif %}")
    assert [piece["mayLack"] for piece in shown.pieces if piece.get("tag") == "print"] == [False, True]
    assert [found["check"] for found in shown.tab.call("check")["diagnostics"]].count("blank-tag") == 1


def test_a_tag_keeps_its_own_filters_and_gets_a_text_for_no_answer(page):
    shown = page("{{ pledge | upper | capitalize }}")
    shown.mark("answer", "{{ pledge | upper | capitalize }}", name="pledge", form="kept", otherwise='нет "его"')
    assert not shown.pieces[0]["mayLack"]
    assert shown.drafted() == ['нет "его"']


def test_a_tag_turns_to_text_or_a_line_and_its_question_goes_unless_it_is_needed(page):
    shown = page("{{ amount }}; город", "Дата ____________________ года", "срок")
    shown.mark("answer", "город", new=new("город"))
    assert shown.mark("text", "{{ город }}", text="{{ Тверь }}")["removed"] == ["город?"]
    assert shown.mark("text", "{{ amount }}", text="сто")["removed"] == []
    shown.mark("pen", "_" * 20)
    shown.mark("answer", "срок", new=new("срок"))
    shown.mark("text", "{{ срок }}", text="год", tidy=False)
    assert shown.drafted(срок="год") == ["сто; {{ Тверь }}", f"Дата {'_' * 20} года", "год"]


def test_a_field_a_control_an_empty_cell_and_a_text_box_take_a_tag(page):
    control = f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('Введите')}</w:sdtContent></w:sdt>"
    box = f"<w:txbxContent>{paragraph('в рамке')}</w:txbxContent>"
    twice = f'<w:r><mc:AlternateContent><mc:Choice Requires="w">{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>'
    shown = page(
        paragraph("А ", field("MERGEFIELD x", "«x»")),
        paragraph("Б ", field("FORMTEXT", ""), "."),
        paragraph("В ", Xml(control)),
        table([paragraph()]),
        paragraph(Xml(f"{twice}</mc:AlternateContent></w:r>")),
    )
    for spot in ([1, 2, 5], [2, 2, 2], [3, 2, 9], [4, 0, 0], [6, 2, 7]):
        shown.mark("answer", name="lender", spots=[spot])
    assert not any("blank" in piece for piece in shown.pieces)
    drafted = shown.drafted()
    assert drafted[:4] + drafted[5:] == [
        "А Гражданин",
        "Б Гражданин.",
        "В Гражданин",
        "Гражданин",
        *["в Гражданин"] * 2,
    ]


def test_a_conditional_clause_s_questions_are_asked_only_with_it(page):
    shown = page("Начало", "Штраф сто", "Пеня", "Конец")
    shown.mark("answer", "сто", new=new("штраф", "integer"), form="plain")
    shown.mark("condition", "Штраф", "Пеня", new=new("строго", "boolean"))
    assert shown.questions["штраф"]["when"] == "строго"
    assert shown.drafted(строго=False) == ["Начало", "Конец"]
    assert shown.drafted(строго=True, штраф=5) == ["Начало", "Штраф 5", "Пеня", "Конец"]

    assert shown.mark("condition", "{%p if строго %}", text="amount > 2 тыс")["removed"] == ["строго?"]
    assert shown.questions["штраф"]["when"] == "amount > 2000"
    shown.mark("answer", "Конец", name="штраф")
    assert "when" not in shown.questions["штраф"]
    shown.mark("release", "{%p endif %}")
    assert lines(shown.tab.content(FILE)) == ["Начало", "Штраф {{ штраф }}", "Пеня", "{{ штраф }}"]


def test_words_and_rows_are_made_conditional(page):
    shown = page(paragraph("Заём", run(" под залог", "<w:i/>"), "."), table(["а", "б"], ["в", "г"], ["д", "е"]))
    shown.mark("condition", " под залог", text="amount > 2000", extent="words")
    shown.mark("condition", "г", text="amount > 2000", extent="rows", spots=[[5, 0, 1]])
    assert shown.drafted()[:5] == ["Заём.", "а", "б", "д", "е"]
    assert shown.drafted(amount=3000)[:7] == ["Заём под залог.", *"абвгде"]
    shown.mark("release", "{%tr endif %}")
    assert len(list(part(shown.tab.content(FILE)).iter(W + "tr"))) == 3


def test_a_row_repeats_with_its_questions(page):
    shown = page(table(["№", "Вещь", "Цена"], ["1.", "стол", "сто"], ["2.", "стул", "двести"]), "Конец")
    shown.mark("answer", "стол", new=new("вещь"))
    shown.mark("repeat", "1.", "двести", extent="rows", new={"id": "вещи", "title": "Вещи"}, moved=["вещь"])
    shown.mark("answer", "сто", new=new("цена", "money"), form="plain")
    assert shown.refused("answer", "Конец", name="цена") == "editor.sheet.of-rows"
    rows = [{"вещь": "шкаф", "цена": 5}, {"вещь": "полка", "цена": 7}]
    assert shown.drafted(вещи=rows)[3:] == ["1.", "шкаф", "5,00", "2.", "полка", "7,00", "Конец"]


def test_an_untagged_paragraph_repeats_and_a_row_is_deleted(page):
    shown = page("Вещь: стол", table(["раз"], ["два"]))
    shown.mark("repeat", "Вещь", new={"id": "вещи", "title": "Вещи"})
    shown.mark("answer", "стол", new=new("вещь"))
    shown.mark("delete-rows", "раз")
    assert shown.drafted(вещи=[{"вещь": "шкаф"}, {"вещь": "полка"}])[:3] == ["Вещь: шкаф", "Вещь: полка", "два"]


def test_two_questions_become_one_in_tags_conditions_and_stored_answers(page):
    bank = LOAN.replace(
        "questions:\n", "questions:\n  - {id: sum, text: Долг, requiredLevel: must, valueType: money}\n"
    )
    shown = page("{{ amount }} и {{ sum | words }}", bank=bank)
    shown.tab.call("unite", gone="amount", kept="sum")
    assert list(shown.questions) == ["sum", "lender", "pledge"]
    assert "yearly: sum * 12" in shown.tab.text() and "Что в залоге за {sum}?" in shown.tab.text()
    assert shown.drafted() == ["1 500,00 и одна тысяча пятьсот рублей 00 копеек"]
    assert shown.tab.refused("unite", gone="sum", kept="lender") == "editor.sheet.would-break"


def test_a_change_that_would_break_or_is_aimed_at_an_older_template_is_refused(page):
    shown = page("Начало", "{%p if lender == «person» %}", "Пункт", "{%p endif %}", "Конец")
    assert shown.refused("text", "{%p endif %}", text="") == "editor.sheet.astride"
    assert shown.refused("answer", "Пункт", name="lender", form="words") == "editor.sheet.would-break"
    assert shown.refused("condition", "Конец", text="nobody") == "editor.sheet.would-break"
    assert shown.refused("condition", "Начало", "Пункт", text="amount > 5") == "editor.sheet.astride"
    assert shown.refused("answer", "Пункт", new=new("amount")) == "editor.taken"
    for spots in ([], [[9, 0, 1]], [[1, 0, 99]], [[1, 0, 3], [1, 2, 4]]):
        assert shown.refused("pen", spots=spots) == "editor.sheet.changed"
    aimed = shown.aimed("Пункт")
    (shown.folder / FILE).write_bytes(docx("Коллега", "всё", "переписал"))
    assert shown.tab.refused("mark", action="pen", **aimed) == "editor.sheet.changed"


def test_a_colleague_s_change_to_the_template_is_not_saved_over(page):
    shown = page("Пункт")
    shown.mark("answer", "Пункт", new=new("пункт"))
    (shown.folder / FILE).write_bytes(docx("Коллега"))
    assert shown.tab.refused("save") == "editor.conflict"
    assert "пункт" not in (shown.folder / BANK).read_text("utf-8")


@pytest.mark.parametrize("name", ["lease", "supply_contract"])
def test_a_built_in_template_has_nothing_to_decide(tab, empty, name):
    tab.call("create", name=name, builtIn=name)
    sheet = tab.call("sheet", file=f"question_banks/templates/{name}.docx")
    pieces = [piece for story in sheet["stories"] for found in under(story["blocks"]) for piece in found["runs"]]
    assert len(pieces) > 100 and sheet["faults"] == []
    assert [p for p in pieces if "blank" in p or "fault" in p or p.get("mayLack") or "{" in p.get("title", "")] == []


def test_a_party_s_detail_that_not_every_party_has_is_to_decide_only_outside_its_condition(tab, empty):
    file = tab.call("create", name="a", upload=upload("a.docx", LEASE))["template"]

    def doubtful():
        sheet = tab.call("sheet", file=file)
        pieces = (piece for found in under(sheet["stories"][0]["blocks"]) for piece in found["runs"])
        return sheet["digest"], [piece["name"] for piece in pieces if piece.get("mayLack")]

    digest, names = doubtful()
    tab.call("mark", action="answer", file=file, digest=digest, spots=[[3, 0, 2]], name="tenant_authority")
    assert (names, doubtful()[1]) == ([], ["tenant_authority"])
    (warning,) = tab.call("review")["banks"][0]["warnings"]
    assert "«Основание полномочий подписанта Арендатора» могут не ответить" in warning


def test_a_party_that_nobody_represents_stands_in_its_signatory_s_place(tab, empty):
    file = tab.call("create", name="a", upload=upload("a.docx", docx(lines(LEASE)[1], "Кто")))["template"]
    aimed = {"file": file, "digest": tab.call("sheet", file=file)["digest"], "spots": [[2, 0, 3]]}
    tab.call("mark", action="answer", name="tenant_signatory", form="name-initials", **aimed)
    assert tab.call("review")["banks"][0]["warnings"] == []
    tab.save()
    trader = {"landlord_type": "person", "landlord_name": "Котов Иван Ильич"}
    trader |= {"tenant_type": "entrepreneur", "tenant_name": "ИП Котова Мария Ильинична"}
    agent = {"tenant_signatory": "Орлова Анна Петровна", "tenant_authority": "доверенность № 5"}
    bank = validator.load_bank(empty / tab.bank)
    assert [lines(bank.draft(given).content)[1] for given in (trader, trader | agent)] == [
        "М. И. Котова",
        "А. П. Орлова",
    ]


def test_a_second_contract_joins_the_bank_and_its_parties_are_not_asked_again(tab, empty):
    first = tab.call("create", name="Аренда", upload=upload("Аренда.docx", LEASE))
    asked = set(tab.call("check")["titles"])
    assert {note["question"] for note in first["notes"]} - {""} <= asked and len(first["notes"]) > 1
    act = docx(lines(LEASE)[1], "Показания счётчика: ________.")
    assert tab.call("template", upload=upload("Акт.docx", act))["template"] == "question_banks/templates/акт.docx"
    view = tab.call("check")
    assert len(set(view["titles"]) - asked) == 1
    assert [found for found in view["diagnostics"] if found["severity"] == "error"] == []


def test_a_contract_with_no_blank_starts_a_bank_too(tab, empty):
    file = tab.call("create", name="a", upload=upload("a.docx", docx("Договор", "Срок: год")))["template"]
    digest = tab.call("sheet", file=file)["digest"]
    tab.call("mark", action="answer", file=file, digest=digest, spots=[[2, 6, 9]], new=new("срок"))
    tab.save()
    assert validator.load_bank(empty / tab.bank).draft({"срок": "месяц"}).text.splitlines()[1] == "Срок: месяц"


def test_her_own_list_of_questions_in_excel_starts_a_bank(tab, empty):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in (["Вопрос", "Обязательный"], ["Сумма займа", "да"], ["Кто поручитель?", "нет"]):
        book.active.append(row)
    book.save(stream)
    tab.call("create", name="a", upload=upload("Вопросы.xlsx", stream.getvalue()))
    assert list(tab.call("check")["titles"].values()) == ["Сумма займа", "Кто поручитель?"]
