// Work that this browser holds under nobody's name may be this student's, or the last one's. So it
// is offered, and stays out of sight and out of the score until it is asked for.
import { html, nothing, render } from "lit";
import { Saved, WHEN } from "../parts/saved.js";
import { COMMON_LOCKER, isUnnamed } from "./lockers.js";
import { addsTo, merge, unlessWorse } from "./merge.js";
import { store } from "./store.js";
import { widgetId } from "./versions.js";

/** @typedef {{locker: string, items: import("./store.js").Items, at: number}} Visit */

/** @returns {Visit[]} Those with something new for this page's widgets, the latest first. */
function earlierVisits() {
  const widgets = [...document.querySelectorAll(".widget")].filter((w) => w instanceof Saved);
  const ids = widgets.map(({ storeId }) => storeId);
  return [...store.lockers()]
    .filter(([locker]) => isUnnamed(locker) && locker !== store.locker)
    .map(([locker, items]) => {
      const entries = Object.entries(items).filter(([id]) => ids.includes(widgetId(id)));
      const at = Math.max(...entries.map(([, item]) => item.savedAt));
      return { locker, items: Object.fromEntries(entries), at };
    })
    .filter(({ items }) => Object.entries(items).some(([id, item]) => addsTo(id, item)))
    .sort((a, b) => b.at - a.at);
}

/** @param {Visit} visit */
function bringBack({ locker, items }) {
  merge(items, "work from another visit", unlessWorse);
  // The site's own pages go on using the common locker.
  if (locker !== COMMON_LOCKER) store.discard(locker, Object.keys(items));
  offerEarlierVisits();
}

export function offerEarlierVisits() {
  const visits = earlierVisits();
  const rows = visits.map(
    (visit) =>
      html`<li>
        ${WHEN.format(visit.at)}
        <button @click=${() => bringBack(visit)}>It is mine: bring it back</button>
      </li>`,
  );
  const offer = html`<details class="note">
    <summary>This browser holds work from an earlier visit. Is it yours?</summary>
    <ul>
      ${rows}
    </ul>
  </details>`;
  const place = /** @type {HTMLElement} */ (document.getElementById("earlier-visits"));
  render(visits.length ? offer : nothing, place);
}
