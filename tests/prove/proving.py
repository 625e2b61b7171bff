"""`askrules prove` on banks that are written inline."""

import json

from support import TODAY, schema_validator, write

from validator.cli.main import run


class Prover:
    """Runs commands in a folder of its own."""

    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys

    def __call__(self, line, files=None, locale="en"):
        write(self.folder, files or {})
        return run([*line.split(), "--locale", locale]), *self.capsys.readouterr()

    def results(self, line, files=None, today=TODAY, seconds=600):
        day = f"--today {today}" if today else ""
        status, out, err = self(f"prove {line} {day} --timeout {seconds} --format json", files)
        assert status < 2, err
        proof = json.loads(out)
        assert schema_validator("proof").is_valid(proof)
        assert status == bool(proof["summary"]["refuted"])
        return proof["results"]

    def proof(self, bank, *claims, **options):
        always = [{"name": f"claim {at}", **each} for at, each in enumerate(claims, 1)]
        files = {"claims.yaml": {"kind": "examples", "bank": "bank.yaml", "always": always}} if claims else {}
        return self.results("bank.yaml", {"bank.yaml": bank, **files}, **options)

    def next(self, context, bank="bank.yaml"):
        return json.loads(self(f"next {bank} seen.json --format json", {"seen.json": context})[1])


def bank(*questions, **keys):
    return {"kind": "bank", "questions": list(questions), **keys}


def faults(results):
    """What is not proved, by kind and subject: `refuted`, or the reason."""
    return {
        (each["kind"], each.get("subject")): each.get("reason", "refuted")
        for each in results
        if each["result"] != "proved"
    }


def only(results, kind):
    (found,) = [each for each in results if each["kind"] == kind and each["result"] == "refuted"]
    return found


def shown(results, kind):
    return only(results, kind)["counterexample"]["context"]
