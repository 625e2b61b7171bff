# yaml-language-server: $schema=../schemas/bank.schema.json
#
# Соглашение о конфиденциальности (ст. 421 ГК РФ, Федеральный закон «О коммерческой тайне»).
# Это образец: перед использованием его должен проверить юрист.
# Для отношений с работниками не подходит: там действуют правила трудового права.
kind: bank
id: nda
version: "3"
documentType: nda
locale: ru
title: {ru: Соглашение о конфиденциальности, en: Non-disclosure agreement}
description:
  ru: Вопросы для одностороннего или взаимного соглашения между контрагентами.
  en: Questions for a one-way or mutual agreement between counterparties.

documents:
  - id: agreement
    title: {ru: Соглашение о конфиденциальности, en: Non-disclosure agreement}
    template: templates/nda.docx

constants:
  # Дата дальше этого числа лет похожа на описку.
  longest_years: 50

# Передаёт программа. К подписанию (signing) подписанты и их полномочия обязательны.
inputs:
  purpose: {valueType: enum, options: [draft, signing], default: draft}

derived:
  # Без подписантов документ называет себя проектом и оставляет для них строки.
  ready_to_sign: discloser_signatory_known and recipient_signatory_known

sections:
  - id: discloser
    title: {ru: Раскрывающая сторона, en: Disclosing Party}
    topic: {ru: реквизиты сторон, en: details of the parties}
    include: blocks/party.yaml
    prefix: discloser_
    pathPrefix: nda.parties.discloser_
    with:
      role: {ru: Раскрывающей стороны, en: the Disclosing Party}
    override: &party_changes  # те же изменения повторены ниже для второй стороны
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
      # Расчётов по соглашению нет, платёжные реквизиты не нужны.
      kpp: null
      bik: null
      account: null
      bank_name: null
      correspondent_account: null
      account-fits-bik: null
      correspondent-account-fits-bik: null

  - id: recipient
    title: {ru: Получающая сторона, en: Receiving Party}
    topic: {ru: реквизиты сторон, en: details of the parties}
    include: blocks/party.yaml
    prefix: recipient_
    pathPrefix: nda.parties.recipient_
    with:
      role: {ru: Получающей стороны, en: the Receiving Party}
    override: *party_changes

  - id: subject
    title: {ru: Предмет, en: Subject}
    topic: {ru: охраняемые сведения, en: protected information}
    questions:
      - id: mutual
        text: {ru: "Будут ли обе стороны раскрывать сведения друг другу?", en: "Will both parties disclose information to each other?"}
        label: {ru: Взаимное соглашение, en: Mutual agreement}
        requiredLevel: must
        affects: [nda.subject.mutual]
        valueType: boolean

      - id: disclosure_purpose
        text: {ru: "Для чего передаются сведения?", en: "Why is the information disclosed?"}
        label: {ru: Цель передачи, en: Purpose}
        requiredLevel: must
        affects: [nda.subject.purpose]
        valueType: string
        help:
          ru: Использовать сведения для других целей будет запрещено.
          en: Using the information for any other purpose will be forbidden.

      - id: information
        text: {ru: "Какие сведения считаются конфиденциальными?", en: "Which information is confidential?"}
        label: {ru: Конфиденциальные сведения, en: Confidential information}
        requiredLevel: must
        affects: [nda.subject.information]
        valueType: string
        help:
          ru: Дайте перечень. Некоторые сведения, например из учредительных документов, коммерческой тайной быть не могут.
          en: Give a list. Some information, such as that in founding documents, cannot be a commercial secret.
        source: п. 1 ст. 432 ГК РФ, ст. 5 Федерального закона от 29.07.2004 № 98-ФЗ

      - id: trade_secret
        text: {ru: "Есть ли среди этих сведений коммерческая тайна?", en: "Is any of this information a commercial secret?"}
        label: {ru: Коммерческая тайна, en: Commercial secret}
        requiredLevel: must
        affects: [nda.subject.trade_secret]
        valueType: boolean
        source: ст. 3 Федерального закона от 29.07.2004 № 98-ФЗ

      - id: secrecy_regime
        text:
          ru: Принял ли обладатель сведений все меры, из которых состоит режим коммерческой тайны?
          en: Has the holder taken all the measures that make up the commercial secrecy regime?
        label: {ru: Режим тайны установлен, en: Secrecy regime in place}
        requiredLevel: must
        affects: [nda.subject.secrecy_regime]
        valueType: boolean
        resetOn: [discloser_type, discloser_inn, recipient_type, recipient_inn]
        when: trade_secret
        help:
          ru: Перечень сведений, ограничение доступа, учёт допущенных лиц, условия в договорах и гриф «Коммерческая тайна».
          en: A list of the information, restricted access, a record of who has access, contract terms and the secrecy marking.
        source: ст. 10 Федерального закона от 29.07.2004 № 98-ФЗ

      - id: personal_data
        text: {ru: "Есть ли среди сведений персональные данные?", en: "Does the information include personal data?"}
        label: {ru: Персональные данные, en: Personal data}
        requiredLevel: must
        affects: [nda.subject.personal_data]
        valueType: boolean

      - id: personal_data_ground
        text: {ru: "На каком основании передаются персональные данные?", en: "On what ground is the personal data disclosed?"}
        label: {ru: Основание передачи данных, en: Ground for disclosing the data}
        requiredLevel: must
        affects: [nda.subject.personal_data_ground]
        valueType: string
        resetOn: [discloser_type, discloser_inn, recipient_type, recipient_inn]
        when: personal_data
        help:
          ru: Соглашение о конфиденциальности не заменяет ни согласия гражданина, ни поручения на обработку.
          en: A non-disclosure agreement replaces neither the individual's consent nor a processing instruction.
        source: ст. 6, 7 Федерального закона от 27.07.2006 № 152-ФЗ
    constraints:
      - id: different-parties
        assert: discloser_inn != recipient_inn
        message: {ru: У обеих сторон указан один и тот же ИНН, en: Both parties have the same INN}

      - id: regime-in-place
        when: trade_secret
        assert: secrecy_regime
        severity: warning
        message:
          ru: Пока приняты не все меры, режим коммерческой тайны не установлен и ссылаться на него нельзя
          en: Until all the measures are taken, there is no commercial secrecy regime to rely on
        source: ч. 2 ст. 10 Федерального закона от 29.07.2004 № 98-ФЗ

  - id: handling
    title: {ru: Обращение со сведениями, en: Handling the information}
    topic: {ru: передача и доступ, en: disclosure and access}
    questions:
      - id: channels
        text: {ru: "Как передаются сведения?", en: "How is the information handed over?"}
        label: {ru: Способы передачи, en: Ways of disclosure}
        requiredLevel: recommended
        affects: [nda.handling.channels]
        valueType: enum[]
        options:
          - value: paper
            label: {ru: На носителе по акту, en: On a medium against a receipt}
            aliases: [на бумаге, по акту, на флешке]
          - value: email
            label: {ru: По электронной почте, en: By email}
            aliases: [имейл, емейл, e-mail, электронка]
          - value: data_room
            label: {ru: Через защищённое хранилище, en: Through a secure data room}
            aliases: [хранилище, облако, data room]
          - value: oral
            label: {ru: Устно с письменным подтверждением, en: Orally with written confirmation}
            aliases: [устно]
        importanceScore: 8
        help:
          ru: В споре придётся доказать, что именно и когда было передано.
          en: In a dispute you will have to prove what was disclosed and when.

      - id: permitted_recipients
        text: {ru: "Кому можно показывать сведения без отдельного согласия?", en: "Who may see the information without further consent?"}
        label: {ru: Кому можно показывать, en: Permitted recipients}
        requiredLevel: recommended
        affects: [nda.handling.permitted_recipients]
        valueType: string
        instead:
          - {value: Никому, label: {ru: Никому, en: Nobody}, aliases: [нет, нельзя, никому нельзя]}
        importanceScore: 7
        help:
          ru: Например, работникам, занятым в проекте, и аудиторам. Законные требования госорганов исполняются в любом случае.
          en: For example, staff on the project and auditors. Lawful demands of public authorities are met in any case.

      - id: return_days
        text:
          ru: За сколько рабочих дней нужно вернуть или уничтожить материалы по требованию?
          en: Within how many working days must materials be returned or destroyed on request?
        label: {ru: Срок возврата материалов, en: Time to return materials}
        requiredLevel: optional
        affects: [nda.handling.return_days]
        valueType: integer
        unit: workday
        schema: {minimum: 1, maximum: 90}
        usual: {minimum: 1, maximum: 30}

  - id: term
    title: {ru: Срок, en: Term}
    topic: {ru: сроки, en: dates}
    questions:
      - id: start_date
        text: {ru: "С какого дня действует соглашение?", en: "From what date does the agreement apply?"}
        label: {ru: Начало действия, en: Start}
        requiredLevel: must
        affects: [nda.term.start_date]
        valueType: date
        instead:
          - value: on_signing
            label: {ru: С момента подписания, en: From signing}
            aliases: [с момента подписания договора, с даты подписания, со дня подписания, с подписания, сразу после подписания, с момента заключения, on signing]
        help:
          ru: Если сведения уже передавались, укажите день первой передачи.
          en: If information has already been disclosed, give the date of the first disclosure.
        source: ст. 425 ГК РФ

      - id: end_date
        text: {ru: "До какого дня стороны передают сведения?", en: "Until what date will information be disclosed?"}
        label: {ru: Окончание передачи сведений, en: End of disclosure}
        requiredLevel: must
        affects: [nda.term.end_date]
        valueType: date
        instead:
          - value: open_ended
            label: {ru: Бессрочно, en: With no end date}
            aliases: [без срока, на неопределённый срок, без ограничения срока, бессрочный, indefinitely]

      - id: survival_years
        text: {ru: "Сколько лет после этого сведения остаются конфиденциальными?", en: "For how many years after that does it stay confidential?"}
        label: {ru: Срок конфиденциальности, en: Period of confidentiality}
        requiredLevel: recommended
        levelRules:
          - when: trade_secret
            level: must
        affects: [nda.term.survival_years]
        valueType: integer
        unit: year
        instead:
          - value: forever
            label: {ru: Бессрочно, en: For ever}
            aliases: [без срока, навсегда, без ограничения срока, indefinitely]
        schema: {minimum: 0, maximum: 100}
        usual: {minimum: 0, maximum: 25}
        importanceScore: 9
    constraints:
      - id: dates-in-order
        assert: start_date <= end_date
        message:
          ru: Окончание срока ({end_date}) указано раньше его начала ({start_date})
          en: The term ends ({end_date}) before it starts ({start_date})

      - id: ends-too-late
        assert: not (end_date > add_months(today, 12 * longest_years))
        severity: warning
        message:
          ru: "Проверьте год: до {end_date} больше {longest_years} лет"
          en: "Check the year: {end_date} is over {longest_years} years away"

  - id: liability
    title: {ru: Ответственность и споры, en: Liability and disputes}
    topic: {ru: ответственность и споры, en: liability and disputes}
    questions:
      - id: fine
        text: {ru: "Каков штраф за каждое разглашение, в рублях?", en: "What is the fine for each breach, in roubles?"}
        label: {ru: Штраф, en: Fine}
        requiredLevel: recommended
        affects: [nda.liability.fine]
        valueType: money
        schema: {minimum: 0}
        usual: {anyOf: [{const: 0}, {minimum: 10000, maximum: 1000000000}], multipleOf: 0.01}
        importanceScore: 10
        help:
          ru: Для взыскания штрафа не нужно доказывать убытки. Укажите 0, если штраф не нужен.
          en: A fine is recoverable without proof of loss. Enter 0 for no fine.
        source: ст. 330 ГК РФ

      - id: damages
        text: {ru: "Как штраф соотносится с убытками?", en: "How does the fine relate to damages?"}
        label: {ru: Убытки, en: Damages}
        requiredLevel: recommended
        affects: [nda.liability.damages]
        valueType: enum
        when: fine > 0
        options:
          - value: uncovered
            label: {ru: "Убытки в части, не покрытой штрафом", en: Damages as far as the fine does not cover them}
            aliases: [в непокрытой части, зачётная неустойка]
          - value: on_top
            label: {ru: Убытки полностью сверх штрафа, en: Full damages on top of the fine}
            aliases: [сверх штрафа, штраф плюс убытки, штрафная неустойка]
          - {value: fine_only, label: {ru: Только штраф, en: The fine only}}
        importanceScore: 6
        source: п. 1 ст. 394 ГК РФ

      - id: court
        text: {ru: "Где рассматриваются споры?", en: "Where are disputes heard?"}
        label: {ru: Суд, en: Court}
        requiredLevel: recommended
        affects: [nda.disputes.court]
        valueType: enum
        options:
          - value: statutory
            label: {ru: По общим правилам подсудности, en: Under the general rules of venue}
            aliases: ["Нет, достаточно общих норм закона", по закону, по общим правилам, по месту нахождения ответчика]
          - value: at_claimant
            label: {ru: В суде по адресу истца, en: In the court for the claimant's address}
            aliases: [по месту нахождения истца]
        importanceScore: 5
        source: ст. 37 АПК РФ, ст. 32 ГПК РФ

  - id: heading
    title: {ru: "Номер, место и дата", en: "Number, place and date"}
    topic: {ru: оформление, en: formalities}
    include: blocks/heading.yaml
    pathPrefix: nda.heading.
