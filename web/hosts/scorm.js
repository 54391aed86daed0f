// The page that a SCORM 1.2 package opens. It frames the lesson, and translates between the SPLICE
// messages that every embed sends and the LMS's API.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

const SUSPEND_DATA_LIMIT = 4096;

/**
 * @typedef {Record<string, (...values: string[]) => string>} Api
 * @typedef {{items: Record<string, {state: object}>, demos: object}} State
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
 * What does not fit is left to the browser's storage, largest first. Scores always go to the LMS.
 * @param {State} state
 */
function suspendData(state) {
  const kept = structuredClone({ ...state, demos: {} });
  const size = (/** @type {object} */ item) => JSON.stringify(item).length;
  for (const item of Object.values(kept.items).sort((a, b) => size(b) - size(a))) {
    if (pack(kept).length > SUSPEND_DATA_LIMIT) item.state = {};
  }
  return pack(kept);
}

/**
 * @param {Api} api
 * @param {HTMLIFrameElement} frame
 */
function connect(api, frame) {
  const get = (/** @type {string} */ name) => api.LMSGetValue(`cmi.${name}`);
  /** @param {Record<string, string | number>} values */
  function commit(values) {
    for (const [name, value] of Object.entries(values))
      api.LMSSetValue(`cmi.${name}`, String(value));
    const saved = String(api.LMSCommit("")) === "true";
    document.getElementById("not-reporting")?.toggleAttribute("hidden", saved);
  }

  const resumed = unpack(get("suspend_data"));
  let best = Number(get("core.score.raw")) || 0;
  const isNew = ["", "not attempted"].includes(get("core.lesson_status"));
  commit({ "core.exit": "suspend", ...(isNew && { "core.lesson_status": "incomplete" }) });

  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    if (data?.subject === "SPLICE.getState") {
      const response = { ...data, subject: "SPLICE.getState.response", state: resumed };
      frame.contentWindow?.postMessage(response, location.origin);
    } else if (data?.subject === "SPLICE.reportScoreAndState") {
      // Practising after a good result must never lower the mark.
      best = Math.max(best, Math.floor(100 * data.score));
      commit({
        "core.score.min": 0,
        "core.score.max": 100,
        "core.score.raw": best,
        "core.lesson_status": best === 100 ? "completed" : "incomplete",
        suspend_data: suspendData(data.state),
      });
    }
  });
  addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
  return get("core.student_id");
}

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const address = new URL(frame.dataset.src ?? "", location.href);
const api = findApi(window) ?? findApi(top?.opener);
if (api && String(api.LMSInitialize("")) === "true") {
  // Students who share a computer must not inherit each other's work.
  address.searchParams.set("course", `scorm-${connect(api, frame)}`);
}
frame.src = address.href;
