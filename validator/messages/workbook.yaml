# What is said about an Excel workbook that cannot be read or written.
kind: messages
messages:
  - id: workbook.damaged
    ru: "это не книга XLSX, или она повреждена, или защищена паролем\nОткройте файл в Excel и сохраните как «Книга Excel (.xlsx)» без пароля."
    en: "this is not an XLSX workbook, or it is damaged, or it has a password\nOpen it in Excel and save it as “Excel Workbook (.xlsx)” with no password."
  - id: workbook.too-large
    ru: "в распакованном виде книга больше предела {limit} MB\nРазделите её или сохраните как CSV."
    en: "unpacked, the workbook is larger than the limit of {limit} MB\nSplit it, or save it as CSV."
  - id: workbook.overpacked
    ru: "при распаковке книга вырастает больше чем в {limit} раз, как архивная бомба\nЕсли файл настоящий, сохраните его как CSV."
    en: "the workbook grows over {limit} times when unpacked, as a zip bomb does\nIf the file is genuine, save it as CSV."
  - id: workbook.long-text
    ru: "текст в столбце «{column}» длиннее {limit} знаков и не поместится в ячейку Excel\nСократите его."
    en: "a text in the column “{column}” is over {limit} characters and will not fit an Excel cell\nShorten it."
