// Sets a worker going. It needs no word from the page after that, so it runs while the page is busy.
import { address, page } from "./site.js";

/**
 * @typedef {object} Settings
 * @property {string[]} packs Downloaded with Python itself. Others come when they are imported.
 * @property {boolean} [confined] Whether it has the limits that grading needs.
 * @property {boolean} [afresh] Whether it starts without a snapshot, with new random seeds.
 * @property {{address: string, lock: object}} [distribution] Where further packages come from.
 */

/** @param {Settings} settings */
export function launch(settings) {
  // A message would wait for the main thread, but a name is there from the start.
  const name = JSON.stringify([page.runtime, settings]);
  const worker = new Worker(address(page.worker), { type: "module", name });
  return { worker, broken: new Promise((resolve) => (worker.onerror = resolve)) };
}
