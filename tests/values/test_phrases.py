"""Non-answers, blanks and waivers in a stored context, and a firm's own phrases."""

import functools
import pickle

import pytest
from support import ROOT, bank_of, findings, load, must, recommended, report_of, schema_validator

from validator import Refused
from validator.load.text.files import Files

TEXT = {"valueType": "string"}


@functools.cache
def plain():
    return bank_of(must("x", **TEXT), must("song", literal=True, **TEXT))


def status(text, name="x", bank=None):
    return report_of(bank or plain(), {name: text})["questions"][name]


def phrases(*entries):
    return {"rules/words.yaml": {"kind": "phrases", "phrases": list(entries)}}


@pytest.mark.parametrize(
    "text",
    [
        *("пока не знаю", "Ой, точно не помню :(", "спрошу у Марьи Ивановны", "надо с директором обсудить", "хз 🤷"),
        *("это лучше у юриста спросить", "на ваше усмотрение", "не хочу говорить", "а что сюда вписать?", "н/д"),
        *("I don't know yet, sorry", "will check with my lawyer", "what should I write here?"),
        *("___", "XXX", "ххххх", "TBD", "[ФИО]", "<адрес заказчика>", "[●]", "...", "_" * 1000),
    ],
)
def test_a_text_that_is_nothing_but_talk_or_a_blank_is_empty(text):
    assert status(text) == "open"


@pytest.mark.parametrize("text", ["ООО «_____»", "Директор [Ф. И. О.]", "ул. ХХХ, д. 1", "«__» марта", "г. {город}"])
def test_a_text_with_a_blank_in_it_is_invalid(text):
    assert (status(text), status(text, "song")) == ("invalid", "answered")


@pytest.mark.parametrize(
    "text",
    [
        *("ООО «Потом»", "Окупится ли кофейня?", "Узнать, окупится ли кофейня", "Ремонт, потом уборка", "нет"),
        *("Доработка модуля [Склад]", "ул. XXX лет Победы", "файл __init__.py", "коммерческая тайна", "у метро Сокол"),
        *("Нужно проверить отчётность", "Тренинг «Не знаю, как сказать нет»", "по договорённости", "не требуется"),
        "ФИО",  # a kind of personal data
    ],
)
def test_an_answer_that_only_resembles_one_is_an_answer(text):
    assert status(text) == "answered"


def test_a_literal_question_knows_only_the_levels_files_phrases():
    assert [status(text, "song") for text in ("потом расскажу", "___", "не знаю")] == ["answered", "answered", "open"]


def test_every_built_in_non_answer_is_one():
    known = plain().plan.reader_of(plain().model.questions[0].type).phrases
    texts = [each.replace("...", "что то") for name in ("later", "refusal", "question") for each in known.of(name)]
    assert len(texts) > 500
    assert [text for text in texts if plain().evaluate({"x": text}).questions["x"] != "open"] == []


@pytest.mark.parametrize("text", ["Нет, достаточно общих норм закона", "не требуется", "нет", "not needed"])
def test_a_waiver_answers_only_what_need_not_be_answered(text):
    bank = bank_of(must("price", valueType="money"), recommended("fine", valueType="percent"))
    report = report_of(bank, {"price": text, "fine": text})
    assert report["questions"] == {"price": "invalid", "fine": "answered"}
    assert (report["waived"], report["values"]) == (["fine"], {})


def test_a_firm_adds_and_drops_phrases_and_a_bank_overrides_them():
    own = phrases({"id": "later", "ru": "на усмотрени(е|и) шефа, см (ТЗ|смету) ...", "without": ["хз"]})
    bank = bank_of(must("x", **TEXT), beside=own, override={"phrases": {"refusal": {"en": ["classified"]}}})
    texts = ("См. ТЗ от мая", "classified", "потом", "хз")
    assert [status(text, bank=pickle.loads(pickle.dumps(bank))) for text in texts] == ["open"] * 3 + ["answered"]
    assert bank.rules_hash != bank_of(must("x", **TEXT)).rules_hash


def test_a_firm_adds_units():
    own = phrases(
        {"id": "unit.bag", "ru": "мешок", "title": "меш."},
        {"id": "unit.pallet", "ru": "п, паллет(|а|ы)", "equals": "40 bag"},
    )
    bank = bank_of(must("x", valueType="integer", unit="bag"), beside=own)
    assert report_of(bank, {"x": "полторы паллеты"})["values"] == report_of(bank, {"x": "1,5 п"})["values"] == {"x": 60}
    assert "(меш.)" in findings(report_of(bank, {"x": "2 года"}), "invalid")[0]["message"]


@pytest.mark.parametrize(
    ("question", "entry", "says"),
    [
        ({}, {"id": "latter", "ru": "потом"}, "`later`"),
        ({}, {"id": "later", "ru": "не (знаю, помню)"}, "скобки"),
        ({}, {"id": "later", "ru": "(а|б)" * 40}, "скобки"),
        ({}, {"id": "unit.box", "equals": "2 box"}, "`box`"),
        ({}, {"id": "later", "rus": "потом"}, "`ru`"),
        ({"valueType": "integer", "unit": "monht"}, {"id": "yes"}, "`month`"),
        ({"valueType": "date", "unit": "month"}, {"id": "yes"}, "`unit`"),
    ],
)
def test_a_slip_in_phrases_or_units_is_refused_with_its_place(question, entry, says):
    with pytest.raises(Refused, match=r"\.yaml:\d+:\d+") as refused:
        load([must("x", **question)], phrases(entry))
    assert says in str(refused.value)


def test_the_built_in_files_fit_their_schema_and_share_no_id():
    documents = [Files().document(path).data for path in (ROOT / "rules" / "phrases").iterdir()]
    for document in documents:
        schema_validator("phrases").validate(document)
    ids = [entry["id"] for document in documents for entry in document["phrases"]]
    assert len(ids) == len(set(ids))
