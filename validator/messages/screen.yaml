# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Слова команд next и gate в терминале.
kind: messages
messages:
  - id: screen.readiness
    ru: "Готовность {percent} %"
    en: "Readiness {percent}%"
  - id: screen.next
    ru:
      one: "Следующий вопрос"
      few: "Следующие вопросы"
      many: "Следующие вопросы"
    en:
      one: "Next question"
      other: "Next questions"
  - id: screen.blocks
    ru: "Что мешает"
    en: "What blocks"
  - id: screen.warnings
    ru: "Предупреждения"
    en: "Warnings"
  - id: screen.more
    ru: "…и ещё {count}"
    en: "…and {count} more"
  - id: screen.skippable
    ru: "можно пропустить"
    en: "may be skipped"
  - id: screen.other
    ru: "или свой вариант"
    en: "or an answer of your own"
  - id: screen.context
    ru: "Новый контекст"
    en: "The new context"
  - id: screen.decision.ADMITTED
    ru: "Допущено"
    en: "Admitted"
  - id: screen.decision.RETURN_WITH_CONDITIONS
    ru: "Возвращено на уточнение"
    en: "Returned with conditions"
  - id: screen.decision.HARD_FAIL
    ru: "Окончательный отказ"
    en: "Failed for good"
  - id: screen.stage
    ru: "Этап: {stage}"
    en: "Stage: {stage}"
  - id: screen.requests
    ru: "Запросы"
    en: "Requests"
  - id: screen.pending
    ru: "Ещё ждут ответа"
    en: "Still waiting"
