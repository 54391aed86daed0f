// Whatever replaces a student's typing keeps it as an earlier version, in an item beside its own.
import { isTime, store } from "./store.js";

/** In characters, for each widget: about a hundred copies of a finished exercise. */
const ROOM = 500_000;
const SUFFIX = "-versions";

/**
 * @typedef {import("./store.js").Item} Item
 * @typedef {{code?: string, texts?: Record<string, string>}} Typing An editor's code, or what is
 *   in a demo's text boxes. It is empty while the widget shows only what the site supplied.
 * @typedef {Typing & {at: number, before?: string, from?: string}} Version
 */

/** @param {string} id */
const versionsId = (id) => id + SUFFIX;

/** @param {string} id Of an item, or of its versions. */
export const widgetId = (id) => (id.endsWith(SUFFIX) ? id.slice(0, -SUFFIX.length) : id);

/**
 * The student's own typing in a state or a version, if there is any.
 * @param {Typing | undefined} holder
 * @returns {Typing | undefined}
 */
export function typingIn(holder) {
  const { code, texts } = holder ?? {};
  if (code && typeof code === "string") return { code };
  if (Object.keys(texts ?? {}).length) return { texts };
}

/** @param {Typing | undefined} holder */
const textOf = (holder) => JSON.stringify(typingIn(holder) ?? {});

/** @type {(a: Typing | undefined, b: Typing | undefined) => boolean} */
export const sameTyping = (a, b) => textOf(a) === textOf(b);

/**
 * @param {Item | undefined} item
 * @returns {Version[]} The latest first.
 */
export function versionsIn(item) {
  const versions = item?.state.versions;
  return Array.isArray(versions) ? versions.filter((v) => typingIn(v) && isTime(v.at)) : [];
}

/** @param {string} id */
export const earlierVersions = (id) => versionsIn(store.latest(versionsId(id)));

/**
 * Of versions with the same text, the first given stays. Past the room, the oldest go.
 * @param {string} id
 * @param {Version[]} versions
 * @returns {import("./store.js").Items} What to store for the widget to have these versions.
 */
function holding(id, versions) {
  const distinct = [...Map.groupBy(versions, textOf).values()].map(([first]) => first);
  let room = ROOM;
  const kept = distinct
    .sort((a, b) => b.at - a.at)
    .filter((version, place) => (room -= textOf(version).length) >= 0 || place === 0);
  return { [versionsId(id)]: store.next(versionsId(id), { versions: kept }) };
}

/**
 * Adds versions to those that a widget has.
 * @param {string} id
 * @param {Version[]} versions
 */
export function keepVersions(id, versions) {
  const added = versions.filter(typingIn);
  if (added.length) store.put(holding(id, [...earlierVersions(id), ...added]));
}

/**
 * Stores an item, and keeps the typing that it replaces. The two get the same time, which is how a
 * widget knows that nothing has happened since.
 * @param {string} id
 * @param {Item} item
 * @param {string} cause Such as "a reset".
 */
export function replaceItem(id, item, cause) {
  const typing = typingIn(store.latest(id)?.state);
  const version = { ...typing, at: item.savedAt, before: cause };
  const isReplaced = typing && !sameTyping(typing, item.state);
  // The version goes first: if storage has no room for it, the old item stays there.
  store.put({ ...(isReplaced && holding(id, [version, ...earlierVersions(id)])), [id]: item });
}
