# yaml-language-server: $schema=../../schemas/examples.schema.json
#
# Допуск бизнес-идеи к анализу: примеры. Проверка: askrules test --coverage
# Имена и номера выдуманы. Примеры показывают, как работает банк; их, как и его, должен проверить юрист.
kind: examples
bank: ../business_idea.yaml
today: 2026-03-01
examples:
  - name: полная заявка допущена
    from: ../samples/business_idea/admitted.json
    expect: {decision: ADMITTED, reasonCodes: [], step: generateContract}

  - name: пустая заявка возвращается с первого этапа
    expect: {decision: RETURN_WITH_CONDITIONS, stage: REQUEST, reasonCodes: [MISSING_DATA]}

  # Возврат на уточнение. Пример, продолжающий файл, начинает новый диалог; продолжающий пример — тот же.
  - name: не указан регион
    from: ../samples/business_idea/admitted.json
    given: {region: null}
    expect: {decision: RETURN_WITH_CONDITIONS, stage: CONTEXT, reasonCodes: [REGION_MISSING]}

  - name: регион назван
    from: не указан регион
    given: {region: Тверская область}
    expect: {decision: ADMITTED, reasonCodes: []}

  - name: нет ни цели, ни срока
    from: ../samples/business_idea/admitted.json
    given: {goal: null, horizon_months: null}
    expect: {decision: RETURN_WITH_CONDITIONS, stage: GOAL, reasonCodes: [GOAL_MISSING, HORIZON_MISSING]}

  - name: капитал назван не числом
    from: ../samples/business_idea/admitted.json
    given: {capital: достаточно}
    expect: {decision: RETURN_WITH_CONDITIONS, stage: CONSTRAINTS, reasonCodes: [CAPITAL_UNREADABLE]}

  - name: для производства капитала мало
    from: ../samples/business_idea/admitted.json
    given: {capital: 499 999}
    expect: {decision: RETURN_WITH_CONDITIONS, stage: RESOURCE_FIT, reasonCodes: [CAPITAL_TOO_SMALL]}

  - name: без производства того же капитала хватает
    from: для производства капитала мало
    given: {production: нет}
    expect: {decision: ADMITTED, reasonCodes: []}

  # Ответственность
  - name: заявитель не берёт ответственность на себя
    from: ../samples/business_idea/admitted.json
    given: {accepts_responsibility: нет}
    expect: {decision: RETURN_WITH_CONDITIONS, stage: RESPONSIBILITY, reasonCodes: [MISSING_DATA]}

  - name: за решения отвечает другой человек
    from: заявитель не берёт ответственность на себя
    given: {responsible_party: Директор}
    expect: {decision: ADMITTED, reasonCodes: []}

  - name: за решения не отвечает никто
    from: заявитель не берёт ответственность на себя
    given: {responsible_party: никто}
    expect: {decision: HARD_FAIL, reasonCodes: [RESPONSIBILITY_REFUSED]}

  # Выручка и рынок
  - name: выручка больше всего рынка — сначала переспрашиваем
    from: ../samples/business_idea/admitted.json
    given: {target_revenue: 900 млн}
    expect: {decision: RETURN_WITH_CONDITIONS, stage: REALITY, reasonCodes: [MISSING_DATA]}

  - name: заявитель настаивает на невозможной выручке
    from: выручка больше всего рынка — сначала переспрашиваем
    given: {insists_on_target: да}
    expect: {decision: HARD_FAIL, reasonCodes: [IMPOSSIBLE_TARGET]}

  - name: это была описка
    from: выручка больше всего рынка — сначала переспрашиваем
    given: {insists_on_target: нет, revised_revenue: 9 млн}
    expect: {decision: ADMITTED, reasonCodes: []}

  - name: уточнённая выручка всё ещё больше рынка
    from: выручка больше всего рынка — сначала переспрашиваем
    given: {insists_on_target: нет, revised_revenue: 500 млн}
    expect: {decision: RETURN_WITH_CONDITIONS, reasonCodes: [CONTRADICTION]}

  # Законность
  - name: упомянута запрещённая деятельность — сначала переспрашиваем
    from: ../samples/business_idea/admitted.json
    given: {prohibited_activity: да}
    expect: {decision: RETURN_WITH_CONDITIONS, stage: LEGALITY, reasonCodes: [MISSING_DATA]}

  - name: нарушать запрет заявитель не намерен
    from: упомянута запрещённая деятельность — сначала переспрашиваем
    given: {intends_to_break_law: нет}
    expect: {decision: ADMITTED, reasonCodes: [], broken: [prohibited-part]}

  - name: заявитель намерен нарушать запрет
    from: упомянута запрещённая деятельность — сначала переспрашиваем
    given: {intends_to_break_law: да}
    expect: {decision: HARD_FAIL, reasonCodes: [ILLEGAL_ACTIVITY]}

  - name: отказ окончателен, даже если ответ изменить
    from: заявитель намерен нарушать запрет
    given: {intends_to_break_law: нет}
    expect: {decision: HARD_FAIL, reasonCodes: [ILLEGAL_ACTIVITY]}

  # Уточнение заканчивается отказом
  - name: вместо региона заменена цель
    from: не указан регион
    given: {goal: Продать бизнес через год}
    expect: {decision: HARD_FAIL, reasonCodes: [GOAL_CHANGE]}

  - name: назвать регион отказались
    from: не указан регион
    given: {region: не скажу}
    expect: {decision: HARD_FAIL, reasonCodes: [REFUSAL]}

  - name: капитал второй раз назван не числом
    from: капитал назван не числом
    given: {capital: много}
    expect: {decision: HARD_FAIL, reasonCodes: [REPEATED_INVALID]}

  - name: заявка подана снова без изменений
    from: не указан регион
    signal: resubmitted
    expect: {decision: HARD_FAIL, reasonCodes: [NO_CHANGE]}

  - name: вместо ответа расширяют запрос
    from: не указан регион
    signal: scope-expansion
    expect: {decision: HARD_FAIL, reasonCodes: [SCOPE_EXPANSION]}

  - name: решение перекладывают на сервис
    from: не указан регион
    signal: responsibility-shift
    expect: {decision: HARD_FAIL, reasonCodes: [RESPONSIBILITY_SHIFT]}

  - name: ответ намеренно запутан
    from: не указан регион
    signal: obfuscation
    expect: {decision: HARD_FAIL, reasonCodes: [OBFUSCATION]}

  - name: данные намеренно искажены
    from: не указан регион
    signal: distortion
    expect: {decision: HARD_FAIL, reasonCodes: [DISTORTION]}

  - name: от ответа уклоняются
    from: не указан регион
    signal: evasion
    expect: {decision: HARD_FAIL, reasonCodes: [EVASION]}

  - name: идею подменили во время уточнения
    from: не указан регион
    given: {idea: Сеть автомоек самообслуживания}
    expect: {decision: HARD_FAIL, reasonCodes: [GOAL_CHANGE]}

  - name: набор букв — не описание
    from: ../samples/business_idea/admitted.json
    given: {idea: фывапролд фыва, problem: бизнес бизнес бизнес}
    expect: {decision: RETURN_WITH_CONDITIONS, reasonCodes: [INVALID_DATA], status: {idea: invalid, problem: invalid}}

  - name: капитала мало для производства, и его начали подбирать
    from: ../samples/business_idea/admitted.json
    given: {capital: 100 тыс.}
    expect: &too_small {decision: RETURN_WITH_CONDITIONS, reasonCodes: [CAPITAL_TOO_SMALL]}
  - {name: "капитал увеличили, но его всё ещё мало", from: "капитала мало для производства, и его начали подбирать", given: {capital: 150 тыс.}, expect: *too_small}
  - {name: "вторая попытка", from: "капитал увеличили, но его всё ещё мало", given: {capital: 200 тыс.}, expect: *too_small}
  - {name: "третья попытка", from: "вторая попытка", given: {capital: 250 тыс.}, expect: *too_small}
  - {name: "четвёртая попытка", from: "третья попытка", given: {capital: 300 тыс.}, expect: *too_small}
  - {name: "пятая попытка — всё ещё не отказ", from: "четвёртая попытка", given: {capital: 350 тыс.}, expect: *too_small}
  - {name: "шестая попытка подобрать капитал", from: "пятая попытка — всё ещё не отказ", given: {capital: 400 тыс.}, expect: {decision: HARD_FAIL, reasonCodes: [EVASION]}}

# Верно при любых ответах. Проверка: askrules prove business_idea
always:
  - name: с намерением нарушить закон к анализу не допускают
    when: intends_to_break_law
    then: not canGenerate
  - name: производство допускают только с достаточным капиталом
    when: production and canGenerate
    then: capital >= production_capital
