// The clock behind the step budget. Python polls its interrupt buffer once in 50 steps (calls and
// turns of a loop), so counting polls measures work, whatever the machine's load. guard.py hears
// the ticks and decides when to stop. At other times Python ignores this signal.
const SIGVTALRM = 26;
const POLLS_PER_TICK = 200;

/** @param {{ setInterruptBuffer(buffer: any): void }} pyodide */
export function startStepClock(pyodide) {
  let polls = 0;
  pyodide.setInterruptBuffer({
    get 0() {
      return ++polls % POLLS_PER_TICK ? 0 : SIGVTALRM;
    },
    set 0(_cleared) {/* Python clears the signal after each poll. */},
  });
}
