"""`askrules import` of an ordinary contract: its parties, its facts and its grammar, as the draft then prints them."""

import json
import random
import shutil
from pathlib import Path

import pytest
from support import ROOT, write
from word import NUMBERED, Xml, blocks, clause, docx, field, marked, paragraph, run, table

import validator
from validator.tools.exchange.importing import import_bank
from validator.tools.exchange.word.convert import read_contract

L = "________"
DATE = "«___» ________ 20__ г."
PREAMBLE = (
    f"ООО «{L}», именуемое в дальнейшем «Арендодатель», в лице директора {L}, действующего на основании Устава, "
    f"с одной стороны, и {L}, именуем__ в дальнейшем «Арендатор», в лице {L}, действующ__ на основании {L}, "
    "с другой стороны, заключили договор."
)
LANDLORD = {"type": "company", "name": "АНО «Дуб»", "signatory": "президент Орлова Анна Петровна"}
PASSPORT = "00 01 000001, выдан ОВД г. Твери 01.02.2020"


def imported(folder, *body, **parts):
    write(folder, {"c.docx": docx(*body, **parts)})
    result = import_bank(str(folder / "c.docx"), str(folder / "bank.yaml"))
    result.save()
    assert not [note for note in result.notes if note.is_loss]
    return validator.load_bank(str(folder / "bank.yaml"))


def of(role, answers):
    return {f"{role}_{name}": value for name, value in answers.items()}


def said(bank, context):
    return bank.draft(context).text.replace("\u00a0", " ").split("\n")


def asked(bank):
    return {question.id: question for question in bank.model.questions}


@pytest.mark.parametrize(
    ("tenant", "preamble", "details"),
    [
        (
            {"type": "company", "name": "АО «Клён»", "signatory": "директор Котов Иван Ильич", "authority": "Устав"}
            | {"inn": "7700000016", "kpp": "770001001", "ogrn": "1027700132195"},
            "АО «Клён», именуемое в дальнейшем «Арендатор», в лице директора Котова Ивана Ильича, действующего на "
            "основании Устава",
            ["АО «Клён»", "ИНН/КПП 7700000016/770001001", "ОГРН 1027700132195", "Директор", f"{L} /И. И. Котов/"],
        ),
        (
            {"type": "entrepreneur", "name": "Котова Мария Ильинична", "inn": "500100732259"}
            | {"ogrn": "304500116000157"},
            "Индивидуальный предприниматель Котова Мария Ильинична, именуемая в дальнейшем «Арендатор»",
            ["ИП Котова Мария Ильинична", "ИНН 500100732259", "ОГРНИП 304500116000157", f"{L} /М. И. Котова/"],
        ),
        (
            {"type": "person", "name": "Котов Иван Ильич", "inn": "500100732259"},
            "Котов Иван Ильич, именуемый в дальнейшем «Арендатор»",
            ["Котов Иван Ильич", "ИНН 500100732259", f"{L} /И. И. Котов/"],
        ),
    ],
)
def test_a_party_is_asked_once_and_reads_right_whoever_it_is(tmp_path, tenant, preamble, details):
    cell = blocks("Арендатор:", L, f"ИНН/КПП {L}/{L}", f"ОГРН {L}", "Генеральный директор", f"{L} /[Ф.И.О.]/")
    bank = imported(tmp_path, PREAMBLE, table(["Арендодатель:", cell]))
    first, _, _, *rest = said(bank, of("landlord", LANDLORD | {"authority": "Устав"}) | of("tenant", tenant))
    assert first == (
        "АНО «Дуб», именуемая в дальнейшем «Арендодатель», в лице президента Орловой Анны Петровны, действующей на "
        f"основании Устава, с одной стороны, и {preamble}, с другой стороны, заключили договор."
    )
    assert list(filter(None, rest)) == details


def test_the_bank_passes_lint_and_no_answers_leave_a_blank(command, tmp_path):
    rows = [["", "Арендодатель", "Арендатор"], ["ИНН/КПП", f"{L}/{L}", L], ["Р/с", L, L], ["Телефон", "", ""]]
    write(tmp_path, {"c.docx": docx(PREAMBLE, table(*rows))})
    status, output = command("import c.docx -o banks/lease.yaml --format json")
    assert status == 0
    assert json.loads(output)["files"] == ["banks/templates/lease.docx", "banks/blocks/party.yaml", "banks/lease.yaml"]
    assert {"code": "party", "question": "tenant_name"}.items() <= json.loads(output)["notes"][1].items()
    status, output = command("lint banks/lease.yaml --format json")
    assert status == 0 and not json.loads(output)["diagnostics"]
    assert command("prove banks/lease.yaml")[0] == 0
    kinds = {name: question.type.id for name, question in asked(validator.load_bank("banks/lease.yaml")).items()}
    assert {"tenant_kpp": "kpp", "tenant_account": "account", "landlord_phone": "phone"}.items() <= kinds.items()
    assert "tenant_address" not in kinds


