"""Blanks in a template's own text break it, and lines to sign on do not."""

import random

import pytest
from support import write
from word import TAB, Xml, blocks, docx, field, lines, marked, paragraph, run, table

from validator import Refused

LINE = "_" * 12
UNDER = '<w:u w:val="single"/>'
ITALIC, YELLOW, RED = "<w:i/>", '<w:highlight w:val="yellow"/>', '<w:color w:val="C00000"/>'


def prompt(text):
    return Xml(f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run(text)}</w:sdtContent></w:sdt>")


def ruled(*runs, leader="underscore"):
    return paragraph(*runs, looks=f'<w:tabs><w:tab w:val="right" w:leader="{leader}" w:pos="9000"/></w:tabs>')


def two_storeyed(*rows):
    """A table whose heading takes two rows."""
    cells = [f"<w:tc><w:tcPr>{looks}</w:tcPr>{paragraph('Плата')}</w:tc>" for looks in MERGED]
    lower = f"<w:tc><w:tcPr><w:vMerge/></w:tcPr><w:p/></w:tc><w:tc>{marked('*Цена*')}</w:tc><w:tc><w:p/></w:tc>"
    return Xml(table(*rows).replace("<w:tr>", f"<w:tr>{''.join(cells)}</w:tr><w:tr>{lower}</w:tr><w:tr>", 1))


