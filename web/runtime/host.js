// Talks to the page that frames this one: height by `lti.frameResize`, scores and state by SPLICE.
import { Demo } from "../parts/demo.js";
import { userLocker, visitLocker } from "./lockers.js";
import { ifLater, merge } from "./merge.js";
import { Reporter } from "./reports.js";
import { isItem, store, VERSION } from "./store.js";

/** In milliseconds. A host that has not answered by then may keep no state at all. */
const PATIENCE = 1000;

/** @typedef {import("./reports.js").State} State */

/** @param {object} message */
const post = (message) => parent.postMessage(message, "*");
const randomName = () => Math.random().toString(36).slice(2);
const messageId = () => `classify-lab-${randomName()}`;

export function connectToHost() {
  /** @type {object | undefined} */
  let lastReport;
  const reporter = new Reporter((report) => {
    lastReport = { subject: "SPLICE.reportScoreAndState", message_id: messageId(), ...report };
    post(lastReport);
  });
  // A closing page gets no more messages, so our SCORM page calls this for the last one.
  Object.assign(window, { finalReport: () => (reporter.flush(), lastReport) });

  // For our own tag and SCORM page. A SPLICE host would take a report for a new attempt.
  const announce = (/** @type {boolean} */ answered) =>
    post({ subject: "classify-lab.resumed", answered, ...reporter.current });
  const silence = setTimeout(() => announce(false), PATIENCE);
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.subject !== "SPLICE.getState.response") return;
    clearTimeout(silence);
    resume(data, reporter);
    announce(true);
  });
  post({ subject: "SPLICE.getState", message_id: messageId() });

  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    post({ subject: "lti.frameResize", message_id: messageId(), height, width: innerWidth });
  }).observe(document.body);
}

/**
 * Shows the work of the person whom the host's response is about, and nobody else's.
 * @param {{state?: any, user_id?: unknown, context_id?: unknown, locker?: string}} response
 *   Only our SCORM page sends `locker`.
 * @param {Reporter} reporter
 */
function resume(response, reporter) {
  const state = soundState(response.state, reporter.ids);
  const { user_id: user, context_id: context } = response;
  const isNamed = (user ?? "") !== "";
  const visit = isNamed ? undefined : visitFor(state, reporter.ids);
  const locker = visit ? visitLocker(visit) : (response.locker ?? userLocker(context, user));
  const items = state?.items ?? {};
  // Lent, so that a teacher's browser does not fill with the work of a class.
  if (visit || locker !== store.locker) store.open(locker, items);
  merge(items, "the course’s copy", ifLater);
  reporter.restart(state, visit);
  if (isNamed) reporter.report();
  for (const [id, settings] of Object.entries(state?.demos ?? {})) {
    const demo = document.getElementById(id);
    if (demo instanceof Demo && Object.keys(settings ?? {}).length) demo.resume(settings);
  }
}

/**
 * @param {any} state What the host kept.
 * @param {string[]} ids
 * @returns {State | undefined} The parts of it that this page can use.
 */
function soundState(state, ids) {
  if (state?.version !== VERSION) return undefined;
  const items = ids.map((id) => [id, state.items?.[id]]).filter(([, item]) => isItem(item));
  return { ...state, items: Object.fromEntries(items), demos: { ...state.demos } };
}

/**
 * Where the host names nobody, its state alone says whose work this is. The visit that wrote the
 * state goes on, with its earlier versions, unless it holds work here that the host lacks.
 * @type {(state: State | undefined, ids: string[]) => string}
 */
function visitFor(state, ids) {
  if (typeof state?.visit !== "string" || !/^\w+$/.test(state.visit)) return randomName();
  const stored = store.lockers().get(visitLocker(state.visit)) ?? {};
  const isAhead = (/** @type {string} */ id) => {
    const [mine, theirs] = [stored[id], state.items[id]];
    return mine && (!theirs || ifLater(mine, theirs) || mine.score > theirs.score);
  };
  return ids.some(isAhead) ? randomName() : state.visit;
}