def test_a_firms_own_party_block_is_neither_used_nor_replaced(tmp_path):
    write(tmp_path, {"blocks/party.yaml": "questions: []"})
    assert "tenant_name" in asked(imported(tmp_path, PREAMBLE))
    assert (tmp_path / "blocks/party.yaml").read_text() == "questions: []"


def test_a_contract_for_a_person_takes_no_company(tmp_path):
    bank = imported(
        tmp_path,
        f"Гражданин(ка) {L}, __.__.____ года рождения, паспорт серия ____ № {L}, выдан {L} {DATE}, проживающ__ по "
        f"адресу: {L} (далее — «Заёмщик»), и ООО «Дуб», именуем__ в дальнейшем «Займодавец», заключили договор.",
    )
    answers = {"name": "Котова Мария Ильинична", "birth_date": "01.02.1990", "passport": PASSPORT, "address": "Тверь"}
    assert said(bank, of("borrower", answers | {"type": "person"})) == [
        f"Гражданка Котова Мария Ильинична, 01.02.1990 года рождения, паспорт {PASSPORT}, проживающая по адресу: "
        "Тверь (далее — «Заёмщик»), и ООО «Дуб», именуемое в дальнейшем «Займодавец», заключили договор."
    ]
    with pytest.raises(validator.NotDrafted):
        bank.draft(of("borrower", answers | {"type": "company"}))


def test_a_form_that_is_broken_into_lines_with_captions_and_columns(tmp_path):
    bank = imported(
        tmp_path,
        *(f"ООО «{L}» в лице {L}", "(должность, Ф.И.О.)", f"{L}, действующего на основании"),
        *(f"{L}, именуемое в дальнейшем «Арендодатель», и {L}", "именуем__ в дальнейшем «Арендатор», заключили."),
        *("Арендодатель:\t\tАрендатор:", f"{L}\t\t{L}", f"Адрес: {L}\t\tАдрес: {L}"),
        table(["№", "Товар", "Кол-во", "Цена", "Срок"], ["1", "Клей", "5", L, "день"]),
    )
    tenant = {"type": "person", "name": "Котов Иван Ильич", "address": "Тула"}
    landlord = LANDLORD | {"authority": "Устав", "address": "Тверь"}
    text = " ".join(" ".join(said(bank, of("landlord", landlord) | of("tenant", tenant) | {"price": 7})).split())
    assert text == (
        "АНО «Дуб» в лице президента Орловой Анны Петровны (должность, Ф.И.О.) , действующей на основании Устава, "
        "именуемая в дальнейшем «Арендодатель», и Котов Иван Ильич именуемый в дальнейшем «Арендатор», заключили. "
        "Арендодатель: Арендатор: АНО «Дуб» Котов Иван Ильич Адрес: Тверь Адрес: Тула "
        "№ Товар Кол-во Цена Срок 1 Клей 5 7,00 день"
    )


def test_a_charter_with_no_signatory_takes_only_a_company(tmp_path):
    bank = imported(tmp_path, f"{L}, именуемого в дальнейшем «Заказчик», действующий на основании Устава, заключил.")
    assert said(bank, {"customer_type": "company", "customer_name": "ООО «Дуб»"}) == [
        "ООО «Дуб», именуемое в дальнейшем «Заказчик», действующее на основании Устава, заключил."
    ]
    with pytest.raises(validator.NotDrafted):
        bank.draft({"customer_type": "person", "customer_name": "Котов Иван Ильич"})


