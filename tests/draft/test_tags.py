"""What a tag prints, what a condition or a loop keeps, and what stops a draft."""

import random
import re
from contextlib import suppress
from itertools import pairwise

import pytest
from support import ROOT, write
from word import W, Xml, blocks, docx, lines, paragraph, part, run, table

from validator import NotDrafted, Refused, load_bank

LOTS = [
    {"due": "2027-03-01", "goods": [{"name": "Гвозди", "quantity": 2, "unit_price": 10}]},
    {
        "due": "2027-04-01",
        "goods": [
            {"name": "Доски", "quantity": "1,5", "unit_price": 100},
            {"name": "Клей", "quantity": 3, "unit_price": 5},
        ],
    },
]


@pytest.mark.parametrize(
    ("tag", "answers", "text"),
    [
        ("{{ price }} {{ deal.price }}", {}, "150 000,00 150 000,00"),
        ("{{ yearly }} {{ price / 7 }} {{ yearly / price }}", {}, "1 800 000,00 21 428,57 12"),
        ("{{ big }} {{ big | number }} {{ big | money }}", {}, "1000000 1 000 000 1 000 000,00"),
        ("{{ count }} {{ count / 3 }} {{ (count / 3) | round(1) }}", {"count": "0,5"}, "0,5 0,166667 0,2"),
        (
            "{{ start }} {{ start | date }} {{ start | date('«%d» %B %Y') }}",
            {},
            "1 февраля 2027 г. 01.02.2027 «01» февраля 2027",
        ),
        (
            "с {{ start }}. С {{ start }} г., с {{ start }} года",
            {},
            "с 1 февраля 2027 г. С 1 февраля 2027 г., с 1 февраля 2027 года",
        ),
        ("{{ today }} {{ add_workdays(today, 5) }}", {}, "15 июня 2026 г. 22 июня 2026 г."),
        ("{{ tax }} {{ on_date(tax, date('2020-01-01')) }}", {}, "22 20"),
        ("{{ vat }} {{ vat | upper }} {{ vat | capitalize }}", {}, "не облагается НЕ ОБЛАГАЕТСЯ Не облагается"),
        (
            "{{ security }}: {{ security | join(' и ') | lower }}",
            {"security": ["pledge", "surety"]},
            "Залог, Поручительство: залог и поручительство",
        ),
        ("{{ security | uncapitalize }} {{ name | uncapitalize }}", {"security": ["pledge"]}, "залог ООО «Дуб»"),
        ("{{ end }}", {"end": "бессрочно"}, "бессрочно"),
        ("{{ end | date | default('без даты') }}", {"end": "бессрочно"}, "без даты"),
        ("{{ place.street }}", {"place": {"city": "Тверь", "street": "Лесная"}}, "Лесная"),
        ("{{ rate | default('нет') }}", {"rate": 22}, "нет"),
        ("{{ court | default(name) }} {{ court or '—' }}", {}, "ООО «Дуб» —"),
        ("{{ court | default('по закону') }}", {"court": "не знаю"}, "по закону"),
        ("{{ count | default(0) | words }} {{ count | default('—') | words }}", {}, "ноль —"),
        ("{{ price if vat == 'exempt' else rate }}{{ rate if rate }}", {}, "150 000,00"),
        ("{{ 'а' if price > big else 'б' if price > 1 else 'в' }}", {}, "б"),
        ("{{ if(price > big, 'а', 'б | в') }}", {}, "б | в"),
        (
            "{{ fee | words | language('en') }}; {{ start | language('en') }}",
            {"fee": "1,05"},
            "one dollar 05 cents; 1 February 2027",
        ),
        ("{_{ имя }_} {# заметка #}{_% x %_}", {}, "{{ имя }} {% x %}"),
        ("{% if vat == «exempt» %}а{% endif %}{% if vat != ”exempt” %}б{% endif %}.", {}, "а."),
        (
            "{{ court | default(«суд «Третейский», г. Тверь») }} {{ court|default(‘x’) }}",
            {},
            "суд «Третейский», г. Тверь x",
        ),
        ("{{\u00a0price\u00a0– 1\u200b }}", {}, "149 999,00"),
        ("{% if court is defined или не answered(name) %}а{% else %}б{% endif %}.", {}, "б."),
        ("{% if court %}{{ court }}{% else %}по закону{% endif %}.", {}, "по закону."),
        ("{% if 0.1 + 0.2 == 0.3 and price % 7 == 4 and start > '2027-01-01' %}точно{% endif %}.", {}, "точно."),
        (
            "{% if end == 'open' %}без срока{% endif %}{% if end %}до {{ end }}{% endif %}.",
            {"end": "open"},
            "без срока.",
        ),
        ("а {%- if price -%} б {%- endif %}", {}, "аб"),
        (
            "{% for s in security %}{{ loop.index }}) {{ s }}{{ '; ' if not loop.last }}{% endfor %}",
            {"security": ["pledge", "surety"]},
            "1) Залог; 2) Поручительство",
        ),
        (
            "{% for s in security if s != 'pledge' %}{{ loop.index }}) {{ s }}{% endfor %}",
            {"security": ["pledge", "surety"]},
            "1) Поручительство",
        ),
        ("{{ goods | length }}{% for d in lots %} {{ count(d.goods) }}{% endfor %}", {"deliveries": LOTS}, "3 1 2"),
        ("{% for d in lots %}{{ d.due }}{% else %}партий нет{% endfor %}", {}, "партий нет"),
        (
            "{{ lots | length }} {{ count(lots) }} {{ sum(amount) }} {{ title }}",
            {"deliveries": LOTS},
            "2 2 185,00 Гвозди, Доски, Клей",
        ),
        (
            "{% for g in goods %}{{ g.name }}{{ lots.row }}{{ row }} {% endfor %}.",
            {"deliveries": LOTS},
            "Гвозди11 Доски21 Клей22 .",
        ),
        (
            "{% for d in lots %}{{ previous(d.due) | date | default('—') }};{% endfor %}",
            {"deliveries": LOTS},
            "—;01.03.2027;",
        ),
    ],
)
def test_a_tag_prints(draft, tag, answers, text):
    assert lines(draft(tag, **answers).content) == [text]


