// An embed and the tabs that it opens keep each other's work up to date. Storage cannot do that:
// a frame on another site has storage of its own, or none.
import { COMMON_LOCKER, SITE, tabLocker } from "./lockers.js";
import { ifLater, merge } from "./merge.js";
import { isItem, onItemChange, store } from "./store.js";

/** @typedef {import("./store.js").Items} Items */

const CHANNEL = SITE + COMMON_LOCKER;
/** @type {Set<Window>} */
const peers = new Set();

/** @type {(peer: Window, step: "hello" | "welcome" | "news" | "tried", items?: Items) => void} */
function send(peer, step, items = Object.fromEntries(store.items)) {
  if (!isOurs(peer)) return;
  peer.postMessage(
    { channel: CHANNEL, step, locker: store.locker, path: location.pathname, items },
    "/",
  );
}

/** @type {(tab: Window) => void} */
function welcome(tab) {
  peers.add(tab);
  send(tab, "welcome");
}

/** @type {(embed: Window, locker: string, items: Items) => void} */
function join(embed, locker, items) {
  if (tabLocker(locker) !== locker) return; // The embed has passed to someone else.
  if (store.locker !== locker) store.open(locker, items);
  merge(items, "the embed’s copy", ifLater);
  peers.add(embed);
  send(embed, "news");
}

/** @param {Items} items */
function follow(items) {
  const news = Object.entries(items).filter(([id, item]) => {
    const mine = store.latest(id);
    return isItem(item) && (!mine || (item.savedAt - mine.savedAt || item.score - mine.score) > 0);
  });
  store.put(Object.fromEntries(news));
}

export function connectOwnTabs() {
  addEventListener("message", ({ source, origin, data }) => {
    if (origin !== location.origin || data?.channel !== CHANNEL || !source) return;
    const peer = /** @type {Window} */ (source);
    if (data.step === "hello" && parent !== window) welcome(peer);
    if (data.step === "welcome" && peer === opener) join(peer, data.locker, data.items);
    if (data.locker !== store.locker) return;
    if (data.step === "news") follow(data.items);
    if (data.step === "tried" && data.path === location.pathname) dispatchEvent(new Event("tried"));
  });
  onItemChange((id) => {
    const item = store.items.get(id);
    if (item) peers.forEach((peer) => send(peer, "news", { [id]: item }));
  });
  if (parent !== window || !opener) return;
  send(opener, "hello", {});
  addEventListener("tried", () => peers.forEach((embed) => send(embed, "tried", {})));
}

/**
 * A window of another origin has no prototype to show.
 * @param {Window} other
 */
const isOurs = (other) => Object.getPrototypeOf(other) !== null;
