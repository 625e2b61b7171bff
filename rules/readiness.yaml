# yaml-language-server: $schema=../schemas/readiness.schema.json
#
# Уровень готовности. Срабатывает первая строка, условие которой верно.
# Факт: percent — взвешенная доля отвеченных вопросов, от 0 до 100.
kind: readiness
table:
  - id: green
    description: {ru: Данных достаточно., en: There is enough to go on.}
    when: {">=": [{var: percent}, 70]}
    then: {band: green}
  - id: yellow
    description: {ru: "Данных мало, но работать можно.", en: "Thin, but usable."}
    when: {">=": [{var: percent}, 30]}
    then: {band: yellow}
  - id: red
    description: {ru: Данных недостаточно., en: Too little is known.}
    then: {band: red}
