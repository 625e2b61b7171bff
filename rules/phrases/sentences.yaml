# yaml-language-server: $schema=../../schemas/phrases.schema.json
#
# Слова, по которым значение ищут внутри фразы. Найденное так не записывается сразу: его показывают человеку.
kind: phrases
phrases:
  # Ответ на «Записать так?»
  - id: confirm
    ru: >-
      запис(ать|ывай|ывайте|ываем|ал), сохран(ить|и|ите|яй|яйте), все (так|ок|хорошо|отлично|точно), так и (пишите|запишите|есть),
      пойдет, подходит, годится, сойдет, отлично, супер, норм, нормально, принято, остальное (верно|правильно|так|да), lf
    en: >-
      confirm(|ed), save (|it), (that's|that is|it's|it is|all) (right|correct|fine|good|it), (looks|sounds) (good|right|fine),
      go ahead, perfect, exactly, fine, the rest is (right|correct|fine)
  - id: decline
    ru: >-
      (|это|все) не (так|то|правильно|верно), неправильно, неверн(о|ый|ая|ое), не (надо|нужно|пиши|пишите|записывай|записывайте|записывать),
      отмена, отменить, ошибка, лишн(ее|ий|яя), ytn
    en: (|that's|that is|it's|is) (wrong|incorrect|not right|not correct), cancel, (don't|do not) (|save|write) (|it)
  - id: leave-out
    description: Перед номером строки, которую записывать не надо.
    ru: кроме, без, за исключением, убрать, убер(и|ите), удал(ить|и|ите), только не
    en: except, (all|everything) but, without, remove, drop, not

  # Отношение к значению
  - {id: none, ru: "никак(ой|ая|ое|ие|их|ого), ничего, ничем, никто, никому, нисколько", en: "no, none, nothing, never"}
  - {id: former, description: Перед прежним значением., ru: "было, была, был, вместо, раньше", en: "instead of, rather than, was"}
  - id: retraction
    description: Отменяет сказанное перед ним.
    ru: >-
      ой (|нет|не|вру), вру, вернее, точнее, хотя (|нет), нет (стоп|лучше|все таки|вру), стоп, тьфу, то есть, ошиб(ся|лась),
      (исправьте|исправь|поправьте|поменяйте|замените) на, пардон
    en: oops, no wait, wait no, i mean, i meant, scratch that, or rather, correction, make that
  - id: retraction.weak
    description: Делает то же, но только между двумя значениями.
    ru: нет, не, лучше, теперь, стало, правильно, правильный, все таки, сторговались, договорились, в итоге, давайте, пусть
    en: no, actually, sorry, now, rather, make it, instead
  - id: change
    description: Меняет ответ, который назван рядом.
    ru: замен(и|ите|им|или), (поменя|измени)ли, меняем, сдела(й|йте|ем), постав(ь|ьте), давай(|те)
    en: move, set, make
  - id: shift
    description: Число рядом — не значение, а его изменение, если перед ним нет `shift.to`.
    ru: >-
      (увелич|уменьш|повыс|сниз|пониз|сократ|продл|удлин|укорот|расшир|прибав|убав)(ить|ьте|ите|ь|и|им|или|ил|ила|илась|ился),
      (увеличива|уменьша|повыша|снижа|поднима|сокраща|продлева|сдвига)(ем|йте), подн(ять|ими|имите|имем|яли|ял|ялась), (с|на)кин(уть|ь|ьте|ем|ули),
      сброс(ить|ьте|им), (у|с)режьте, уступи(те|м), отнимите, вычтите, перен(если|еси|есите|есем|ести|осим), сдвин(уть|ь|ьте|ем), (вырос|упал)(|а|ла), подорожал(|а|о)
    en: (increase|decrease|raise|reduce)(|d), (lower|extend|shorten)(|ed), knock off
  - {id: shift.to, ru: "до, с, со, теперь", en: "to, from"}
  - {id: shift.by, ru: на, en: by}
  - {id: shift.weak, description: "То же, если ответ уже есть.", ru: "+, плюс, минус, еще, добав(ить|ь|ьте|им), убер(и|ите), скидк(а|у)", en: "add, plus, minus, another"}
  - id: comparative
    description: Делает изменением число перед собой или число после `shift.by`.
    ru: >-
      больше, меньше, выше, ниже, дороже, дешевле, длиннее, короче, шире, дольше, быстрее, тяжелее, легче, глубже, толще, тоньше,
      раньше, позже, сверху
    en: more, less, fewer, higher, lower, longer, shorter, cheaper, earlier, later
  - id: asks.change
    description: Вопрос о самом изменении.
    ru: на сколько, скидк(а|и|у), индексаци(я|и), (повыш|увелич|сниж|уменьш|продл)(ение|ения|ается|ивается|евается)
    en: by how, discount
  - {id: arithmetic, description: Между двумя числами., ru: "+, ×, *, х, по, и, плюс, и еще, без", en: "x, plus"}
  - {id: times, ru: "раз, раза", en: times}
  - {id: with, description: "Слово после этого говорит, что входит в число.", ru: "с, со, без, включая, с учетом, кроме", en: "with, without, including"}
  - {id: see, description: "С точкой и словом после неё это ссылка, а не единица.", ru: см}
  - {id: whole-unit, description: "Один, как в «метр восемьдесят».", ru: "метр, километр, тонн(а|у), литр, куб, час, год"}
  - {id: sign-off, description: Автор письма — ещё не подписант договора., ru: с уважением, en: "(|best|kind) regards, sincerely"}
  - {id: concession, description: Начинает поправку в ответ на предупреждение., ru: "а да, ах да, а точно, точно, да точно, тогда", en: "oh yes, oh right, ah"}
  - {id: was.wrong, ru: "вообще то, кстати, правильн(о|ый|ая|ое), верн(ый|ая|ое)", en: "actually, by the way, should be"}
  - {id: hedge.weak, description: Не делает значение после себя неточным., ru: "или, либо, думаю", en: "to, or, (how|what) about"}
  - {id: plus, description: "То же, что знак «+».", ru: плюс, en: plus}
  - id: hedge.after
    ru: примерно, приблизительно, ориентировочно, где то, плюс минус, с (чем то|лишним|небольшим|копейками), максимум, минимум, и (больше|выше|более)
    en: or so, ish, roughly, approximately, or (more|less), at (most|least), tops
  - {id: range, ru: "или, либо, до", en: "or, to"}
  - {id: either, ru: "или, либо", en: or}
  - {id: than, ru: чем, en: than}
  - id: condition
    ru: если, при (условии|заказе|оплате|покупке|объеме), в случае, смотря, в зависимости, зависит, сколько (выйдет|получится)
    en: if, unless, provided, depending, depends, as long as
  - {id: condition.idle, description: Только похоже на условие., ru: "если (что|можно|честно)", en: "if (possible|necessary|you please|you can), if that's (ok|okay|fine)"}
  - {id: reservation, ru: "но, только, однако, не всегда, иногда, частично", en: "but, only, not always, sometimes, partly"}

  # «Да» и «нет» другими словами
  - id: assent
    ru: >-
      можно, мо(жет|гут), разреш(аю|аем|ено|ена|ается|ить), допуска(ю|ем|ется), не против, не возража(ю|ем), без проблем, не вопрос, пусть,
      пускай, устраивает, подходит, отлично, готов(|а|ы), бер(у|ем), само собой, еще бы, а как же, почему (|бы и) нет, есть,
      буд(ет|ут|ем|у), нуж(но|ен|на|ны), надо, давай(|те)
    en: >-
      good, great, fine, perfect, excellent, wonderful, awesome, ideal, correct, right, exactly, works, (will|would) (work|do),
      go ahead, please do, do it, confirm(|ed), agree, approved, (what|as) i (want|wanted|need|said|asked), got it, suits me, alright,
      no problem, why not, don't mind, allowed, (i|we) (do|will|would), that's it, that is it, spot on, proceed
  - {id: denial, description: "Начинает «нет», хотя начинается с «да».", ru: "да (какие|какой|какая|какое) там, да (ну|откуда|зачем|вы что)"}
  - id: dissent
    ru: нельзя, запре(щено|щена|щаю|щаем|тить), исключено, против, отказ(ываюсь|ываемся), обойд(усь|емся|ется), не (нужен|нужна|нужно|нужны|надо|подходит|хотим|хочу)
    en: >-
      wrong, incorrect, mistake, change, actually, instead, rather, sorry, wait, meant, make (it|that), should be, forbidden, prohibited,
      pass, skip

  # Числа и даты
  - {id: clock, description: После времени суток., ru: "утра, вечера, ночи", en: "am, pm, a m, p m, o'clock, in the (morning|afternoon|evening)"}
  - {id: demonstrative, en: "this, that, the, which, have, no, any"}
  - {id: share.50, ru: "половин(а|у), пополам", en: half}
  - {id: share.25, ru: четверть, en: quarter}
  - {id: share.100, ru: "полностью, целиком, вс(я|ю) сумм(а|у)", en: in full}
  - {id: remainder, description: "Доля, которой недостаёт до 100 %.", ru: "остальное, остаток, оставш(ееся|аяся|уюся)", en: "rest, remainder, balance"}
  - {id: clock.opening, description: Перед временем суток., ru: "с, со, к, в, после", en: "from, at, after"}
  - {id: side.before, description: Срок считают назад от события., ru: "до, перед, заранее", en: "before, prior to"}
  - {id: side.after, description: Срок считают вперёд от события., ru: "после, по окончании", en: after}
  - id: collective
    description: Число перед этим считает не людей.
    ru: пар(|а|ы), стол(|а|ов|ик|ика|иков), сем(ья|ьи|ей), групп(|а|ы), команд(|а|ы), бригад(|а|ы), класс(|а|ов), автобус(|а|ов), машин(|а|ы)
    en: couple(|s), pair(|s), table(|s), famil(y|ies), group(|s), team(|s)
  - {id: objection, description: После варианта отвергает его., ru: "(|это|слишком|очень) дорого, дороговато, отпадает, не (потянем|пойдет|годится)", en: "(|is) too (expensive|dear)"}
  - {id: per.measure, ru: "за, /, на, с, (за|на|с) (один|одну|одного|1), (|за|на|с) кажд(ый|ую|ого)", en: "per, /, a, for each"}
  - id: measure
    description: "Цена «за» это — не вся сумма."
    ru: >-
      м, метр, кв, квадрат, кг, кило, килограмм, т, тонну, л, литр, куб, км, километр, шт, штуку, единицу, упаковку, мешок, коробку, человека,
      чел, гостя, персону, участника, бутылку, порцию, сотрудника, место, смену, выезд, рейс, визит, занятие, урок, страницу, лист, слово, знак
    en: metre, meter, square, sq, foot, kg, kilo, ton, tonne, litre, km, mile, piece, item, unit, person, guest, bottle, head, seat, shift, visit, lesson, page, word
  - {id: use.opening, description: Перед назначением вещи., ru: под, en: for use as}
  - {id: asks.use, description: Вопрос о назначении вещи., ru: "для чего (|будет) использ(уется|оваться), назначение", en: be used for}
  - {id: term.opening, description: Перед длиной срока., ru: "на, сроком, срок", en: "for, term"}
  - {id: next, description: Перед днём недели., ru: "следующ(ий|ую|ее|его|ей)", en: next}
  - {id: next.week, ru: "(|на) (следующей|будущей) недел(е|и)", en: "(|of) next week"}
  - {id: hence, ru: "(с|от) сегодняшнего дня", en: "from (now|today)"}
  - {id: day.ending, description: После числа месяца., ru: "го, ого, е, числ(а|о), го числа", en: "st, nd, rd, th"}
  - {id: range.days, ru: "по, до", en: "to, until, till, through"}
  - {id: when.dated, description: "Перед датой документа, а не началом срока.", ru: от}
  - id: date.vague
    ru: после, около, примерно, ориентировочно, где то, в районе, ближе к, не раньше, не ранее, в (начале|середине|конце)
    en: after, around, about, sometime, not before
  - {id: asks.day-of-month, ru: "(какого|какое) числ(а|о), числ(о|а) месяца, день месяца", en: day of (|the|each) month}
  - {id: asks.each, description: Вопрос о цене одной единицы., ru: "за (единицу|штуку), единицы", en: "per (unit|item), unit price, each"}
  - id: asks.figure
    description: Даты и суммы в ответе на такой вопрос — часть текста.
    ru: когда, срок(|а|и), как долго, сколько, (каким|какого) документ(ом|а), основани(и|я|е), права
    en: when, how (long|much|many), which document, ground(|s), rights

  # Разговор вокруг текста
  - id: text.lead
    description: Может стоять перед текстом ответа.
    ru: >-
      это, мы, я, у нас, у меня, у (него|нее|них), наш(|а|е|и), мо(й|я|е|и), его, ее, их, он, она, они, (|нам|мне) (нужен|нужна|нужно|нужны|надо),
      хо(чу|тим|чет|тят), буд(ет|ут|ем|у), называ(ется|емся), так(ой|ая|ое|ие), следующ(ий|ая|ее|ие), (меня|его|ее) зовут, подпи(шет|сывает|сывать),
      (находимся|находится|сидим|живу|живет|проживаю|прописан|прописана|зарегистрирован|зарегистрирована|зарегистрированы) (|в|на|по адресу),
      по адресу, действует (|на основании), на основании, смотрите, слушайте, собственно, в основном, просто, впиши(|те), напиши(|те), держите, ловите,
      (просим|прошу) (указать|записать|вписать|предусмотреть), предмет(|ом) договора (|является)
    en: >-
      it's, it is, (that|this) is, that's, is, are, (|it) will be, we are, we're, i am, i'm, our, my, their, (i|we|they) (need|want),
      (my|our|the) name is, called, (i|we) live (at|in), located (at|in), based (at|in), basically, just, use, as follows
  - id: text.own
    description: Так называют то, о чём спрашивают.
    ru: контора, фирма, компания, организация, название, адрес, юридический, полное, данные, мы, в
    en: company, firm, name, address, the
  - id: text.tail
    description: Может стоять после текста ответа.
    ru: >-
      как то так, вот так, вот, вроде (|как|бы|так|все), конечно, естественно, разумеется, и все, это все, в общем, короче, получается, будет,
      у нас, обслуживаемся, называется, называемся, пишите, запишите, подпишет, если что, (|он|она) действует
    en: that's (it|all), of course, obviously, basically, i think
  - id: text.aside
    description: После запятой начинает замечание, которое в документ не идёт.
    ru: только не, только (почту|туда), но, кстати, а вот, это, там, туда, если что, правда, как в
    en: but, by the way, though
  - id: reference
    description: Отсылает к другому ответу вместо самих реквизитов.
    ru: там же, (тот|та|то|те|такой|такая|такие) же, по тому же, в том же, совпадает, как у, как выше
    en: (|the) same, as above
  - {id: text.aside.anywhere, ru: "надеюсь, если что, если не ошибаюсь", en: "i hope, hopefully"}
  - {id: text.relative, description: Начинает часть самого текста., ru: "котор(ый|ая|ое|ые|ых|ым|ую), чтобы, где, что", en: "which, that, who, where"}
  - id: personal
    description: Выдаёт разговор.
    ru: я, мне, меня, мы, нам, нас, вам, вас, вы, ты, тебе
    en: i, i'm, i'll, me, we, you
  - id: function
    description: Служебные слова. По ним не узнают ни вопрос, ни вариант.
    ru: >-
      а, и, но, или, либо, же, ли, бы, ну, вот, да, нет, то, это, этот, эта, эти, этого, этой, этих, этими, так, там, тут, как, что, чем, чего, кто, кому, где,
      когда, сколько, как(ой|ая|ое|ие|ую|ого|их|им|ом|ими|ому), каков(|а|о|ы), чьи, в, во, на, за, по, для, у, о, об, с, со, к, ко, из, от, до, при, под, про,
      я, мы, он, она, они, вы, мне, нам, нас, меня, вас, вам, его, ее, их, ему, мо(й|я|е|и|его|ей), буд(ет|ут|ем|у), есть, был(|а|о|и),
      только, уже, еще, тоже, все, тогда, просто, именно, пусть, давай(|те), пожалуйста, спасибо, конечно, хо(чу|тим), нуж(но|ен|на|ны), надо, ой, вообще
    en: >-
      a, an, the, and, or, but, of, to, in, on, at, by, for, from, with, as, is, are, am, be, been, was, will, would, shall, should, do, does, did,
      have, has, it, it's, its, this, that, that's, these, there, what, which, who, when, where, how, many, much, i, i'd, i'm, i'll, me, my, we,
      us, our, you, your, he, she, they, their, yes, no, please, thanks, just, only, so, want, need, like, any, can, may
