"""`askrules serve --edit` on a folder, called as its page calls it, and a small project to edit."""

import base64
import gzip
import io
import re
from contextlib import ExitStack, contextmanager, redirect_stderr

from serve.serving import running

BANK = "question_banks/loan.yaml"
EXAMPLES = "question_banks/examples/loan.yaml"
LOAN = """\
# A sample.
kind: bank
id: loan
title: Заём

constants:
  # С этой суммы заём крупный.
  large: 100000  # рублей

derived:
  yearly: amount * 12

questions:
  - id: lender
    text: Кто даёт заём?
    requiredLevel: must
    options:
      - {value: person, label: Гражданин}
      - {value: company, label: Организация}

  # Сумма нужна всегда.
  - id: amount
    text: Сумма займа
    requiredLevel: must
    valueType: money
    help: В рублях  # без копеек

  - id: pledge
    text: Что в залоге за {amount}?
    requiredLevel: recommended
    valueType: string
    levelRules:
      - when: amount > large
        level: must
    when: {"in": [{var: lender}, [company]]}

constraints:
  - id: not-too-much
    when: lender == "person"
    assert: yearly < 120000000
    message: Сумма {amount} слишком велика
    ask: amount
"""
LOAN_EXAMPLES = """\
kind: examples
bank: ../loan.yaml
today: 2026-03-01
examples:
  - name: малый
    given: {lender: company, amount: 50000}
    expect: {canGenerate: true, status: {amount: answered}, broken: []}
  - name: огромный
    from: малый
    given: {lender: person, amount: 20000000}  # больше предела
    expect: {ask: amount, broken: [not-too-much]}
always:
  - {name: сумма есть, when: canGenerate, then: answered(amount)}
"""
PROJECT = {BANK: LOAN, EXAMPLES: LOAN_EXAMPLES}


class Tab:
    """Holds unsaved work, as a browser's tab does."""

    def __init__(self, client, link, bank=BANK):
        self.client, self.link, self.bank, self.work = client, link, bank, {}
        self.headers = {"authorization": f"Bearer {link.partition('#token=')[2]}"}

    def another(self):
        return Tab(self.client, self.link, self.bank)

    def post(self, operation, **given):
        body = {"work": self.work, "bank": self.bank, **given}
        return self.client.post(f"/edit/api/{operation}", json=body, headers=self.headers)

    def call(self, operation, **given):
        response = self.post(operation, **given)
        assert response.status_code == 200, response.text
        reply = response.json()
        self.work = reply.get("work", self.work)
        self.bank = reply["bank"] if operation == "create" else self.bank
        return reply

    def refused(self, operation, **given):
        return self.post(operation, **given).json()["error"]["code"]

    def edit(self, action, *path, file=None, **more):
        return self.call("check", edits=[{"file": file or self.bank, "action": action, "path": path, **more}])

    def save(self):
        saved, self.work = self.call("save")["saved"], {}
        return saved

    def content(self, file=None):
        return base64.b64decode(self.call("download", file=file or self.bank)["content"])

    def text(self, file=None):
        return self.content(file).decode()


def upload(name, content):
    return {"name": name, "content": base64.b64encode(content).decode()}


def packed(text):
    return base64.b64encode(gzip.compress(text.encode())).decode()


@contextmanager
def editing(folder, *flags):
    """A tab on the link that the command prints."""
    with ExitStack() as stack:
        with redirect_stderr(io.StringIO()) as printed:
            client = stack.enter_context(running(folder, "--edit", *flags))
        yield Tab(client, re.search(r"http://[^/]+(/\S+)", printed.getvalue())[1])