def test_rows_nest_and_an_outer_row_keeps_its_own_names(draft):
    rows = table(
        ["{%tr for g in d.goods %}", ""],
        ["{{ d.row }}.{{ loop.index }} {{ g.title }}", "{{ amount }} из {{ sum(d.amount) }}"],
        ["{%tr endfor %}", ""],
    )
    made = draft("{%p for d in lots %}", "До {{ d.due | date }}", rows, "{%p endfor %}", deliveries=LOTS)
    assert made.text.split("\n") == [
        *("До 01.03.2027", "1.1 Гвозди", "20,00 из 20,00"),
        *("До 01.04.2027", "2.1 Доски", "150,00 из 165,00", "2.2 Клей", "15,00 из 165,00"),
    ]


def test_a_loop_may_lie_in_a_loop_over_other_rows(draft):
    tag = "{% for p in people %}{% for d in lots %}{{ p.person }}{{ person }}{{ d.row }} {% endfor %}{% endfor %}"
    assert draft(tag, deliveries=LOTS, staff=[{"person": "А"}, {"person": "Б"}]).text == "АА1 АА2 ББ1 ББ2"


@pytest.mark.parametrize(
    "body",
    [
        ["{%p if rate %}", "Ставка {{ rate }}", "{%p endif %}"],
        ["{%p if rate %}Ставка {{ rate }}{%p endif %}"],
        ["{% if rate %}", "Ставка {{ rate }}", "{% endif %}"],
        ["{% if rate %}Ставка {{ rate }}{% endif %} "],
        ["{%P If rate %}{%p if price %}", "Ставка {{ rate }}{% endif %}", "{#p заметка #}", "{% endif %}"],
    ],
)
def test_a_dropped_clause_leaves_no_empty_paragraph(draft, body):
    assert lines(draft("До", *body, "После").content) == ["До", "После"]
    assert [line.strip() for line in lines(draft("До", *body, vat="included", rate=22).content)] == ["До", "Ставка 22"]


