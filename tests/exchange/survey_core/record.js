// Records what survey-core says of small surveys, for test_survey_core.py. The tests themselves need no Node.
//
//   npm install --no-save survey-core && node tests/exchange/survey_core/record.js
//
// A case is a survey and some answers to each of its questions. Its `verdicts` have a digit for every way to combine
// them, the last question changing fastest and "no answer" first: 1 if survey-core would let it be submitted as it is.
process.env.TZ = "UTC";
require("node:test").mock.timers.enable({ apis: ["Date"], now: new Date("2026-06-15T12:00:00Z") });
const { Model, Version } = require("survey-core");

const text = (name, more) => ({ type: "text", name, ...more });
const number = (name, more) => text(name, { inputType: "number", ...more });
const must = (element) => ({ ...element, isRequired: true });
const checks = (expression) => ({ validators: [{ type: "expression", expression }] });
const boxes = (more) => ({ type: "checkbox", name: "c", choices: ["a", "b", "c"], ...more });
const list = (name, templateElements, more) => ({ type: "paneldynamic", name, templateElements, ...more });
const cells = ["x", "y"].map((name) => ({ name, cellType: "text" }));
const matrix = (more) => ({ type: "matrixdynamic", name: "p", rowCount: 0, columns: cells, ...more });
const panel = (elements, more) => ({ type: "panel", name: "box", elements, ...more });

const FIELDS = {
  pick: [{ type: "radiogroup", name: "pick", choices: ["Yes", "no-1", "no-2"] }, ["Yes", "no-1", "no-2"]],
  again: [{ type: "dropdown", name: "again", choices: ["YES", "never"] }, ["YES", "never"]],
  rank: [{ type: "dropdown", name: "rank", choices: [1, 2, 3] }, [1, 2]],
  many: [boxes({ name: "many" }), [["a"], ["b", "a"], ["a", "b", "c"], ["c"]]],
  n: [number("n"), [0, 3, 6]],
  m: [number("m"), [-1, 3, 6]],
  word: [text("word"), ["да (1)", "да 1", "yes"]],
  other: [text("other"), ["ДА (1)", "x"]],
  day: [text("day", { inputType: "date" }), ["2008-06-15", "2008-06-16", "2026-06-14", "2026-06-15", "2026-06-16"]],
  flag: [{ type: "boolean", name: "flag" }, [true, false]],
};
const EXPRESSIONS = [
  ...["{PICK} = 'yes'", "{pick} <> 'Yes'", "!({pick} = 'Yes' or {flag} = true)", "{pick} contains 'no'"],
  ...["{pick} anyof ['Yes', 'no-2']", "{rank} >= '2'", "{many} allof ['a', 'b']", "{many} = ['a', 'b']"],
  ...["{many} notcontains 'a'", "{n} empty && {word} notempty", "{n} + {m} * 2 > 10", "5 < {n}", "{n} <= 3"],
  ...["{n} != {m}", "{n} = {m}", "{n} <= {m}", "{n} > {m}", "iif({flag}, {n}, 0) = 3", "{flag} = false", "{flag}"],
  ...["{word} = 'Да (1)'", "{word} = ''", "{word} = {other}", "{word} != {other}", "{pick} = {again}"],
  ...["{word} = {pick}", "{pick} != {word}", "age({day}) >= 18", "{day} < '2020-01-01'", "{day} >= today()"],
  ...["<", "<=", "=", "!=", ">=", ">"].flatMap((sign) => [`{day} ${sign} currentDate()`, `currentDate() ${sign} {day}`]),
  ...["{n} notempty or {m} notempty", "sum({n}, {m}) = 6", "{n} = 0"],
];
const RATINGS = [
  ...[{}, { rateMin: 0 }, { rateMin: 3 }, { rateMax: 3 }, { rateStep: 2 }, { rateCount: 7 }, { rateMax: 30 }],
  ...[{ rateMin: 0, rateCount: 4 }, { rateMax: 10, rateCount: 4 }, { rateMin: -2, rateMax: 0 }],
];
const ROWS = [[], [{}], [{ x: "a" }], [{}, { y: "a" }], [{ x: "a" }, { x: "b" }], [{ x: "a" }, { x: "A" }]];
ROWS.push([{ x: "a" }, { y: "b" }, { x: "a" }], [{ y: "a" }, { y: "a" }]);
const GOODS = list("goods", [must(number("price")), text("why", { requiredIf: "{parentPanel.kind} = 'odd'" })]);

const cases = [];
const add = (name, elements, answers, more) => cases.push({ name, survey: { elements, ...more }, answers });