@pytest.mark.parametrize(
    ("text", "question", "kind", "answer", "printed"),
    [
        (
            f"Цена работ составляет {L} ({L}) рублей __ копеек.",
            *("Цена работ", "money", "21,50"),
            "Цена работ составляет 21,50 (двадцать один рубль 50 копеек).",
        ),
        (f"Аванс: {L} руб. __ коп.", "Аванс", "money", "21,18", "Аванс: 21,18 руб."),
        (
            "Заказчик платит в течение ___ (____) рабочих дней.",
            *("В течение скольких рабочих дней Заказчик платит?", "integer", 21),
            "Заказчик платит в течение 21 (двадцати одного) рабочего дня.",
        ),
        (
            "Договор составлен в __ (____) экземплярах.",
            *("Количество экземпляров", "integer", 2),
            "Договор составлен в 2 (двух) экземплярах.",
        ),
        (
            f"Подрядчик сдаёт работы до {DATE}",
            *("До какой даты Подрядчик сдаёт работы?", "date", "01.02.2027"),
            "Подрядчик сдаёт работы до «01» февраля 2027 г.",
        ),
        ("Пеня равна ...... % от долга.", "Размер неустойки", "percent", "0,1", "Пеня равна 0,1 % от долга."),
        (
            f"Право подтверждается записью в ЕГРН № {L}.",
            *("Номер записи в ЕГРН", "string", "7"),
            "Право подтверждается записью в ЕГРН № 7.",
        ),
        (
            "Цена: ${price} руб. (${price_words})",
            *("Цена", "money", 2),
            "Цена: 2,00 руб. (два рубля 00 копеек)",
        ),
        (
            f"Пишите на адрес электронной почты {L}.",
            "Электронная почта",
            "email",
            "a@b.ru",
            "Пишите на адрес электронной почты a@b.ru.",
        ),
        ("Сайт: {site_address}", "Сайт", "string", "https://example.com", "Сайт: https://example.com"),
        ("Оплата: [наличными / переводом].", "Оплата", "enum", "переводом", "Оплата: переводом."),
        (
            "The tenant shall pay a security deposit of ______ dollars ($______).",
            *("Security deposit", "money", 2),
            "The tenant shall pay a security deposit of two dollars 00 cents ($2.00).",
        ),
    ],
)
def test_one_fact_is_one_question(tmp_path, text, question, kind, answer, printed):
    bank = imported(tmp_path, text)
    (only,) = bank.model.questions
    assert (*only.text.values(), only.type.id) == (question, kind)
    assert said(bank, {only.id: answer}) == [printed]


def test_facts_that_only_look_alike_stay_apart(tmp_path):
    bank = imported(
        tmp_path,
        f"Дополнительное соглашение № ___ к договору № ___ от {DATE}",
        f"г. {L}\t{DATE}",
        PREAMBLE,
        "Аванс — [сумма] рублей, остаток — [сумма] рублей.",
        *("Арендатор:", f"Адрес: {L}", f"Адрес банка: {L}", f"Тел. {L}", f"Тел. {L}"),
    )
    names = [name for name in asked(bank) if not name.startswith("landlord")]
    assert {"main_contract_number", "main_contract_date", "contract_date", "advance", "remainder"} <= set(names)
    assert len(names) == 7 + len(["type", "name", "signatory", "authority"]) + 4


def test_an_annex_cites_the_heading_and_a_signature_keeps_its_lines(tmp_path):
    heading = "Договор № ___", f"г. {L} {DATE}", "Стороны договорились о том, что сказано ниже в этом договоре."
    signing = f"Директор {L} /{L}/", DATE
    bank = imported(tmp_path, *heading, *["Текст."] * 6, *signing, "Приложение № 1", f"к договору № ___ от {DATE}")
    lines = said(bank, {"contract_number": "7", "contract_place": "г. Тверь", "contract_date": "01.02.2027"})
    assert lines[1] == "г. Тверь «01» февраля 2027 г." and lines[-1] == "к договору № 7 от «01» февраля 2027 г."
    assert tuple(lines[-4:-2]) == signing


def test_fields_controls_cells_and_optional_clauses(tmp_path):
    prompt = '<w:sdtPr><w:alias w:val="Цвет кузова"/><w:showingPlcHdr/></w:sdtPr>'
    control = Xml(f"<w:sdt>{prompt}<w:sdtContent>{run('Место для ввода текста.')}</w:sdtContent></w:sdt>")
    bank = imported(
        tmp_path,
        paragraph("Автомобиль ", field("MERGEFIELD model", "«model»"), ", ", control),
        table(["Площадь:", ""]),
        f"[Покупатель вносит задаток {L} рублей.]",
    )
    context = {"model": "Нива", "цвет_кузова": "белый", "area": 5}
    assert said(bank, context | {"clause_1": False}) == ["Автомобиль Нива, белый", "Площадь:", "5"]
    assert said(bank, context | {"clause_1": True, "earnest": 7})[-1] == "Покупатель вносит задаток 7,00 рублей."