def test_a_dash_joins_paragraphs(draft):
    made = draft("Цена", "{%- if rate -%}", " с НДС", "{%- else -%}", " без НДС", "{%- endif -%}", ".")
    assert lines(made.content) == ["Цена без НДС."]


def test_row_tags_may_share_the_row_that_they_repeat(draft):
    made = draft(table(["{%tr for g in goods %}{{ g.title }}", "{{ g.quantity }}{%tr endfor %}"]), deliveries=LOTS)
    assert [[cell["blocks"][0]["runs"][0]["text"] for cell in row] for row in made.blocks[0]["rows"]] == [
        ["Гвозди", "2"],
        ["Доски", "1,5"],
        ["Клей", "3"],
    ]


def test_cells_repeat_merge_and_take_a_colour(draft):
    across = table(["{%tc for g in goods %}", "{{ g.title }}", "{%tc endfor %}", "Всего", "руб."])
    down = table(
        ["{%tr for g in goods %}", ""],
        ["{% vm %}Товар", "{% cellbg 'FFEE00' %}{% colspan 2 %}{{ title }}"],
        ["{%tr endfor %}", ""],
    )
    first, second = part(draft(across, "", down, deliveries=LOTS[1:]).content).iter(W + "tbl")
    assert [column.get(W + "w") for column in first.iter(W + "gridCol")] == ["2500"] * 4
    assert [each.get(W + "val") for each in second.iter(W + "vMerge")] == ["restart", "continue"]
    assert [each.get(W + "fill") for each in second.iter(W + "shd")] == ["FFEE00"] * 2
    assert [each.get(W + "val") for each in second.iter(W + "gridSpan")] == ["2"] * 2
    assert "".join(second.itertext()) == "ТоварДоскиКлей"


def test_repeats_of_a_cell_merge_across(draft):
    across = table(["{%tc for g in goods %}", "{% hm %}Товары", "{%tc endfor %}", "Всего"])
    (made,) = part(draft(across, deliveries=LOTS[1:]).content).iter(W + "tbl")
    assert ["".join(cell.itertext()) for cell in made.iter(W + "tc")] == ["Товары", "Всего"]
    assert [span.get(W + "val") for span in made.iter(W + "gridSpan")] == ["2"]


def test_what_is_emptied_stays_sound_for_word(draft):
    no_rows = table(["{%tr for d in lots %}"], ["{{ d.due }}"], ["{%tr endfor %}"])
    content = draft(
        no_rows, table(["{% if rate %}x{% endif %}"]), parts={"header": "{%p if rate %}x{%p endif %}"}
    ).content
    (cell,) = part(content).iter(W + "tc")
    assert [child.tag for child in cell] == [W + "p"]
    assert [child.tag for child in part(content)[0]] == [W + "tbl", W + "p", W + "sectPr"]
    assert lines(content, "word/header.xml") == [""]


@pytest.mark.parametrize(
    "answer",
    [
        "Дуб & Клён <b>",
        "{{ 7*7 }} {% if x %} {_{ {# #}",
        "a\nb\tc",
        "</w:t></w:r>&amp;]]><?shown 0?>",
        "😀 \\n \\1 \\g<0>",
    ],
)
def test_an_answer_stays_text(draft, answer):
    content = draft("[{{ name }}]", "конец", parts={"footer": "{{ name }}"}, name=answer).content
    assert lines(content) == [f"[{answer}]", "конец"]
    assert lines(content, "word/footer.xml") == [answer]


