// The student's answers and code. Each item has a key of its own, so that tabs never overwrite
// each other's work on different items.
// Fires "change" with an item's id, "open" for another locker, and "unsaved".
import { COMMON_LOCKER, SITE, tabLocker } from "./lockers.js";

export const VERSION = 1;

/**
 * @typedef {object} Item
 * @property {number} version
 * @property {number} savedAt
 * @property {number} score From 0 to 1.
 * @property {Record<string, any>} state
 *
 * @typedef {Record<string, Item>} Items By id.
 * @typedef {"here" | "elsewhere"} Origin "here" if the item's own widget made the change.
 */

/** @param {any} time */
export const isTime = (time) => Number.isFinite(time) && !Number.isNaN(new Date(time).getTime());

/** @type {(item: any) => item is Item} */
export const isItem = (item) =>
  item?.version === VERSION &&
  isTime(item.savedAt) &&
  item.score >= 0 &&
  item.score <= 1 &&
  item.state?.constructor === Object;

/** @type {(locker: string, id: string) => string} */
const keyOf = (locker, id) => `${SITE}${locker}:${id}`;

class Store extends EventTarget {
  /** False when storage is blocked or full, or holds a newer release's work. */
  saving = true;
  locker = tabLocker() ?? COMMON_LOCKER;
  /** @type {Map<string, Item>} */
  items = new Map();
  /** @type {Map<string, string | null>} What storage held for each id when this tab last looked. */
  #seen = new Map();
  /** @type {Map<string, Map<string, Item>>} The lockers with work that storage could not take. */
  #unsaved = new Map();

  constructor() {
    super();
    this.#load();
    this.#withStorage((storage) => {
      storage.setItem(SITE, "");
      storage.removeItem(SITE);
    });
    addEventListener("storage", () => this.#load());
    // A page that comes back from the browser's history has missed its storage events.
    addEventListener("pageshow", () => this.#load());
  }

  /**
   * Puts away the work in hand, and takes out another locker's.
   * @param {string} locker
   * @param {Items} lent Shown with it, but not stored unless they change.
   */
  open(locker, lent = {}) {
    Object.assign(this, { locker, items: new Map(Object.entries(lent)) });
    this.#seen.clear();
    const own = [...this.#news(), ...(this.#unsaved.get(locker) ?? [])];
    for (const [id, item] of own) this.items.set(id, item);
    this.dispatchEvent(new Event("open"));
  }

  /** @returns {Map<string, Items>} What each locker in this browser holds. */
  lockers() {
    /** @type {Map<string, Items>} */
    const lockers = new Map();
    this.#withStorage((storage) => {
      for (const key of Object.keys(storage).filter((key) => key.startsWith(SITE))) {
        const [locker, id] = key.slice(SITE.length).split(":");
        const item = parse(storage.getItem(key));
        if (isItem(item)) lockers.set(locker, { ...lockers.get(locker), [id]: item });
      }
    });
    for (const [locker, items] of this.#unsaved) lockers.set(locker, Object.fromEntries(items));
    return lockers;
  }

  /**
   * Removes items from another locker, provided that the work in hand is safely stored.
   * @type {(locker: string, ids: string[]) => void}
   */
  discard(locker, ids) {
    if (!this.saving) return;
    this.#withStorage((storage) => ids.forEach((id) => storage.removeItem(keyOf(locker, id))));
  }

  /**
   * The item, even if another tab has saved it and this one has yet to hear.
   * @param {string} id
   */
  latest(id) {
    return this.#unseen(id) ?? this.items.get(id);
  }

  /**
   * The item that would follow the one now saved.
   * @param {string} id
   * @param {Item["state"]} state
   * @returns {Item}
   */
  next(id, state, score = this.latest(id)?.score ?? 0) {
    const savedAt = Math.max(Date.now(), (this.latest(id)?.savedAt ?? 0) + 1);
    return { version: VERSION, savedAt, score, state };
  }

  /**
   * Stores items in order, and stops at the first that cannot be stored. The page keeps them all.
   * @param {Items} items
   * @param {Origin} origin
   */
  put(items, origin = "elsewhere") {
    this.#withStorage((storage) => {
      for (const [id, item] of Object.entries(items)) {
        const [key, json] = [keyOf(this.locker, id), JSON.stringify(item)];
        if (parse(storage.getItem(key))?.version > VERSION) return this.#giveUp();
        storage.setItem(key, json);
        this.#seen.set(id, json);
      }
    });
    if (!this.saving) this.#unsaved.set(this.locker, this.items);
    this.#remember(Object.entries(items), origin);
  }

  #load() {
    this.#remember(this.#news(), "elsewhere");
  }

  /** The items that others have stored since this tab last looked. */
  #news() {
    /** @type {[string, Item][]} */
    const news = [];
    const prefix = keyOf(this.locker, "");
    this.#withStorage((storage) => {
      for (const key of Object.keys(storage).filter((key) => key.startsWith(prefix))) {
        const id = key.slice(prefix.length);
        const item = this.#unseen(id);
        if (item) news.push([id, item]);
        this.#seen.set(id, storage.getItem(key));
      }
    });
    return news;
  }

  /** @param {string} id */
  #unseen(id) {
    const json = this.#withStorage((storage) => storage.getItem(keyOf(this.locker, id)));
    const item = json && json !== this.#seen.get(id) ? parse(json) : undefined;
    return isItem(item) ? item : undefined;
  }

  /** @type {(entries: [string, Item][], origin: Origin) => void} */
  #remember(entries, origin) {
    for (const [id, item] of entries) this.items.set(id, item);
    for (const [id] of entries) {
      this.dispatchEvent(new CustomEvent("change", { detail: { id, origin } }));
    }
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #withStorage(use) {
    if (frameElement?.hasAttribute("data-preview")) return; // It starts as a new student's would.
    try {
      return use(localStorage); // In a frame, even naming it can throw.
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.#giveUp();
    }
  }

  #giveUp() {
    this.saving = false;
    this.dispatchEvent(new Event("unsaved"));
  }
}

/**
 * The value of a JSON text from outside the page, or undefined if it is not JSON.
 * @param {string | null} json
 */
export function parse(json) {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}

export const store = new Store();

/** @param {(id: string, origin: Origin) => unknown} listener */
export function onItemChange(listener) {
  store.addEventListener("change", (event) => {
    const { id, origin } = /** @type {CustomEvent} */ (event).detail;
    listener(id, origin);
  });
}