def test_a_typed_number_of_a_clause_follows_it(tmp_path):
    optional = clause(1, "[Покупатель вносит задаток в размере одной десятой цены до передачи ему товара.]")
    body = clause(0, "Цена"), optional, clause(1, f"Цена: {L}"), "См. п. 1.2. настоящего договора и п. 1.2 Правил."
    text = said(imported(tmp_path, *body, **NUMBERED), {"clause_1": False, "price": 5})
    assert text[-1] == "См. п. 1.1. настоящего договора и п. 1.2 Правил."


def test_what_nothing_names_is_left_to_decide_with_its_place(command, tmp_path):
    write(tmp_path, {"c.docx": docx("Начало.", f"Продавец передаёт {L}.")})
    note = json.loads(command("import c.docx -o bank.yaml --format json")[1])["notes"][0]
    assert (note["code"], note["question"], note["paragraph"]) == ("unnamed", "продавец_передаёт", 2)


def test_a_contract_for_a_bank_that_exists_uses_its_questions(tmp_path):
    shutil.copytree(ROOT / "question_banks", tmp_path, dirs_exist_ok=True)
    path = tmp_path / "lease.yaml"
    body = PREAMBLE, f"Арендная плата составляет {L} рублей.", f"Цвет стен: {L}", "Арендатор:", f"ИНН {L}"
    contract = read_contract(docx(*body), "c.docx", validator.load_bank(str(path)).model)
    assert [question["id"] for question in contract.questions] == ["цвет_стен"] and not contract.blocks
    added = [*contract.sections, {"id": "new", "questions": contract.questions}]
    lines = "".join(f"  - {json.dumps(section, ensure_ascii=False)}\n" for section in added)
    path.write_text(path.read_text("utf-8").replace("\nsections:\n", f"\nsections:\n{lines}"), "utf-8")
    (tmp_path / "templates/lease.docx").write_bytes(contract.template)
    context = json.loads(Path(tmp_path, "samples/lease/full.json").read_text("utf-8")) | {"цвет_стен": "белый"}
    text = validator.load_bank(str(path)).draft(context).text
    assert "Цвет стен: белый" in text and "__" not in text


@pytest.mark.parametrize("seed", range(25))
def test_any_mix_of_blanks_gives_a_template_with_none(tmp_path, seed):
    pieces = [L, L, L, DATE, f"({L})", "[сумма]", "{city}", "{{ price }}", "рублей", "__ коп.", "дней", "%", ",", "/"]
    pieces += ["именуем__ в дальнейшем «Заказчик»", "(далее — «Поставщик»)", "в лице", "действующ__ на основании"]
    pieces += ["с одной стороны, и", "ИНН", "КПП", "паспорт", "по адресу:", "Заказчик:", "№", "г.", "ООО «", "»", "\t"]
    chance = random.Random(seed)
    lines = [" ".join(chance.choices(pieces, k=chance.randint(1, 14))) for _ in range(8)]
    bank = imported(tmp_path, f"Цена: {L}", *lines[:6], table(lines[6:]))
    assert bank.draft({}, preview=True).gaps


def texts(bank):
    return {question.id: next(iter(question.text.values())) for question in bank.model.questions}


def notes_of(code, *body):
    return [note.detail for note in read_contract(docx(*body), "c.docx").notes if note.code == code]


@pytest.mark.parametrize("prompt", [lambda words: run(words, "<w:i/>"), lambda words: f"[{words}]"])
def test_two_parties_with_the_same_prompts_stay_two(tmp_path, prompt):
    def party(role):
        name, signer = prompt("указать фирменное наименование стороны"), prompt("указать должность и имя подписанта")
        return name, f", именуем__ в дальнейшем {role}, в лице ", signer

    bank = imported(tmp_path, paragraph(*party("Продавец"), ", с одной стороны, и ", *party("Покупатель"), "."))
    buyer = {"type": "company", "name": "АО «Клён»", "signatory": "директор Котов Иван Ильич"}
    assert said(bank, of("seller", LANDLORD) | of("buyer", buyer)) == [
        "АНО «Дуб», именуемая в дальнейшем Продавец, в лице президента Орловой Анны Петровны, с одной стороны, "
        "и АО «Клён», именуемое в дальнейшем Покупатель, в лице директора Котова Ивана Ильича."
    ]