MERGED = ['<w:vMerge w:val="restart"/>', '<w:gridSpan w:val="2"/>']
PROMPTS = [
    "устранить до (*срок*).",
    *("*ФИО*", "*адрес*", "*дата*", "Заказчик: *Ф.И.О.*", "Гражданин *ФИО*, паспорт {{ name }}"),
    *("*ФИО*, далее Заказчик", f"{LINE} / *Фамилия Имя Отчество* /", "договор от *дата* № 5"),
    *("по адресу: *адрес помещения*.", "Договор от *дата* заключён", "г. *Город*", "ООО «*Наименование*» продаёт"),
    *("*Полное наименование организации*, именуемое далее", "в лице *должность, ФИО* по уставу", "Цена — *сумма*."),
    *("уплатить *сумма прописью* рублей", "{{ name }}, *адрес регистрации*, далее"),
    *("Оплата до *дд.мм.гггг*", "паспорт *серия и номер* выдан", "Buyer: *Company name*", "Работник *ФИО* обязуется"),
    *("Споры решает *наименование суда*.", "Неустойка *ХХ* % за день.", "Доставка стоит *???* рублей.", "до *когда*"),
    *("Оплата в течение 5 дней *УТОЧНИТЬ У КЛИЕНТА*.", "за *N* дней", "за *N рабочих дней*", "за *сколько* дней"),
    *("Неустойка *размер неустойки* за день", "Сорт стали: *сорт стали*", "Город *город*", "стоит *0,00* рублей"),
    *("Налог: *НДС*.", "тел. *+7 (ХХХ) ХХХ-ХХ-ХХ*", "5 дней *(или 10?)*", "Fee: *TBD*"),
    *("*Оплата за 5 дней (уточнить).*", "*Пеня равна XX % в день.*", "от *00.00.0000*", "*Название*, ИНН {{ name }}"),
    *("за *количество* дней", "*{% if vat %}ФИО{% endif %}*", "Неустойка *х*% в день", "*НДС 0 %, пеня ХХ %*"),
]
STRESSED = [
    *("*Цена договора* составляет {{ price }}", "*Адрес*: {{ name }}", "*ИНН* 7700000016", "*Дата:* 1 мая", "*Важно*"),
    *("Он сообщает свой *адрес* и *телефон*.", "3. *Срок действия договора*", "*Цена* — сумма по пункту"),
    *("*Цена твёрдая*", "Срок составляет *год*.", "*Банк* обязуется", "это *ставка*, действующая в день оплаты"),
    *("плата (далее — «*Цена*»)", "*Срок*, указанный выше, не продлевается", "Заказчик: *{{ name }}*", "*Москва*"),
    *("Примечание: *цена* включает налог", "*Адрес указан верно.*", "в графе «*Дата*» акта", "по *адресу* склада"),
    *("срок с *1 мая*", "сообщить *ФИО* курьера", "{{ name }}, *ИНН* {{ name }}", "the *date* of delivery"),
    *("Глава *XX*", "в *XX веке*", "закон *N* 152", "в 10:*00*", "лист 2 *х* 3 м", "*{{ name }} руб. 00 коп.*"),
    *("*Заказчик* обязуется", "Он вправе *уточнить задание*.", "*Срок истекает, когда товар принят.*", "3. *НДС*"),
    *("*НДС* не облагается", "*Адрес*, указанный выше", "Стороны согласовали *срок поставки*.", "*Ставка 0 %*"),
    *("*проверить качество товара;*", "{{ name }} руб. *00* коп.", "Он вносит *НДС* в размере {{ price }}"),
]
BLANKS = {
    "line": [
        *("ИНН/КПП ______/______", "именуем__ далее", "действующ_ на основании", "«_» мая", "срок _ _ _ дней"),
        *(f"в лице директора {LINE}", f"{LINE} Орлова А. П., действующая по уставу", f"ООО «{LINE}»", f"1.1. {LINE}"),
        *(f"ИНН {LINE} {{{{ name }}}}", f"Заказчик: {LINE}", f"Подпись {LINE} Дата {LINE}", f"{LINE} ({LINE}) рублей"),
        *(f"Postal Code: {LINE}", f"Телефон директора {LINE}", f"{LINE}.", "от ХХ.ХХ.ХХХХ", f"Ф.И.О. {LINE}"),
        *('Суд: {{ court | default("______") }}', paragraph("ИНН _", run("_", "<w:b/>")), table(["ИНН", LINE])),
        *(blocks(LINE, "(наименование банка)"), blocks("Исполнитель оказывает следующие услуги:", LINE)),
        *("1 мая 200_г.", "в 202_году", "до конца 20_.", "счёт №_ от 1 мая", paragraph(field("TOC", "ИНН ____"))),
    ],
    "dots": ["по адресу: ………………", "сумма ...... руб.", "срок . . . . . дней", "в течение … дней"],
    "label": [
        *("в срок [указать срок]", "г. {city}", "${price}", "<Наименование>", "<<name>>", "за [●] дней", "%CITY%"),
        *("Штраф составляет XXX рублей", "Суд: (указать наименование суда)"),
        *(paragraph("в лице ", run("указать имя, ", look), "по уставу") for look in (ITALIC, YELLOW, RED)),
        *(paragraph(run("Указать", ITALIC), " ", run("банк", ITALIC)), paragraph(run("Вписать срок.", YELLOW))),
        *map(marked, PROMPTS),
        table(["Заказчик", "Исполнитель"], ["{{ name }}", marked("*ФИО*")]),
        blocks("{{ name }}", marked("*(ФИО руководителя)*")),
        *(two_storeyed(["Связь", "1", marked("*цена*")]), blocks(f"Директор {LINE}", marked("*ФИО*"))),
        paragraph(run("Срок: ", ITALIC), run("insert the term", ITALIC + RED)),
        paragraph(field("TOC", "Стороны: {buyer}"), " и банк"),
        blocks(paragraph(field("TOC", "Предмет"), " {buyer}"), "Предмет"),
    ],
    "damaged": ["{ %p if fine % }", "{{ name }}}_}", "{{ name }}}", "{ name"],
    "underlined": [paragraph("Адрес: ", run(" " * 9, UNDER), "."), ruled("Адрес:", TAB)],
    "field": [paragraph("г. ", field("MERGEFIELD Город", "«Город»")), paragraph("ИНН", field("FORMTEXT", ""))],
    "control": [paragraph("Срок: ", prompt("Место для ввода текста."))],
}
WHOLE = [
    *(LINE, f"{LINE} /{{{{ name }}}}/", f"Директор {LINE} А. П. Орлова", f"{LINE} (подпись) М. П.", "." * 30),
    *(f"{LINE} /{LINE}/", f"Подпись: {LINE}", f"Орлова А. П. {LINE}", f"Главный бухгалтер {LINE} ({LINE})"),
    *(f"От Заказчика {LINE}    От Исполнителя {LINE}", f"Заказчик: {LINE} /А. Ким/  Исполнитель: {LINE} /Б. Ли/"),
    *(f"{{{{ name }}}} {LINE}", f"By: {LINE}", f"{LINE} (подпись) {LINE} (Ф.И.О.)", f"Директор ООО «Лес» {LINE}"),
    *(f"{LINE}/{LINE} (Ф.И.О. Заказчика)", f"{LINE} {LINE} (Громов П. С.)", f"Расшифровка: {LINE}"),
    *(blocks(LINE, "(подпись)"), blocks("Исполнитель:", LINE), table(["Директор", LINE]), table([LINE, LINE])),
    *(blocks(f"Заказчик: {LINE}", "М. П."), ruled("Предмет", TAB, "3", leader="dot"), "Предмет..........3"),
    *("см. [1], [2, с. 15] и т. д...", "и т. п….", "a < b, c > d", "a__b@example.com", "user_name", "[ ] Да [x] Нет"),
    *("[{{ name }}]", '{{ "[так и надо]" }}', "{_{ {{ name }}}_}", "{# [заметка] ____ #}", "[Reserved]", "{1, 2}"),
    *('{% if vat in ["exempt"] %}а{% endif %}', paragraph("а", run("[скрыто] ____", "<w:vanish/>"))),
    *(paragraph(run("  Орлова    ", UNDER)), paragraph(prompt("{{ name }}")), "<info@example.com>"),
    *(paragraph(f"От Покупателя: {LINE}", TAB, f"От Поставщика: {LINE}"), "Глава XXX", "«сторона … вправе»"),
    *(paragraph("Это ", run("существенное условие", ITALIC)), paragraph("Он обязан ", run("указать счёт", ITALIC))),
    *(paragraph(run("заполнить анкету;", ITALIC)), paragraph("а также ", run("указать", RED), " свой адрес")),
    *(paragraph("и ", run("указать адрес", '<w:color w:val="222222"/>')), "акт_12_final.pdf"),
    *map(marked, STRESSED),
    *(table([marked("*Адрес*"), "{{ name }}"]), table(["№", marked("*Дата*")], ["1", "{{ start }}"])),
    *(blocks(marked("*Адрес*"), "{{ name }}"), paragraph(run("Адрес", RED))),
    *(two_storeyed(["Связь", "1", "2"]), blocks("Я, {% byhand %},", marked("*(фамилия, имя, отчество)*"))),
    table(["Срок", "Term"], ["Текст", paragraph("11.", TAB, run("Term", YELLOW))]),
]


