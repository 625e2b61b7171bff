"""The CPU time of one message on the services contract, once the word forms are loaded: python benchmarks/replies.py"""

import json
import time
from pathlib import Path

import validator
from validator.values.forms import warm

SAMPLES = Path(__file__).parents[1] / "question_banks" / "samples" / "services_contract"
MESSAGES = [
    ("empty", "мы ООО", None),
    ("half", "сто пятьдесят тысяч", "price"),
    ("half", "150 000 без НДС", "price"),
    ("half", "где-то 150 тысяч, если успеем", "price"),
    ("full", "ой, цена не та", None),
]
RUNS = 50


def main() -> None:
    warm()
    bank = validator.load_bank("services_contract")
    for sample, message, to in MESSAGES:
        context, times = json.loads((SAMPLES / f"{sample}.json").read_text("utf-8")), []
        for _ in range(RUNS):
            start = time.process_time()
            kind = bank.hear(context, message, to).to_dict()["heard"]["kind"]
            times.append(time.process_time() - start)
        print(f"{sorted(times)[RUNS // 2] * 1000:6.1f} ms  {kind:7} {message}")


if __name__ == "__main__":
    main()
