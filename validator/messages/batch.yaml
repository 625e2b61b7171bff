# What `askrules validate` says. In a problem, the first line is the cause and the rest is the remedy.
kind: messages
messages:
  # A context on the screen
  - {id: batch.line.ready, ru: "готов ({percent}%)", en: "ready ({percent}%)"}
  - {id: batch.line.not-ready, ru: "не готов ({percent}%)", en: "not ready ({percent}%)"}
  - {id: batch.line.stopped, ru: "остановлен ({percent}%)", en: "stopped ({percent}%)"}
  - {id: batch.line.missing, ru: "нет ответа: {names}", en: "no answer: {names}"}
  - {id: batch.more, ru: "…и ещё {count}", en: "…and {count} more"}
  - {id: batch.at-line, ru: "строка {line}, позиция {column}: {text}", en: "line {line}, column {column}: {text}"}
  - {id: batch.at-column, ru: "позиция {column}: {text}", en: "column {column}: {text}"}

  # Progress and the summary
  - id: batch.progress
    ru: "проверено {total}, готово {ready}"
    en: "{total} checked, {ready} ready"
  - id: batch.checked
    ru: {one: "Проверен {count} контекст", few: "Проверено {count} контекста", many: "Проверено {count} контекстов"}
    en: {one: "Checked {count} context", other: "Checked {count} contexts"}
  - {id: batch.count.ready, ru: готово, en: ready}
  - {id: batch.count.not-ready, ru: не готово, en: not ready}
  - {id: batch.count.unreadable, ru: не прочитано, en: unreadable}
  - {id: batch.blockers, ru: Чаще всего мешают, en: Blocking most often}

  # Results as a table
  - {id: batch.csv-separator, ru: ";", en: ","}
  - {id: batch.sheet.results, ru: Результаты, en: Results}
  - {id: batch.sheet.summary, ru: Сводка, en: Summary}
  - {id: batch.column.source, ru: Источник, en: Source}
  - {id: batch.column.id, ru: Номер, en: Id}
  - {id: batch.column.verdict, ru: Итог, en: Verdict}
  - {id: batch.column.percent, ru: "Готовность, %", en: "Readiness, %"}
  - {id: batch.column.gaps, ru: Мешает вопросов, en: Blocking questions}
  - {id: batch.column.next, ru: Следующий вопрос, en: Next question}
  - {id: batch.column.missing, ru: Нет ответа, en: No answer}
  - {id: batch.column.faults, ru: Ошибки, en: Faults}
  - {id: batch.column.warnings, ru: Предупреждения, en: Warnings}
  - {id: batch.column.what, ru: Показатель, en: Measure}
  - {id: batch.column.contexts, ru: Контекстов, en: Contexts}
  - {id: batch.column.question, ru: Код вопроса, en: Question id}
  - {id: batch.state.ready, ru: готов, en: ready}
  - {id: batch.state.not-ready, ru: не готов, en: not ready}
  - {id: batch.state.stopped, ru: остановлен, en: stopped}
  - {id: batch.state.unreadable, ru: не прочитан, en: unreadable}
  - {id: batch.blocked-by, ru: "мешает: {question}", en: "blocked by: {question}"}

  # A context that cannot be read
  - id: batch.item-not-closed
    ru: "этот элемент не закрыт до конца файла, поэтому дальше ничего не прочитано\nПроверьте в нём скобки и кавычки и не оборван ли файл."
    en: "this item is not closed by the end of the file, so nothing after it was read\nCheck its brackets and quotes, and that the file is not cut short."
  - id: batch.array-not-closed
    ru: "массив JSON не закрыт скобкой `]`\nПроверьте, не оборван ли файл."
    en: "the JSON array has no closing `]`\nCheck that the file is not cut short."
  - id: batch.no-header
    ru: "в первых {rows} строках нет заголовка, который называл бы вопросы банка\nОзаглавьте столбцы кодом вопроса, путём или текстом вопроса."
    en: "none of the first {rows} rows is a header that names the bank's questions\nHead each column with a question's id, path or text."
  - id: batch.bad-quotes
    ru: "кавычка не закрыта или стоит не на месте; не прочитано по строку {last} включительно\nВозьмите ячейку в кавычки, а кавычки внутри неё удвойте."
    en: "a quote is not closed or is misplaced; nothing was read through line {last}\nPut the cell in quotes, and double the quotes inside it."
  - id: batch.extra-cells
    ru: "ячеек в строке {found}, а столбцов в заголовке {expected}\nЕсли в значении есть разделитель, например запятая, возьмите значение в кавычки."
    en: "the row has {found} cells and the header {expected}\nIf a value holds the separator, such as a comma, put the value in quotes."
  - id: batch.doubtful-column
    ru: "в столбце «{column}» есть значение, но по заголовку не понять, на какой вопрос это ответ\nОзаглавьте столбец путём: {paths}."
    en: "the column “{column}” holds a value, and its heading does not tell which question it answers\nHead it with a path: {paths}."
  - id: batch.columns-disagree
    ru: "столбец «{column}» и другой столбец отвечают на один вопрос по-разному\nОставьте один из них."
    en: "the column “{column}” and another one answer the same question differently\nKeep one of them."
  - id: batch.cell-error
    ru: "в столбце «{column}» вместо значения ошибка Excel\nИсправьте формулу или впишите значение."
    en: "the column “{column}” holds an Excel error, not a value\nMend the formula, or type the value."
  - id: batch.formula-without-value
    ru: "в столбце «{column}» формула, результат которой не сохранён\nОткройте книгу в Excel и сохраните её заново."
    en: "the column “{column}” holds a formula whose result was not saved\nOpen the workbook in Excel and save it again."
  - id: batch.rounded-number
    ru: "в столбце «{column}» число, которое Excel округлил: последние цифры потеряны\nЗадайте столбцу текстовый формат и впишите значение заново."
    en: "the column “{column}” holds a number that Excel rounded: its last digits are lost\nFormat the column as text, and type the value again."

  # What was passed over or mended
  - id: batch.unknown-column
    ru: "столбец «{column}» не соответствует ни одному вопросу и не учитывается"
    en: "the column “{column}” matches no question and is ignored"
  - id: batch.misspelt-column
    ru: "столбец «{column}» не соответствует ни одному вопросу и не учитывается\nВозможно, имелось в виду «{guess}»?"
    en: "the column “{column}” matches no question and is ignored\nDid you mean “{guess}”?"
  - id: batch.unsure-column
    ru: "по заголовку «{column}» не понять, на какой вопрос отвечает столбец. Строка со значением в нём не пройдёт, если на этот вопрос нет другого ответа\nОзаглавьте его путём: {paths}."
    en: "the heading “{column}” does not tell which question its column answers. A row with a value there fails, unless that question has another answer\nHead it with a path: {paths}."
  - id: batch.unheaded-column
    ru: "у столбца {column} нет заголовка, и он не учитывается"
    en: "the column {column} has no heading and is ignored"
  - id: batch.zero-restored
    ru: "в столбце «{column}» восстановлен ведущий ноль, который убрал Excel (здесь и, возможно, ниже)\nЧтобы нули не пропадали, задайте столбцу текстовый формат."
    en: "in the column “{column}”, a leading zero that Excel dropped was put back (here, and perhaps below)\nFormat the column as text, so that it keeps its zeros."
  - id: batch.zero-doubted
    ru: "в столбце «{column}» у ИНН не хватает цифры (здесь и, возможно, ниже): либо Excel убрал ведущий ноль, либо это опечатка\nСверьте ИНН с документом, задайте столбцу текстовый формат и впишите его целиком."
    en: "in the column “{column}”, an INN lacks a digit (here, and perhaps below): either Excel dropped a leading zero, or it is a slip\nCheck the INN against its document, format the column as text, and type it in full."
  - id: batch.totals-row
    ru: "последняя строка похожа на строку итогов и не проверяется"
    en: "the last row looks like a row of totals and is not checked"
  - id: batch.above-header
    ru: "заголовок таблицы найден в строке {header}, и строки над ним не проверяются"
    en: "the table's header is on line {header}, and the rows above it are not checked"
  - id: batch.other-endings
    ru: "файлы с другими расширениями не проверяются ({count}): {names}\nЧтобы проверить такой файл, назовите его в команде."
    en: "files with other endings are not checked ({count}): {names}\nTo check such a file, name it in the command."
  - id: batch.other-sheet
    ru: "лист не похож на таблицу ответов и не проверяется"
    en: "the sheet does not look like a table of answers and is not checked"
  - id: batch.hidden-sheet
    ru: "лист скрыт и не проверяется"
    en: "the sheet is hidden and is not checked"
  - {id: batch.no-contexts, ru: в файле нет ни одного контекста, en: the file holds no context}

  # A run that cannot start or end
  - id: batch.no-files
    ru: "здесь нет файлов с контекстами\nВ папке читаются файлы {endings}, в том числе сжатые gzip."
    en: "there are no files of contexts here\nIn a folder, these are read, gzipped or not: {endings}."
  - id: batch.nothing
    ru: "проверять нечего: во входных данных нет ни одного контекста"
    en: "nothing to check: the input holds no context"
  - id: batch.output-is-input
    ru: "результат записывался бы в сам проверяемый файл\nУкажите для результата другой файл."
    en: "the results would be written to this very input\nGive another file for them."
  - id: batch.xlsx-to-screen
    ru: "книгу Excel нельзя вывести на экран\nДобавьте --output results.xlsx."
    en: "a workbook cannot be shown on a screen\nAdd --output results.xlsx."
  - id: batch.file-changed
    ru: "файл изменился во время проверки, и она не закончена\nЗапустите её снова."
    en: "the file changed while it was being checked, and the run is not whole\nRun it again."
  - id: batch.worker-died
    ru: "рабочий процесс внезапно завершился (код {status}), и проверка не закончена\nВозможно, не хватило памяти: повторите с меньшим --workers."
    en: "a worker process died (status {status}), and the run is not whole\nMemory may have run out: try again with fewer --workers."
  - id: batch.cluster-call
    ru: "с --scheduler результаты пишутся в папку, по файлу на часть\nУкажите --output ПАПКА и любой формат, кроме text; --workers не нужен."
    en: "with --scheduler the results go to a folder, a file for each part\nGive --output FOLDER and any format but text; leave out --workers."
  - id: batch.not-compiled
    ru: "эта установка askrules не скомпилирована, а скомпилированная проверяет в несколько раз быстрее\nУстановите компилятор C, затем askrules заново: `pip install --force-reinstall .` в его папке."
    en: "this install of askrules is not compiled, and a compiled one checks several times faster\nInstall a C compiler, then askrules again: `pip install --force-reinstall .` in its folder."
  - id: batch.cluster-pipe
    ru: "кластер не может читать стандартный ввод или канал\nСохраните данные в файлы, доступные всем его машинам."
    en: "a cluster cannot read standard input or a pipe\nSave the data in files that all its machines can reach."
  - id: batch.cluster-folder
    ru: "папка не пуста, и новые результаты смешались бы с прежними\nУкажите новую или пустую папку."
    en: "the folder is not empty, so new results would mix with old ones\nGive a new or empty folder."
  - id: batch.cluster-not-shared
    ru: "эта папка видна не всем машинам кластера\nВходные файлы и папка результатов должны лежать на общем диске, везде по одному пути."
    en: "not every machine of the cluster sees this folder\nThe inputs and the output must be on a shared disk, at the same path everywhere."
  - id: batch.no-scheduler
    ru: "планировщик Dask по адресу {address} недоступен: {why}\nПроверьте адрес (например, tcp://127.0.0.1:8786) и запущен ли планировщик."
    en: "the Dask scheduler at {address} cannot be reached: {why}\nCheck the address (such as tcp://127.0.0.1:8786), and that the scheduler is running."
  - id: batch.no-workers
    ru: "в кластере пока нет рабочих процессов; проверка начнётся, когда они появятся"
    en: "the cluster has no workers yet; the run will start when it has"
  - id: batch.part-failed
    ru: "кластер не смог проверить эту часть ({why}), и проверка не закончена\nПосмотрите журналы кластера; на всех его машинах нужна одна версия askrules."
    en: "the cluster could not check this part ({why}), and the run is not whole\nSee the cluster's logs; all its machines need the same version of askrules."
