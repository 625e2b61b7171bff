# yaml-language-server: $schema=../schemas/levels.schema.json
#
# Уровни важности вопросов, от высшего к низшему. Веса делятся на их сумму.
# `blocks` — что мешает составить договор: нет ответа (missing), ответ неверен (invalid).
kind: levels
levels:
  - id: must
    title: {ru: Ключевые, en: Key}
    description: {ru: Без ответа договор составлять нельзя., en: No contract is drawn without an answer.}
    weight: 0.6
    blocks: [missing, invalid]
  - id: recommended
    title: {ru: Желательные, en: Recommended}
    description: {ru: "Вопрос предложат, но его можно пропустить.", en: "It is offered, and may be skipped."}
    weight: 0.3
    blocks: [invalid]
  - id: optional
    title: {ru: Необязательные, en: Optional}
    description: {ru: "Не задаётся, но ответ учитывается.", en: "It is never asked, but an answer counts."}
    weight: 0.1
    blocks: [invalid]

# Фразы, которые ответом не считаются. Регистр, вид тире и знаки в конце не важны.
# «Нет» и «Нет, достаточно общих норм закона» — это ответы.
nonAnswers: [не знаю, затрудняюсь ответить, пропустить, "-", "?", "I don't know", "I do not know"]
refusals: [отказываюсь отвечать, не скажу, I refuse to answer]
