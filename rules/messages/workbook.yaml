# What is said about an Excel workbook that cannot be read or written.
kind: messages
messages:
  - id: workbook.needs_extra
    ru: "Для файлов Excel нужно дополнение excel. Установите askrules с ним: pip install 'askrules[excel]'."
    en: "Excel files need the excel extra. Install askrules with it: pip install 'askrules[excel]'."
  - id: workbook.damaged
    ru: Это не книга XLSX, или она повреждена, или защищена паролем. Откройте файл в Excel и сохраните как «Книга Excel (.xlsx)» без пароля.
    en: This is not an XLSX workbook, or it is damaged, or it has a password. Open it in Excel and save it as "Excel Workbook (.xlsx)" with no password.
  - id: workbook.too_large
    ru: В распакованном виде книга больше {limit} МБ. Разделите её или сохраните как CSV.
    en: Unpacked, the workbook is over {limit} MB. Split it, or save it as CSV.
  - id: workbook.overpacked
    ru: При распаковке книга вырастает больше чем в {limit} раз; так устроены архивные бомбы. Если файл настоящий, сохраните его как CSV.
    en: The workbook grows over {limit} times when unpacked, as a zip bomb does. If the file is genuine, save it as CSV.
  - id: workbook.long_text
    ru: Текст в столбце «{column}» длиннее {limit} знаков и не поместится в ячейку Excel. Сократите его.
    en: A text in the column "{column}" is over {limit} characters and will not fit an Excel cell. Shorten it.
