"""A firm's server with cases, and the small bank that these tests give it."""

import shutil
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
from serve.serving import TOKEN, eventually, running
from support import ROOT, check, must, optional, recommended, write
from word import docx

SALE = {
    "kind": "bank",
    "id": "sale",
    "title": "Купля-продажа",
    "documents": [{"id": "contract", "title": "Договор", "template": "sale.docx"}],
    "inputs": {"ceiling": {"valueType": "money", "default": 9000000}},
    "derived": {"margin": "price - floor"},
    "sections": [
        {
            "id": "seller",
            "title": "Продавец",
            "questions": [
                must("seller", text="Кто продаёт?", valueType="string"),
                must("floor", text="Наименьшая цена продавца", valueType="money"),
                must("pledged", text="Вещь заложена?", valueType="boolean"),
                recommended("passport", text="Паспорт продавца", sensitive=True),
            ],
        },
        {
            "id": "buyer",
            "title": "Покупатель",
            "questions": [
                must("buyer", text="Кто покупает у {seller}?", valueType="string", help="Не ниже {floor}, {margin}"),
                must("price", text="Цена покупки", valueType="money"),
                must("agrees", text="Согласны на обременение?", valueType="boolean", when="pledged"),
                recommended("card", text="Карта покупателя", sensitive=True),
            ],
            "constraints": [
                check("price >= floor", id="floor", message="Продавец хочет {floor}"),
                check("price <= ceiling", id="ceiling", message="Цена {price} выше {ceiling}"),
            ],
            "sections": [
                {"id": "extras", "forEach": "extras", "questions": [recommended("extra", text="Опция {row}")]}
            ],
        },
    ],
}
GIFT = {
    "kind": "bank",
    "id": "gift",
    "documents": [{"id": "deed", "template": "gift.docx"}],
    "sections": [
        {"id": "giver", "questions": [must("large", valueType="boolean"), optional("motive", text="Повод дарителя")]},
        {
            "id": "taker",
            "questions": [
                must("adult", text="Вам есть 18?", valueType="boolean"),
                *(optional("bank", text="Ваш банк"), optional("town", text="Ваш город"), optional("hobby")),
            ],
        },
    ],
}
READY = {"seller": "ООО «Ёлка»", "floor": 770077, "pledged": False, "buyer": "Орлова Анна", "price": 800000}


class Office(NamedTuple):
    """`firm` bears the token, and `guest` does not."""

    firm: httpx.Client
    guest: httpx.Client
    folder: Path
    address: str

    def call(self, method, path, **arguments):
        sent = {"params": arguments} if method == "GET" else {"json": arguments}
        response = self.firm.request(method, f"/v1/{path}", **sent)
        assert response.status_code == 200, response.text
        return response.json()

    def start(self, context=None, bank="sale", **more):
        return self.call("POST", "cases", bank=bank, context=context, **more)["id"]

    def case(self, case):
        return self.call("GET", f"cases/{case}")

    def edit(self, case, **arguments):
        return self.call("POST", f"cases/{case}/next", **arguments)

    def link(self, case, *sections):
        return Guest(self.guest, self.call("POST", f"cases/{case}/links", sections=sections or None))

    def found(self, words):
        return [case["id"] for case in self.call("GET", "cases", q=words)["cases"]]

    def save(self, bank):
        """Write a bank's file, and wait until the server has loaded it."""

        def revision():
            return {known["id"]: known["revision"] for known in self.call("GET", "banks")["banks"]}.get(bank["id"])

        before = revision()
        write(self.folder, {f"{bank['id']}.json": bank})
        eventually(lambda: revision() != before)


class Guest(NamedTuple):
    """A client, with nothing but a link."""

    http: httpx.Client
    link: dict

    def post(self, operation="next", **arguments):
        return self.http.post(f"/c/{self.link['token']}/{operation}", json=arguments)

    def call(self, operation="next", **arguments):
        response = self.post(operation, **arguments)
        assert response.status_code == 200, response.text
        return response.json()


def project(folder):
    """The banks `sale` and `gift`, and two of the built-in ones."""
    write(
        folder, {"sale.json": SALE, "sale.docx": docx("{{ seller }} продаёт за {{ price }}, а {{ buyer }} покупает.")}
    )
    write(folder, {"gift.json": GIFT, "gift.docx": docx("{{ motive }}{% if large %} {{ bank }}{% endif %} {{ town }}")})
    for name in ("blocks", "templates"):
        shutil.copytree(ROOT / "question_banks" / name, folder / name)
    for name in ("services_contract.yaml", "nda.yaml"):
        shutil.copy(ROOT / "question_banks" / name, folder)
    return folder


@contextmanager
def opened(folder, address):
    with running(folder, "--cases", address, ASKRULES_TOKEN=TOKEN) as firm:
        firm.headers["authorization"] = f"Bearer {TOKEN}"
        with httpx.Client(base_url=firm.base_url, trust_env=False, verify=False, timeout=60) as guest:
            yield Office(firm, guest, folder, str(address))
