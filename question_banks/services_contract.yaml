# yaml-language-server: $schema=../schemas/bank.schema.json
#
# Договор возмездного оказания услуг (глава 39 ГК РФ).
# Это образец: перед использованием его должен проверить юрист.
#
# must — без ответа договор не составляется; recommended — вопрос предложат, но его можно
# пропустить; optional — оформление. Из желательных первыми идут вопросы с большим importanceScore.
kind: bank
id: services_contract
version: "3"
documentType: service_contract
locale: ru
title: {ru: Договор возмездного оказания услуг, en: Services contract}
description:
  ru: Вопросы для договора услуг с твёрдой или помесячной ценой в рублях между российскими сторонами.
  en: Questions for a services contract with a fixed or monthly price in roubles between Russian parties.

# Шаблоны правят в Word. Без --document составляется первый документ, условие которого выполнено.
documents:
  - id: contract
    title: {ru: Договор возмездного оказания услуг, en: Services contract}
    template: templates/services_contract.docx
  - id: act
    title: {ru: Акт об оказании услуг, en: Acceptance certificate}
    template: templates/services_act.docx
    when: acceptance_document not in ["upd", "no_document"]

constants:
  # Основная ставка НДС (п. 3 ст. 164 НК РФ). Значение выбирается по дню проверки.
  standard_vat:
    - {from: 2019-01-01, value: 20}
    - {from: 2026-01-01, value: 22}
  # Ставки, которые есть в законе или действовали с 2019 года. С другой договор не составляется.
  vat_rates: [0, 5, 7, 10, 20, 22]
  # С этой цены вопросы об ответственности обязательны. Порог задаёте вы, а не закон.
  high_price: 1000000
  # Наибольший доход самозанятого за календарный год (п. 8 ч. 2 ст. 4 Федерального закона № 422-ФЗ).
  self_employed_cap: 2400000
  # Дата дальше этого числа лет похожа на описку.
  longest_years: 50

# Это значение не спрашивают: его передаёт программа. В проекте (draft) реквизиты можно
# оставить пустыми, к подписанию (signing) они обязательны.
inputs:
  purpose: {valueType: enum, options: [draft, signing], default: draft}

derived:
  # Пока не сказано иное, цена дана за весь срок. Цену за месяц сравниваем с порогом в пересчёте на год.
  monthly: answered(price_period) and price_period == "month"
  high_value: if(monthly, price * 12, price) >= high_price
  signing_day: default(contract_date, today)
  first_day: if(start_date == "on_signing", signing_day, start_date)
  long_term: end_date == "open_ended" or days(first_day, end_date) > 365
  # Сколько календарных лет захватывает срок: с декабря по январь — два.
  calendar_years: years(date("1900-01-01"), end_date) - years(date("1900-01-01"), first_day) + 1
  vat_amount: if(vat_mode in ["included", "on_top"], round(price * vat_rate / if(vat_mode == "included", 100 + vat_rate, 100), 2), 0)
  price_with_vat: if(vat_mode == "on_top", price + vat_amount, price)
  # Без подписантов или счёта Исполнителя документ называет себя проектом и оставляет для них строки.
  ready_to_sign: customer_signatory_known and provider_signatory_known and answered(provider_account) and answered(provider_bik)

override:
  types:
    deadline:
      base: string
      title:
        ru: дата, которая есть в календаре, или срок от события
        en: a date that the calendar has, or a period after an event
      schema:
        not:  # 32-е число, 13-й месяц, 31-е в коротком месяце, 30 февраля, 29 февраля не в високосный год
          anyOf:
            - pattern: '(^|[^0-9.])((00|3[2-9]|[4-9][0-9])[./][0-9]{1,2}|[0-9]{1,2}[./](00|1[3-9]|[2-9][0-9]))[./][0-9]{2}'
            - pattern: '(^|[^0-9.])(31[./](0?[2469]|11)|30[./]0?2)([^0-9]|$)'
            - pattern: '(^|[^0-9])((3[2-9]|[4-9][0-9])»? (янв|фев|мар|апр|мая|июн|июл|авг|сен|окт|ноя|дек)|31»? (фев|апр|июн|сен|ноя)|30»? фев)'
            - pattern: '(^|[^0-9.])29([./]0?2[./]|»? февраля )(20)?([02468][1235679]|[13579][01345789])([^0-9]|$)'
            - pattern: '[0-9]{4}-((0[2469]|11)-31|02-30)|([02468][1235679]|[13579][01345789])-02-29'
  phrases:  # что считают числа в этом банке
    unit.payment: {ru: "платеж(|а|ей|ами)", en: "payment(|s), instalment(|s)", title: {ru: плат., en: payments}}
    unit.copy: {ru: "экз, экземпляр(|а|ов|ах|е)", en: "copy, copies", title: {ru: экз., en: copies}}

