// For `seed=own`: where each student's versions of a problem begin.
import { isUnnamed, SITE } from "../../runtime/lockers.js";
import { store } from "../../runtime/store.js";

/** Seeds below this are the common ones. Those above keep to the nine digits of a link's seed. */
export const FIRST_OWN_SEED = 100_000_000;
const OWN_SEEDS = 800_000_000;

/** Stands for a student whom no host names, so that reloading does not change their question. */
function browserName() {
  const key = `${SITE}browser`;
  try {
    return (localStorage[key] ??= nameForThisVisit);
  } catch {
    return nameForThisVisit; // Storage is blocked.
  }
}
const nameForThisVisit = String(Math.random());

/** A student whom the host names gets the same seed on every device. */
export function ownSeed() {
  const name = isUnnamed(store.locker) ? browserName() : store.locker;
  const hash = [...name].reduce((sum, char) => (sum * 1009 + char.charCodeAt(0)) % OWN_SEEDS, 0);
  // Ids in a row must not give seeds in a row, or one's next version is a classmate's first.
  return FIRST_OWN_SEED + ((hash * 1_000_003) % OWN_SEEDS);
}
