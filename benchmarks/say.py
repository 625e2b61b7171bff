"""Times each message of a whole interview on the services contract, in a running server.

    python benchmarks/say.py

Exits 1 if a message takes 20 ms or more, a pasted card or any message of the server's first interview 50 ms, or if a
megabyte is not refused in 20 ms.
"""

import re
import statistics
import subprocess
import sys
from time import perf_counter

import httpx

LIMIT_MS, CARD_LIMIT_MS = 20, 50
CARDS = [
    "Полное наименование\tОбщество с ограниченной ответственностью «Пример»\nСокращённое наименование\tООО «Пример»\n"
    "Юридический адрес\t101000, г. Москва, ул. Примерная, д. 1, оф. 2\nИНН/КПП\t7700000016/770001001\n"
    "Банк\tАО «Речной банк»\nРасчётный счёт\t40702810800000000001\nБИК\t049999001\nE-mail\ta@example.com\n"
    "Генеральный директор Образцова Анна Петровна, действует на основании Устава",
    "Вот его реквизиты: ИП Примеров Олег Петрович, ИНН 500100732259, адрес: 170100, г. Тверь, ул. Новая, д. 5, "
    "р/с 40702810800000000001 в АО «Речной банк», БИК 049999001, тел. +7 900 000-00-00",
]
MESSAGES = [
    *("", "а что тут писать?", CARDS[0], "да", CARDS[1], "да", "не знаю пока", "ну, нам нужна уборка офиса", "да"),
    *("около ста тысяч", "40 тысяч в месяц без НДС, оплата по факту", "кроме 4", "да", "с 1 февраля на полгода", "да"),
    *("ничего он создавать не будет", "да", "нет", "по российскому праву", "нет", "ой, цена не та", "200к"),
    *("цена вообще-то 45 тысяч", "да", "всё, давай уже договор"),
]


def timed(client: httpx.Client, say: str, context: object) -> tuple[httpx.Response, float]:
    request = client.build_request(
        "POST", "/v1/next", json={"bank": "services_contract", "context": context, "say": say}
    )
    start = perf_counter()
    return client.send(request), (perf_counter() - start) * 1000


def interview(client: httpx.Client) -> tuple[list[float], dict]:
    report, times = {"context": {}}, []
    for say in MESSAGES:
        response, took = timed(client, say, report["context"])
        report = response.raise_for_status().json()
        times.append(took)
    return times, report


def main() -> int:
    command = [sys.executable, "-m", "validator", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))
            with httpx.Client(base_url=url, trust_env=False) as client:
                client.get("/v1/health")
                first, _ = interview(client)
                took, report = interview(client)
                refused, refusing = timed(client, "a" * 2**20, {})
        finally:
            server.terminate()
    times = [ms for say, ms in zip(MESSAGES, took, strict=True) if say not in CARDS]
    cards = [ms for say, ms in zip(MESSAGES, took, strict=True) if say in CARDS]
    print(f"the server's first interview: median {statistics.median(first):.1f} ms, slowest {max(first):.1f} ms")
    print(f"{len(times)} messages: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
    print(f"{len(cards)} cards: slowest {max(cards):.1f} ms")
    print(f"the last step is {report['nextStep']['kind']}; a megabyte gets {refused.status_code} in {refusing:.1f} ms")
    return int(max(*times, refusing) >= LIMIT_MS or max(*cards, *first) >= CARD_LIMIT_MS or refused.status_code != 422)


if __name__ == "__main__":
    sys.exit(main())
