# yaml-language-server: $schema=../../schemas/messages.schema.json
#
# Вопросы о формах слов, которые нужны документу: падеж, род, инициалы.
kind: messages
messages:
  - {id: forms.text, ru: "«{text}»", en: "“{text}”"}
  - {id: forms.secret, ru: "ответ на вопрос «{title}»", en: "the answer to “{title}”"}
  - {id: forms.ask.case-1, ru: "Как написать {subject} в именительном падеже (кто? что?)?", en: "How is {subject} written in the nominative?"}
  - {id: forms.ask.case-2, ru: "Как написать {subject} в родительном падеже (кого? чего?)?", en: "How is {subject} written in the genitive?"}
  - {id: forms.ask.case-3, ru: "Как написать {subject} в дательном падеже (кому? чему?)?", en: "How is {subject} written in the dative?"}
  - {id: forms.ask.case-4, ru: "Как написать {subject} в винительном падеже (кого? что?)?", en: "How is {subject} written in the accusative?"}
  - {id: forms.ask.case-5, ru: "Как написать {subject} в творительном падеже (кем? чем?)?", en: "How is {subject} written in the instrumental?"}
  - {id: forms.ask.case-6, ru: "Как написать {subject} в предложном падеже (о ком? о чём?)?", en: "How is {subject} written in the prepositional?"}
  - {id: forms.ask.gender, ru: "Это мужчина или женщина: {subject}?", en: "Is this a man or a woman: {subject}?"}
  - {id: forms.ask.initials, ru: "Как написать {subject} для подписи, с инициалами?", en: "How is {subject} written with initials, for the signature?"}
  - {id: forms.ask.post, ru: "Какая здесь должность: {subject}? Если её нет, поставьте прочерк.", en: "Which words are the post in {subject}? Type a dash if there is none."}
  - {id: forms.ask.name, ru: "Какие здесь фамилия, имя и отчество: {subject}?", en: "Which words are the person's name in {subject}?"}
  - {id: forms.ask.in-words, ru: "Как написать {subject} прописью?", en: "How is {subject} written in words?"}
  - {id: forms.sex.m, ru: Мужчина, en: A man}
  - {id: forms.sex.f, ru: Женщина, en: A woman}

  # Какие ответы означают пол, через запятую
  - {id: forms.says.m, ru: "мужской, мужчина, муж, м, он, 1", en: "мужской, a man, man, male, m, he, 1"}
  - {id: forms.says.f, ru: "женский, женщина, жен, ж, она, 2", en: "женский, a woman, woman, female, f, she, 2"}

  - {id: forms.gap, ru: "[{text}: {form}?]", en: "[{text}: {form}?]"}
  - id: forms.needed
    ru: "для {tag} нужна форма слова. {prompt}\nДопишите в ответы: \"$forms\": {example}"
    en: "{tag} needs a word form. {prompt}\nAdd to the answers: \"$forms\": {example}"
  - id: forms.unknown
    ru: "документам не нужна форма `{name}`\nВозьмите `id` из `needs` для этих же ответов."
    en: "the documents need no form `{name}`\nTake the `id` from the `needs` of these same answers."
  - {id: forms.unfit, ru: "Этот ответ не подходит. {prompt}", en: "That answer does not fit. {prompt}"}
  - id: forms.currency
    ru: "{tag} не может написать словами сумму в валюте `{name}`\nНапишите число словами, {{ … | number | words }}, а название валюты — в тексте шаблона."
    en: "{tag} has no words for the currency `{name}`\nPut the number in words, {{ … | number | words }}, and the currency's name in the template's text."

  # В переписке
  - id: forms.offer
    ru: "Записать так: «{text}»? Ответьте «да» или напишите, как правильно."
    en: "Shall I note “{text}”? Answer “yes”, or type the right form."
  - id: forms.offer-hidden
    ru: "Записать так, как вы набрали? Ответьте «да» или напишите заново."
    en: "Shall I note it as you typed it? Answer “yes”, or type it again."
  - {id: forms.blank, ru: "Без ответа на этот вопрос документ не составить.", en: "The document cannot be drafted without this answer."}
  - id: forms.stopped
    ru: "Ответы собраны, но шаблон документа на такие ответы не рассчитан. Сообщите об этом юристу: шаблон нужно поправить."
    en: "The answers are in, but the document's template does not allow for them. Tell the lawyer: the template needs mending."
  - {id: forms.still-needed, ru: "Без этого документ не составить.", en: "The document cannot be drafted without this."}
