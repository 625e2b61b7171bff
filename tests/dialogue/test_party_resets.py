"""In the built-in banks, nothing that was said of one party or signatory is left to the next."""

import json

import pytest
from support import ROOT

import validator

OTHER_INN = "7700000048"


def full(bank):
    return json.loads((ROOT / f"question_banks/samples/{bank}/full.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("name", "party", "own"),
    [
        ("services_contract", "provider", {"vat_mode", "vat_rate", "pd_consent", "pd_in_russia"}),
        ("lease", "landlord", {"vat_mode", "vat_rate", "landlord_right"}),
        ("supply_contract", "supplier", {"vat_mode", "vat_rate[0][0]", "vat_rate[1][0]"}),
        ("nda", "discloser", {"secrecy_regime"}),
    ],
)
def test_what_belongs_to_a_party_goes_with_it(name, party, own):
    bank, inn = validator.load_bank(name), f"{party}_inn"
    assert own <= set(bank.edit(full(name), {inn: OTHER_INN}).cleared)
    assert bank.edit(full(name), {f"{party}_signatory": "Менеджер Иванов Иван Иванович"}).cleared == [
        f"{party}_authority"
    ]


def test_a_first_inn_erases_nothing():
    known = {"provider_type": "ИП", "self_employed": "нет", "vat_mode": "exempt"}
    assert validator.load_bank("services_contract").edit(known, {"provider_inn": "770000000220"}).cleared == []


@pytest.mark.parametrize(("inn", "is_broken"), [("500100732259", True), (OTHER_INN, False)])
def test_a_proposal_that_erases_a_party_says_which_constraint_it_breaks(inn, is_broken):
    bank = validator.load_bank("nda")
    proposal = bank.hear(full("nda"), inn, to="recipient_inn")
    found = bank.hear(proposal.context, "да").report.findings
    broken = [finding["message"] for finding in found if finding.get("constraint")]
    assert "будут стёрты" in proposal.reply and len(broken) == is_broken
    assert ("не пройдёт проверку" in proposal.reply) == is_broken and all(text in proposal.reply for text in broken)