@pytest.mark.parametrize(("kind", "text"), [(kind, text) for kind, texts in BLANKS.items() for text in texts])
def test_a_blank_breaks_the_template(draft, kind, text):
    with pytest.raises(Refused) as refused:
        draft(text, options={"preview": True})
    assert [problem.code for problem in refused.value.problems] == [f"blank.{kind}"]


@pytest.mark.parametrize("text", WHOLE)
def test_what_only_looks_like_a_blank_is_drafted(draft, text):
    assert draft("Договор", text).text.startswith("Договор")


@pytest.mark.parametrize("kind", ["header", "footer", "footnotes", "box"])
def test_blanks_are_found_outside_the_body(draft, kind):
    blank = paragraph("Договор № ____")
    body = {
        "footnotes": Xml('<w:r><w:footnoteReference w:id="1"/></w:r>'),
        "box": Xml(f"<w:r><w:pict><w:txbxContent>{blank}</w:txbxContent></w:pict></w:r>"),
    }
    parts = {kind: Xml(f'<w:footnote w:id="1">{blank}</w:footnote>') if kind == "footnotes" else blank}
    with pytest.raises(Refused, match="Договор № ____"):
        draft(paragraph("а", body.get(kind, "")), parts={} if kind == "box" else parts)


@pytest.mark.parametrize(
    ("style", "of_paragraph", "of_run"),
    [
        ('w:type="paragraph" w:default="1"', "", ""),
        ('w:type="paragraph"', '<w:pStyle w:val="own"/>', ""),
        ('w:type="character"', "", '<w:rStyle w:val="own"/>'),
    ],
)
def test_a_line_may_be_drawn_by_a_style(draft, style, of_paragraph, of_run):
    styles = f'<w:style w:styleId="ruled"><w:rPr>{UNDER}</w:rPr></w:style>'
    styles += f'<w:style w:styleId="own" {style}><w:basedOn w:val="ruled"/></w:style>'
    body = paragraph(run("Адрес: ", '<w:u w:val="none"/>'), run(" " * 9, of_run), looks=of_paragraph)
    with pytest.raises(Refused) as refused:
        draft(body, parts={"styles": Xml(styles)})
    assert refused.value.code == "blank.underlined"


def test_text_that_was_typed_into_a_table_of_contents_is_kept_and_checked(draft):
    def contents(text):
        sign = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
        begin = Xml(sign("begin") + "<w:r><w:instrText>TOC</w:instrText></w:r>" + sign("separate"))
        return paragraph(begin, "Предмет", TAB, "2"), paragraph(text, Xml(sign("end"))), "Предмет"

    assert "Стороны договорились" in draft(*contents("Стороны договорились")).text
    with pytest.raises(Refused, match="buyer"):
        draft(*contents("Банк и {buyer} договорились"))


def test_byhand_prints_a_line_for_a_pen(draft):
    assert lines(draft("№ {% byhand %} от «{% byhand 2 %}»").content) == [f"№ {LINE} от «__»"]
    with pytest.raises(Refused) as refused:
        draft("{% byhand long %}")
    assert refused.value.code == "blank.byhand"


def test_an_answer_is_never_a_blank(draft):
    assert draft("{{ name }}", name="ООО «Лес» <Север>").text == "ООО «Лес» <Север>"


def test_lint_draft_and_prove_all_quote_the_blank(command, tmp_path):
    bank = {"kind": "bank", "documents": [{"id": "d", "template": "t.docx"}], "questions": [{"id": "a", "text": "А"}]}
    text = "{{ a | default('нет') }}. " + "Длинный текст. " * 30 + "ИНН/КПП ____/____"
    write(tmp_path, {"bank.yaml": bank, "t.docx": docx(text), "c.json": {"a": "б"}})
    for line, status in [("lint bank.yaml", 1), ("draft bank.yaml c.json -o d.docx", 2), ("prove bank.yaml", 2)]:
        ended, output = command(line)
        assert ended == status and "ИНН/КПП ____/____»" in output
    assert not (tmp_path / "d.docx").exists()


def test_no_mix_of_braces_and_lines_crashes(draft):
    chance = random.Random(23)
    pieces = ["{{ name }}", "{", "}", "_", "%", "{_{", "}_}", "%_}", "{% byhand %}", "____", "/", " ", "[", "]", "а"]
    for _ in range(150):
        try:
            text = draft("".join(chance.choices(pieces, k=5))).text
        except Refused as refused:
            assert str(refused)
        else:
            assert "name" not in text
