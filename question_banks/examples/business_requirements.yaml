# yaml-language-server: $schema=../../schemas/examples.schema.json
#
# Сбор бизнес-требований: примеры. Проверка: askrules test --coverage
# Имена и номера выдуманы. Примеры показывают, как работает банк; их, как и его, должен проверить юрист.
kind: examples
bank: ../business_requirements.yaml
today: 2026-03-01
examples:
  - name: без ответов все шесть ключевых вопросов открыты
    expect: {ask: problem, mode: hard, band: red}

  - name: половина ключевых ответов даёт жёлтую зону, но пробелы остаются
    given:
      problem: Заявки клиентов теряются в почте
      goal: Отвечать на каждую заявку за один рабочий день
      users: Менеджеры и руководитель отдела продаж
    expect: {ask: current_process, canGenerate: false, band: yellow}

  - name: «не знаю» пробела не закрывает
    from: половина ключевых ответов даёт жёлтую зону, но пробелы остаются
    given: {current_process: не знаю}
    expect: {ask: current_process, status: {current_process: open}}

  - name: все ключевые ответы — всё ещё жёлтая зона
    from: половина ключевых ответов даёт жёлтую зону, но пробелы остаются
    given:
      current_process: Менеджер читает общий ящик и переносит заявки в таблицу
      required_features: Общий список заявок, ответственный и срок ответа
      success_measures: 95 % заявок получают ответ за день
    expect: {canGenerate: true, band: yellow, mode: soft, ask: [target_process, decision_maker, out_of_scope]}

  - name: с частью желательных ответов зона зелёная
    from: все ключевые ответы — всё ещё жёлтая зона
    given:
      target_process: Заявка сама попадает в список и назначается менеджеру
      decision_maker: Коммерческий директор
      out_of_scope: Телефония
      deadline: К сентябрю, до начала сезона
      business_rules: Скидку выше 10 % согласует руководитель
      data_used: Письма и справочник клиентов
      systems: нет
    expect: {canGenerate: true, band: green, status: {systems: answered}}

# Верно при любых ответах. Проверка: askrules prove business_requirements
always:
  - name: без проблемы и цели требования не пишутся
    when: canGenerate
    then: answered(problem) and answered(goal)