sections:
  - id: customer
    title: {ru: Заказчик, en: Customer}
    topic: {ru: реквизиты сторон, en: details of the parties}
    include: blocks/party.yaml
    prefix: customer_
    pathPrefix: service_contract.parties.customer_
    with:
      role: {ru: Заказчика, en: the Customer}
    override:
      signatory: &signatory_at_signing  # знак & даёт правилу имя, знак * повторяет его
        levelRules:
          - when: type == "entrepreneur"
            level: optional
          - when: purpose == "signing"
            level: must
      authority: &must_at_signing
        levelRules:
          - when: purpose == "signing"
            level: must
      bik: {requiredLevel: optional}
      account: {requiredLevel: optional}
      bank_name: {requiredLevel: optional}

  - id: provider
    title: {ru: Исполнитель, en: Provider}
    topic: {ru: реквизиты сторон, en: details of the parties}
    include: blocks/party.yaml
    prefix: provider_
    pathPrefix: service_contract.parties.provider_
    with:
      role: {ru: Исполнителя, en: the Provider}
    override:
      signatory: *signatory_at_signing
      authority: *must_at_signing
      bik: *must_at_signing
      account: *must_at_signing

  - id: special_status
    title: {ru: Особый статус сторон, en: Special status of the parties}
    topic: {ru: статус сторон, en: status of the parties}
    questions:
      - id: self_employed
        text:
          ru: Исполнитель применяет налог на профессиональный доход?
          en: Does the Provider pay the tax on professional income?
        label: {ru: Исполнитель — самозанятый, en: Provider is self-employed}
        requiredLevel: must
        affects: [service_contract.parties.provider_self_employed]
        valueType: boolean
        resetOn: [provider_type, provider_inn, provider_passport]
        when: provider_type in ["person", "entrepreneur"]
        help:
          ru: >-
            Самозанятый платит налог сам и выдаёт чек. С выплат другим гражданам без статуса ИП
            организация или предприниматель удерживает НДФЛ и платит страховые взносы.
          en: >-
            A self-employed person pays the tax and issues a receipt. A business that pays any other individual
            who is not an entrepreneur withholds income tax and pays insurance contributions.
        source: Федеральный закон от 27.11.2018 № 422-ФЗ

      - id: consumer
        text:
          ru: Услуги нужны Заказчику для личных нужд, не связанных с предпринимательством?
          en: Does the Customer need the services for personal, non-business purposes?
        label: {ru: Заказчик — потребитель, en: Customer is a consumer}
        requiredLevel: must
        affects: [service_contract.parties.customer_is_consumer]
        valueType: boolean
        resetOn: [customer_type, customer_inn, customer_passport]
        when: customer_type == "person" and (provider_type != "person" or self_employed)
        help:
          ru: Такой Заказчик — потребитель, и условия, ущемляющие его права, ничтожны.
          en: Such a Customer is a consumer, and terms that curtail a consumer's rights are void.
        source: ст. 16 Закона РФ «О защите прав потребителей»
    constraints:
      - id: different-parties
        assert: customer_inn != provider_inn
        message:
          ru: У Заказчика и Исполнителя указан один и тот же ИНН
          en: The Customer and the Provider have the same INN

      # Цена делится на все календарные годы срока, а месяц считается самым длинным: сомнение в пользу сторон.
      - id: within-self-employed-cap
        when: self_employed and (monthly or end_date != "open_ended")
        assert: >-
          if(end_date == "open_ended", price * 12 <= self_employed_cap,
          if(monthly, price * (days(first_day, end_date) + 1) / 31, price) <= self_employed_cap * max(1, calendar_years))
        ask: [price, self_employed]
        message:
          ru: С доходом больше {self_employed_cap} ₽ за год Исполнитель не может оставаться самозанятым. Измените цену или его статус
          en: With an income over {self_employed_cap} roubles a year the Provider cannot stay self-employed. Change the price or the status
        source: п. 8 ч. 2 ст. 4 Федерального закона от 27.11.2018 № 422-ФЗ

      - id: near-self-employed-cap
        when: self_employed and not monthly and (end_date == "open_ended" or calendar_years > 1)
        assert: price <= self_employed_cap
        severity: warning
        message:
          ru: Проверьте, что ни в одном году самозанятый Исполнитель не получит больше {self_employed_cap} ₽
          en: Check that the self-employed Provider gets no more than {self_employed_cap} roubles in any one year
        source: п. 8 ч. 2 ст. 4 Федерального закона от 27.11.2018 № 422-ФЗ

  - id: subject
    title: {ru: Предмет, en: Subject}
    topic: {ru: предмет договора, en: subject of the contract}
    questions:
      - id: services
        text: {ru: "Какие услуги окажет Исполнитель?", en: "What services will the Provider render?"}
        label: {ru: Услуги, en: Services}
        requiredLevel: must
        affects: [service_contract.subject.services]
        valueType: string
        help:
          ru: Перечислите конкретные действия и их объём. Без согласованного предмета договор не заключён.
          en: List the specific actions and their extent. There is no contract until its subject is agreed.
        source: п. 1 ст. 432, п. 1 ст. 779 ГК РФ

      - id: service_place
        text: {ru: "Где оказываются услуги?", en: "Where are the services rendered?"}
        label: {ru: Место оказания услуг, en: Place of the services}
        requiredLevel: optional
        affects: [service_contract.subject.place]
        valueType: string
        source: ст. 316 ГК РФ

      - id: subcontracting
        text: {ru: "Может ли Исполнитель привлекать третьих лиц?", en: "May the Provider use subcontractors?"}
        label: {ru: Привлечение третьих лиц, en: Subcontracting}
        requiredLevel: recommended
        affects: [service_contract.subject.subcontracting]
        valueType: enum
        options:
          - value: forbidden
            label: {ru: "Нет, услуги оказываются лично", en: "No, the Provider acts personally"}
            aliases: [нет, лично, нельзя, только лично, только сам, пусть сам делает, запрещено]
          - value: with_consent
            label: {ru: Только с согласия Заказчика, en: Only with the Customer's consent}
            aliases: [с согласия, по согласованию, только с согласия, с разрешения, без согласия нельзя, если одобрим]
          - value: allowed
            label: {ru: "Да, без согласования", en: "Yes, with no approval"}
            aliases: [можно, может, не против, без согласования, без согласия, без ограничений]
        importanceScore: 5
        help:
          ru: Если договор молчит, Исполнитель обязан оказать услуги лично.
          en: If the contract is silent, the Provider must render the services personally.
        source: ст. 780 ГК РФ

  - id: price_and_vat
    title: {ru: Цена и НДС, en: Price and VAT}
    topic: {ru: цена, en: price}
    questions:
      - id: price
        text: {ru: "Какова цена услуг в рублях?", en: "What is the price of the services in roubles?"}
        label: {ru: Цена, en: Price}
        requiredLevel: must
        affects: [service_contract.price.amount]
        valueType: money
        schema: {exclusiveMinimum: 0}
        usual: {minimum: 1000, maximum: 1000000000, multipleOf: 0.01}
        help:
          ru: Общая, за весь срок. Если услуги оплачиваются помесячно, так и напишите, например «50 000 в месяц».
          en: The total for the whole term. If the services are paid for by the month, say so, as in "50,000 a month".
        source: ст. 424, 781 ГК РФ

      - id: vat_mode
        text: {ru: "Как в цене учтён НДС?", en: "How does the price treat VAT?"}
        label: {ru: НДС, en: VAT}
        requiredLevel: must
        affects: [service_contract.price.vat_mode]
        valueType: enum
        resetOn: [provider_type, provider_inn]
        when: provider_type in ["entrepreneur", "company"]
        options:
          - value: included
            label: {ru: НДС включён в цену, en: VAT is included}
            aliases: [в том числе НДС, с НДС, в т. ч. НДС, включая НДС, с учётом НДС, НДС включён, including VAT,
              в том числе, включён, НДС внутри, НДС в цене, уже с НДС]
          - value: on_top
            label: {ru: НДС начисляется сверх цены, en: VAT is added on top}
            aliases: [плюс НДС, НДС сверху, без учёта НДС, plus VAT, сверху, НДС сверх, НДС отдельно, кроме того НДС]
          - value: exempt
            label: {ru: НДС не облагается, en: No VAT is charged}
            aliases: [без НДС, не облагается, no VAT, НДС нет, нет НДС, освобождён от НДС, не плательщик НДС,
              не платим НДС]
        help:
          ru: Упрощённая система налогообложения сама по себе от НДС не освобождает. Уточните статус у Исполнителя.
          en: The simplified tax system does not by itself exempt from VAT. Check with the Provider.
        source: ст. 143, 145, 168 НК РФ

      - id: vat_rate
        text: {ru: "Какова ставка НДС?", en: "What is the VAT rate?"}
        label: {ru: Ставка НДС, en: VAT rate}
        requiredLevel: must
        affects: [service_contract.price.vat_rate]
        valueType: percent
        resetOn: [provider_type, provider_inn]
        schema: {minimum: 0, maximum: 100}
        usual: {enum: [0, 5, 7, 10, 20, 22]}
        when: vat_mode in ["included", "on_top"]
        help: {ru: "Основная ставка — {standard_vat} %.", en: "The standard rate is {standard_vat}%."}
        source: ст. 164 НК РФ
    constraints:
      - id: vat-rate-in-law
        when: vat_mode in ["included", "on_top"]
        assert: vat_rate in vat_rates
        ask: [vat_rate]
        message:
          ru: "Ставки НДС {vat_rate} % в законе нет. Основная сейчас равна {standard_vat} %"
          en: "The law has no VAT rate of {vat_rate}%. The standard one is now {standard_vat}%"
        source: ст. 164 НК РФ

      # Только предупреждение: услуги могут прийтись на время, когда действует другая ставка.
      - id: vat-rate-in-force
        when: vat_mode in ["included", "on_top"] and vat_rate in vat_rates
        assert: vat_rate == standard_vat or vat_rate in [0, 5, 7, 10]
        severity: warning
        ask: [vat_rate]
        message:
          ru: "Проверьте ставку НДС: основная сейчас равна {standard_vat} %, пониженные — 0, 5, 7 и 10 %"
          en: "Check the VAT rate: the standard one is now {standard_vat}%, and the reduced ones are 0, 5, 7 and 10%"
        source: ст. 164 НК РФ

      - id: no-vat-for-self-employed
        when: provider_type == "entrepreneur" and self_employed
        assert: vat_mode == "exempt"
        message:
          ru: Плательщик налога на профессиональный доход не начисляет НДС на свои услуги
          en: A payer of the tax on professional income does not charge VAT on services
        source: ст. 2 Федерального закона от 27.11.2018 № 422-ФЗ

  - id: payment
    title: {ru: Оплата, en: Payment}
    topic: {ru: порядок оплаты, en: payment terms}
    questions:
      - id: payment_mode
        text: {ru: "В каком порядке оплачиваются услуги?", en: "How are the services paid for?"}
        label: {ru: Порядок оплаты, en: Payment}
        requiredLevel: must
        affects: [service_contract.payment.mode]
        valueType: enum
        options:
          - value: in_advance
            label: {ru: Полная предоплата, en: In full in advance}
            aliases: [предоплата, 100 % предоплата, предоплата 100 %, вперёд, деньги вперёд, всё вперёд, оплата вперёд,
              заранее, до начала работ, upfront]
          - value: on_completion
            label: {ru: После оказания услуг, en: After the services}
            aliases: [постоплата, по факту, по факту оказания услуг, по факту выполнения, после акта,
              после подписания акта, после работы, после выполнения, по окончании, по завершении, деньги по факту,
              без предоплаты, сначала работа потом деньги]
          - value: instalments
            label: {ru: Частями по графику, en: In instalments}
            aliases: [по графику, частями, в рассрочку, поэтапно, рассрочка, по частям, по этапам, траншами,
              несколькими платежами, частичная предоплата, 50 на 50, 50/50]
        source: п. 1 ст. 781 ГК РФ

      - id: payment_days
        text: {ru: "Сколько рабочих дней даётся на оплату?", en: "How many working days are allowed for payment?"}
        label: {ru: Срок оплаты, en: Time to pay}
        requiredLevel: recommended
        affects: [service_contract.payment.days]
        valueType: integer
        unit: workday
        schema: {minimum: 1, maximum: 365}
        usual: {minimum: 1, maximum: 90}
        when: payment_mode in ["in_advance", "on_completion"]
        importanceScore: 7
        help:
          ru: При предоплате — со дня подписания договора, иначе — со дня приёмки услуг.
          en: From signing for an advance, and otherwise from acceptance of the services.
        source: ст. 314 ГК РФ

      - id: payments_count
        text: {ru: "Сколько платежей в графике?", en: "How many instalments are there?"}
        label: {ru: Число платежей, en: Number of instalments}
        requiredLevel: must
        affects: [service_contract.payment.count]
        valueType: integer
        unit: payment
        schema: {minimum: 2, maximum: 12}
        when: payment_mode == "instalments"

  # Эти вопросы повторяются для каждого платежа; {row} — его номер.
  - id: payment_schedule
    title: {ru: График платежей, en: Payment schedule}
    topic: {ru: порядок оплаты, en: payment terms}
    forEach: service_contract.payment.schedule
    rows: payments_count
    questions:
      - id: payment_share
        text: {ru: "Какую долю цены составляет платёж № {row}?", en: "What share of the price is instalment {row}?"}
        label: {ru: "Доля платежа № {row}", en: "Share of instalment {row}"}
        requiredLevel: must
        affects: [share]
        valueType: percent
        schema: {exclusiveMinimum: 0, maximum: 100}
        usual: {minimum: 5, maximum: 95}

      - id: payment_due
        text: {ru: "Когда вносится платёж № {row}?", en: "When is instalment {row} due?"}
        label: {ru: "Срок платежа № {row}", en: "Due date of instalment {row}"}
        requiredLevel: must
        affects: [due]
        valueType: deadline
        help:
          ru: Дата или срок от события, например «5 рабочих дней после подписания акта».
          en: A date or a period after an event, such as "5 working days after acceptance".
        source: ст. 190, 314 ГК РФ
    constraints:
      # Срок записан словами, поэтому проверяется только год в нём.
      - id: due-in-the-past
        assert: not matches(payment_due, "[-./а-я] ?(19[0-9]{2}|20[01][0-9]|202[0-4])([^0-9]|$)")
        severity: warning
        message:
          ru: "Проверьте год в сроке платежа № {row}: он давно прошёл"
          en: "Check the year in the due date of instalment {row}: it is long past"

  - id: term
    title: {ru: Срок, en: Term}
    topic: {ru: сроки, en: dates}
    questions:
      - id: start_date
        text: {ru: "Когда начинается оказание услуг?", en: "When do the services start?"}
        label: {ru: Начало услуг, en: Start of the services}
        requiredLevel: must
        affects: [service_contract.term.start_date]
        valueType: date
        instead:
          - value: on_signing
            label: {ru: С момента подписания, en: From signing}
            aliases: [с момента подписания договора, с даты подписания, со дня подписания, с подписания, сразу после подписания, с момента заключения, on signing]
        source: ст. 708, 783 ГК РФ

      - id: end_date
        text: {ru: "Когда заканчивается оказание услуг?", en: "When do the services end?"}
        label: {ru: Окончание услуг, en: End of the services}
        requiredLevel: must
        affects: [service_contract.term.end_date]
        valueType: date
        instead:
          - value: open_ended
            label: {ru: Бессрочно, en: With no end date}
            aliases: [без срока, на неопределённый срок, без ограничения срока, бессрочный, indefinitely]
        source: ст. 708, 783 ГК РФ

      # У бессрочного договора «весь срок» не определён, поэтому вопрос обязателен.
      - id: price_period
        text: {ru: "За какой срок указана цена?", en: "What period does the price cover?"}
        label: {ru: Период цены, en: Period of the price}
        requiredLevel: optional
        levelRules:
          - when: end_date == "open_ended"
            level: must
        affects: [service_contract.price.period]
        valueType: enum
        options:
          - value: whole_term
            label: {ru: За весь срок, en: The whole term}
            aliases: [за всё, за весь период, за все услуги, in total, за весь объём, за весь проект, за всю работу,
              общая цена, всего, итого]
          - value: month
            label: {ru: За месяц, en: A month}
            aliases: [в месяц, в мес., /мес., ежемесячно, помесячно, каждый месяц, per month, monthly]
    constraints:
      - id: dates-in-order
        assert: start_date <= end_date
        message:
          ru: Окончание услуг ({end_date}) указано раньше их начала ({start_date})
          en: The services end ({end_date}) before they start ({start_date})

      - id: ends-too-late
        assert: not (end_date > add_months(today, 12 * longest_years))
        severity: warning
        message:
          ru: "Проверьте год: до {end_date} больше {longest_years} лет"
          en: "Check the year: {end_date} is over {longest_years} years away"

      - id: ends-after-signing
        when: start_date == "on_signing"
        assert: not (end_date < signing_day)
        severity: warning
        message:
          ru: Услуги начнутся с подписания договора, а день их окончания ({end_date}) уже прошёл
          en: The services start on signing, but their end ({end_date}) has already passed

      - id: start-in-the-past
        when: purpose == "signing"
        assert: start_date >= today
        severity: warning
        message:
          ru: Дата начала уже прошла. Распространите договор на отношения, возникшие до его заключения
          en: The start date has passed. Extend the contract to dealings that preceded it
        source: п. 2 ст. 425 ГК РФ

  - id: acceptance
    title: {ru: Приёмка, en: Acceptance}
    topic: {ru: приёмка услуг, en: acceptance}
    questions:
      - id: acceptance_document
        text: {ru: "Каким документом оформляется приёмка?", en: "Which document records acceptance?"}
        label: {ru: Документ о приёмке, en: Acceptance document}
        requiredLevel: recommended
        affects: [service_contract.acceptance.document]
        valueType: enum
        options:
          - value: act
            label: {ru: Акт об оказании услуг, en: Acceptance certificate}
            aliases: [акт, акт выполненных работ, акт оказанных услуг, акт приёмки, акт сдачи-приёмки]
          - value: upd
            label: {ru: Универсальный передаточный документ, en: Universal transfer document}
            aliases: [УПД]
          - value: no_document
            label: {ru: Без отдельного документа, en: No separate document}
            aliases: [без акта, никаким, акт не нужен, без документов, без документа]
        importanceScore: 7
        source: ст. 720, 783 ГК РФ

      - id: acceptance_days
        text:
          ru: Сколько рабочих дней даётся Заказчику на приёмку или возражения?
          en: How many working days does the Customer have to accept or object?
        label: {ru: Срок приёмки, en: Time to accept}
        requiredLevel: recommended
        affects: [service_contract.acceptance.days]
        valueType: integer
        unit: workday
        schema: {minimum: 1, maximum: 90}
        usual: {minimum: 1, maximum: 30}
        when: acceptance_document in ["act", "upd"]
        importanceScore: 6

      - id: deemed_acceptance
        text:
          ru: Считаются ли услуги принятыми, если Заказчик не ответил в срок?
          en: Are the services deemed accepted if the Customer does not reply in time?
        label: {ru: Молчание означает приёмку, en: Deemed acceptance}
        requiredLevel: recommended
        affects: [service_contract.acceptance.deemed]
        valueType: boolean
        when: acceptance_document in ["act", "upd"]
        importanceScore: 5

      - id: act_date
        text: {ru: "Каким днём датируется акт?", en: "What is the date of the acceptance certificate?"}
        label: {ru: Дата акта, en: Date of the certificate}
        requiredLevel: optional
        affects: [service_contract.acceptance.date]
        valueType: date
        when: default(acceptance_document, "act") == "act"
        help:
          ru: Акт подписывают после оказания услуг. Без ответа дату впишут от руки.
          en: It is signed after the services. With no answer, the date is written in by hand.
    constraints:
      - id: act-after-the-services
        assert: act_date >= if(monthly or end_date == "open_ended", start_date, end_date)
        ask: [act_date]
        message:
          ru: Акт ({act_date}) не может быть датирован раньше, чем оказаны услуги
          en: The certificate ({act_date}) cannot be dated before the services are rendered

      - id: act-after-the-contract
        assert: act_date >= contract_date
        ask: [act_date]
        message:
          ru: Акт ({act_date}) датирован раньше договора ({contract_date})
          en: The certificate ({act_date}) is dated before the contract ({contract_date})

  - id: intellectual_property
    title: {ru: Интеллектуальная собственность, en: Intellectual property}
    topic: {ru: интеллектуальные права, en: intellectual property}
    questions:
      - id: ip_created
        text:
          ru: Создаст ли Исполнитель охраняемые результаты, например тексты, дизайн, программы?
          en: Will the Provider create protected works, such as texts, designs or software?
        label: {ru: Охраняемые результаты, en: Protected works}
        requiredLevel: must
        affects: [service_contract.ip.created]
        valueType: boolean
        source: ст. 1225, 1259 ГК РФ

      - id: ip_rights
        text: {ru: "Какие права на результаты получит Заказчик?", en: "What rights in the works will the Customer get?"}
        label: {ru: Права на результаты, en: Rights in the works}
        requiredLevel: must
        affects: [service_contract.ip.rights]
        valueType: enum
        when: ip_created
        options:
          - value: assignment
            label: {ru: Исключительное право полностью, en: The exclusive right in full}
            aliases: [отчуждение, все права, все права Заказчику, полностью, исключительные права,
              исключительное право]
          - {value: exclusive_licence, label: {ru: Исключительная лицензия, en: An exclusive licence}}
          - value: simple_licence
            label: {ru: Простая лицензия, en: A non-exclusive licence}
            aliases: [неисключительная лицензия, неисключительная, неисключительные права]
        source: ст. 1234, 1236, 1288, 1296, 1297 ГК РФ

      - id: ip_licence_scope
        text:
          ru: Какими способами, где и как долго Заказчик вправе использовать результаты?
          en: In what ways, where and for how long may the Customer use the works?
        label: {ru: Пределы лицензии, en: Scope of the licence}
        requiredLevel: must
        affects: [service_contract.ip.licence_scope]
        valueType: string
        when: ip_rights in ["exclusive_licence", "simple_licence"]
        help:
          ru: Способ использования, прямо не названный в договоре, не считается разрешённым.
          en: A use that the contract does not name is not licensed.
        source: ст. 1235 ГК РФ

      - id: ip_fee
        text: {ru: "Какая часть цены, в рублях, приходится на права?", en: "How much of the price, in roubles, is for the rights?"}
        label: {ru: Вознаграждение за права, en: Fee for the rights}
        requiredLevel: must
        affects: [service_contract.ip.fee]
        valueType: money
        instead:
          - value: in_price
            label: {ru: Входит в цену, en: It is included in the price}
            aliases: [включено в цену, входит в стоимость, включено в стоимость, входит в цену услуг, входит в стоимость услуг, included]
        schema: {exclusiveMinimum: 0}
        usual: {minimum: 1000, maximum: 1000000000, multipleOf: 0.01}
        when: ip_created
        help:
          ru: Возмездный договор об отчуждении права или о лицензии без условия о вознаграждении не заключён.
          en: A paid assignment or licence is not concluded unless it provides for the fee.
        source: п. 3 ст. 1234, п. 5 ст. 1235 ГК РФ
    constraints:
      - id: ip-fee-within-price
        when: ip_created
        assert: ip_fee <= price
        message:
          ru: Вознаграждение за права ({ip_fee}) больше всей цены договора ({price})
          en: The fee for the rights ({ip_fee}) exceeds the whole price ({price})

  - id: personal_data
    title: {ru: Персональные данные, en: Personal data}
    topic: {ru: персональные данные, en: personal data}
    questions:
      - id: pd_processed
        text:
          ru: Будет ли Исполнитель обрабатывать персональные данные по поручению Заказчика?
          en: Will the Provider process personal data on the Customer's instructions?
        label: {ru: Обработка персональных данных, en: Processing of personal data}
        requiredLevel: must
        affects: [service_contract.personal_data.processed]
        valueType: boolean
        help:
          ru: Например, данные клиентов или работников Заказчика. Реквизиты самих сторон не в счёт.
          en: For example, data on the Customer's clients or staff. The parties' own details do not count.
        source: ч. 3 ст. 6 Федерального закона от 27.07.2006 № 152-ФЗ

  # Условие раздела действует на все его вопросы и проверки.
  - id: processing_terms
    title: {ru: Поручение на обработку, en: Processing instruction}
    topic: {ru: персональные данные, en: personal data}
    when: pd_processed
    questions:
      - id: pd_list
        text: {ru: "Чьи и какие именно данные обрабатываются?", en: "Whose data is processed, and exactly which?"}
        label: {ru: Перечень данных, en: List of the data}
        requiredLevel: must
        affects: [service_contract.personal_data.list]
        valueType: string
        help:
          ru: Нужен перечень. Сведения о здоровье и биометрию назовите отдельно, для них правила строже.
          en: Give a list. Name health and biometric data separately, as stricter rules apply to them.
        source: ч. 3 ст. 6, ст. 10, 11 Федерального закона от 27.07.2006 № 152-ФЗ

      - id: pd_purpose
        text: {ru: "С какой целью обрабатываются данные?", en: "For what purpose is the data processed?"}
        label: {ru: Цель обработки, en: Purpose of the processing}
        requiredLevel: must
        affects: [service_contract.personal_data.purpose]
        valueType: string
        source: ч. 3 ст. 6 Федерального закона от 27.07.2006 № 152-ФЗ

      - id: pd_operations
        text: {ru: "Какие действия с данными поручаются Исполнителю?", en: "Which operations on the data is the Provider instructed to perform?"}
        label: {ru: Действия с данными, en: Operations on the data}
        requiredLevel: must
        affects: [service_contract.personal_data.operations]
        valueType: enum[]
        options:
          - {value: collection, label: {ru: Сбор, en: Collection}}
          - {value: recording, label: {ru: Запись и систематизация, en: Recording and organisation}}
          - {value: storage, label: {ru: Хранение, en: Storage}}
          - {value: updating, label: {ru: Уточнение, en: Updating}}
          - {value: use, label: {ru: Использование, en: Use}}
          - {value: transfer, label: {ru: Передача, en: Transfer}}
          - {value: anonymisation, label: {ru: Обезличивание, en: Anonymisation}}
          - {value: erasure, label: {ru: Удаление и уничтожение, en: Erasure and destruction}}
        source: п. 3 ст. 3, ч. 3 ст. 6 Федерального закона от 27.07.2006 № 152-ФЗ

      - id: pd_consent
        text:
          ru: На каком основании Заказчик поручает обработку Исполнителю?
          en: On what ground does the Customer entrust the processing to the Provider?
        label: {ru: Основание обработки, en: Ground for the processing}
        requiredLevel: must
        affects: [service_contract.personal_data.consent]
        valueType: enum
        resetOn: [customer_type, customer_inn, provider_type, provider_inn]
        options:
          - value: obtained
            label: {ru: Согласия получены, en: Consents have been obtained}
            aliases: [есть, согласия есть, согласие есть, согласие получено]
          - value: before_transfer
            label: {ru: Согласия будут получены до передачи данных, en: Consents will be obtained before the transfer}
            aliases: [получим согласия, соберём согласия, будут получены]
          - value: statutory
            label: {ru: Согласие не требуется по федеральному закону, en: A federal law dispenses with consent}
        source: ч. 3 ст. 6, ст. 9 Федерального закона от 27.07.2006 № 152-ФЗ

      - id: pd_in_russia
        text: {ru: "Базы с этими данными находятся в России?", en: "Are the databases that hold this data in Russia?"}
        label: {ru: Базы данных в России, en: Databases in Russia}
        requiredLevel: recommended
        levelRules:
          - when: '"collection" in pd_operations'
            level: must
        affects: [service_contract.personal_data.in_russia]
        valueType: boolean
        resetOn: [provider_type, provider_inn]
        importanceScore: 8
        source: ч. 5 ст. 18 Федерального закона от 27.07.2006 № 152-ФЗ
    constraints:
      - id: data-abroad
        assert: pd_in_russia
        severity: warning
        message:
          ru: Базы находятся за рубежом. Проверьте требования о локализации и о трансграничной передаче данных
          en: The databases are abroad. Check the rules on localisation and on cross-border transfer
        source: ст. 12, ч. 5 ст. 18 Федерального закона от 27.07.2006 № 152-ФЗ

  - id: liability
    title: {ru: Ответственность, en: Liability}
    topic: {ru: ответственность, en: liability}
    questions:
      # Отказ от неустойки — тоже ответ, даже когда вопрос обязателен: стороны сознательно остаются при общих нормах закона.
      - id: penalty_rate
        text:
          ru: Какова неустойка за день просрочки, в процентах от просроченного?
          en: What is the penalty for each day of delay, as a percentage of what is overdue?
        label: {ru: Неустойка, en: Penalty}
        requiredLevel: recommended
        levelRules:
          - when: high_value
            level: must
        affects: [service_contract.liability.penalty_rate]
        valueType: percent
        per: day
        instead:
          - value: statutory
            label: {ru: "Нет, достаточно общих норм закона", en: "No, the general law is enough"}
            aliases: [нет, без неустойки, по закону, не нужна, не требуется, no penalty]
        schema: {minimum: 0, maximum: 100}
        usual: {anyOf: [{const: 0}, {minimum: 0.01, maximum: 1}]}
        importanceScore: 10
        help:
          ru: Если договорная неустойка не нужна, ответьте «Нет, достаточно общих норм закона».
          en: If no contractual penalty is wanted, answer "No, the general law is enough".
        source: ст. 330, 331, 395 ГК РФ

      - id: liability_cap
        text: {ru: "Ограничить ли ответственность Исполнителя?", en: "Should the Provider's liability be limited?"}
        label: {ru: Ограничение ответственности, en: Limit of liability}
        requiredLevel: recommended
        levelRules:
          - when: high_value
            level: must
        affects: [service_contract.liability.cap]
        valueType: enum
        options:
          - value: statutory
            label: {ru: "Нет, достаточно общих норм закона", en: "No, the general law is enough"}
            aliases: [нет, по закону, не ограничивать, без ограничений]
          - value: actual_loss
            label: {ru: Только реальный ущерб, en: Actual loss only}
            aliases: [реальный ущерб, без упущенной выгоды]
          - value: contract_price
            label: {ru: Не больше цены договора, en: No more than the contract price}
            aliases: [ценой договора, суммой договора, в пределах цены договора]
        importanceScore: 9
        help:
          ru: На умышленное нарушение ограничение не распространяется.
          en: No limit applies to an intentional breach.
        source: ст. 15, 400, п. 4 ст. 401 ГК РФ
    constraints:
      - id: high-penalty
        assert: penalty_rate <= 0.5
        severity: warning
        message:
          ru: Неустойку в {penalty_rate} % за день суд может счесть несоразмерной и уменьшить
          en: A court may find a penalty of {penalty_rate}% a day excessive and reduce it
        source: ст. 333 ГК РФ

      - id: no-cap-for-consumer
        when: consumer
        assert: liability_cap == "statutory"
        message:
          ru: Ответственность перед потребителем нельзя ограничить договором
          en: Liability to a consumer cannot be limited by contract
        source: п. 2 ст. 400 ГК РФ, ст. 16 Закона РФ «О защите прав потребителей»

  - id: termination
    title: {ru: Расторжение, en: Termination}
    topic: {ru: расторжение, en: termination}
    questions:
      - id: notice_days
        text:
          ru: За сколько дней сторона предупреждает об отказе от договора?
          en: How many days' notice must a party give to withdraw from the contract?
        label: {ru: Срок предупреждения об отказе, en: Notice period}
        requiredLevel: recommended
        levelRules:
          - when: long_term
            level: must
        affects: [service_contract.termination.notice_days]
        valueType: integer
        unit: day
        schema: {minimum: 0, maximum: 365}
        usual: {minimum: 0, maximum: 180}
        importanceScore: 8
        help:
          ru: Укажите 0, если договор прекращается с получением уведомления.
          en: Enter 0 if the contract ends as soon as notice is received.
        source: ст. 450.1, 782 ГК РФ

      - id: withdrawal_fee
        text:
          ru: Какова плата за отказ Заказчика от договора, в рублях?
          en: What is the fee, in roubles, if the Customer withdraws from the contract?
        label: {ru: Плата за отказ, en: Withdrawal fee}
        requiredLevel: optional
        affects: [service_contract.termination.withdrawal_fee]
        valueType: money
        schema: {minimum: 0}
        usual: {anyOf: [{const: 0}, {minimum: 1000, maximum: 1000000000}], multipleOf: 0.01}
        when: customer_type != "person" and provider_type != "person"
        help:
          ru: Укажите 0, если достаточно возместить Исполнителю фактические расходы.
          en: Enter 0 if it is enough to reimburse the Provider's actual expenses.
        source: п. 3 ст. 310, п. 1 ст. 782 ГК РФ
    constraints:
      - id: consumer-withdraws-at-will
        when: consumer
        assert: notice_days == 0
        severity: warning
        message:
          ru: "Потребитель вправе отказаться от услуг в любое время: срок предупреждения свяжет только Исполнителя"
          en: A consumer may withdraw at any time, so the notice period will bind only the Provider
        source: ст. 32 Закона РФ «О защите прав потребителей»

  - id: disputes
    title: {ru: Право и суд, en: Law and court}
    topic: {ru: разрешение споров, en: disputes}
    questions:
      - id: governing_law
        text: {ru: "Право какой страны применяется к договору?", en: "Which country's law governs the contract?"}
        label: {ru: Применимое право, en: Governing law}
        requiredLevel: must
        affects: [service_contract.disputes.governing_law]
        valueType: enum
        options:
          - value: russia
            label: {ru: Право Российской Федерации, en: Russian law}
            aliases: [Россия, России, РФ, Российская Федерация, российское, российское право, право РФ, законы РФ,
              законодательство РФ, российское законодательство, российские законы, Russian, Russia]
        allowOther: true  # другую страну можно назвать своими словами
        source: ст. 1210 ГК РФ

      - id: court
        text: {ru: "Где рассматриваются споры?", en: "Where are disputes heard?"}
        label: {ru: Суд, en: Court}
        requiredLevel: recommended
        affects: [service_contract.disputes.court]
        valueType: enum
        options:
          - value: statutory
            label: {ru: По общим правилам подсудности, en: Under the general rules of venue}
            aliases: ["Нет, достаточно общих норм закона", по закону, по общим правилам, по месту нахождения ответчика]
          - value: at_customer
            label: {ru: В суде по адресу Заказчика, en: In the court for the Customer's address}
            aliases: [по месту нахождения Заказчика, у Заказчика]
          - value: at_provider
            label: {ru: В суде по адресу Исполнителя, en: In the court for the Provider's address}
            aliases: [по месту нахождения Исполнителя, у Исполнителя]
        importanceScore: 6
        source: ст. 37 АПК РФ, ст. 32 ГПК РФ
    constraints:
      - id: foreign-law
        assert: governing_law == "russia"
        severity: warning
        message:
          ru: Вопросы рассчитаны на российское право. Выбор иного права во внутреннем договоре не отменяет императивных норм
          en: These questions assume Russian law. Choosing another law for a domestic contract does not displace mandatory rules
        source: п. 5 ст. 1210 ГК РФ

      - id: consumer-chooses-court
        when: consumer
        assert: court == "statutory"
        message:
          ru: Право потребителя выбрать суд нельзя ограничить договором
          en: A consumer's choice of court cannot be limited by contract
        source: ст. 16, 17 Закона РФ «О защите прав потребителей»

  - id: heading
    title: {ru: "Номер, место и дата", en: "Number, place and date"}
    topic: {ru: оформление, en: formalities}
    include: blocks/heading.yaml
    pathPrefix: service_contract.heading.

  - id: formalities
    title: {ru: Оформление, en: Formalities}
    topic: {ru: оформление, en: formalities}
    questions:
      - id: signing_form
        text: {ru: "Как подписывается договор?", en: "How is the contract signed?"}
        label: {ru: Форма подписания, en: Form of signing}
        requiredLevel: optional
        affects: [service_contract.formalities.signing_form]
        valueType: enum
        options:
          - value: paper
            label: {ru: На бумаге, en: On paper}
            aliases: [бумага, от руки, бумажный, вживую, собственноручно]
          - value: electronic
            label: {ru: Электронной подписью, en: With electronic signatures}
            aliases: [ЭДО, ЭЦП, КЭП, УКЭП, электронно, Диадок]
        source: ст. 160, 434 ГК РФ

      - id: copies
        text: {ru: "Сколько нужно экземпляров?", en: "How many copies are needed?"}
        label: {ru: Число экземпляров, en: Number of copies}
        requiredLevel: optional
        affects: [service_contract.formalities.copies]
        valueType: integer
        unit: copy
        schema: {minimum: 1, maximum: 10}
        when: signing_form == "paper"

# Вне раздела с forEach имя payment_share означает список долей всех платежей.
constraints:
  - id: shares-make-a-whole
    when: payment_mode == "instalments"
    assert: sum(payment_share) == 100
    message:
      ru: Доли платежей в сумме должны составлять 100 %
      en: The shares of the instalments must add up to 100%
