"""A bank's documents for a host: the file, and what it says so far."""

from validator.bank import Bank
from validator.core.brief import Json
from validator.core.model import FORMAT
from validator.core.report import Report
from validator.core.values import pick

PDF_FILE = "application/pdf"
WORD_FILE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


def listed(bank: Bank, report: Report) -> list[Json]:
    applying = bank.drafter.documents(report) if bank.model.documents else []
    return [
        {"id": each.id, "title": pick(each.title, bank.locale) if each.title else each.id, "applies": each in applying}
        for each in bank.model.documents
    ]


def lacking(bank: Bank, report: Report) -> Json:
    """The answers and word forms to ask for before a ready context is drafted, and the stops that no answer mends."""
    blanks, needs, stops = bank.drafter.shortfall(report)
    told = [{"document": name, "message": found[0].message(bank.say)} for name, found in stops.items() if not blanks]
    return {"blanks": [item.id for item in blanks], "needs": [need.to_json(bank.say) for need in needs], "stops": told}


def drafted(bank: Bank, report: Report, document: str | None, preview: bool, pdf: bool = False) -> Json:
    from validator.draft.pdf import converted

    draft = bank.drafter.draft(report, document, preview=preview)
    about = {"document": draft.document, "title": draft.title, "gaps": draft.gaps, "warnings": draft.warnings}
    name = draft.download_name.removesuffix(".docx") + ".pdf" if pdf else draft.download_name
    content = converted([draft.content])[0] if pdf else draft.content
    return {"format": FORMAT, **about, "fileName": name, "content": content}


def can_pdf() -> bool:
    from validator.draft.pdf import libreoffice

    return libreoffice() is not None


def media_type(file_name: str) -> str:
    return PDF_FILE if file_name.endswith(".pdf") else WORD_FILE


def previewed(bank: Bank, report: Report, document: str | None, reveal: bool) -> Json:
    draft = bank.drafter.draft(report, document, preview=True, masked=not reveal)
    about = {"document": draft.document, "title": draft.title, "gaps": draft.gaps, "warnings": draft.warnings}
    return {
        "format": FORMAT,
        **about,
        "needs": draft.needs,
        "byHand": draft.is_finished_by_hand,
        "blocks": draft.blocks,
    }
