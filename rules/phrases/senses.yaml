# yaml-language-server: $schema=../../schemas/phrases.schema.json
#
# Близкие по смыслу слова, в любой форме. По ним узнают вопрос или вариант, названный другими словами; найденное так
# показывают человеку. `contrary.X` отрицает `sense.X`, а `acts.X` — глаголы того, кто сам является `sense.X`.
kind: phrases
phrases:
  # Стороны
  - {id: sense.customer, ru: "заказчик, клиент", en: "customer, client"}
  - {id: sense.provider, ru: "исполнитель, подрядчик", en: "provider, contractor"}
  - {id: sense.supplier, ru: "поставщик, продавец", en: "supplier, seller, vendor"}
  - {id: sense.buyer, ru: покупатель, en: "buyer, purchaser"}
  - {id: sense.landlord, ru: "арендодатель, наймодатель", en: "landlord, lessor"}
  - {id: sense.tenant, ru: "арендатор, наниматель, съемщик", en: "tenant, lessee"}
  - {id: acts.customer, ru: "заказыва(ю|ем), нанима(ю|ем), (хочу|хотим) (нанять|заказать)", en: "hir(e|ing)"}
  - {id: acts.provider, ru: "дела(ю|ем), оказыва(ю|ем), выполня(ю|ем), разрабатыва(ю|ем)", en: "(i|we) provide"}
  - {id: acts.supplier, ru: "поставля(ю|ем), прода(ю|ем), отгружа(ю|ем)", en: "(i|we) (supply|sell)"}
  - {id: acts.buyer, ru: "покупа(ю|ем), закупа(ю|ем), бер(у|ем) у, (хочу|хотим) купить", en: "(i|we) buy, buying"}
  - {id: acts.landlord, ru: "сда(ю|ем), (хочу|хотим) сдать", en: "(i|we) let, renting out"}
  - {id: acts.tenant, ru: "снима(ю|ем), аренду(ю|ем), бер(у|ем) (у|в аренду), (хочу|хотим) (снять|арендовать)", en: "(i|we) rent"}
  - {id: sense.name, ru: "наименование, название, фамилия, фио, имя, отчество", en: "name, surname"}
  - {id: sense.self-employed, ru: "самозанятый, самозанятость, нпд, профессиональный доход", en: self employed}

  # Деньги
  - {id: sense.price, ru: "цена, стоимость, стоит, сумма, бюджет, вознаграждение, гонорар", en: "price, cost, fee, amount, budget"}
  - {id: sense.pay, ru: "оплата, платить, платим, оплатим, оплачивать, заплатим, расчет, деньги, плата", en: "pay, payment, money"}
  - {id: sense.advance, ru: "предоплата, аванс, вперед, заранее, сразу, сначала деньги", en: "advance, upfront, up front, prepayment, prepaid"}
  - id: sense.after
    ru: после, постоплата, факту, итогам, результату, окончании, завершении, в конце, потом деньги, сделает, выполнит, закончит, отсрочка
    en: after, afterwards, completion, arrears, when done
  - id: sense.parts
    ru: частями, частичная, поэтапно, этапы, рассрочка, половина, пополам, остаток, остальное, 50 на 50, 50 / 50, 30 на 70, 70 на 30, транш, платежами
    en: instalments, installments, stages, milestones, half, parts
  - {id: sense.cash, ru: "наличные, нал, налом, наличка, на руки", en: cash}
  - {id: sense.wire, ru: "безнал, безналичный, перевод, на карту, на счет, перечислим", en: "wire, bank transfer"}
  - {id: sense.vat, ru: ндс, en: vat}
  - {id: contrary.vat, ru: "усн, упрощенка, патент, освобождены"}
  - {id: sense.included, ru: "включен, включая, входит, внутри, в том числе, учтен, в цене, сидит", en: "included, including, inclusive"}
  - {id: sense.extra, ru: "сверх, сверху, плюс, отдельно, дополнительно, поверх", en: "on top, plus, extra, separately"}
  - {id: sense.deposit, ru: "обеспечительный, обеспечительный платеж, депозит, залог, страховой", en: "deposit"}
  - {id: sense.penalty, ru: "неустойка, пеня, пени, штраф", en: "penalty, fine"}
  - {id: sense.utilities, ru: "коммунальные, коммуналка, жкх, ку", en: utilities}
  - {id: sense.reimburse, ru: "возмещает, возмещение, компенсирует, счетчикам, квитанциям, перевыставляем", en: "reimburse, meters"}
  - {id: sense.capital, ru: "капитал, вложить, вложения, накопления, сбережения", en: "capital, savings, invest"}
  - {id: sense.revenue, ru: "выручка, оборот", en: "revenue, turnover"}

  # Сроки
  - {id: sense.start, ru: "начало, начинается, начать, начнем, приступаем, старт", en: "start, begin, commence"}
  - {id: sense.end, ru: "окончание, заканчивается, закончить, конец, последний день", en: "end, finish, expire"}
  - {id: sense.term, ru: "срок, срочный", en: term}
  - {id: contrary.term, ru: "бессрочно, бессрочный, неопределенный, навсегда, пока не расторгнем", en: "indefinitely, open ended, forever"}
  - {id: sense.signing, ru: "подписание, подпишем, заключение", en: "signing, signature"}
  - {id: sense.notice, ru: "предупреждать, предупредить, уведомить, уведомление", en: "notice, notify"}

  # Условия
  - {id: sense.consent, ru: "согласие, согласование, согласуем, одобрим, одобрение, разрешение, разрешим, спросит", en: "consent, approval, approve, permission"}
  - {id: sense.oneself, ru: "лично, сам, сами, самостоятельно, своими силами", en: "personally, himself, themselves"}
  - {id: sense.personal, ru: "личных нужд, для себя, для дома, для семьи", en: "personal needs, for myself"}
  - {id: contrary.personal, ru: "для бизнеса, для работы, для фирмы, для компании", en: for business}
  - {id: sense.entire, ru: "полностью, целиком, все права, насовсем, отчуждение", en: "entirely, in full, all rights"}
  - {id: sense.warranty, ru: "гарантия, гарантийный", en: warranty}
  - {id: sense.law, ru: "закон, законодательство, гк, кодекс", en: "law, statute"}
  - {id: sense.russia, ru: "россия, российское, рф, русское, отечественное", en: "russia, russian"}
  - {id: sense.court, ru: "суд, суде, судиться, арбитраж, подсудность, споры", en: "court, disputes"}
  - {id: sense.ownership, ru: "собственность, собственник, владелец, хозяин, купил, свое", en: "ownership, own, owner"}
  - {id: sense.delivery, ru: "доставка, доставим, привезет, привезем, привозит, довезем", en: "deliver, delivery"}
  - {id: sense.pickup, ru: "самовывоз, выборка, заберем, заберет, забирает, забираем, вывезем", en: "pickup, pick up, collect"}
  - {id: sense.carrier, ru: "перевозчик, транспортная, тк, курьер, сдэк, пэк, деловые линии, почтой россии", en: "carrier, courier"}
  - {id: sense.electronic, ru: "электронный, электронно, эдо, эцп, кэп, диадок, сбис, онлайн", en: "electronic, online"}
  - {id: sense.paper, ru: "бумага, бумажный, вживую, распечатаем", en: paper}
  - {id: sense.mail, ru: "почта, емейл, имейл, мейл", en: "email, e mail, mail"}
  - {id: sense.storage, ru: "хранение, хранить", en: "storage, store"}
  - {id: sense.collection, ru: "сбор, собирать", en: collection}
  - {id: sense.transfer, ru: "передача, передавать", en: transfer}
  - {id: sense.use, ru: "использование, использовать", en: use}
  - {id: sense.erasure, ru: "удаление, удалять, уничтожать", en: "erasure, delete"}
  - {id: sense.people, ru: "человек, чел, люди, людей, гость, гостей, персона, участник", en: "people, person, guest, head"}
