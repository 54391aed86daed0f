// The clock behind the step budget. Python polls its interrupt buffer as it works, so counting polls
// measures work, whatever the machine's load. guard.py hears the ticks and decides when to stop. At
// other times Python ignores this signal.
const SIGVTALRM = 26;
const STEPS_PER_TICK = 10_000;
// The interpreter counts down from this, a call or a turn of a loop at a time, and then polls.
const COUNTDOWN = 50;
// Some built-ins poll far more often: `repr` for every item, and long arithmetic for every digit.
const STEPS_PER_BUILT_IN_POLL = 1;
const MILLISECONDS_BETWEEN_PULSES = 50;

/**
 * @param {any} pyodide
 * @param {() => void} pulse Called every so often while Python takes steps. A loop inside one
 *   built-in takes none, so whoever listens can tell it from slow work by the silence.
 */
export function startStepClock(pyodide, pulse) {
  const python = pyodide._module;
  const countdown = python.__Py_emscripten_signal_clock / Int32Array.BYTES_PER_ELEMENT;
  let steps = 0;
  let lastPulse = Date.now();
  pyodide.setInterruptBuffer({
    get 0() {
      if (python.HEAP32[countdown] === COUNTDOWN) {
        python.HEAP32[countdown]--; // So that a built-in's poll is not taken for another of these.
        steps += COUNTDOWN;
        if (Math.abs(Date.now() - lastPulse) >= MILLISECONDS_BETWEEN_PULSES) {
          lastPulse = Date.now();
          pulse();
        }
      } else steps += STEPS_PER_BUILT_IN_POLL;
      if (steps < STEPS_PER_TICK) return 0;
      steps -= STEPS_PER_TICK;
      return SIGVTALRM;
    },
    set 0(_cleared) {
      /* Python clears the signal after each poll. */
    },
  });
}
