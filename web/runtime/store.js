// The student's answers and code. Each item has a key of its own, so that tabs never overwrite
// each other's work on different items. Fires "change" with the item's id.
import { options, root } from "./site.js";

export const VERSION = 1;
const PREFIX = `classify-lab:${root.pathname}:${encodeURIComponent(options.get("course") ?? "")}:`;

/**
 * @typedef {object} Item
 * @property {number} version
 * @property {number} savedAt
 * @property {number} score From 0 to 1.
 * @property {Record<string, any>} state
 */

/** @type {(item: any) => item is Item} */
export const isItem = (item) =>
  item?.version === VERSION &&
  Number.isFinite(item.savedAt) &&
  item.score >= 0 &&
  item.score <= 1 &&
  item.state?.constructor === Object;

class Store extends EventTarget {
  /** False when storage is blocked or full, or holds a newer release's work. */
  saving = true;
  /** @type {Map<string, Item>} */
  items = new Map();

  constructor() {
    super();
    this.#load();
    this.#withStorage((storage) => {
      storage.setItem(PREFIX, "");
      storage.removeItem(PREFIX);
    });
    addEventListener("storage", () => this.#load());
    // A page that comes back from the browser's history has missed its storage events.
    addEventListener("pageshow", () => this.#load());
  }

  /**
   * @param {string} id
   * @param {Item["state"]} state
   * @param {number} score
   */
  save(id, state, score) {
    const savedAt = Math.max(Date.now(), (this.items.get(id)?.savedAt ?? 0) + 1);
    this.put(id, { version: VERSION, savedAt, score, state }, "here");
  }

  /**
   * @param {string} id
   * @param {Item} item
   * @param {"here" | "elsewhere"} origin
   */
  put(id, item, origin = "elsewhere") {
    this.#withStorage((storage) => {
      if (parse(storage.getItem(PREFIX + id))?.version > VERSION) this.#giveUp();
      else storage.setItem(PREFIX + id, JSON.stringify(item));
    });
    this.#remember(id, item, origin);
  }

  #load() {
    this.#withStorage((storage) => {
      for (const key of Object.keys(storage).filter((key) => key.startsWith(PREFIX))) {
        const [id, item] = [key.slice(PREFIX.length), parse(storage.getItem(key))];
        const isNews = JSON.stringify(item) !== JSON.stringify(this.items.get(id));
        if (isItem(item) && isNews && (this.saving || !this.items.has(id))) {
          this.#remember(id, item, "elsewhere");
        }
      }
    });
  }

  /** @type {(id: string, item: Item, origin: string) => void} */
  #remember(id, item, origin) {
    this.items.set(id, item);
    this.dispatchEvent(new CustomEvent("change", { detail: { id, origin } }));
  }

  /** @param {(storage: Storage) => void} use */
  #withStorage(use) {
    try {
      use(localStorage); // In a frame, even naming it can throw.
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
