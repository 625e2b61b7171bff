# yaml-language-server: $schema=../../schemas/bank.schema.json
#
# Банк стороны договора. Подключается после блока party.yaml, с теми же prefix и pathPrefix.
# Это образец: перед использованием его должен проверить юрист.
kind: bank
id: bank
version: "1"
locale: ru
title: {ru: Банк стороны, en: A party's bank}

constants:
  # Название стороны в родительном падеже.
  owner: {ru: стороны, en: the party}

questions:
  - id: bank_name
    text: {ru: "Наименование банка {owner}", en: "Name of the bank of {owner}"}
    requiredLevel: recommended
    valueType: string
    importanceScore: 1

  - id: correspondent_account
    text: {ru: "Корреспондентский счёт банка {owner}", en: "Correspondent account of the bank of {owner}"}
    requiredLevel: optional
    valueType: account
