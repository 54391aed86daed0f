// The clock behind the step budget. Python polls its interrupt buffer as it works, so counting polls
// measures work, whatever the machine's load. guard.py hears the ticks and decides when to stop. At
// other times Python ignores this signal.
const SIGVTALRM = 26;
const STEPS_PER_TICK = 10_000;
// The interpreter counts down, a call or a turn of a loop at a time. At 0 it goes back to this, and
// polls.
const PYTHONS_COUNTDOWN = 50;
// A poll is slow, so each one winds the countdown up further.
const OUR_COUNTDOWN = 200;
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
  let stepsUnheard = 0;
  let lastPulse = Date.now();
  python.HEAP32[countdown] = OUR_COUNTDOWN;
  pyodide.setInterruptBuffer({
    get 0() {
      const left = python.HEAP32[countdown];
      const hasRunOut = left === PYTHONS_COUNTDOWN;
      const taken = hasRunOut ? OUR_COUNTDOWN : OUR_COUNTDOWN - left;
      python.HEAP32[countdown] = OUR_COUNTDOWN;
      steps += hasRunOut ? taken : taken + STEPS_PER_BUILT_IN_POLL;
      if ((stepsUnheard += taken) >= PYTHONS_COUNTDOWN) {
        stepsUnheard = 0;
        if (Math.abs(Date.now() - lastPulse) >= MILLISECONDS_BETWEEN_PULSES) {
          lastPulse = Date.now();
          pulse();
        }
      }
      if (steps < STEPS_PER_TICK) return 0;
      steps -= STEPS_PER_TICK;
      return SIGVTALRM;
    },
    set 0(_cleared) {
      /* Python clears the signal after each poll. */
    },
  });
}
