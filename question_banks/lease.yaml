# yaml-language-server: $schema=../schemas/bank.schema.json
#
# Договор аренды нежилого помещения (глава 34 ГК РФ).
# Это образец: перед использованием его должен проверить юрист.
# Не охватывает жильё, землю, государственное и муниципальное имущество.
kind: bank
id: lease
version: "3"
documentType: lease_contract
locale: ru
title: {ru: Договор аренды нежилого помещения, en: Lease of non-residential premises}
description:
  ru: Вопросы для аренды или субаренды офиса, магазина, склада с помесячной платой в рублях.
  en: Questions for a lease or sublease of an office, shop or warehouse at a monthly rent in roubles.

documents:
  - id: contract
    title: {ru: Договор аренды нежилого помещения, en: Lease of non-residential premises}
    template: templates/lease.docx

constants:
  # Основная ставка НДС (п. 3 ст. 164 НК РФ). Значение выбирается по дню проверки.
  standard_vat:
    - {from: 2019-01-01, value: 20}
    - {from: 2026-01-01, value: 22}
  # Ставки, которые есть в законе или действовали с 2019 года. С другой договор не составляется.
  vat_rates: [0, 5, 7, 10, 20, 22]
  # С этой годовой платы вопрос об обеспечении обязателен. Порог задаёте вы, а не закон.
  high_yearly_rent: 3000000
  # Дата дальше этого числа лет похожа на описку.
  longest_years: 50

# Передаёт программа. К подписанию (signing) подписанты и счёт Арендодателя обязательны.
inputs:
  purpose: {valueType: enum, options: [draft, signing], default: draft}

derived:
  yearly_rent: rent * 12
  # Последний день входит в срок: с 1 января по 31 декабря — уже год, хотя между датами 364 дня.
  # Если в срок попадает 29 февраля, условие сработает на день раньше, то есть с запасом.
  year_or_longer: fixed_term and days(start_date, end_date) >= 364
  vat_amount: if(vat_mode in ["included", "on_top"], round(rent * vat_rate / if(vat_mode == "included", 100 + vat_rate, 100), 2), 0)
  # Без подписантов или счёта Арендодателя документ называет себя проектом и оставляет для них строки.
  ready_to_sign: landlord_signatory_known and tenant_signatory_known and answered(landlord_account) and answered(landlord_bik)

override:
  phrases:  # что считают числа в этом банке
    unit.date: {ru: "числ(о|а), числа (каждого|текущего) месяца", en: "of (the|each) month", title: {ru: числа, en: of the month}}
    unit.copy: {ru: "экз, экземпляр(|а|ов|ах|е)", en: "copy, copies", title: {ru: экз., en: copies}}