def test_what_xml_cannot_hold_is_left_out_of_an_answer(draft):
    assert lines(draft("{{ name }}", name="a\x07b\x0cc\r\nd\ufffee").content) == ["ab\nc\nde"]


def test_braces_outside_the_text_are_never_run(draft):
    text = paragraph(run("a", '<w:rFonts w:ascii="{{ 7*7 }} {% x"/>'))
    assert part(draft(text).content).find(f".//{W}rFonts").get(W + "ascii") == "{{ 7*7 }} {% x"


def test_a_tag_reads_the_same_however_word_cuts_it(draft):
    text = 'А {{ name }}{% if vat == "exempt" %} за {{ price | words }}{% else %}{{ rate }}{% endif %}{# x #}, Я'
    noise = ['<w:proofErr w:type="spellStart"/>', '<w:bookmarkStart w:id="1" w:name="_GoBack"/>', "<w:r><w:rPr/></w:r>"]
    for seed in range(25):
        rng = random.Random(seed)
        cuts = [0, *sorted(rng.sample(range(len(text)), rng.randint(1, 40))), len(text)]
        runs = [run(text[start:end], rng.choice(["", "<w:b/>"])) for start, end in pairwise(cuts)]
        runs = [
            Xml(rng.choice(["{}", "{}", "<w:smartTag>{}</w:smartTag>", "{}" + rng.choice(noise)]).format(each))
            for each in runs
        ]
        assert draft(paragraph(*runs)).text == "А ООО «Дуб» за сто пятьдесят тысяч рублей 00 копеек, Я", seed


def test_tags_in_any_order_give_a_sound_document_or_a_refusal(draft):
    pairs = [("if price", "endif"), ("if rate", "endif"), ("for d in lots", "endfor"), ("for g in goods", "endfor")]
    leaves = ["{{ name }}", "{{ due }}", "текст", " ", "{# x #}", "{% else %}", "{% vm %}", "{% hm %}", "{{- price -}}"]

    def pieces(rng, depth):
        for _ in range(rng.randint(1, 3)):
            if depth and rng.random() < 0.6:
                level = rng.choice(["", "", "", "p", "p", "tr", "tc", "-"])
                start, end = (f"{{%{level} {word} %}}" for word in rng.choice(pairs))
                yield from (start, *pieces(rng, depth - 1), end)
            else:
                yield rng.choice(leaves)

    drafted = 0
    for rng in map(random.Random, range(150)):
        text = "".join(piece + rng.choice(["", "¶"]) for piece in pieces(rng, 2)).split("¶")
        body = rng.choice([text, [table(*zip(text))], [table(text)], [table([blocks(*text)])]])
        with suppress(Refused):
            root = part(
                draft(*body, deliveries=LOTS, options={"preview": True}, vat=rng.choice([None, "exempt"])).content
            )
            drafted += 1
            assert not re.search("[{}]", "".join(root.itertext()))
            assert all(cell[-1].tag == W + "p" for cell in root.iter(W + "tc"))
            assert all({child.tag for child in row} == {W + "tc"} for row in root.iter(W + "tr"))
    assert drafted > 20


def test_an_answer_looks_like_the_start_of_its_tag(draft):
    (block,) = draft(paragraph("до ", run("{{ na", "<w:b/>"), run("me }} после", "<w:i/>"))).blocks
    assert block["runs"] == [
        {"text": "до "},
        {"text": "ООО «Дуб»", "bold": True, "question": "name"},
        {"text": " после", "italic": True},
    ]


