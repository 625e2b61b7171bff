"""What the built-in bank of the gate takes for a description, and what it will not admit in silence."""

import json

import pytest
from support import ROOT

import validator

GOOD = json.loads((ROOT / "question_banks/samples/business_idea/admitted.json").read_bytes())
NOISE = """asdf|asdfgh jkl|qwerty|фыва|ыва ыва|ываыва|йцукен йцукен|ааааааа|ололололо|длоывадлоыва|лорывалор ывлаор
sdfsdf sdf|jkhkjh kjhkjh|123456|тест тест тест|идея, идея|бла-бла-бла|ячсмить|щшгнек ываор|dfgdfg hjk|ASDFGH
фдлыоафдлыво|kjsdhfkjsdf|цукенг ывапр|xcvxcv|go go go go go go go on"""
WORDS = """Пекарня|Дрова|Право|Пермь|Псков|РФ|СПб|мск|ЖКХ|ХМАО|CRM для СТО|SaaS|B2B|Коворкинг|Дропшиппинг|Вейпшоп
Ярославль|Tea shop|Property|A poetry app|Пора продавать дрова|Баден-Баден|Стать №1|Мама|餐厅|Strength gym"""


@pytest.fixture(scope="module")
def bank():
    return validator.load_bank("business_idea")


@pytest.mark.parametrize("text", NOISE.replace("\n", "|").split("|"))
def test_noise_is_no_description(bank, text):
    verdict = bank.gate(GOOD | {"idea": text})
    assert verdict.reason_codes == ["INVALID_DATA"] and "описание словами" in verdict.reply


@pytest.mark.parametrize("text", WORDS.replace("\n", "|").split("|"))
def test_short_new_and_odd_looking_words_are(bank, text):
    assert bank.gate(GOOD | {"idea": text}).decision == "ADMITTED"


@pytest.mark.parametrize("intent", ["да", "нет", "не знаю", None])
def test_a_prohibited_idea_always_has_a_finding(bank, intent):
    findings = bank.gate(GOOD | {"prohibited_activity": "да", "intends_to_break_law": intent}).to_dict()["findings"]
    assert [each["stage"] for each in findings] == ["LEGALITY"]
