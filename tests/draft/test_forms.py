"""A word form is whole and sure, or it is asked for."""

import io
import json
import random
from pathlib import Path

import pytest
from support import must, optional, schema_validator, write
from word import docx, lines

import validator
from validator import NotDrafted, Refused

PHRASES = [line.split("\t") for line in Path(__file__).with_name("genitives.tsv").read_text("utf-8").splitlines()[1:]]
SIGNER = "Директор Щербина А. П."
PREAMBLE = 'в лице {{ who | case("родительный") }}, {{ who | gender("действующего", "действующей") }}'


def bank_in(folder, *body, **question):
    questions = [must("who", valueType="string", text="Кто подписывает", usual=True, **question)]
    bank = {"kind": "bank", "documents": [{"id": "d", "template": "t.docx"}], "questions": questions}
    write(folder, {"bank.yaml": bank, "t.docx": docx(*body)})
    return validator.load_bank(folder / "bank.yaml")


def printed(bank, text, **more):
    """The document's text, or the forms that it needs."""
    try:
        return bank.draft({"who": text, **more}).text.replace("\u00a0", " ")
    except NotDrafted as error:
        return [need["form"] for need in error.needs]


def test_each_phrase_is_right_or_asked_for_and_a_right_one_stays_as_it_is(tmp_path):
    bank = bank_in(tmp_path, '{{ who | case("родительный") }}')
    assert [printed(bank, text) for text, _ in PHRASES] == [["родительный"] if to == "?" else to for _, to in PHRASES]
    hers_too = ("Иванова И И", "Римского-Корсакова Н. А.")  # by themselves, these read as a woman's nominative
    twice = {to: printed(bank, to) for _, to in PHRASES if to not in ("?", *hers_too)}
    assert {to: again for to, again in twice.items() if again not in (to, ["родительный"])} == {}


def test_any_heap_of_words_is_printed_whole_or_asked_for(tmp_path):
    bank = bank_in(tmp_path, "{{ who | case('дат') }}|{{ who | post }}{{ who | initials }}{{ who | gender('м', 'ж') }}")
    rng, words = random.Random(5), [word for pair in PHRASES for word in pair[0].split()] + list('«»"()-.İ²')
    for _ in range(80):
        text = "Я " * rng.randint(0, 1) + " ".join(rng.choices(words, k=rng.randint(2, 5)))
        result = printed(bank, text)
        assert isinstance(result, list) or len(result.partition("|")[0].split()) == len(text.split())


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("Орлова Анна Петровна", "/А. П. Орлова/она"),
        ("Генеральный директор Иван Ильич Петров.", "Генеральный директор/И. И. Петров/он"),
        ("Иванова Анна-Мария, управляющая", "управляющая/А.-М. Иванова/она"),
        ("Генерального директора Иванова И. И.", ["именительный"]),
        ("Директор Ким А. П., действующая по уставу", "Директор/А. П. Ким/она"),
        ("Алиев Рашид Мамед оглы (директор)", "директор/Р. М. Алиев/он"),
        ("Ким А.П.", ["род"]),
        (SIGNER, ["род"]),
        ("Врио директора Петрова А. С.", ["род"]),
        ("директор", ["имя", "род"]),
        ("Ким Чен Ын", ["должность", "имя", "род"]),
    ],
)
def test_a_signatory_taken_apart(draft, given, expected):
    try:
        made = draft("{{ name | post }}/{{ name | name | initials }}/{{ name | gender('он', 'она') }}", name=given).text
    except NotDrafted as error:
        made = [need["form"] for need in error.needs]
    assert made == expected


def test_a_sex_that_is_given_settles_the_cases(tmp_path, draft):
    bank = bank_in(tmp_path, PREAMBLE)
    forms = {"$forms": {" Директор  Щербина А. П.": {"род": "мужской"}}}
    assert printed(bank, SIGNER, **forms) == "в лице Директора Щербины А. П., действующего"
    assert printed(bank, SIGNER, **{"$forms": {SIGNER: {"род": "женский"}}}) == ["родительный"]
    both = "{{ name | case('дат', 'мужской') }} {{ name | case('дат', 'женский') }}"
    assert draft(both, name="Ким А. П.").text == "Киму А. П. Ким А. П."


def test_what_a_person_gave_comes_before_what_is_sure(tmp_path):
    forms = {"$forms": {"Глинка М. И.": {"родительный": "Глинка М. И.", "род": "женский"}}}
    assert printed(bank_in(tmp_path, PREAMBLE), "Глинка М. И.", **forms) == "в лице Глинка М. И., действующей"


