// People share browsers, so saved work is kept in lockers: one for each person and course.
import { options, root } from "./site.js";

/** What every key in storage starts with. Separate copies of the site keep apart by it. */
export const SITE = `classify-lab:${root.pathname}:`;

/** The locker of whoever is at this browser, until a host says otherwise. */
export const COMMON_LOCKER = encodeURIComponent(options.get("course") ?? "");

/** @param {unknown[]} names */
const lockerNamed = (...names) =>
  [COMMON_LOCKER, ...names.map((name) => encodeURIComponent(String(name)))].join("/");

/** @type {(context: unknown, user: unknown) => string} */
export const userLocker = (context, user) => lockerNamed("user", context ?? "", user);

/** @param {string} visit Stands for a person whom the host does not name. */
export const visitLocker = (visit) => lockerNamed("visit", visit);

/** @param {string} locker */
export const isUnnamed = (locker) => locker === COMMON_LOCKER || locker.startsWith(visitLocker(""));

/**
 * A tab that was opened from an embed stays with the embed's locker, until it is closed.
 * @param {string} [first] The locker to stay with, if the tab has none yet.
 */
export function tabLocker(first) {
  const key = SITE + COMMON_LOCKER;
  try {
    if (parent !== window) return undefined;
    if (first !== undefined) sessionStorage[key] ??= first;
    return sessionStorage.getItem(key) ?? undefined;
  } catch {
    return first; // Storage is blocked.
  }
}
