"""Fuzzes the value readers: no text raises, and a value that was read reads the same when it is written back.

pip install atheris
python fuzz/values.py -max_total_time=300
"""

import json
import sys

import atheris

with atheris.instrument_imports(include=["validator"]):
    from validator import load_bank
    from validator.load.text.files import Files
    from validator.load.text.json_text import dumps
    from validator.values.readers import BASES

OPTIONS = [{"value": "act", "label": "Приёмка по акту"}, 1500, True, "-"]
QUESTIONS = [
    *({"valueType": name} for name in BASES),
    {"valueType": "enum[]", "options": OPTIONS},
    {"valueType": "money", "currency": "USD", "schema": {"multipleOf": 0.01}},
]
WORDS = [
    *("0", "1", "5", "12", "31", "000", "500", "2026", "9" * 40, " ", "\u00a0", ",", ".", "-", "—", "+", "/", ":", "'"),
    *("тыс.", "млн", "млрд", "руб.", "коп.", "₽", "$", "usd", "%", "e", "T", "Z", "мая", "dec", "г.", "«", "инн", "@"),
    *("да", "act", ";", "не знаю", "\u0306", "\u200b", "٣", "²"),
]


def bank_of(question):
    source = json.dumps([{"id": "x", "text": "x", "requiredLevel": "must", **question}])
    return load_bank("bank.json", files=Files({"bank.json": source}))


BANKS = [bank_of(question) for question in QUESTIONS]


def check(data):
    if len(data) < 2:
        return
    bank, rest = BANKS[data[0] % len(BANKS)], data[2:]
    text = "".join(WORDS[byte % len(WORDS)] for byte in rest) if data[1] % 2 else rest.decode(errors="ignore")
    report = bank.evaluate({"x": text}, today="2026-01-01")
    dumps(report.findings)
    if values := report.values():
        assert bank.evaluate(values, today="2026-01-01").values() == values, text


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