def test_a_legal_form_and_a_name_are_the_party_s_one_name(tmp_path):
    bank = imported(tmp_path, "[форма] «[название]», именуемое в дальнейшем «Продавец», с одной стороны.")
    context = {"seller_type": "company", "seller_name": "АО «Клён»"}
    assert said(bank, context) == ["АО «Клён», именуемое в дальнейшем «Продавец», с одной стороны."]


def test_each_highlighted_filler_is_a_question_of_its_own(tmp_path):
    texts = ("Пеня *ХХ* % в день.", "Оплата в течение *ХХ* дней.", "Цвет: *уточнить*", "Материал: *уточнить*")
    assert len(imported(tmp_path, *map(marked, texts)).model.questions) == 4


def test_a_bare_prompt_is_another_fact_each_time(tmp_path):
    prompt = run("Заполнить", '<w:highlight w:val="yellow"/>')
    bank = imported(tmp_path, *(paragraph(f"{label}: ", prompt) for label in ("Цвет", "Материал")))
    assert list(texts(bank).values()) == ["Цвет", "Материал"]


@pytest.mark.parametrize("year", ["200_г.", "202_г.", "20_г.", "20___г."])
def test_a_lone_blank_before_the_date_is_the_place(tmp_path, year):
    bank = imported(tmp_path, "Договор", f'{L}      "__"{L} {year}')
    context = {"contract_place": "Тверь", "contract_date": "2027-03-05"}
    assert " ".join(said(bank, context)[1].split()) == "Тверь «05» марта 2027 г."


def test_a_note_under_a_blank_is_its_help_and_options(tmp_path):
    body = (f"Расходы на упаковку несет {L}.", "(Примечание: возможные варианты: Склад, Завод или Перевозчик)")
    body += (f"Цвет упаковки: {L}", "(Примечание: лучше назвать по каталогу)", "Вариант 2: без упаковки.")
    bank = imported(tmp_path, *body)
    payer, colour = bank.model.questions
    assert list(texts(bank).values()) == ["Кто несёт расходы на упаковку?", "Цвет упаковки"]
    assert read_contract(docx(*body), "c.docx").questions[0]["options"] == ["Склад", "Завод", "Перевозчик"]
    assert list(colour.help.values()) == ["Лучше назвать по каталогу"]
    assert "возможные" not in bank.draft({payer.id: "Завод", colour.id: "серый"}).text
    assert notes_of("remark", *body) == list(body[3:])


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        (
            f"Склад отпускает товар в будние дни с {L} до {L}.",
            [f"{start} какого времени склад отпускает товар в будние дни?" for start in ("С", "До")],
        ),
        (f"Срок хранения: с {L} по {L}.", ["Срок хранения: дата начала", "Срок хранения: дата окончания"]),
        (f"Студия ведёт доработку программного продукта {L} своими силами.", ["Наименование программного продукта"]),
        (f"Стороны решили дополнить статью {L} новым абзацем.", ["Номер статьи или пункта"]),
        (f"Заявки принимаются лично и по телефону: {L}.", ["Телефон"]),
        (f"Это подтверждено лицензией, выданной {L} в прошлом году.", ["Кем выдан документ «лицензия»?"]),
        ("Дубрава, именуем__ далее Склад, хранит товар.", ["В каком роде поставить слово: «именуем___ далее Склад»?"]),
    ],
)
def test_a_blank_with_no_label_is_named_by_its_sentence(tmp_path, text, questions):
    assert list(texts(imported(tmp_path, text)).values()) == questions


@pytest.mark.parametrize("blank", ["_15____", "___15___", "15____", "_20___"])
def test_a_half_filled_blank_is_one_question(tmp_path, blank):
    text = f"Склад отвечает в течение {blank} дней."
    bank = imported(tmp_path, text)
    assert said(bank, dict.fromkeys(asked(bank), 3)) == ["Склад отвечает в течение 3 дней."]
    assert notes_of("filled", text) == [blank.strip("_")]


