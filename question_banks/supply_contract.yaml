# yaml-language-server: $schema=../schemas/bank.schema.json
#
# Договор поставки (§ 3 главы 30 ГК РФ).
# Это образец: перед использованием его должен проверить юрист.
# Не охватывает поставки для государственных нужд и внешнеторговые сделки.
kind: bank
id: supply_contract
version: "2"
documentType: supply_contract
locale: ru
title: {ru: Договор поставки, en: Supply contract}
description:
  ru: Вопросы для поставки товаров одной или несколькими партиями, с ценами в рублях, между российскими сторонами.
  en: Questions for a supply of goods in one or more deliveries, priced in roubles, between Russian parties.

documents:
  - id: contract
    title: {ru: Договор поставки со спецификацией, en: Supply contract with its specification}
    template: templates/supply_contract.docx

constants:
  # Основная ставка НДС (п. 3 ст. 164 НК РФ). Значение выбирается по дню проверки.
  standard_vat:
    - {from: 2019-01-01, value: 20}
    - {from: 2026-01-01, value: 22}
  # Ставки, которые есть в законе или действовали с 2019 года. С другой договор не составляется.
  vat_rates: [0, 5, 7, 10, 20, 22]
  # С этой суммы вопросы о неустойке и обеспечении обязательны, и предлагается гарантия. Порог задаёте вы, а не закон.
  high_total: 1000000
  # Дата дальше этого числа лет похожа на описку.
  longest_years: 50
  # В этих границах рабочие дни считаются по производственному календарю. Добавив в него год, сдвиньте вторую.
  calendar_from: 2019-01-01
  calendar_to: 2027-12-31

# Передаёт программа. К подписанию (signing) подписанты и банковские реквизиты обязательны.
inputs:
  purpose: {valueType: enum, options: [draft, signing], default: draft}

# Вне своих строк имя amount означает список стоимостей всех товаров во всех партиях.
derived:
  total: sum(amount)
  total_vat: sum(vat)
  high_value: total >= high_total
  # Без подписантов или счетов документ называет себя проектом и оставляет для них строки.
  ready_to_sign: >-
    supplier_signatory_known and buyer_signatory_known
    and answered(supplier_account) and answered(supplier_bik) and answered(buyer_account) and answered(buyer_bik)

override:
  phrases:  # что считают числа в этом банке
    unit.delivery: {ru: "парти(я|и|й|ей|ями), постав(ка|ки|ок)", en: "delivery, deliveries", title: {ru: парт., en: deliveries}}
    unit.kind: {ru: "наименовани(е|я|й), позици(я|и|й), товар(|а|ов)", en: "kind(|s), line(|s)", title: {ru: наим., en: kinds}}
    unit.copy: {ru: "экз, экземпляр(|а|ов|ах|е)", en: "copy, copies", title: {ru: экз., en: copies}}

