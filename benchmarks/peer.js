// node peer.js BANK CONTEXTS: the same verdicts on Ajv and json-logic-engine.
// It has no unknown values, and reads only the spellings that workload.py writes.
const fs = require("node:fs");
const Ajv = require("ajv");
const { LogicEngine } = require("json-logic-engine");

const LEVELS = ["must", "recommended", "optional"];
const WEIGHTS = [0.6, 0.3, 0.1];
const [bankFile, contextsFile] = process.argv.slice(2);
const bank = JSON.parse(fs.readFileSync(bankFile, "utf8"), (key, value) =>
  key === "var" ? value.replaceAll(".", "\\.") : value,
);
const engine = new LogicEngine();
const questions = bank.questions.map((each) => ({
  id: each.id,
  type: each.valueType,
  keys: each.affects[0].split("."),
  options: each.options,
  path: each.affects[0],
  level: LEVELS.indexOf(each.requiredLevel),
  applies: each.when ? engine.build(each.when) : null,
  schema: { ...(each.options ? { enum: each.options } : { type: { money: "number", date: "string" }[each.valueType] ?? each.valueType }), ...each.schema },
}));
const validate = new Ajv({ allErrors: true }).compile({
  type: "object",
  properties: Object.fromEntries(questions.map((each) => [each.path, each.schema])),
});

const MONTHS = ["янв", "фев", "мар", "апр", "мая", "июн", "июл", "авг", "сен", "окт", "ноя", "дек"];
const READ = {
  string: (text) => text.trim(),
  boolean: (text) => text.toLowerCase() === "да",
  enum: (text, { options }) => options.find((option) => option.toLowerCase() === text.toLowerCase()),
  money: (text) => parseFloat(text.replaceAll(" ", "").replace(",", ".")),
  date: (text) => {
    const [day, month, year] = text.split(/[. ]/);
    const made = new Date(year ? Date.UTC(year, Number(month) ? month - 1 : MONTHS.indexOf(month.slice(0, 3)), day) : text);
    return made.toISOString().slice(0, 10);
  },
};

function flattened(nested) {
  const context = {};
  for (const question of questions) {
    const raw = question.keys.reduce((holder, key) => holder?.[key], nested);
    if (raw !== undefined) context[question.path] = typeof raw === "string" ? READ[question.type](raw, question) : raw;
  }
  return context;
}

function finding({ id, path }, ground, reasonCode) {
  return { ground, severity: "blocking", reasonCode, question: id, involves: [id], parameter: path, stage: "MAIN", source: null };
}

function judge(given, source) {
  const context = bank.sections ? flattened(given) : given;
  const invalid = validate(context) ? [] : validate.errors.map((error) => error.instancePath.slice(1));
  const totals = [0, 0, 0], answered = [0, 0, 0], offered = [], findings = [];
  for (const question of questions) {
    if (question.applies && !question.applies(context)) continue;
    totals[question.level]++;
    if (context[question.path] === undefined) {
      if (question.level === 0) findings.push(finding(question, "missing", "MISSING_DATA"));
      else if (question.level === 1) offered.push(question.id);
    } else if (invalid.includes(question.path)) findings.push(finding(question, "invalid", "INVALID_DATA"));
    else answered[question.level]++;
  }
  if (bank.sections) {
    const rows = given.payments.map((row) => ({ share: READ.money(row.share), due: READ.date(row.due) }));
    totals[0] += 2 * rows.length;
    answered[0] += 2 * rows.length;
    const whole = rows.reduce((sum, row) => sum + row.share, 0) === 100;
    if (!whole) findings.push(finding({ id: "share[0]", path: "payments[0].share" }, "contradiction", "CONTRADICTION"));
  }
  const shares = totals.map((total, level) => (total ? answered[level] / total : 1));
  const overall = shares.reduce((sum, share, level) => sum + share * WEIGHTS[level], 0);
  const criticalGaps = findings.map((each) => each.question);
  let nextStep = { kind: "generateContract" };
  if (findings.length) nextStep = { kind: "askMore", mode: "hard", questions: criticalGaps.slice(0, 1) };
  else if (offered.length) nextStep = { kind: "askMore", mode: "soft", questions: offered.slice(0, 3) };
  return {
    source,
    canGenerate: findings.length === 0,
    completionState: {
      mustTotal: totals[0], mustAnswered: answered[0],
      recommendedTotal: totals[1], recommendedAnswered: answered[1],
      optionalTotal: totals[2], optionalAnswered: answered[2],
      mustCompleted: shares[0] === 1, recommendedCoverage: shares[1], overallCoverage: overall,
    },
    readiness: { percent: 100 * overall, band: overall >= 0.7 ? "green" : overall >= 0.3 ? "yellow" : "red", criticalGaps },
    nextStep,
    findings,
  };
}

let unfinished = "", count = 0;
fs.createReadStream(contextsFile, { encoding: "utf8", highWaterMark: 1 << 20 }).on("data", (text) => {
  const lines = (unfinished + text).split("\n");
  unfinished = lines.pop();
  let out = "";
  for (const line of lines) out += JSON.stringify(judge(JSON.parse(line), `${contextsFile}:${++count}`)) + "\n";
  process.stdout.write(out);
});
