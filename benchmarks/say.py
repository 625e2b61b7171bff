"""Times each message of a whole interview on the services contract, in a server that has just started.

    python benchmarks/say.py

Exits 1 if a message takes 20 ms or more, or if one of a megabyte is not refused as quickly.
"""

import re
import statistics
import subprocess
import sys
from time import perf_counter

import httpx

LIMIT_MS = 20
MESSAGES = [
    *("", "а что тут писать?", "мы юрлицо", "ООО «Пример»", "7700000016", "г. Москва, ул. Примерная, д. 1"),
    *("юридическим лицом", "ООО «Образец»", "не знаю пока", "г. Москва, ул. Примерная, д. 2", "Консультации"),
    *("около ста тысяч", "сто пятьдесят тысяч без НДС", "по предоплате", "завтра", "через полгода", "нет", "нет"),
    *("1", "7700000023", "ой, цена не та", "200к", "всё, давай уже договор"),
]


def timed(client: httpx.Client, say: str, context: object) -> tuple[httpx.Response, float]:
    request = client.build_request(
        "POST", "/v1/next", json={"bank": "services_contract", "context": context, "say": say}
    )
    start = perf_counter()
    return client.send(request), (perf_counter() - start) * 1000


def main() -> int:
    command = [sys.executable, "-m", "validator", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))
            with httpx.Client(base_url=url, trust_env=False) as client:
                client.get("/v1/health")
                report, times = {"context": {}}, []
                for say in MESSAGES:
                    response, took = timed(client, say, report["context"])
                    report = response.raise_for_status().json()
                    times.append(took)
                refused, refusing = timed(client, "a" * 2**20, {})
        finally:
            server.terminate()
    print(f"{len(times)} messages: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
    print(f"the last step is {report['nextStep']['kind']}; a megabyte gets {refused.status_code} in {refusing:.1f} ms")
    return int(max(*times, refusing) >= LIMIT_MS or refused.status_code != 422)


if __name__ == "__main__":
    sys.exit(main())
