// The page that a SCORM 1.2 package opens. It frames the lesson, and translates between the SPLICE
// messages that every embed sends and the LMS's API.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

const SUSPEND_DATA_LIMIT = 4096;
const RETRY_AFTER = 15_000;

/**
 * @typedef {Record<string, (...values: string[]) => string>} Api
 * @typedef {import("../runtime/reports.js").State} State
 */

/**
 * @param {Window | null} start
 * @returns {Api | undefined}
 */
function findApi(start) {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    // A window of another origin has no prototype to show, and would throw if asked for more.
    if (Object.getPrototypeOf(at) && "API" in at) return /** @type {Api} */ (at.API);
  }
}

/** @param {object} state */
const pack = (state) => btoa(strFromU8(deflateSync(strToU8(JSON.stringify(state))), true));

/** @param {string} text */
function unpack(text) {
  try {
    return text ? JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true)))) : null;
  } catch (error) {
    console.warn("The LMS returned damaged data, so only this browser's work is resumed.", error);
    return null;
  }
}

/**
 * What does not fit is left to the browser's storage. Scores always go to the LMS.
 * @param {State} state
 */
function suspendData(state) {
  const kept = structuredClone(state);
  const size = (/** @type {object} */ part) => JSON.stringify(part).length;
  const parts = [...Object.values(kept.demos), ...Object.values(kept.items).map((i) => i.state)];
  for (const part of parts.sort((a, b) => size(b) - size(a))) {
    if (pack(kept).length <= SUSPEND_DATA_LIMIT) break;
    for (const key of Object.keys(part)) Reflect.deleteProperty(part, key);
  }
  return pack(kept);
}

/** The time since this page opened, as HH:MM:SS. */
function sessionTime() {
  const seconds = Math.round(performance.now() / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

/** One launch of the package, from `LMSInitialize` to `LMSFinish`. */
class Session {
  /** @type {Record<string, string | number>} What the LMS has yet to accept. */
  #unsent = {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /** @param {Api} api */
  constructor(api) {
    this.api = api;
    this.student = this.#get("core.student_id");
    this.state = unpack(this.#get("suspend_data"));
    this.best = Number(this.#get("core.score.raw")) || 0;
    this.#unsent["core.exit"] = "suspend";
    if (["", "not attempted"].includes(this.#get("core.lesson_status"))) {
      this.#unsent["core.lesson_status"] = "incomplete";
    }
  }

  /** @param {string} name */
  #get(name) {
    return this.api.LMSGetValue(`cmi.${name}`);
  }

  /**
   * Takes in a report, for the next commit.
   * @param {{score?: number, state?: State}} report
   * @returns {boolean} Whether it holds anything new.
   */
  note({ score, state } = {}) {
    if (score === undefined || !state) return false;
    // Practising after a good result must never lower the mark. The nudge is for 0.29 × 100.
    const best = Math.max(this.best, Math.floor(100 * score + 1e-9));
    if (best === this.best && JSON.stringify(state) === JSON.stringify(this.state)) return false;
    Object.assign(this, { best, state });
    Object.assign(this.#unsent, {
      "core.score.min": 0,
      "core.score.max": 100,
      "core.score.raw": best,
      "core.lesson_status": best === 100 ? "completed" : "incomplete",
      suspend_data: suspendData(state),
    });
    return true;
  }

  commit() {
    clearTimeout(this.#retry);
    const values = Object.entries({ ...this.#unsent, "core.session_time": sessionTime() });
    const answers = values.map(([name, value]) => this.api.LMSSetValue(`cmi.${name}`, `${value}`));
    const saved = [...answers, this.api.LMSCommit("")].every((answer) => `${answer}` === "true");
    document.getElementById("not-reporting")?.toggleAttribute("hidden", saved);
    if (saved) this.#unsent = {};
    else this.#retry = setTimeout(() => this.commit(), RETRY_AFTER);
  }
}

/**
 * Until the frame has our answer, the work that it resumes may be someone else's.
 * @param {any} message
 */
const isReport = (message) =>
  message?.subject === "SPLICE.reportScoreAndState" ||
  (message?.subject === "classify-lab.resumed" && message.answered);

/**
 * @param {Api} api
 * @param {HTMLIFrameElement} frame
 */
function connect(api, frame) {
  const session = new Session(api);
  session.commit();

  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    if (data?.subject === "SPLICE.getState") {
      const { student, state } = session;
      const locker = encodeURIComponent(`scorm-${student}`);
      const response = { subject: "SPLICE.getState.response", user_id: student, locker, state };
      frame.contentWindow?.postMessage({ ...data, ...response }, location.origin);
    } else if (isReport(data)) {
      if (session.note(data)) session.commit();
    }
  });

  function commitAll() {
    session.note(Reflect.get(frame.contentWindow ?? {}, "finalReport")?.());
    session.commit();
  }
  const open = new AbortController();
  addEventListener("visibilitychange", () => document.hidden && commitAll(), open);
  addEventListener(
    "pagehide",
    () => {
      open.abort();
      commitAll();
      api.LMSFinish("");
    },
    open,
  );
}

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const api = findApi(window) ?? findApi(top?.opener);
if (api && String(api.LMSInitialize("")) === "true") connect(api, frame);
frame.src = frame.dataset.src ?? "";
