// The student's own interpreter, which can be ended without touching the widgets'.
import { Interpreter, quick, Refusal, Stopped, Unavailable } from "./python.js";
import { store } from "./store.js";

const DEMO_SECONDS = 5;

export const student = new Interpreter({ packs: ["stdlib"], confined: true });
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * A call's result, or null if it ran out of time or took the interpreter down with it.
 * @param {number} seconds Counted from when the interpreter is ready and free.
 * @param {string} name
 * @param {object} args
 * @param {AbortSignal} [signal]
 */
function within(seconds, name, args, signal) {
  const result = queue.then(async () => {
    signal?.throwIfAborted();
    await student.use(() => Promise.resolve());
    const timer = setTimeout(() => student.stop(new Error("Out of time")), 1000 * seconds);
    try {
      return await student.call(name, args);
    } catch (error) {
      if ([Refusal, Stopped, Unavailable].some((kind) => error instanceof kind)) throw error;
      student.stop();
      return null;
    } finally {
      clearTimeout(timer);
    }
  });
  queue = Promise.allSettled([result]);
  return result;
}

/**
 * The judge, in the widgets' interpreter, asks for runs until it has a report.
 * @param {string} source
 * @param {AbortSignal} signal
 */
export async function grade(source, signal) {
  signal.addEventListener("abort", () => student.stop());
  student.start();
  const replies = [];
  for (;;) {
    const { request, seconds, report } = await quick.call("exercise.grade", { source, replies });
    signal.throwIfAborted();
    if (report) return report;
    replies.push(await within(seconds, "exercise.run", { request }, signal));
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
  const view = await within(DEMO_SECONDS, "my_code.view", { lab, state, source });
  if (view) return view;
  throw new Refusal("Your code ran for too long or crashed Python. The tests will say where.");
}
