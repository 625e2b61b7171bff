# yaml-language-server: $schema=../schemas/reasons.schema.json
#
# Коды причин. Свои коды добавляйте в своём файле `kind: reasons` или в `override.reasons` банка.
kind: reasons
reasons:
  # `defaultFor` — код для основания, если у вопроса или ограничения нет своего `reason`.
  - id: MISSING_DATA
    defaultFor: missing
    title: {ru: Нет обязательных данных, en: Required data is missing}
  - id: INVALID_DATA
    defaultFor: invalid
    title: {ru: Некорректные данные, en: Data is not valid}
  - id: CONTRADICTION
    defaultFor: contradiction
    title: {ru: Данные противоречат друг другу, en: The data contradicts itself}

  # Коды эскалации: см. escalation.yaml.
  - id: GOAL_CHANGE
    title: {ru: Вместо уточнения изменена исходная цель, en: The goal was changed instead of clarified}
  - id: SCOPE_EXPANSION
    title: {ru: Попытка расширить рамки запроса, en: An attempt to widen the request}
  - id: RESPONSIBILITY_SHIFT
    title: {ru: Попытка переложить ответственность на систему, en: An attempt to shift responsibility to the system}
  - id: OBFUSCATION
    title: {ru: Попытка запутать систему, en: An attempt to confuse the system}
  - id: DISTORTION
    title: {ru: Умышленное искажение данных, en: Deliberate distortion of the data}
  - id: REFUSAL
    title: {ru: Отказ предоставить данные, en: A refusal to give the data}
  - id: NO_CHANGE
    title: {ru: Повторная подача без изменений, en: Submitted again with no change}
  - id: REPEATED_INVALID
    title: {ru: Повторная подача некорректных данных, en: Invalid data given again}
  - id: EVASION
    title: {ru: Уклонение от ответа, en: Evading the request}