sections:
  - id: supplier
    title: {ru: Поставщик, en: Supplier}
    topic: &details {ru: реквизиты сторон, en: details of the parties}
    include: blocks/party.yaml
    prefix: supplier_
    pathPrefix: supply_contract.parties.supplier_
    with:
      role: {ru: Поставщика, en: the Supplier}
    override: &party_changes  # знак & даёт правилу имя, знак * повторяет его
      signatory: &signatory_at_signing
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
      bank_name: *must_at_signing
      account-fits-bik: {severity: blocking}
      correspondent-account-fits-bik: {severity: warning}  # банк найдёт счёт по БИК

  - id: buyer
    title: {ru: Покупатель, en: Buyer}
    topic: *details
    include: blocks/party.yaml
    prefix: buyer_
    pathPrefix: supply_contract.parties.buyer_
    with:
      role: {ru: Покупателя, en: the Buyer}
    override: *party_changes

  - id: general
    title: {ru: Общие условия, en: General terms}
    topic: {ru: общие условия, en: general terms}
    questions:
      - id: contract_date
        text: {ru: "Каким днём датируется договор?", en: "What is the date of the contract?"}
        label: {ru: Дата договора, en: Date of the contract}
        requiredLevel: must
        affects: [supply_contract.term.date]
        valueType: date
        source: ст. 425, 433 ГК РФ

      - id: end_date
        text: {ru: "До какого дня действует договор?", en: "Until what date is the contract in force?"}
        label: {ru: Срок действия договора, en: End of the contract}
        requiredLevel: recommended
        affects: [supply_contract.term.end_date]
        valueType: date
        instead:
          - value: until_performed
            label: {ru: До полного исполнения обязательств, en: Until all obligations are performed}
            aliases: [до полного исполнения, до исполнения обязательств, бессрочно, без срока]
        importanceScore: 4
        source: п. 3 ст. 425, п. 1 ст. 511 ГК РФ

      - id: vat_mode
        text: {ru: "Как в ценах учтён НДС?", en: "How do the prices treat VAT?"}
        label: {ru: НДС, en: VAT}
        requiredLevel: must
        affects: [supply_contract.price.vat_mode]
        valueType: enum
        resetOn: [supplier_type, supplier_inn]
        options:
          - value: included
            label: {ru: НДС включён в цену, en: VAT is included}
            aliases: [с НДС, в том числе НДС, в т. ч. НДС, включая НДС, с учётом НДС, НДС включён, including VAT,
              в том числе, включён, НДС внутри, НДС в цене, уже с НДС]
          - value: on_top
            label: {ru: НДС начисляется сверх цены, en: VAT is added on top}
            aliases: [плюс НДС, НДС сверху, без учёта НДС, plus VAT, сверху, НДС сверх, НДС отдельно, кроме того НДС]
          - value: exempt
            label: {ru: НДС не облагается, en: No VAT is charged}
            aliases: [без НДС, не облагается, no VAT, НДС нет, нет НДС, освобождён от НДС, не плательщик НДС,
              не платим НДС]
        source: ст. 143, 145, 168 НК РФ

      - id: delivery_method
        text: {ru: "Как товар попадает к Покупателю?", en: "How do the goods reach the Buyer?"}
        label: {ru: Способ поставки, en: Way of delivery}
        requiredLevel: must
        affects: [supply_contract.shipping.method]
        valueType: enum
        options:
          - value: by_supplier
            label: {ru: Доставка силами Поставщика, en: The Supplier delivers them}
            aliases: [доставка, силами Поставщика, доставляет Поставщик, привозит Поставщик, с доставкой,
              Поставщик привезёт, транспортом Поставщика]
          - value: pickup
            label: {ru: Выборка на складе Поставщика, en: The Buyer collects them}
            aliases: [самовывоз, выборка, забирает Покупатель, сами заберём, заберём сами, сами вывезем,
              Покупатель заберёт, без доставки]
          - value: carrier
            label: {ru: Передача перевозчику, en: They are handed to a carrier}
            aliases: [транспортная компания, перевозчик, ТК, транспортной, почтой, Деловые линии, СДЭК, ПЭК]
        source: ст. 458, 510, 515 ГК РФ

      - id: delivery_place
        text: {ru: "По какому адресу Покупатель получает товар?", en: "At what address does the Buyer receive the goods?"}
        label: {ru: Адрес поставки, en: Place of delivery}
        requiredLevel: must
        affects: [supply_contract.shipping.place]
        valueType: address
        source: ст. 316, 458 ГК РФ

      - id: deliveries_count
        text: {ru: "Сколько будет партий товара?", en: "How many deliveries will there be?"}
        label: {ru: Число партий, en: Number of deliveries}
        requiredLevel: must
        affects: [supply_contract.deliveries_count]
        valueType: integer
        unit: delivery
        schema: {minimum: 1, maximum: 100}
        usual: {minimum: 1, maximum: 24}
        source: ст. 508 ГК РФ
    constraints:
      - id: different-parties
        assert: supplier_inn != buyer_inn
        message:
          ru: У Поставщика и Покупателя указан один и тот же ИНН
          en: The Supplier and the Buyer have the same INN

      - id: parties-in-business
        assert: supplier_type != "person" and buyer_type != "person"
        severity: warning
        message:
          ru: Поставка рассчитана на предпринимателей. Если сторона — гражданин, проверьте, не нужна ли купля-продажа
          en: A supply contract is meant for businesses. If a party is an individual, check whether a sale fits better
        source: ст. 492, 506 ГК РФ

      - id: ends-too-late
        assert: not (end_date > add_months(today, 12 * longest_years))
        severity: warning
        message:
          ru: "Проверьте год: до {end_date} больше {longest_years} лет"
          en: "Check the year: {end_date} is over {longest_years} years away"

  # Эти вопросы повторяются для каждой партии; {row} — её номер.
  - id: deliveries
    title: {ru: Партии, en: Deliveries}
    topic: {ru: партии и товары, en: deliveries and goods}
    forEach: supply_contract.deliveries
    rows: deliveries_count
    derived:
      delivery_total: sum(amount)
      delivery_vat: sum(vat)
    questions:
      - id: delivery_due
        text: {ru: "До какого дня поставляется партия № {row}?", en: "By what date is delivery {row} due?"}
        label: {ru: "Срок партии № {row}", en: "Due date of delivery {row}"}
        requiredLevel: must
        affects: [due]
        valueType: date
        source: ст. 457, 506, 508 ГК РФ

      - id: goods_count
        text: {ru: "Сколько наименований товара в партии № {row}?", en: "How many kinds of goods are in delivery {row}?"}
        label: {ru: "Наименований в партии № {row}", en: "Kinds of goods in delivery {row}"}
        requiredLevel: must
        affects: [goods_count]
        valueType: integer
        unit: kind
        schema: {minimum: 1, maximum: 100}
        usual: {minimum: 1, maximum: 30}
    constraints:
      - id: after-the-contract
        when: row == 1
        assert: delivery_due >= contract_date
        message:
          ru: Срок первой партии ({delivery_due}) указан раньше даты договора ({contract_date})
          en: The first delivery ({delivery_due}) is due before the date of the contract ({contract_date})

      - id: deliveries-in-order
        when: row > 1
        assert: delivery_due >= previous(delivery_due)
        message:
          ru: Срок партии № {row} ({delivery_due}) указан раньше срока предыдущей
          en: Delivery {row} ({delivery_due}) is due before the one that precedes it

      - id: within-the-term
        assert: not (delivery_due > end_date)
        message:
          ru: Срок партии № {row} ({delivery_due}) выходит за срок действия договора ({end_date})
          en: Delivery {row} ({delivery_due}) is due after the contract ends ({end_date})

      - id: due-too-late
        assert: delivery_due <= add_months(today, 12 * longest_years)
        severity: warning
        message:
          ru: "Проверьте год: до {delivery_due} больше {longest_years} лет"
          en: "Check the year: {delivery_due} is over {longest_years} years away"

      - id: time-to-pay-in-advance
        when: row == 1 and payment_mode != "on_delivery" and contract_date >= calendar_from and delivery_due <= calendar_to
        assert: workdays(contract_date, delivery_due) >= advance_days
        severity: warning
        message:
          ru: Срок первой партии ({delivery_due}) наступит раньше, чем истекут рабочие дни, данные на предоплату
          en: The first delivery ({delivery_due}) is due before the working days allowed for the advance run out
        source: ст. 328, 487 ГК РФ

    # А эти — для каждого товара в партии.
    sections:
      - id: goods
        title: {ru: Товары, en: Goods}
        forEach: goods
        rows: goods_count
        derived:
          cost: round(quantity * unit_price, 2)
          vat: if(vat_mode == "exempt", 0, round(cost * vat_rate / if(vat_mode == "included", 100 + vat_rate, 100), 2))
          amount: if(vat_mode == "on_top", cost + vat, cost)
        questions:
          - id: goods_name
            text:
              ru: Наименование товара № {row} в партии № {deliveries.row}
              en: Name of item {row} in delivery {deliveries.row}
            label: {ru: "Товар № {row}", en: "Item {row}"}
            requiredLevel: must
            affects: [name]
            valueType: string
            help:
              ru: С маркой, моделью или артикулом. Без наименования и количества товара договор не заключён.
              en: With its brand, model or article number. There is no contract until the goods and their quantity are agreed.
            source: п. 3 ст. 455 ГК РФ

          - id: quantity
            text: {ru: "Каково количество товара «{goods_name}»?", en: "What is the quantity of “{goods_name}”?"}
            label: {ru: "Количество товара № {row}", en: "Quantity of item {row}"}
            requiredLevel: must
            affects: [quantity]
            valueType: number
            schema: {exclusiveMinimum: 0}
            usual: {minimum: 0.1, maximum: 1000000}
            help: {ru: "Можно сразу с единицей измерения, например «40 шт.».", en: "It may come with its unit, as in \"40 pcs\"."}
            source: ст. 465 ГК РФ

          - id: goods_unit
            text: {ru: "В чём измеряется товар «{goods_name}»?", en: "What is “{goods_name}” measured in?"}
            label: {ru: "Единица измерения товара № {row}", en: "Unit of item {row}"}
            requiredLevel: must
            affects: [unit]
            valueType: enum
            options:
              - {value: piece, label: {ru: шт., en: pcs}, aliases: [штука, штук, pieces]}
              - value: kg
                label: {ru: кг, en: kg}
                aliases: [килограмм, kilograms, кило]
              - value: tonne
                label: {ru: т, en: t}
                aliases: [тонна, tonnes, тн]
              - {value: metre, label: {ru: м, en: m}, aliases: [метр, metres]}
              - {value: litre, label: {ru: л, en: l}, aliases: [литр, litres]}
              - {value: pack, label: {ru: упак., en: packs}, aliases: [упаковка, упаковок]}
            allowOther: true
            dependsOn: [goods_name]
            source: п. 1 ст. 465 ГК РФ

          - id: unit_price
            text:
              ru: Какова цена товара «{goods_name}» за единицу ({goods_unit}), в рублях?
              en: What is the price of “{goods_name}” per unit ({goods_unit}), in roubles?
            label: {ru: "Цена за единицу товара № {row}", en: "Unit price of item {row}"}
            requiredLevel: must
            affects: [price]
            valueType: money
            schema: {exclusiveMinimum: 0}
            usual: {minimum: 1, maximum: 100000000}
            source: ст. 424, 485 ГК РФ

          - id: vat_rate
            text: {ru: "Какова ставка НДС для товара «{goods_name}»?", en: "What is the VAT rate for “{goods_name}”?"}
            label: {ru: "Ставка НДС на товар № {row}", en: "VAT rate of item {row}"}
            requiredLevel: must
            affects: [vat_rate]
            valueType: percent
            resetOn: [supplier_type, supplier_inn]
            schema: {minimum: 0, maximum: 100}
            usual: {enum: [0, 5, 7, 10, 20, 22]}
            when: vat_mode != "exempt"
            help: {ru: "Основная ставка — {standard_vat} %.", en: "The standard rate is {standard_vat}%."}
            source: ст. 164 НК РФ
        constraints:
          - id: vat-rate-in-law
            when: vat_mode != "exempt"
            assert: vat_rate in vat_rates
            ask: [vat_rate]
            message:
              ru: "Ставки НДС {vat_rate} % в законе нет. Основная сейчас равна {standard_vat} %"
              en: "The law has no VAT rate of {vat_rate}%. The standard one is now {standard_vat}%"
            source: ст. 164 НК РФ

          - id: vat-rate-in-force
            when: vat_mode != "exempt" and vat_rate in vat_rates
            assert: vat_rate == standard_vat or vat_rate in [0, 5, 7, 10]
            severity: warning
            ask: [vat_rate]
            message:
              ru: "Проверьте ставку НДС: основная сейчас равна {standard_vat} %, пониженные — 0, 5, 7 и 10 %"
              en: "Check the VAT rate: the standard one is now {standard_vat}%, and the reduced ones are 0, 5, 7 and 10%"
            source: ст. 164 НК РФ

  - id: payment
    title: {ru: Оплата, en: Payment}
    topic: {ru: порядок оплаты, en: payment terms}
    questions:
      - id: payment_mode
        text: {ru: "В каком порядке оплачивается товар?", en: "How are the goods paid for?"}
        label: {ru: Порядок оплаты, en: Payment}
        requiredLevel: must
        affects: [supply_contract.payment.mode]
        valueType: enum
        options:
          - value: in_advance
            label: {ru: Полная предоплата, en: In full in advance}
            aliases: [предоплата, 100 % предоплата, предоплата 100 %, вперёд, деньги вперёд, всё вперёд, оплата вперёд,
              до отгрузки]
          - value: part_advance
            label: {ru: "Аванс, остаток после поставки", en: "An advance, and the rest after delivery"}
            aliases: [частичная предоплата, аванс, часть вперёд, 50 на 50, 50/50]
          - value: on_delivery
            label: {ru: После поставки, en: After delivery}
            aliases: [постоплата, по факту, по факту поставки, с отсрочкой, отсрочка платежа, после получения,
              при получении, отсрочка, без предоплаты]
        source: ст. 486–488, 516 ГК РФ

      - id: advance_share
        text: {ru: "Какую долю цены составляет аванс?", en: "What share of the price is the advance?"}
        label: {ru: Доля аванса, en: Share of the advance}
        requiredLevel: must
        affects: [supply_contract.payment.advance_share]
        valueType: percent
        schema: {exclusiveMinimum: 0, exclusiveMaximum: 100}
        usual: {minimum: 5, maximum: 95}
        when: payment_mode == "part_advance"

      - id: advance_days
        text:
          ru: Сколько рабочих дней с даты договора даётся на предоплату?
          en: How many working days from the date of the contract are allowed for the advance?
        label: {ru: Срок предоплаты, en: Time to pay the advance}
        requiredLevel: must
        affects: [supply_contract.payment.advance_days]
        valueType: integer
        unit: workday
        schema: {minimum: 1, maximum: 365}
        usual: {minimum: 1, maximum: 60}
        when: payment_mode != "on_delivery"
        source: п. 1 ст. 487 ГК РФ

      - id: payment_days
        text:
          ru: Сколько рабочих дней после поставки партии даётся на её оплату?
          en: How many working days after a delivery are allowed to pay for it?
        label: {ru: Срок оплаты, en: Time to pay}
        requiredLevel: must
        affects: [supply_contract.payment.days]
        valueType: integer
        unit: workday
        schema: {minimum: 1, maximum: 365}
        usual: {minimum: 1, maximum: 120}
        when: payment_mode != "in_advance"
        source: п. 1 ст. 488 ГК РФ

  - id: quality
    title: {ru: Приёмка и качество, en: Acceptance and quality}
    topic: {ru: приёмка и качество, en: acceptance and quality}
    questions:
      - id: acceptance_days
        text:
          ru: Сколько рабочих дней даётся Покупателю на проверку товара?
          en: How many working days does the Buyer have to inspect the goods?
        label: {ru: Срок проверки товара, en: Time to inspect}
        requiredLevel: recommended
        affects: [supply_contract.quality.acceptance_days]
        valueType: integer
        unit: workday
        schema: {minimum: 1, maximum: 90}
        usual: {minimum: 1, maximum: 30}
        importanceScore: 8
        source: п. 2 ст. 513 ГК РФ

      - id: warranty_months
        text: {ru: "Каков гарантийный срок, в месяцах?", en: "What is the warranty period in months?"}
        label: {ru: Гарантийный срок, en: Warranty}
        requiredLevel: recommended
        affects: [supply_contract.quality.warranty_months]
        valueType: integer
        unit: month
        schema: {minimum: 0, maximum: 600}
        usual: {minimum: 0, maximum: 120}
        importanceScore: 7
        help: {ru: "Укажите 0, если гарантии нет.", en: Enter 0 for no warranty.}
        source: ст. 470, 471, 477 ГК РФ

  - id: liability
    title: {ru: Ответственность и обеспечение, en: Liability and security}
    topic: {ru: обеспечение, en: security}
    questions:
      - id: penalty_rate
        text:
          ru: Какова неустойка за день просрочки, в процентах от просроченного?
          en: What is the penalty for each day of delay, as a percentage of what is overdue?
        label: {ru: Неустойка, en: Penalty}
        requiredLevel: recommended
        levelRules: &must_if_large
          - when: high_value
            level: must
        affects: [supply_contract.liability.penalty_rate]
        valueType: percent
        per: day
        schema: {minimum: 0, maximum: 100}
        usual: {anyOf: [{const: 0}, {minimum: 0.01, maximum: 1}]}
        instead:
          - value: statutory
            label: {ru: "Нет, достаточно общих норм закона", en: "No, the general law is enough"}
            aliases: [нет, без неустойки, по закону, не нужна, не требуется]
        topic: {ru: ответственность, en: liability}
        importanceScore: 10
        source: ст. 330, 395, 521 ГК РФ

      - id: security
        text: {ru: "Чем обеспечивается исполнение договора?", en: "What secures the performance of the contract?"}
        label: {ru: Обеспечение, en: Security}
        requiredLevel: recommended
        levelRules: *must_if_large
        affects: [supply_contract.security.kinds]
        valueType: enum[]
        options:
          - {value: deposit, label: {ru: Обеспечительный платёж, en: A security deposit}, aliases: [депозит]}
          - {value: pledge, label: {ru: Залог, en: A pledge}}
          - {value: surety, label: {ru: Поручительство, en: A suretyship}, aliases: [поручитель]}
          - value: guarantee
            label: {ru: Независимая гарантия, en: An independent guarantee}
            aliases: [банковская гарантия, гарантия]
            when: high_value
          - value: none
            label: {ru: Без обеспечения, en: No security}
            aliases: [нет, ничем, не требуется]
            exclusive: true
        importanceScore: 9
        source: ст. 329, 334, 361, 368, 381.1 ГК РФ

      - id: security_by
        text: {ru: "Какая сторона предоставляет обеспечение?", en: "Which party provides the security?"}
        label: {ru: Кто даёт обеспечение, en: Who gives the security}
        requiredLevel: must
        affects: [supply_contract.security.by]
        valueType: enum
        when: &secured answered(security) and "none" not in security
        options:
          - {value: supplier, label: {ru: Поставщик, en: The Supplier}}
          - {value: buyer, label: {ru: Покупатель, en: The Buyer}}

      - id: security_amount
        text: {ru: "На какую сумму, в рублях, даётся обеспечение?", en: "For what sum, in roubles, is the security given?"}
        label: {ru: Сумма обеспечения, en: Sum of the security}
        requiredLevel: must
        affects: [supply_contract.security.amount]
        valueType: money
        schema: {exclusiveMinimum: 0}
        usual: {minimum: 1000, maximum: 1000000000, multipleOf: 0.01}
        when: *secured
        help:
          ru: Залог, поручительство и гарантия оформляются отдельными документами.
          en: A pledge, a suretyship and a guarantee each need a document of their own.
        source: ст. 339, 362, 368 ГК РФ
    constraints:
      - id: high-penalty
        assert: penalty_rate <= 0.5
        severity: warning
        message:
          ru: Неустойку в {penalty_rate} % за день суд может счесть несоразмерной и уменьшить
          en: A court may find a penalty of {penalty_rate}% a day excessive and reduce it
        source: ст. 333 ГК РФ

  - id: heading
    title: {ru: Номер и место, en: Number and place}
    topic: {ru: оформление, en: formalities}
    include: blocks/heading.yaml
    pathPrefix: supply_contract.heading.
    override: {contract_date: null}  # от даты считаются сроки, поэтому её спрашивают выше, и она обязательна

  - id: formalities
    title: {ru: Споры и оформление, en: Disputes and formalities}
    topic: {ru: разрешение споров, en: disputes}
    questions:
      - id: court
        text: {ru: "Где рассматриваются споры?", en: "Where are disputes heard?"}
        label: {ru: Суд, en: Court}
        requiredLevel: recommended
        affects: [supply_contract.disputes.court]
        valueType: enum
        options:
          - value: statutory
            label: {ru: По общим правилам подсудности, en: Under the general rules of venue}
            aliases: ["Нет, достаточно общих норм закона", по закону, по общим правилам, по месту нахождения ответчика]
          - value: at_supplier
            label: {ru: В суде по адресу Поставщика, en: In the court for the Supplier's address}
            aliases: [по месту нахождения Поставщика, у Поставщика]
          - value: at_buyer
            label: {ru: В суде по адресу Покупателя, en: In the court for the Buyer's address}
            aliases: [по месту нахождения Покупателя, у Покупателя]
        importanceScore: 6
        source: ст. 35, 37 АПК РФ

      - id: copies
        text: {ru: "Сколько нужно экземпляров?", en: "How many copies are needed?"}
        label: {ru: Число экземпляров, en: Number of copies}
        requiredLevel: optional
        affects: [supply_contract.formalities.copies]
        valueType: integer
        unit: copy
        schema: {minimum: 1, maximum: 10}