@pytest.mark.parametrize("forms", ["да", [1], {SIGNER: "м"}, {SIGNER: {"род": "любой", "родительный": " __ "}}])
def test_forms_that_say_nothing_are_asked_for(tmp_path, forms):
    assert printed(bank_in(tmp_path, PREAMBLE), SIGNER, **{"$forms": forms}) == ["родительный", "род"]


def test_a_need_is_answered_by_its_id(tmp_path, command):
    bank = bank_in(tmp_path, PREAMBLE)
    write(tmp_path, {"c.json": {"who": SIGNER}})
    status, output = command("draft bank.yaml c.json -o out.docx --format json")
    result, _ = json.JSONDecoder().raw_decode(output)
    schema_validator("draft").validate(result)
    case, sex = result["needs"]
    assert (status, case["question"], case["text"], sex["suggestion"]) == (1, "who", SIGNER, None)
    assert [gap["question"] for gap in bank.draft({"who": SIGNER}, preview=True).gaps] == ["who", "who"]
    for wrong in ({case["id"]: "не знаю"}, {sex["id"]: "может быть"}, {sex["id"]: 5}, {"$forms.род.0": "он"}):
        with pytest.raises(Refused):
            bank.apply({"who": SIGNER}, wrong)
    context = bank.apply({"who": SIGNER}, {case["id"]: "Директора Щербиной А. П.", sex["id"]: "Женщина"})
    schema_validator("context").validate(context)
    assert lines(bank.draft(context).content) == ["в лице Директора Щербиной А. П., действующей"]


@pytest.mark.parametrize(
    ("currency", "amount", "case", "text"),
    [
        ("PLN", 2002, "им", "две тысячи два польских злотых 00 грошей"),
        ("UZS", 1, "род", "одного сума 00 тийинов"),
        ("CNY", "2,01", "им", "два юаня 01 фэнь"),
        ("TRY", 22, "им", "двадцать две турецкие лиры 00 курушей"),
        ("UAH", 21, "вин", "двадцать одну гривну 00 копеек"),
        ("BYN", "3,02", "тв", "тремя белорусскими рублями 02 копейками"),
        ("EUR", 1000, "дат", "одной тысяче евро 00 центов"),
    ],
)
def test_a_sum_in_another_currency(tmp_path, currency, amount, case, text):
    bank = {
        "documents": [{"id": "d", "template": "t.docx"}],
        "questions": [must("sum", valueType="money", currency=currency)],
    }
    write(tmp_path, {"bank.yaml": bank, "t.docx": docx(f"{{{{ sum | words('{case}') }}}}")})
    assert validator.load_bank(tmp_path / "bank.yaml").draft({"sum": amount}).text == text


def test_a_currency_with_no_words_is_refused(tmp_path):
    bank = {
        "documents": [{"id": "d", "template": "t.docx"}],
        "questions": [must("sum", valueType="money", currency="KWD")],
    }
    write(tmp_path, {"bank.yaml": bank, "t.docx": docx("{{ sum | words }}")})
    with pytest.raises(Refused, match="KWD"):
        validator.load_bank(tmp_path / "bank.yaml").draft({"sum": 2})


def talk(bank, context, *messages):
    for message in messages:
        reply = bank.hear(context, message)
        context = reply.context
        schema_validator("report").validate(reply.to_dict())
    return reply


def test_a_chat_asks_for_a_sex_before_it_calls_the_document_ready(tmp_path):
    bank = bank_in(tmp_path, PREAMBLE)
    status = bank.evaluate({"who": SIGNER}).status
    for messages in ([""], ["", "не знаю"], ["", "да"]):
        reply = talk(bank, {"who": SIGNER}, *messages)
        assert "мужчина или женщина" in reply.reply and status not in reply.reply and "$forms" not in reply.context
    reply = talk(bank, {"who": SIGNER}, "", "Мужчина")
    assert status in reply.reply and not reply.needs and "$needed" not in reply.context
    assert bank.draft(reply.context).text == "в лице Директора Щербины А. П., действующего"


@pytest.mark.parametrize(
    ("messages", "stored"),
    [
        (["да"], "Кравеца Ивана Ильича"),
        (["Кравца Ивана Ильича"], None),
        (["«Кравца Ивана Ильича»", "да"], "Кравца Ивана Ильича"),
        (["нет, Кравца Ивана Ильича", "", "верно"], "Кравца Ивана Ильича"),
        (["Кравца Ивана Ильича", "нет", "да"], None),
        (["Петров Пётр Ильич", "нет", "да"], None),
        (["спрошу у бухгалтера"], None),
    ],
)
def test_a_chat_stores_a_form_only_after_a_yes(tmp_path, messages, stored):
    bank = bank_in(tmp_path, '{{ who | case("родительный") }}')
    reply = talk(bank, {"who": "Кравец Иван Ильич"}, "", *messages)
    assert printed(bank, **{"text": reply.context["who"], **reply.context}) == (stored or ["родительный"])
    assert bool(reply.needs) == (stored is None)


