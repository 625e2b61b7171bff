// A call to every route, with typed fields read from its reply. It is compiled against the generated types, then run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import createClient from "openapi-fetch";
import type { paths } from "./askrules.js";

const { GET, POST } = createClient<paths>({ baseUrl: process.env.ASKRULES_URL });
const [bank, workflow] = ["services_contract", "requirements"];
const full: Record<string, unknown> = JSON.parse(readFileSync(process.argv[2], "utf8"));

async function got<T>(call: Promise<{ data?: T; error?: { error: { message: string } } }>): Promise<NonNullable<T>> {
  const { data, error } = await call;
  assert.ok(data, error?.error.message);
  return data;
}

/** The value has this type, and is not `any` or `never`. */
function is<Wanted>() {
  return <T extends Wanted>(value: T, ..._: 0 extends 1 & T ? [never] : [T] extends [never] ? [never] : []) =>
    assert.notEqual(value, undefined);
}
const [text, number, flag] = [is<string | null | undefined>(), is<number | undefined>(), is<boolean | undefined>()];

text((await got(GET("/v1/health"))).status);
text((await got(GET("/v1/banks", { params: { query: { locale: "en" } } }))).banks[0].title);

const extra = [{ id: "more", text: "More?", requiredLevel: "optional" }];
const first = await got(POST("/v1/next", { body: { bank, context: { a: 1 }, answer: { price: "150 тыс." }, extra } }));
assert.equal(first.values["service_contract.price.amount"], 150_000);
flag(first.completionState.mustCompleted);
number(first.completionState.mustTotal);
text(first.nextStep.questions?.[0].finding?.message);
const second = await got(POST("/v1/next", { body: { bank, context: first.context, say: "200к", to: "price" } }));
text(second.reply);
text(second.heard?.answered[0]);

const verdict = await got(POST("/v1/gate", { body: { bank, context: second.context } }));
text(verdict.clarification?.pending[0].parameter);
text((await got(POST("/v1/gate", { body: { bank, session: verdict.session, say: "не знаю" } }))).reply);

text((await got(POST("/v1/view", { body: { bank, context: full } }))).items[0].shown);
text((await got(POST("/v1/form", { body: { bank, typed: { price: "5к" } } }))).fields.price.values[0].shown);
const [line] = (await got(POST("/v1/validate", { body: { bank, contexts: [full] } }))).results;
flag("canGenerate" in line ? line.canGenerate : undefined);
text((await got(POST("/v1/why", { body: { bank, context: full, id: "price" } }))).reasons[0].text);
number((await got(POST("/v1/lint", { body: { bank: "nda" } }))).summary.errors);
text((await got(POST("/v1/example", { body: { bank, context: { price: 1 }, name: "one" } }))).file);

const { blocks } = await got(POST("/v1/preview", { body: { bank } }));
text(blocks.flatMap((block) => (block.kind === "paragraph" ? block.runs : []))[0].text);
const file = await got(POST("/v1/draft", { body: { bank, context: full }, parseAs: "arrayBuffer" }));
number(file.byteLength);
const drafted = await got(POST("/v1/draft", { body: { bank, context: full, format: "json" } }));
text(typeof drafted === "string" ? undefined : drafted.fileName);

const wanted = await got(POST("/v1/route", { body: { text: "Перегенерируй вопросы" } }));
text(wanted.event);
const started = await got(POST("/v1/flow", { body: { workflow, event: "start", data: { task: "CRM" } } }));
const { skill = "", inputs } = started.action;
const data = await got(POST("/v1/skill", { body: { workflow, skill, data: inputs } }));
const { state } = await got(POST("/v1/flow", { body: { workflow, event: "result", data, state: started.state } }));
const flags = await got(POST("/v1/flags", { body: { workflow, state } }));
number((await got(POST("/v1/read-flags", { body: { workflow, text: flags.text } }))).step);

// @ts-expect-error: a choice that there is not
const refused = await POST("/v1/next", { body: { bank, choice: "later" } });
text(refused.error?.error.code);
