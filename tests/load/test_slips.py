"""What an author writes as people do, and is read as it was meant or refused at once."""

import pytest
from support import bank_of, load, must, optional, report_of

from validator import Refused


@pytest.mark.parametrize(
    ("keys", "when"),
    [
        ({"valueType": "boolean"}, "a == да"),
        ({"valueType": "boolean"}, "Нет != a"),
        ({"valueType": "boolean"}, "a in [yes]"),
        ({"valueType": "boolean"}, "default(a, нет)"),
        ({"valueType": "boolean"}, "if(a, да, нет)"),
        ({"options": ["Да", "Нет", "Частично"]}, "a == да"),
        ({"options": ["да", "нет"], "uiKind": "multi"}, "да in a"),
        ({"valueType": "string"}, "a == да"),
    ],
)
def test_yes_and_no_in_a_condition(keys, when):
    bank = bank_of(must("a", **keys), must("b", when=when))
    assert [report_of(bank, {"a": said})["questions"]["b"] for said in ("да", "нет")] == ["open", "inapplicable"]


def test_a_question_named_no_is_still_that_question():
    bank = bank_of(must("no", valueType="integer"), must("b", when="no > 1"))
    assert report_of(bank, {"no": 2})["questions"]["b"] == "open"


def test_no_break_spaces_and_commas_inside_a_text_are_its_own():
    text = (
        "- id: a\n  text: ст.\xa05, 0,5\xa0%\n  help: |\n    \xa0\xa0- раз\n    Срок:\xa0год\n  requiredLevel: must\n"
    )
    (question,) = report_of(load(text), {})["nextStep"]["questions"]
    assert (question["text"], question["help"]) == ("ст.\xa05, 0,5\xa0%", "\xa0\xa0- раз\nСрок:\xa0год\n")


@pytest.mark.parametrize("text", ["", "# later\n"])
def test_an_empty_bank_is_shown_how_a_bank_starts(text):
    with pytest.raises(Refused) as caught:
        load(text, locale="en")
    assert "kind: bank" in str(caught.value) and "context" not in str(caught.value)


@pytest.mark.parametrize("last", [[optional("q")], {"sections": [{"id": "empty"}]}])
def test_blocks_that_each_include_the_next_twice_are_refused_before_they_are_opened(last):
    def twice(number):
        return {"sections": [{"id": side, "include": f"{number + 1}.yaml", "prefix": side} for side in "ab"]}

    blocks = {f"question_banks/{number}.yaml": twice(number) for number in range(1, 22)}
    with pytest.raises(Refused) as caught:
        load(twice(0), blocks | {"question_banks/22.yaml": last})
    assert caught.value.code == "limit.questions"
