# yaml-language-server: $schema=../../schemas/phrases.schema.json
#
# По этим спискам тип `prose` отличает слова от случайного набора букв.
kind: phrases
phrases:
  - id: keyboard
    description: Ряды клавиатуры.
    ru: йцукенгшщзхъ, фывапролджэ, ячсмитьбю
    en: qwertyuiop, asdfghjkl, zxcvbnm
  - {id: vowel, description: Гласные буквы., ru: аеиоуыэюя, en: aeiouy}
