import datetime
import itertools

import pytest
from support import bank_of, must, optional, recommended
from word import docx

from validator.cli.main import run

TODAY = datetime.date(2026, 6, 15)
VAT = [{"value": "included", "label": "включён"}, {"value": "exempt", "label": "не облагается"}]
SECURITY = [{"value": "pledge", "label": "Залог"}, {"value": "surety", "label": "Поручительство"}]
GOODS = {
    "id": "goods",
    "forEach": "goods",
    "derived": {"amount": "quantity * unit_price"},
    "questions": [
        must("title", valueType="string", affects=["name"]),
        must("quantity", valueType="number"),
        must("unit_price", valueType="money"),
    ],
}
QUESTIONS = [
    must("name", valueType="string", text="Заказчик"),
    must("price", valueType="money", text="Цена", affects=["deal.price"]),
    must("start", valueType="date"),
    must("vat", options=VAT, text="НДС"),
    must("rate", valueType="percent", when='vat == "included"', text="Ставка"),
    recommended("court", valueType="string"),
    recommended("end", valueType="date", instead=[{"value": "open", "label": "бессрочно"}]),
    optional("count", valueType="number"),
    optional("fee", valueType="money", currency="USD"),
    optional("security", options=SECURITY, uiKind="multi"),
    optional("passport", valueType="string", sensitive=True),
    optional("place", valueType="string", affects=["place.city", "place.street"]),
]
ANSWERS = {"name": "ООО «Дуб»", "price": 150000, "start": "2027-02-01", "vat": "exempt", "deliveries": [], "staff": []}


@pytest.fixture(scope="session")
def deal():
    sections = [
        {"id": "lots", "forEach": "deliveries", "questions": [must("due", valueType="date")], "sections": [GOODS]},
        {"id": "people", "forEach": "staff", "questions": [must("person", valueType="string")]},
    ]
    constants = {"big": 1000000, "tax": [{"from": "2019-01-01", "value": 20}, {"from": "2026-01-01", "value": 22}]}
    return bank_of(*QUESTIONS, sections=sections, constants=constants, derived={"yearly": "price * 12"})


@pytest.fixture(scope="session")
def draft(deal, tmp_path_factory):
    """Drafts paragraphs, or a whole file, from ANSWERS with these changes."""
    folder, numbers = tmp_path_factory.mktemp("templates"), itertools.count()

    def drafted(*body, parts=None, options=None, **answers):
        path = folder / f"t{next(numbers)}.docx"
        path.write_bytes(body[0] if isinstance(body[0], bytes) else docx(*body, **parts or {}))
        return deal.draft(ANSWERS | answers, template=path, today=TODAY, **options or {})

    return drafted


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs a command line in a new folder, and gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def ran(line):
        status = run(line.split())
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return ran
