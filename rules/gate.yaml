# yaml-language-server: $schema=../schemas/gate.schema.json
#
# Решение о допуске. Факты те же, что в правиле остановки.
# `severity` — какие замечания дают этап и коды причин.
kind: gate
table:
  - id: fail
    description: {ru: "Нарушено условие, исключающее допуск.", en: "A fatal constraint is broken, in any stage."}
    when: {">": [{var: findings.fatal}, 0]}
    then: {decision: HARD_FAIL, severity: fatal}
  - id: return
    description:
      ru: Данных не хватает, они некорректны или противоречивы.
      en: Data is missing, invalid or contradictory.
    when: {">": [{var: findings.blocking}, 0]}
    then: {decision: RETURN_WITH_CONDITIONS, severity: blocking}
  - id: admit
    description: {ru: Препятствий нет., en: Nothing stands in the way.}
    then: {decision: ADMITTED}