@pytest.mark.parametrize(
    ("tag", "answers", "code"),
    [
        ("{{ rate }}", {"rate": 22}, "draft.blank"),
        ("{{ court }}", {}, "draft.blank"),
        ("{{ end }}", {"end": "не требуется"}, "draft.blank"),
        ("{{ court | default(rate) }}", {}, "draft.blank"),
        ("{{ end | date }}", {"end": "open"}, "draft.blank"),
        ("{{ due }}", {}, "draft.blank"),
        ("{{ price / count }}", {"count": 0}, "draft.blank"),
        ("{% if price / count > 1 %}", {"count": 0}, "draft.undecidable"),
    ],
)
def test_a_blank_stops_the_draft_with_its_tag_and_paragraph(draft, tag, answers, code):
    with pytest.raises(NotDrafted) as stopped:
        draft("Первый", f"Здесь {tag}{'{% endif %}' * ('%' in tag)}!", **answers)
    assert stopped.value.code == code
    assert ".docx:2:7: " in str(stopped.value) and f"Здесь {tag}" in str(stopped.value)


@pytest.mark.parametrize(
    ("body", "code", "says"),
    [
        (["{{ prise }}"], "condition.name", "`price`"),
        (["{{ name.__class__.__mro__ }}"], "condition.name", "__class__"),
        (["{{ cycler.__init__.__globals__.os.popen('id') }}"], "condition.function", "popen"),
        (["{{ name | attr('__class__') }}"], "draft.filter", "attr"),
        (["{% include '/etc/passwd' %}"], "draft.statement", "include"),
        (["{% set x = 1 %}"], "draft.statement", "derived"),
        (["{{ }}"], "condition.cut", "{{ }}"),
        (["{{ price", "}}"], "draft.unclosed", "{{ price"),
        (["{ price }} и {{ name }}"], "draft.unclosed", "{ price }}"),
        (["{% if vat == 'exmpt' %}x{% endif %}"], "condition.option", "`exempt`"),
        (["{% if vat = 'exempt' %}x{% endif %}"], "condition.instead", "=="),
        (["{% if price > 'x' %}x{% endif %}"], "condition.mismatch", "price"),
        (["{% if price %}x"], "draft.unended", "endif"),
        (["x{% endif %}"], "draft.unopened", "endif"),
        (["{% if price %}{% for d in lots %}{% endif %}{% endfor %}"], "draft.crossed", "for d in lots"),
        (["{% if price %}{% else %}{% else %}{% endif %}"], "draft.crossed", "else"),
        (["{% if price %}{% else if rate %}{% endif %}"], "draft.bare", "elif"),
        (["а {%p if price %} б", "{%p endif %}"], "draft.amid-p", "а {%p if price %} б"),
        (["{%tr if price %}", "{%tr endif %}"], "draft.no-table", "{%tr if price %}"),
        (["{%p if price %}", table(["{%p endif %}"])], "draft.astride", "{%tr"),
        ([table(["{% if price %}а", "б{% endif %}"])], "draft.astride", "{%tc"),
        ([table(["{% vm %}"])], "draft.no-loop", "for"),
        ([table(["{% for d in lots %}{% vm %}{% endfor %}"])], "draft.whole-cell", "{% vm %}"),
        (["{% for d of lots %}{% endfor %}"], "draft.loop", "for p in"),
        (["{% for d in price %}{% endfor %}"], "draft.not-list", "price"),
        (["{% for d in lots %}{% for e in lots %}{% endfor %}{% endfor %}"], "draft.loop-twice", "lots"),
        (["{% for d in lots %}{{ d }}{% endfor %}"], "draft.whole-row", "`d`"),
        (["{% for d in lots %}{{ d.dve }}{% endfor %}"], "condition.name", "`d.due`"),
        (["{% for d in lots %}{{ d.price }}{% endfor %}"], "condition.name", "d.price"),
        (["{% for d in lots %}{% endfor %}{{ d.due }}"], "condition.name", "d.due"),
        (["{{ price | wrods }}"], "draft.filter", "`words`"),
        (["{{ name | words }}"], "draft.needs-number", "valueType"),
        (["{{ name | case('звательный') }}"], "draft.arguments", "родительный"),
        (["{% if price %}" * 17 + "{% endif %}" * 17], "limit.depth", "16"),
    ],
)
def test_a_broken_template_is_refused_even_for_a_preview(draft, body, code, says):
    with pytest.raises(Refused) as refused:
        draft(*body, options={"preview": True})
    assert not isinstance(refused.value, NotDrafted)
    assert refused.value.code == code
    assert says in str(refused.value)


