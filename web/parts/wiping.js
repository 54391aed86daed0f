/**
 * Whether an edit that removes so many characters wipes a text, as typing over "select all" does.
 * @type {(removed: number, length: number) => boolean}
 */
export const isMostOf = (removed, length) => removed > Math.max(1, length / 2);