for (const expression of EXPRESSIONS) {
  const names = Object.keys(FIELDS).filter((name) => expression.toLowerCase().includes(`{${name}}`));
  const [first, ...rest] = names.map((name) => FIELDS[name][0]);
  const answers = Object.fromEntries(names.map((name) => [name, FIELDS[name][1]]));
  add(`visibleIf ${expression}`, [first, ...rest, must(text("it", { visibleIf: expression }))], answers);
  add(`requiredIf ${expression}`, [first, ...rest, text("it", { requiredIf: expression })], answers);
  if (expression !== "{day} = currentDate()") add(`validator ${expression}`, [{ ...first, ...checks(expression) }, ...rest], answers);
}
for (const keys of RATINGS) {
  const rates = [-2, 0, 1, 2, 3, 4, 5, 6, 7, 10, 20, 21];
  add(`rating ${JSON.stringify(keys)}`, [{ type: "rating", name: "r", ...keys }], { r: rates });
}
const K = { k: [1, 2] };
const PICKS = { c: [["a"], ["a", "b"], ["a", "b", "c"], ["none"], ["refused"]] };
const SPECIAL = { showNoneItem: true, showRefuseItem: true };
add("a hidden question's validator", [number("k"), text("a", { visibleIf: "{k} = 1", ...checks("{a} notempty") })], K);
add("requiredIf over isRequired", [number("k"), must(text("a", { requiredIf: "{k} = 1" }))], K);
add("not before now", [text("day", { inputType: "date", minValueExpression: "currentDate()" })], { day: FIELDS.day[1] });
add("fewest choices", [boxes({ ...SPECIAL, minSelectedChoices: 2 })], PICKS);
add("a count of answers", [boxes({ ...SPECIAL, validators: [{ type: "answercount", minCount: 2 }] })], PICKS);
add("Other", [boxes({ showOtherItem: true })], { c: [["a"], ["a", "other"]] });
add("Other beside a comment", [must(boxes({ showOtherItem: true, showCommentArea: true }))], {
  c: [["a"], ["a", "a letter"], ["other"]],
});
add("an option's visibleIf", [number("k"), must(boxes({ choices: [{ value: "a", visibleIf: "{k} = 1" }, "b"] }))], {
  ...K,
  c: [["a"], ["b"], ["a", "b"]],
});
add("choicesVisibleIf", [FIELDS.word[0], boxes({ choices: ["yes", "b"], choicesVisibleIf: "{item} != {word}" })], {
  word: ["yes", "x"],
  c: [["yes"], ["b"]],
});
for (const mode of ["selected", "unselected"]) {
  const carried = must({ type: "radiogroup", name: "r", choicesFromQuestion: "c", choicesFromQuestionMode: mode });
  add(`choices ${mode} elsewhere`, [boxes(), carried], { c: [["a"], ["b", "c"]], r: ["a", "b"] });
}
const PARTS = { ...K, a: ["x"], b: ["x"] };
const AB = [text("a", { visibleIf: "{k} = 1" }), text("b", { visibleIf: "{k} notempty" })];
add("a required panel", [number("k"), must(panel([text("a"), text("b")]))], PARTS);
add("a panel's requiredIf", [number("k"), panel([text("a"), text("b")], { requiredIf: "{k} = 1" })], PARTS);
add("a required panel of hidden questions", [number("k"), must(panel(AB))], { ...K, b: ["x"] });
add("a required panel with a list", [must(panel([list("p", [text("x"), text("y")]), text("a")]))], { a: ["x"], p: ROWS });
add("a required page", undefined, { a: ["x"] }, { pages: [{ name: "one", isRequired: true, elements: [text("a")] }] });
for (const keys of [{ isRequired: true }, { requiredIf: "{k} = 1" }, { keyName: "x" }]) {
  add(`a list ${JSON.stringify(keys)}`, [number("k"), list("p", [text("x"), text("y")], keys)], { ...K, p: ROWS });
  add(`a matrix ${JSON.stringify(keys)}`, [number("k"), matrix(keys)], { ...K, p: ROWS.toSpliced(1, 1) });
}
add("a unique column", [matrix({ columns: [cells[0], { ...cells[1], isUnique: true }] })], { p: ROWS });
add("a matrix with rows to fill", [must(matrix({ minRowCount: 2 }))], { p: ROWS.slice(0, 6) });
add("templateVisibleIf", [must(number("k")), must(list("p", [must(text("x")), text("y")], { templateVisibleIf: "{k} > 0" }))], {
  k: [1],
  p: ROWS.slice(1, 5),
});
const COST = { type: "expression", name: "cost", expression: "{panel.n} * 2" };
add("a list's validator", [must(list("p", [must(number("n")), COST], checks("sumInArray({p}, 'cost') < 10")))], {
  p: [[{ n: 2 }], [{ n: 2 }, { n: 3 }]],
});
add("a list in a list", [must(list("lots", [must(text("kind")), must(GOODS), must(text("after"))]))], {
  lots: ["odd", "even"].flatMap((kind) =>
    [undefined, [], [{ price: 1 }], [{ price: 1, why: "x" }, {}], [{ price: 1, why: "x" }]].map((goods) => [
      { kind, goods, after: "x" },
    ]),
  ),
});

function submits(survey, data) {
  const model = new Model(survey);
  model.data = JSON.parse(JSON.stringify(data));
  const isValid = model.validate(false);
  model.getAllQuestions().forEach((question) => question.isVisible && question.clearIncorrectValues());
  const isKept = (question) => !(question.choices || question.rateValues) || String(question.value ?? "") === String(data[question.name] ?? "");
  return isValid && model.getAllQuestions().every(isKept);
}

for (const each of cases) {
  const contexts = Object.entries(each.answers).reduce(
    (made, [name, values]) => made.flatMap((data) => [data, ...values.map((value) => ({ ...data, [name]: value }))]),
    [{}],
  );
  each.verdicts = contexts.map((data) => Number(submits(each.survey, data))).join("");
}
const lines = cases.map((each) => JSON.stringify({ ...each, version: Version }) + "\n");
require("node:fs").writeFileSync(`${__dirname}/recorded.jsonl`, lines.join(""));