@pytest.mark.parametrize("blank", ["", L])
def test_the_empty_rows_of_a_list_become_one_that_repeats(tmp_path, blank):
    top = ["№ п/п", "Наименование", "Ед. изм.", "Кол-во", "Цена, руб.", "Сумма, руб."]
    rows = [[number, blank, "шт.", blank, blank, blank] for number in "123"]
    bank = imported(tmp_path, table(top, *rows, ["Итого:", blank], ["Всего к оплате:", blank]))
    goods = [("Стол", 2, "1500,50"), ("Стул", 3, 100)]
    items = [dict(zip(("items_name", "items_quantity", "items_price"), row, strict=True)) for row in goods]
    (due,) = (name for name in asked(bank) if not name.startswith("items_"))
    printed = " ".join(" ".join(said(bank, {"items_count": 2, "items": items, due: "3961,20"})).split()).replace(
        " |", ""
    )
    assert (
        "1 Стол шт. 2 1 500,50 3 001,00 2 Стул шт. 3 100,00 300,00 Итого: 3 301,00 Всего к оплате: 3 961,20" in printed
    )


@pytest.mark.parametrize("heading", [["Сумма с НДС"], ["Месяцев", "Сумма"]])
def test_a_sum_that_may_be_no_plain_product_is_asked(tmp_path, heading):
    top = ["Товар", "Количество", "Цена", *heading]
    assert "items_sum" in asked(imported(tmp_path, table(top, [""] * len(top))))


@pytest.mark.parametrize(
    ("body", "kinds"),
    [
        (["Keeper 1: [Describe daily duties]", "Keeper 2: [Describe daily duties]"], ["string", "string"]),
        (["Rent is paid [weekly/monthly].", "Reports are sent [weekly/monthly]."], ["enum", "enum"]),
        (["The agent sells only in [Region/Country]."], ["string"]),
        (["The debt is repaid in ____ installments."], ["integer"]),
        ([f"Отгружено на сумму {L} ({L} тысяч) рублей __ копеек."], ["money"]),
        ([f"Груз хранит {L} «{L}» на своём складе."], ["string"]),
    ],
)
def test_facts_are_neither_merged_nor_split_nor_narrowed(body, kinds):
    assert [question["valueType"] for question in read_contract(docx(*body), "c.docx").questions] == kinds


def test_a_paragraph_with_too_many_blanks_is_refused():
    with pytest.raises(validator.Refused, match="200"):
        read_contract(docx("срок ____ дней, " * 3000), "c.docx")


@pytest.mark.parametrize(("name", "paper"), [(L, "Устава"), ("ООО «Дуб»", "Устава"), (L, "Положения о филиале")])
def test_where_the_signatory_is_asked_so_is_the_authority(tmp_path, name, paper):
    bank = imported(tmp_path, f"{name}, далее «Заказчик», в лице директора {L}, действующего на основании {paper}.")
    answers = {"type": "company", "name": "ООО «Дуб»"} if name == L else {}
    answers |= {"signatory": "менеджер Котов Иван Ильич", "authority": "доверенность № 5"}
    assert said(bank, of("customer", answers)) == [
        "ООО «Дуб», далее «Заказчик», в лице менеджера Котова Ивана Ильича, действующего на основании доверенности № 5."
    ]


def test_a_post_s_colon_goes_with_it(tmp_path):
    bank = imported(tmp_path, f"{L}, далее «Заказчик», в лице {L}.", "Заказчик:", "Руководитель:", f"{L} /[Ф.И.О.]/")
    assert "Президент:" in said(bank, of("customer", LANDLORD))
    assert ":" not in said(bank, of("customer", {"type": "entrepreneur", "name": "Котов Иван Ильич"}))


@pytest.mark.parametrize(
    "body", [("ДОГОВОР", f"г. Тверь {DATE}", f"Договор действует до {DATE}"), (f"Срок аренды: с {DATE} по {DATE}",)]
)
def test_a_term_cannot_end_before_it_starts(tmp_path, body):
    bank = imported(tmp_path, *body)
    start, end = asked(bank)
    verdicts = [bank.evaluate({start: "2027-02-01", end: day}).can_generate for day in ("2027-01-31", "2027-02-01")]
    assert verdicts == [False, True]


def test_details_under_the_other_party_s_heading_are_to_decide():
    preamble = "{{sellerName}}, далее «Продавец», с одной стороны, и {{buyerName}}, далее «Покупатель», заключили."
    details = ["ИНН: {{sellerINN}}", "ИНН: {{buyerINN}}"]
    assert notes_of("misplaced", preamble, table(["Продавец:", "Покупатель:"], details)) == []
    assert notes_of("misplaced", preamble, table(["Покупатель:", "Продавец:"], details)) == ["Покупатель", "Продавец"]
