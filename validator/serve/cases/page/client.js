// A client's page: the interview and the chat, then a review of the answers and the button that sends them.

import { askedNow, open, rejudge, unasked } from "../actions.js";
import { answers } from "../answers.js";
import { button, h } from "../dom.js";
import { blanks, choose } from "../ending.js";
import { moveOn } from "../interview.js";
import { findings, leftovers } from "../notices.js";
import { host, idle, press, run } from "../queue.js";
import { live, saved, work } from "../state.js";
import { store } from "../store.js";
import {
  banners,
  day,
  drawInto,
  fetched,
  keepOnServer,
  languages,
  modes,
  moment,
  prepare,
  resumeUnlessTyping,
  takeIn,
  word,
} from "./stored.js";

const RETRY_MS = 5000;
// What the interview draws for a lawyer and a client is never sent.
const NOT_SENT = { graph: [], inputs: [], documents: [], needs: [], stops: [], rowless: [], gated: false };
const token = location.pathname.split("/").at(-1);
const app = document.getElementById("app");
let closed = null; // why the link does not open

async function call(operation, body) {
  const response = await fetched("POST", `c/${token}/${operation}`, body).catch((error) => {
    if (error.status === 404) closed = error.message;
    throw error;
  });
  const reply = await response.json();
  if (operation !== "view") return reply;
  const { blanks, canSend } = reply.report;
  return { ...NOT_SENT, ...reply, blanks, report: { ...reply.report, canGenerate: canSend } };
}

async function load() {
  await rejudge();
  const { link, report, download } = live.view;
  if (link.sent && report.canSend && !download && !work().opened.length) await rejudge({ choice: "generate" });
  await resumeUnlessTyping();
}

const send = () => press(async () => (live.view.link = (await call("send", {})).link));

function lastPage() {
  const { sent, expires } = live.view.link;
  const left = unasked().map(({ id }) => id);
  const top = h(
    "section.card.step",
    { id: "step", class: sent && "sent" },
    h("h2", { id: sent ? "sent" : "check", tabindex: -1 }, word(sent ? "sent" : "check")),
    h("p.message", {}, sent ? word("what-next", { time: moment(sent), day: day(expires) }) : word("check-text")),
    findings([]),
    leftovers([]),
    left.length > 0 && button("link", "add-more", word("add-more", { count: left.length }), () => open(...left)),
  );
  const wanted = live.view.blanks.length > 0 && h("section.card.step", {}, blanks());
  const buttons = [
    button("primary", "send", word("send"), send),
    button("plain", "back", word("back"), () => choose(null)),
  ];
  return h("div.interview", {}, wanted, top, answers(), !sent && h("div.card.sending", {}, buttons));
}

function content() {
  if (closed) {
    const [title, ...rest] = closed.split("\n");
    return h("section.card.step", { id: "closed" }, h("h2", {}, title), h("p.message", {}, rest.join("\n")));
  }
  if (!live.view) return null;
  if (live.view.download && !askedNow().length && !live.review) return lastPage();
  return [h("p.help", { id: "about" }, word("about", { day: day(live.view.link.expires) })), modes()];
}

function draw(focus) {
  document.documentElement.lang = saved.locale;
  document.title = live.view?.link.title ?? word("mode.interview");
  const header = h("header", {}, h("h1", {}, document.title), languages(load));
  drawInto(app, header, !closed && banners(), h("main", { class: !live.view?.mayReveal && "no-reveal" }, content()));
  moveOn(focus);
  if (focus && app.querySelector("#sent, #check")) scrollTo(0, 0);
}

/** The answers may have changed on another device while this one was away, or out of reach. */
async function catchUp() {
  await idle();
  if (!document.hidden && !closed && !live.review) await takeIn(load);
}

saved.bank = { id: "link" };
keepOnServer(call);
store.canUndo = true;
Object.assign(host, { draw, judged() {}, finish() {}, ending: () => null });
await prepare(app);
live.words["page.stopped"] = live.words["page.cases.stopped"];
await run(load);
document.addEventListener("visibilitychange", catchUp);
setInterval(() => (live.offline || !live.view) && catchUp(), RETRY_MS);