sections:
  - id: landlord
    title: {ru: Арендодатель, en: Landlord}
    topic: {ru: реквизиты сторон, en: details of the parties}
    include: blocks/party.yaml
    prefix: landlord_
    pathPrefix: lease.parties.landlord_
    with:
      role: {ru: Арендодателя, en: the Landlord}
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
      bik: *must_at_signing
      account: *must_at_signing

  - id: tenant
    title: {ru: Арендатор, en: Tenant}
    topic: {ru: реквизиты сторон, en: details of the parties}
    include: blocks/party.yaml
    prefix: tenant_
    pathPrefix: lease.parties.tenant_
    with:
      role: {ru: Арендатора, en: the Tenant}
    override:
      signatory: *signatory_at_signing
      authority: *must_at_signing
      bik: {requiredLevel: optional}
      account: {requiredLevel: optional}
      bank_name: {requiredLevel: optional}

  - id: premises
    title: {ru: Помещение, en: Premises}
    topic: {ru: помещение, en: premises}
    questions:
      - id: premises_address
        text: {ru: "Где находится помещение?", en: "Where are the premises?"}
        label: {ru: Адрес помещения, en: Address of the premises}
        requiredLevel: must
        affects: [lease.premises.address]
        valueType: address
        help:
          ru: Адрес, этаж и номера комнат по плану. Описание должно позволять точно определить объект.
          en: The address, floor and room numbers on the plan. The description must identify the premises exactly.
        source: п. 3 ст. 607 ГК РФ

      - id: area
        text: {ru: "Какова площадь в квадратных метрах?", en: "What is the area in square metres?"}
        label: {ru: Площадь, en: Area}
        requiredLevel: must
        affects: [lease.premises.area]
        valueType: number
        unit: m2
        schema: {exclusiveMinimum: 0}
        usual: {minimum: 2, maximum: 100000}

      - id: cadastral_number
        text: {ru: Кадастровый номер помещения, en: Cadastral number of the premises}
        label: {ru: Кадастровый номер, en: Cadastral number}
        requiredLevel: recommended
        levelRules:
          - when: year_or_longer
            level: must
        affects: [lease.premises.cadastral_number]
        valueType: cadastral_number
        importanceScore: 9
        help:
          ru: Четыре группы цифр через двоеточие, как в выписке из ЕГРН. Если сдаётся часть объекта, укажите номер целого.
          en: Four groups of digits with colons, as in the property register. For part of a property, give the number of the whole.

      - id: permitted_use
        text: {ru: "Для чего будет использоваться помещение?", en: "What will the premises be used for?"}
        label: {ru: Назначение помещения, en: Permitted use}
        requiredLevel: recommended
        affects: [lease.premises.use]
        valueType: string
        importanceScore: 8
        source: п. 1 ст. 615 ГК РФ

      - id: landlord_right
        text: {ru: "На каком праве Арендодатель владеет помещением?", en: "By what right does the Landlord hold the premises?"}
        label: {ru: Право Арендодателя, en: Landlord's title}
        requiredLevel: must
        affects: [lease.premises.landlord_right]
        valueType: enum
        resetOn: [landlord_type, landlord_inn, landlord_passport]
        options:
          - value: ownership
            label: {ru: Собственность, en: Ownership}
            aliases: [собственник, в собственности, своё, собственное, владелец]
          - value: head_lease
            label: {ru: Аренда, en: A head lease}
            aliases: [субаренда, сам арендует, сами арендуем, сами снимаем]
        source: ст. 608 ГК РФ

      - id: owner_consent
        text: {ru: "Каким документом собственник разрешил субаренду?", en: "In which document did the owner consent to the sublease?"}
        label: {ru: Согласие собственника, en: Owner's consent}
        requiredLevel: must
        affects: [lease.premises.owner_consent]
        valueType: string
        resetOn: [landlord_type, landlord_inn, landlord_passport]
        when: landlord_right == "head_lease"
        help:
          ru: Пункт основного договора или отдельное согласие с датой.
          en: A clause of the head lease, or a separate consent with its date.
        source: п. 2 ст. 615 ГК РФ

      - id: encumbrances
        text: {ru: "Какие права на помещение есть у третьих лиц?", en: "What rights do third parties have in the premises?"}
        label: {ru: Права третьих лиц, en: Third parties' rights}
        requiredLevel: recommended
        affects: [lease.premises.encumbrances]
        valueType: string
        instead:
          - value: Прав третьих лиц нет
            label: {ru: Прав третьих лиц нет, en: None}
            aliases: [нет, никаких, отсутствуют, без обременений, обременений нет, нет обременений]
        importanceScore: 8
        help:
          ru: Например, ипотека или сервитут. Если таких прав нет, так и напишите.
          en: For example, a mortgage or an easement. If there are none, say so.
        source: ст. 613 ГК РФ
    constraints:
      - id: different-parties
        assert: landlord_inn != tenant_inn
        message:
          ru: У Арендодателя и Арендатора указан один и тот же ИНН
          en: The Landlord and the Tenant have the same INN

  - id: term
    title: {ru: Срок, en: Term}
    topic: {ru: срок аренды, en: term of the lease}
    questions:
      - id: start_date
        text: {ru: "С какого дня начинается аренда?", en: "When does the lease start?"}
        label: {ru: Начало аренды, en: Start of the lease}
        requiredLevel: must
        affects: [lease.term.start_date]
        valueType: date

      - id: fixed_term
        text: {ru: "Договор заключается на определённый срок?", en: "Is the lease for a fixed term?"}
        label: {ru: Срок определён, en: Fixed term}
        requiredLevel: must
        affects: [lease.term.fixed]
        valueType: boolean
        source: ст. 610 ГК РФ

      - id: end_date
        text: {ru: "Какой день аренды последний?", en: "What is the last day of the lease?"}
        label: {ru: Окончание аренды, en: End of the lease}
        requiredLevel: must
        affects: [lease.term.end_date]
        valueType: date
        when: fixed_term

      - id: head_lease_end
        text: {ru: "Когда заканчивается основной договор аренды?", en: "When does the head lease end?"}
        label: {ru: Окончание основного договора, en: End of the head lease}
        requiredLevel: recommended
        affects: [lease.term.head_lease_end]
        valueType: date
        resetOn: [landlord_type, landlord_inn, landlord_passport]
        when: landlord_right == "head_lease" and fixed_term
        importanceScore: 10
        help:
          ru: Пропустите вопрос, если основной договор заключён на неопределённый срок.
          en: Skip this if the head lease has no fixed term.
        source: п. 2 ст. 615 ГК РФ

      - id: registration_by
        text: {ru: "Кто подаёт договор на государственную регистрацию?", en: "Who files the lease for state registration?"}
        label: {ru: Кто регистрирует договор, en: Who registers the lease}
        requiredLevel: must
        affects: [lease.term.registration_by]
        valueType: enum
        when: year_or_longer
        options: &either_party
          - {value: landlord, label: {ru: Арендодатель, en: The Landlord}}
          - {value: tenant, label: {ru: Арендатор, en: The Tenant}}
        help:
          ru: Договор на срок не менее года подлежит государственной регистрации.
          en: A lease for a year or more is subject to state registration.
        source: п. 2 ст. 609, п. 2 ст. 651 ГК РФ

      - id: notice_days
        text: {ru: "За сколько дней сторона предупреждает об отказе от договора?", en: "How many days' notice must a party give to end the lease?"}
        label: {ru: Срок предупреждения об отказе, en: Notice period}
        requiredLevel: recommended
        affects: [lease.term.notice_days]
        valueType: integer
        unit: day
        schema: {minimum: 1, maximum: 365}
        usual: {minimum: 7, maximum: 180}
        when: not fixed_term
        importanceScore: 7
        help: {ru: "Если договор молчит, — за три месяца.", en: "If the lease is silent, three months."}
        source: п. 2 ст. 610 ГК РФ

      - id: renewal_priority
        text:
          ru: Сохраняет ли Арендатор преимущественное право на новый срок?
          en: Does the Tenant keep the priority right to a new term?
        label: {ru: Преимущественное право на новый срок, en: Priority right to renew}
        requiredLevel: optional
        affects: [lease.term.renewal_priority]
        valueType: boolean
        when: fixed_term
        source: п. 1 ст. 621 ГК РФ
    constraints:
      - id: dates-in-order
        when: fixed_term
        assert: start_date <= end_date
        message:
          ru: Окончание аренды ({end_date}) указано раньше её начала ({start_date})
          en: The lease ends ({end_date}) before it starts ({start_date})

      - id: ends-too-late
        when: fixed_term
        assert: not (end_date > add_months(today, 12 * longest_years))
        severity: warning
        message:
          ru: "Проверьте год: до {end_date} больше {longest_years} лет"
          en: "Check the year: {end_date} is over {longest_years} years away"

      - id: within-head-lease
        when: landlord_right == "head_lease" and fixed_term
        assert: end_date <= head_lease_end
        ask: [end_date]
        message:
          ru: Субаренда не может закончиться позже основного договора ({head_lease_end})
          en: A sublease cannot end later than the head lease ({head_lease_end})
        source: п. 2 ст. 615 ГК РФ

  - id: payments
    title: {ru: Платежи, en: Payments}
    topic: {ru: платежи, en: payments}
    questions:
      - id: rent
        text: {ru: "Какова арендная плата за месяц, в рублях?", en: "What is the monthly rent in roubles?"}
        label: {ru: Арендная плата, en: Rent}
        requiredLevel: must
        affects: [lease.payments.rent]
        valueType: money
        per: month
        schema: {exclusiveMinimum: 0}
        usual: {minimum: 3000, maximum: 100000000, multipleOf: 0.01}
        help:
          ru: За всё помещение. Без условия о размере платы договор не считается заключённым.
          en: For the whole premises. The lease is not concluded unless it states the rent.
        source: ст. 614, п. 1 ст. 654 ГК РФ

      - id: vat_mode
        text: {ru: "Как в арендной плате учтён НДС?", en: "How does the rent treat VAT?"}
        label: {ru: НДС, en: VAT}
        requiredLevel: must
        affects: [lease.payments.vat_mode]
        valueType: enum
        resetOn: [landlord_type, landlord_inn]
        when: landlord_type in ["entrepreneur", "company"]
        options:
          - value: included
            label: {ru: НДС включён в плату, en: VAT is included}
            aliases: [в том числе НДС, с НДС, в т. ч. НДС, включая НДС, с учётом НДС, НДС включён, including VAT,
              в том числе, включён, НДС внутри, НДС в цене, уже с НДС]
          - value: on_top
            label: {ru: НДС начисляется сверх платы, en: VAT is added on top}
            aliases: [плюс НДС, НДС сверху, без учёта НДС, plus VAT, сверху, НДС сверх, НДС отдельно, кроме того НДС]
          - value: exempt
            label: {ru: НДС не облагается, en: No VAT is charged}
            aliases: [без НДС, не облагается, no VAT, НДС нет, нет НДС, освобождён от НДС, не плательщик НДС,
              не платим НДС]
        source: ст. 143, 145, 168 НК РФ

      - id: vat_rate
        text: {ru: "Какова ставка НДС?", en: "What is the VAT rate?"}
        label: {ru: Ставка НДС, en: VAT rate}
        requiredLevel: must
        affects: [lease.payments.vat_rate]
        valueType: percent
        resetOn: [landlord_type, landlord_inn]
        schema: {minimum: 0, maximum: 100}
        usual: {enum: [5, 7, 20, 22]}
        when: vat_mode in ["included", "on_top"]
        help: {ru: "Основная ставка — {standard_vat} %.", en: "The standard rate is {standard_vat}%."}
        source: ст. 164 НК РФ

      - id: payment_day
        text: {ru: "До какого числа вносится плата за текущий месяц?", en: "By what day of the month is that month's rent due?"}
        label: {ru: День оплаты, en: Day of payment}
        requiredLevel: recommended
        affects: [lease.payments.day]
        valueType: integer
        unit: date
        schema: {minimum: 1, maximum: 31}
        importanceScore: 9
        source: п. 1 ст. 614 ГК РФ

      - id: utilities
        text: {ru: "Как оплачиваются коммунальные услуги?", en: "How are utilities paid for?"}
        label: {ru: Коммунальные услуги, en: Utilities}
        requiredLevel: recommended
        affects: [lease.payments.utilities]
        valueType: enum
        options:
          - value: included
            label: {ru: Входят в арендную плату, en: They are included in the rent}
            aliases: [включены, входят в аренду, включены в аренду, всё включено, коммуналка включена, с коммуналкой]
          - value: reimbursed
            label: {ru: Арендатор возмещает по счетам, en: The Tenant reimburses the bills}
            aliases: [по счетам, по счётчикам, плюс коммуналка, коммуналка сверху, возмещает, компенсирует]
          - value: direct
            label: {ru: Арендатор платит поставщикам, en: The Tenant pays the suppliers}
            aliases: [напрямую, по прямым договорам, платит напрямую]
        importanceScore: 8
        source: п. 2 ст. 616 ГК РФ

      - id: indexation
        text: {ru: "На сколько процентов плата растёт раз в год?", en: "By what percentage does the rent rise once a year?"}
        label: {ru: Индексация, en: Indexation}
        requiredLevel: recommended
        affects: [lease.payments.indexation]
        valueType: percent
        per: year
        schema: {minimum: 0, maximum: 100}
        usual: {anyOf: [{const: 0}, {minimum: 1, maximum: 25}]}
        when: year_or_longer or not fixed_term
        importanceScore: 6
        help: {ru: "Укажите 0, если индексации нет.", en: Enter 0 for no indexation.}
        source: п. 3 ст. 614 ГК РФ

      - id: deposit
        text: {ru: "Каков обеспечительный платёж, в рублях?", en: "What is the security deposit in roubles?"}
        label: {ru: Обеспечительный платёж, en: Security deposit}
        requiredLevel: recommended
        levelRules:
          - when: yearly_rent >= high_yearly_rent
            level: must
        affects: [lease.payments.deposit]
        valueType: money
        schema: {minimum: 0}
        usual: {anyOf: [{const: 0}, {minimum: 3000, maximum: 300000000}], multipleOf: 0.01}
        topic: {ru: обеспечение, en: security}
        importanceScore: 8
        help: {ru: "Укажите 0, если платежа нет.", en: Enter 0 for no deposit.}
        source: ст. 381.1 ГК РФ

      - id: penalty_rate
        text: {ru: "Какова неустойка за день просрочки, в процентах от долга?", en: "What is the penalty for each day of delay, as a percentage of the debt?"}
        label: {ru: Неустойка, en: Penalty}
        requiredLevel: recommended
        affects: [lease.payments.penalty_rate]
        valueType: percent
        per: day
        instead:
          - value: statutory
            label: {ru: "Нет, достаточно общих норм закона", en: "No, the general law is enough"}
            aliases: [нет, без неустойки, по закону, не нужна, не требуется, no penalty]
        schema: {minimum: 0, maximum: 100}
        usual: {anyOf: [{const: 0}, {minimum: 0.01, maximum: 1}]}
        topic: {ru: ответственность, en: liability}
        importanceScore: 7
        help: {ru: "Ответьте «нет», если достаточно процентов по закону.", en: Answer "no" if statutory interest is enough.}
        source: ст. 330, 395 ГК РФ
    constraints:
      - id: vat-rate-in-law
        when: vat_mode in ["included", "on_top"]
        assert: vat_rate in vat_rates
        ask: [vat_rate]
        message:
          ru: "Ставки НДС {vat_rate} % в законе нет. Основная сейчас равна {standard_vat} %"
          en: "The law has no VAT rate of {vat_rate}%. The standard one is now {standard_vat}%"
        source: ст. 164 НК РФ

      - id: vat-rate-in-force
        when: vat_mode in ["included", "on_top"] and vat_rate in vat_rates
        assert: vat_rate == standard_vat or vat_rate in [5, 7]
        severity: warning
        ask: [vat_rate]
        message:
          ru: "Проверьте ставку НДС: основная сейчас равна {standard_vat} %, специальные на упрощённой системе — 5 и 7 %"
          en: "Check the VAT rate: the standard one is now {standard_vat}%, and the special ones under the simplified system are 5 and 7%"
        source: ст. 164 НК РФ

      # Закон этого не запрещает, но такая сумма похожа на описку.
      - id: deposit-within-a-year
        assert: deposit <= yearly_rent
        severity: warning
        message:
          ru: Обеспечительный платёж ({deposit}) больше платы за год ({yearly_rent})
          en: The deposit ({deposit}) is more than a year's rent ({yearly_rent})

  - id: upkeep
    title: {ru: Пользование и ремонт, en: Use and repairs}
    topic: {ru: пользование и ремонт, en: use and repairs}
    questions:
      - id: current_repairs
        text: {ru: "Кто делает текущий ремонт?", en: "Who does routine repairs?"}
        label: {ru: Текущий ремонт, en: Routine repairs}
        requiredLevel: optional
        affects: [lease.upkeep.current_repairs]
        valueType: enum
        options: *either_party
        help: {ru: "Если договор молчит, — Арендатор.", en: "If the lease is silent, the Tenant."}
        source: п. 2 ст. 616 ГК РФ

      - id: capital_repairs
        text: {ru: "Кто делает капитальный ремонт?", en: "Who does major repairs?"}
        label: {ru: Капитальный ремонт, en: Major repairs}
        requiredLevel: optional
        affects: [lease.upkeep.capital_repairs]
        valueType: enum
        options: *either_party
        help: {ru: "Если договор молчит, — Арендодатель.", en: "If the lease is silent, the Landlord."}
        source: п. 1 ст. 616 ГК РФ

      - id: improvements_reimbursed
        text:
          ru: Возмещается ли Арендатору стоимость согласованных неотделимых улучшений?
          en: Is the Tenant reimbursed for approved improvements that cannot be removed?
        label: {ru: Возмещение улучшений, en: Improvements reimbursed}
        requiredLevel: recommended
        affects: [lease.upkeep.improvements_reimbursed]
        valueType: boolean
        importanceScore: 6
        source: п. 2 ст. 623 ГК РФ

      - id: sublease_allowed
        text: {ru: "Разрешается ли Арендатору субаренда без отдельного согласия?", en: "May the Tenant sublet without further consent?"}
        label: {ru: Субаренда без согласия, en: Subletting without consent}
        requiredLevel: recommended
        affects: [lease.upkeep.sublease_allowed]
        valueType: boolean
        importanceScore: 5
        source: п. 2 ст. 615 ГК РФ

  - id: heading
    title: {ru: "Номер, место и дата", en: "Number, place and date"}
    topic: {ru: оформление, en: formalities}
    include: blocks/heading.yaml
    pathPrefix: lease.heading.

  - id: ending
    title: {ru: Расторжение и оформление, en: Termination and formalities}
    questions:
      - id: early_termination
        text:
          ru: Какие основания досрочного расторжения нужны помимо установленных законом?
          en: Which grounds for early termination are needed beyond the statutory ones?
        label: {ru: Основания расторжения, en: Grounds for termination}
        requiredLevel: recommended
        affects: [lease.termination.grounds]
        valueType: string
        instead:
          - value: Нет, достаточно общих норм закона
            label: {ru: "Нет, достаточно общих норм закона", en: "No, the general law is enough"}
            aliases: [нет, никаких, никакие, по закону, не нужны, не нужно, не надо, не требуется]
        topic: {ru: расторжение, en: termination}
        importanceScore: 7
        source: ст. 450.1, 619, 620 ГК РФ

      - id: copies
        text: {ru: "Сколько нужно экземпляров?", en: "How many copies are needed?"}
        label: {ru: Число экземпляров, en: Number of copies}
        requiredLevel: optional
        affects: [lease.formalities.copies]
        valueType: integer
        unit: copy
        schema: {minimum: 1, maximum: 10}
