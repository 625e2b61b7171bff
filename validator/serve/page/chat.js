// The same interview as a conversation: a message goes in, and the rules' reply comes out.

import { sendMessage } from "./actions.js";
import { answers } from "./answers.js";
import { submitOnEnter } from "./controls.js";
import { h } from "./dom.js";
import { ending, generateBar, progress } from "./interview.js";
import { live, save, say, work } from "./state.js";

function message({ mine, text, sensitive }) {
  return h(mine ? "li.person" : "li.reply", {}, sensitive && !work().showSensitive ? "•••" : text);
}

function composer() {
  const { chat } = work();
  const onsubmit = (event) => (event.preventDefault(), chat.text.trim() && sendMessage());
  const box = h("textarea", {
    id: "chat-text",
    rows: 1,
    value: chat.text,
    placeholder: say("chat.hint"),
    "aria-label": say("chat.hint"),
    "aria-describedby": "chat-reply",
    oninput: (event) => ((chat.text = event.target.value), save()),
    onkeydown: submitOnEnter,
  });
  return h("form.composer", { id: "step", onsubmit }, box, h("button.primary", { id: "chat-send" }, say("chat.send")));
}

export function chat() {
  const lines = work().chat.log.map(message);
  lines.at(-1)?.setAttribute("id", "chat-reply");
  // The frame runs bottom to top, so that it is always scrolled to the latest message.
  const log = h("div.chat", { tabindex: 0 }, h("ol.dialogue", { id: "chat", role: "log" }, lines));
  const talk = h("div.step", {}, log, composer(), live.view.download && ending());
  return [h("section.card", {}, progress(), talk, generateBar()), answers()];
}
