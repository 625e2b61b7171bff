"""From a report to a Word document.

    package -> wordml -> marks -> layout -> template      a .docx becomes a checked value, once
    filling -> program -> mending, references -> drafter  a report fills it

Nothing that a template or an answer holds is ever run: a tag is bound like any condition of the bank, and what goes to
docxtpl and Jinja's sandbox is the document's markup with a numbered call of ours in place of each tag.
"""
