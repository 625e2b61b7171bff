# What the gate says to the person. Like a request, none of it may offer options, examples or advice.
kind: messages
messages:
  - {id: clarify.invalid, ru: "Ответ не принят: {why}.", en: "The answer is not accepted: {why}."}
  - {id: clarify.first, ru: "Ответьте одним сообщением только на первый запрос.", en: "Answer only the first request in your next message."}
  - id: clarify.warning
    ru: "Внимание: ещё один такой ответ завершит проверку отказом."
    en: "Take care: one more reply of this kind will end the check with a refusal."
  - {id: clarify.later, ru: "Без этих данных проверку продолжить нельзя.", en: The check cannot go on without this.}
  - {id: clarify.question, ru: "Эти данные нужны для решения о допуске.", en: This is needed for the decision to admit.}
  - {id: clarify.choice, ru: "Решение будет принято, когда поступят запрошенные данные.", en: The decision comes once the requested data is given.}
  - {id: clarify.back, ru: "«{question}»: сейчас записано «{value}». Укажите новый ответ.", en: "“{question}” now holds “{value}”. Give the new answer."}
  - {id: clarify.locked, ru: "Ответ на вопрос «{question}» во время уточнения менять нельзя.", en: "The answer to “{question}” may not be changed during clarification."}
  - {id: clarify.ADMITTED, ru: "Проверка пройдена.", en: The check is passed.}
  - {id: clarify.HARD_FAIL, ru: "Проверка завершена отказом. {reasons}", en: "The check has ended with a refusal. {reasons}"}
