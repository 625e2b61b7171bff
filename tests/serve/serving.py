"""A real server on loopback, in a thread, and the small banks that these tests give it."""

import json
import threading
import time
from contextlib import contextmanager

import httpx
from support import ROOT, must, recommended

from validator.serve.catalog import Catalog
from validator.serve.guard import Guard
from validator.serve.http import listen, make_app, make_server
from validator.serve.service import Service

DAY = "2026-03-01"
TOKEN = "a-token-for-the-tests"
DEAL = {
    "kind": "bank",
    "id": "deal",
    "questions": [
        must("price", valueType="money"),
        must("passport", sensitive=True, when="price > 1000"),
        recommended("fine", text="Неустойка с {price}?", topic="ответственность"),
        recommended("court", topic="суд"),
    ],
}
# What a person types in an interview on services_contract, by question.
ANSWERS = {
    "customer_type": "Юридическое лицо",
    "customer_name": "ООО «Пример»",
    "customer_inn": "7700000016",
    "customer_address": "г. Москва, ул. Примерная, д. 1",
    "provider_type": "Юридическое лицо",
    "provider_name": "ООО «Образец»",
    "provider_inn": "7700000023",
    "provider_address": "г. Москва, ул. Примерная, д. 2",
    "services": "Консультации",
    "price": "150 тыс. руб.",
    "vat_mode": "НДС включён в цену",
    "vat_rate": "22",
    "payment_mode": "Частями по графику",
    "payments_count": "2",
    "payment_share[0]": "40",
    "payment_due[0]": "при подписании",
    "payment_share[1]": "60",
    "payment_due[1]": "после приёмки",
    "start_date": "2030-03-16",
    "end_date": "2030-06-30",
    "ip_created": "Нет",
    "pd_processed": "Нет",
    "governing_law": "Право Российской Федерации",
}


def sample(name):
    return json.loads((ROOT / "question_banks/samples" / f"{name}.json").read_text("utf-8"))


@contextmanager
def running(*roots, guard=None, **settings):
    """A client of a server over these folders."""
    server = make_server(make_app(Service(Catalog(list(map(str, roots))), **settings), guard or Guard("127.0.0.1")))
    with listen("127.0.0.1", 0) as socket:
        url = f"http://127.0.0.1:{socket.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([socket],))
        thread.start()
        try:
            with httpx.Client(base_url=url, trust_env=False, verify=False, timeout=60) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


def call(client, operation, **arguments):
    response = client.post(f"/v1/{operation}", json=arguments)
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def eventually(holds):
    """The server looks at its files at most a second after it last did."""
    deadline = time.monotonic() + 30
    while not (found := holds()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found
