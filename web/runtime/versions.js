// Earlier versions of the student's code. Whatever replaces code, other than typing, keeps it here.
import { store } from "./store.js";

export const VERSIONS_ID = "exercise-versions";
const MOST_KEPT = 12;

/** @returns {{code: string, at: number, before: string}[]} The latest first. */
export function earlierVersions() {
  const versions = store.items.get(VERSIONS_ID)?.state.versions;
  return Array.isArray(versions) ? versions.filter((v) => typeof v?.code === "string") : [];
}

/**
 * @param {string} code
 * @param {string} before What is about to replace it, such as "a reset".
 */
export function keepVersion(code, before) {
  if (!code) return;
  const others = earlierVersions().filter((version) => version.code !== code);
  const versions = [{ code, at: Date.now(), before }, ...others].slice(0, MOST_KEPT);
  store.save(VERSIONS_ID, { versions }, 0);
}