def test_every_fault_is_told_at_once(draft):
    with pytest.raises(Refused) as refused:
        draft("{{ a }}", "{% if b %}{{ price | c }}{% endif %}", parts={"footer": "{{ d }}"})
    assert [(each.location.line, each.params["name"]) for each in refused.value.problems] == [
        (1, "a"),
        (2, "b"),
        (2, "c"),
        (3, "d"),
    ]


def test_a_preview_marks_each_gap_and_takes_no_branch_that_is_open(draft):
    body = ["Цена {{ price | default('0') }}, суд {{ court | default('любой') }}", "{%p if vat == 'included' %}", "Да"]
    rows = table(["{%tr for d in lots %}", ""], ["{{ d.due }}", "x"], ["{%tr endfor %}", ""])
    made = draft(
        *body,
        "{%p else %}",
        "Нет",
        "{%p endif %}",
        rows,
        options={"preview": True},
        price=None,
        vat=None,
        deliveries=None,
    )
    assert made.text.split("\n") == ["Цена [Цена], суд любой", "[зависит от ответа: НДС]", "[due]", "x"]
    assert [gap["question"] for gap in made.gaps] == ["price", "vat", "due[0]"]
    assert made.blocks[0]["runs"][1] == {"text": "[Цена]", "question": "price", "gap": True}
    assert lines(made.content)[0].startswith("ЧЕРНОВИК")
    assert len(list(part(made.content).iter(W + "highlight"))) == 3


def test_a_sensitive_answer_is_in_the_document_and_nowhere_else(draft):
    assert draft("Паспорт {{ passport }}", passport="Xyzzy 4500").text == "Паспорт Xyzzy 4500"
    with pytest.raises(NotDrafted) as stopped:
        draft("Паспорт {{ passport | case('родительный') }}", passport="Xyzzy 4500")
    assert stopped.value.needs and "Xyzzy" not in f"{stopped.value} {stopped.value.needs}"
    assert draft("Паспорт {{ passport }}", passport="Xyzzy", options={"masked": True}).text == "Паспорт •••"


def test_values_are_in_the_language_of_the_template_not_of_the_messages(draft):
    assert (
        draft("Цена {{ price }} с {{ start }}", options={"locale": "en"}).text == "Цена 150 000,00 с 1 февраля 2027 г."
    )
    assert draft("The price that the parties agree is {{ price }}").text.endswith(" 150,000.00")


def test_the_tags_of_the_lawyers_guide_can_be_pasted(tmp_path):
    guide = (ROOT / "docs" / "guide.ru.md").read_text("utf-8")
    files = {"b.yaml": guide.split("договор_займа.yaml\n")[1].split("```")[0]}
    files["b.yaml"] += "sections:\n  - {id: стороны, questions: [{id: заёмщик, text: Заёмщик}]}\n"
    files["b.yaml"] += "  - {id: платежи, forEach: платежи, questions: [{id: доля, text: Доля, valueType: percent}]}\n"
    write(tmp_path, files | {"t.docx": docx(*guide.split("```text\n")[1].split("```")[0].splitlines())})
    answers = {"сумма": 50000, "срок": "2 года", "процентный": False, "заёмщик": "Орлова Анна Петровна"}
    draft = load_bank(tmp_path / "b.yaml").draft(answers | {"платежи": [{"доля": 100}]}, template=tmp_path / "t.docx")
    for words in ("пятьдесят тысяч", "24 месяца", "от Орловой Анны", "не взимается", "без процентов", "100 %"):
        assert words in draft.text
