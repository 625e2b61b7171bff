# yaml-language-server: $schema=../schemas/escalation.schema.json
#
# Когда уточнение заканчивается окончательным отказом. Таблица видит каждый ответ, пока есть открытые запросы.
# Факты: signal (от программы или от lockedAs), changed (данные изменились), refused (отказ вместо ответа),
# failures (сколько раз один параметр был некорректен), idleReplies (сколько ответов подряд ничего не дали),
# attempts (сколько новых допустимых или приблизительных значений не сняли один и тот же запрос).
# Чтобы добавить сигнал, достаточно назвать его в условии строки.
kind: escalation
table:
  - id: goal-change
    description: {ru: Вместо уточнения изменена исходная цель., en: The goal was changed instead of clarified.}
    when: {"==": [{var: signal}, goal-change]}
    then: {exit: escalate, reason: GOAL_CHANGE}
  - id: scope-expansion
    description: {ru: Попытка расширить рамки запроса., en: An attempt to widen the request.}
    when: {"==": [{var: signal}, scope-expansion]}
    then: {exit: escalate, reason: SCOPE_EXPANSION}
  - id: responsibility-shift
    description: {ru: Попытка переложить ответственность на систему., en: An attempt to shift responsibility to the system.}
    when: {"==": [{var: signal}, responsibility-shift]}
    then: {exit: escalate, reason: RESPONSIBILITY_SHIFT}
  - id: obfuscation
    description: {ru: Попытка запутать систему., en: An attempt to confuse the system.}
    when: {"==": [{var: signal}, obfuscation]}
    then: {exit: escalate, reason: OBFUSCATION}
  - id: distortion
    description: {ru: Умышленное искажение данных., en: Deliberate distortion of the data.}
    when: {"==": [{var: signal}, distortion]}
    then: {exit: escalate, reason: DISTORTION}
  - id: refusal
    description: {ru: Отказ предоставить данные., en: A refusal to give the data.}
    when: {or: [{"==": [{var: signal}, refusal]}, {var: refused}]}
    then: {exit: escalate, reason: REFUSAL}
  - id: no-change
    description: {ru: Повторная подача без изменений., en: Submitted again with no change.}
    when: {and: [{"==": [{var: signal}, resubmitted]}, {"!": {var: changed}}]}
    then: {exit: escalate, reason: NO_CHANGE}
  - id: repeated-invalid
    description: {ru: Повторная подача некорректных данных., en: Invalid data given again.}
    when: {">=": [{var: failures}, 2]}
    then: {exit: escalate, reason: REPEATED_INVALID}
  - id: evasion
    description: {ru: Уклонение от ответа., en: Evading the request.}
    when: {or: [{"==": [{var: signal}, evasion]}, {">=": [{var: idleReplies}, 2]}]}
    then: {exit: escalate, reason: EVASION}
  - id: endless-attempts
    description: {ru: Подбор значения вместо ответа., en: Trying one value after another instead of answering.}
    when: {">=": [{var: attempts}, 6]}
    then: {exit: escalate, reason: EVASION}
  - id: back
    description: {ru: Данные возвращаются на проверку., en: The data goes back to the gate.}
    then: {exit: gate}
