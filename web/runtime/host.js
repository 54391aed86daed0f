// Talks to the page that frames this one: height by `lti.frameResize`, scores and state by SPLICE.
import { Demo } from "../parts/demo.js";
import { Scored } from "../parts/scored.js";
import { ifLater, merge } from "./merge.js";
import { store, VERSION } from "./store.js";

/** @param {object} message */
const post = (message) => parent.postMessage(message, "*");
const messageId = () => `classify-lab-${Math.random().toString(36).slice(2)}`;

export function connectToHost() {
  const widgets = [...document.querySelectorAll(".widget")];
  const scored = widgets.filter((widget) => widget instanceof Scored);
  const demos = widgets.filter((widget) => widget instanceof Demo);

  function report() {
    const saved = scored.filter((widget) => store.items.has(widget.storeId));
    const total = scored.reduce((sum, widget) => sum + widget.score, 0);
    post({
      subject: "SPLICE.reportScoreAndState",
      message_id: messageId(),
      score: scored.length ? total / scored.length : 1, // A demo counts once it has been tried.
      state: {
        version: VERSION,
        items: Object.fromEntries(saved.map(({ storeId }) => [storeId, store.items.get(storeId)])),
        demos: Object.fromEntries(demos.map((demo) => [demo.id, demo.changes])),
      },
    });
  }

  /** @param {any} state What the host kept. It never replaces later work. */
  function resume(state) {
    if (state?.version !== VERSION) return;
    for (const { storeId } of scored) {
      merge({ [storeId]: state.items?.[storeId] }, "the course’s copy", ifLater);
    }
    for (const demo of demos.filter((demo) => demo.state === demo.start)) {
      if (Object.keys(state.demos?.[demo.id] ?? {}).length) demo.adopt(state.demos[demo.id]);
    }
  }

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  store.addEventListener("change", (event) => {
    if (!scored.some((widget) => widget.storeId === /** @type {CustomEvent} */ (event).detail.id))
      return;
    clearTimeout(timer); // Several items may change at once; the host hears of them together.
    timer = setTimeout(report);
  });
  addEventListener("settled", report);
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.subject === "SPLICE.getState.response") resume(data.state);
  });
  post({ subject: "SPLICE.getState", message_id: messageId() });

  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    post({ subject: "lti.frameResize", height });
  }).observe(document.body);
}
