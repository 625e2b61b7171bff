# yaml-language-server: $schema=../schemas/stop.schema.json
#
# Правило остановки. Срабатывает первая строка, условие которой верно.
# Факты: completion.*, readiness.*, choice, answers.<имя>, left.<уровень> (не отвечено и не пропущено),
# findings.<серьёзность> и findings.<основание> (число замечаний).
kind: stop
topics: 4  # сколько тем назвать, предлагая уточнение
table:
  - id: broken
    description:
      ru: В правилах или входных данных ошибка, и человек её исправить не может.
      en: The rules or the host's inputs are at fault, and the person cannot mend that.
    when: {">": [{var: findings.error}, 0]}
    then: {kind: stop}
  - id: refused
    description: {ru: "Нарушено условие, исключающее договор.", en: A fatal constraint is broken.}
    when: {">": [{var: findings.fatal}, 0]}
    then: {kind: stop}
  - id: must-first
    description: {ru: "Сначала ключевые вопросы, по одному.", en: "Key questions come first, one at a time."}
    when: {"!": {var: completion.mustCompleted}}
    then: {kind: askMore, mode: hard, level: must, count: 1}
  - id: mend
    description:
      ru: Неверный ответ или противоречие нужно исправить.
      en: An invalid answer or a contradiction has to be mended.
    when: {">": [{var: findings.blocking}, 0]}
    then: {kind: askMore, mode: hard, level: findings, count: 1}
  - id: chosen
    description: {ru: Человек решил перейти к договору., en: The person chose to go on to the contract.}
    when: {"==": [{var: choice}, generate]}
    then: {kind: generateContract}
  - id: offer
    description:
      ru: Договор составить можно, но есть что уточнить.
      en: A contract can be drawn, and there is more worth asking.
    when: {">": [{var: left.recommended}, 0]}
    then: {kind: askMore, mode: soft, level: recommended, count: 3}
  - id: done
    description: {ru: Спрашивать больше нечего., en: Nothing is left to ask.}
    then: {kind: generateContract}