def test_a_chat_never_shows_a_sensitive_text(tmp_path):
    bank = bank_in(tmp_path, '{{ who | case("родительный") }}', sensitive=True)
    for messages in ([""], ["", "Кравца Ивана Ильича"], ["", "Кравца Ивана Ильича", "да"]):
        reply = talk(bank, {"who": "Кравец Иван Ильич"}, *messages)
        assert "Крав" not in str(reply.to_dict() | {"context": None})
    assert bank.draft(reply.context).text == "Кравца Ивана Ильича"


def test_the_terminal_asks_for_a_form_and_drafts(tmp_path, command, monkeypatch):
    bank_in(tmp_path, PREAMBLE)
    write(tmp_path, {"c.json": {"who": SIGNER}})
    typed = io.BytesIO("2\nнет\nДиректора Щербиной А. П.\nда\n1\n".encode())
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(typed))
    assert command("ask bank.yaml --context c.json")[0] == 0
    assert lines(Path("d.docx").read_bytes()) == ["в лице Директора Щербиной А. П., действующей"]
    assert set(json.loads(Path("c.json").read_text("utf-8"))) == {"who", "$forms"}


@pytest.mark.parametrize(
    ("given", "nominative", "signed"),
    [
        (
            "Генерального директора Ивановой Анны Петровны",
            "Генеральный директор Иванова Анна Петровна",
            "А. П. Иванова",
        ),
        ("директора Белого Игоря Олеговича", "директор Белый Игорь Олегович", "И. О. Белый"),
    ],
)
def test_a_signature_is_never_printed_in_the_genitive(draft, given, nominative, signed):
    tags = '{{ name | case("родительный") }} / {{ name | name | initials }}'
    (need,) = draft(tags, name=given, options={"preview": True}).needs
    assert (need["form"], need["suggestion"]) == ("именительный", nominative)
    made = draft(tags, name=given, **{"$forms": {given: {"именительный": nominative}}})
    assert made.text.replace("\u00a0", " ") == f"{given} / {signed}"


def test_a_gap_never_quotes_a_sensitive_text(draft):
    preview = draft('{{ passport | case("родительный") }}', passport="Кравец Иван Ильич", options={"preview": True})
    assert preview.gaps
    assert "Кравец" not in str([preview.gaps, preview.needs])


def bank_with_a_gap(folder, text):
    questions = [must("secured", valueType="boolean"), must("deposit", valueType="money", when="secured")]
    bank = {"kind": "bank", "documents": [{"id": "d", "template": "t.docx"}], "derived": {"hours": "days * 24"}}
    bank["questions"] = [*questions, optional("days", valueType="integer", text="Сколько дней?")]
    write(folder, {"bank.yaml": bank, "t.docx": docx(text)})
    return validator.load_bank(folder / "bank.yaml")


@pytest.mark.parametrize(("text", "printed"), [("{{ days }}", "2"), ("{{ hours }}", "48")])
def test_a_chat_asks_for_an_optional_answer_that_the_template_prints(tmp_path, text, printed):
    bank = bank_with_a_gap(tmp_path, text)
    for messages in (["нет"], ["нет", "пропустить"]):
        reply = talk(bank, {}, *messages)
        assert reply.reply.endswith("документ не составить.\nСколько дней?") and reply.asked == "days"
        schema_validator("report").validate(json.loads(json.dumps(reply.to_dict())))
        assert reply.to_dict()["blanks"] == ["days"]
    reply = talk(bank, reply.context, "2")
    assert reply.report.status in reply.reply and bank.draft(reply.context).text == printed


def test_a_chat_does_not_call_ready_what_only_the_lawyer_can_mend(tmp_path):
    reply = talk(bank_with_a_gap(tmp_path, "{{ deposit }}"), {}, "нет")
    assert "Сообщите об этом юристу" in reply.reply and reply.report.status not in reply.reply


@pytest.mark.parametrize(("saved", "typed"), [({}, "нет\n2\nда\n"), ({"secured": False}, "2\nда\n")])
def test_ask_takes_such_an_answer_and_then_drafts(tmp_path, command, monkeypatch, saved, typed):
    bank_with_a_gap(tmp_path, "{{ days }}")
    write(tmp_path, {"c.json": saved})
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
    status, output = command("ask bank.yaml --context c.json")
    assert (status, output.count("документ не составить")) == (0, 1)
    assert lines((tmp_path / "d.docx").read_bytes()) == ["2"]
