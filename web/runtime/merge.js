// Brings in work from a file, a host or another visit. No score falls, and of two different
// typings one is shown and the other kept as a version.
import { isItem, store } from "./store.js";
import {
  earlierVersions,
  keepVersions,
  replaceItem,
  sameTyping,
  typingIn,
  versionsIn,
  widgetId,
} from "./versions.js";

/**
 * @typedef {import("./store.js").Item} Item
 * @typedef {(theirs: Item, mine: Item) => boolean} Rule Whether theirs is the one to show.
 */

/** @type {Rule} For two copies of the same work. */
export const ifLater = (theirs, mine) => theirs.savedAt > mine.savedAt;

/** @type {Rule} For work that the student asked for. Typing always beats an untouched widget. */
export const unlessWorse = (theirs, mine) =>
  !typingIn(theirs.state) === !typingIn(mine.state)
    ? theirs.score >= mine.score
    : !typingIn(mine.state);

/**
 * Whether merging an item would bring typing, a score or an answer that is not here already.
 * @type {(id: string, theirs: Item) => boolean}
 */
export function addsTo(id, theirs) {
  const mine = store.items.get(widgetId(id));
  const known = [mine?.state, ...earlierVersions(widgetId(id))];
  const typings = [theirs.state, ...versionsIn(theirs)].filter(typingIn);
  if (typings.some((typing) => !known.some((other) => sameTyping(typing, other)))) return true;
  return id === widgetId(id) && (!mine || theirs.score > mine.score);
}

/**
 * @param {Record<string, unknown>} items
 * @param {string} source Such as "an import".
 * @param {Rule} isShown
 * @returns {boolean} Whether any typing differed, and so went among the earlier versions.
 */
export function merge(items, source, isShown) {
  let differed = false;
  for (const [id, theirs] of Object.entries(items)) {
    if (!isItem(theirs)) continue;
    if (id !== widgetId(id)) keepVersions(widgetId(id), versionsIn(theirs));
    else differed = mergeItem(id, theirs, source, isShown) || differed;
  }
  return differed;
}

/**
 * What a problem must not forget, whichever copy is shown: see `practice/credit.py`.
 * @param {Item} item
 */
const recordsIn = ({ state }) =>
  Object.fromEntries(Object.entries(state).filter(([key]) => /^(revealed-|solved)/.test(key)));

/** @type {(id: string, theirs: Item, source: string, isShown: Rule) => boolean} */
function mergeItem(id, theirs, source, isShown) {
  const mine = store.latest(id);
  if (!mine) {
    store.put({ [id]: theirs });
    return false;
  }
  const shown = isShown(theirs, mine);
  // A host that is short of room keeps an item's score without its state.
  const state = shown ? { ...mine.state, ...theirs.state } : { ...mine.state, ...recordsIn(theirs), ...mine.state };
  const score = Math.max(mine.score, theirs.score);
  if (score !== mine.score || JSON.stringify(state) !== JSON.stringify(mine.state)) {
    const savedAt = Math.max(theirs.savedAt, mine.savedAt + 1);
    replaceItem(id, { ...mine, savedAt, score, state }, source);
  }
  const other = typingIn((shown ? mine : theirs).state);
  if (!other || sameTyping(other, state)) return false;
  if (!shown) keepVersions(id, [{ ...other, at: theirs.savedAt, from: source }]);
  return true;
}
