// The student's own interpreter, which can be ended without touching the widgets'.
import { Interpreter, quick, Refusal, Stopped, Unavailable } from "./python.js";
import { page } from "./site.js";
import { store } from "./store.js";

const DEMO_SECONDS = 5;
const EXPLORING_SECONDS = 30;
const SECONDS_BETWEEN_LOOKS = 0.05;
const MOST_SECONDS_BETWEEN_LOOKS = 0.1;

/** @typedef {{seconds: number, silent_seconds?: number | null}} Limits As a `Job` has them. */

/** The student's code took the interpreter down, or had to be ended with it. */
export class Crash extends Refusal {}

const student = new Interpreter({ packs: ["stdlib"], confined: true });
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {string[]} */
let libraries = [];

/**
 * Ends the interpreter when its time is up, or when its step clock has been silent for too long.
 * @param {Limits} limits
 * @returns {() => void} Stops watching.
 */
function watch({ seconds, silent_seconds }) {
  const { worker } = student.start();
  let used = 0;
  let lastPulse = 0;
  const hear = (/** @type {MessageEvent} */ { data }) => data.pulse && (lastPulse = used);
  worker.addEventListener("message", hear);
  let lastLook = performance.now();
  const timer = setInterval(() => {
    // A longer gap means that the machine was busy or asleep, or that pulses are waiting.
    used += Math.min((performance.now() - lastLook) / 1000, MOST_SECONDS_BETWEEN_LOOKS);
    lastLook = performance.now();
    const allowed = Math.min(seconds, lastPulse + (silent_seconds ?? seconds));
    if (used > allowed) student.stop(new Error("Out of time"));
  }, 1000 * SECONDS_BETWEEN_LOOKS);
  return () => {
    clearInterval(timer);
    worker.removeEventListener("message", hear);
  };
}

/**
 * A call's result, or null if it ran out of time or took the interpreter down with it.
 * @param {Limits} limits Counted from when the interpreter is ready and free.
 * @param {string} name
 * @param {object} args
 * @param {AbortSignal} [signal]
 */
function within(limits, name, args, signal) {
  const result = queue.then(async () => {
    signal?.throwIfAborted();
    await student.call("exercise.prepare", { libraries });
    const stopWatching = watch(limits);
    try {
      return await student.call(name, args);
    } catch (error) {
      if ([Refusal, Stopped, Unavailable].some((kind) => error instanceof kind)) throw error;
      student.stop();
      return null;
    } finally {
      stopWatching();
    }
  });
  queue = Promise.allSettled([result]);
  return result;
}

/**
 * Calls a function of `labs` in the student's interpreter, which `signal` ends.
 * @param {string} name
 * @param {object} args
 * @param {AbortSignal} signal
 */
export async function askStudent(name, args, signal) {
  signal.addEventListener("abort", () => student.stop());
  const answer = await within({ seconds: EXPLORING_SECONDS }, name, args, signal);
  signal.throwIfAborted();
  if (answer === null) throw new Crash("Your code ran for too long or crashed Python.");
  return answer;
}

/**
 * Begins to start the student's interpreter. A page has one exercise, so one set of libraries.
 * @param {string[]} needed
 */
export function startStudent(needed) {
  libraries = needed;
  const packs = Object.keys(page.runtime.packs).filter((pack) =>
    needed.some((library) => pack.includes(library)),
  );
  student.settings = { ...student.settings, packs: ["stdlib", ...packs] };
  student.start();
}

/**
 * The judge, in the widgets' interpreter, asks for runs until it has a report.
 * @param {string} suite
 * @param {string} source
 * @param {AbortSignal} signal
 */
export async function grade(suite, source, signal) {
  signal.throwIfAborted();
  signal.addEventListener("abort", () => student.stop());
  const replies = [];
  for (;;) {
    const step = await quick.call("exercise.grade", { suite, source, replies });
    signal.throwIfAborted();
    if (step.report) return step;
    replies.push(await within(step, "exercise.run", { request: step.request }, signal));
  }
}

/** Whether the demos run on the student's code. Fires "change". */
export const myCode = Object.assign(new EventTarget(), {
  on: false,
  /** @param {boolean} on */
  turn(on) {
    myCode.on = on;
    myCode.dispatchEvent(new Event("change"));
  },
});

/**
 * @param {string} lab
 * @param {object} state
 */
export async function runDemo(lab, state) {
  const source = store.items.get("exercise")?.state.code ?? "";
  const view = await within({ seconds: DEMO_SECONDS }, "my_code.view", { lab, state, source });
  if (view) return view;
  throw new Refusal("Your code ran for too long or crashed Python. The tests will say where.");
}
