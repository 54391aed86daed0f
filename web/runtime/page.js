// What every page does around its widgets. Each page's script imports this last.
import { html, nothing, render } from "lit";
import { Demo } from "../parts/demo.js";
import { exportButtons } from "../parts/export.js";
import { offerEarlierVisits } from "./earlier-visits.js";
import { connectToHost } from "./host.js";
import { connectOwnTabs } from "./own-tab.js";
import { background, quick } from "./python.js";
import { linkTo, options, page } from "./site.js";
import { store } from "./store.js";

const RELEASE_AFTER = 1000;
const demos = [...document.querySelectorAll(".widget")].filter((widget) => widget instanceof Demo);

function showStatus() {
  const python = {
    idle: "",
    ready: "",
    starting: html`<p class="starting">Starting Python…</p>`,
    failed: html`<p class="notice">
      Python could not be loaded, so the demos and checks are paused. Check your connection.
      <button @click=${() => quick.start()}>Retry</button>
    </p>`,
  }[quick.status];
  render(python, /** @type {HTMLElement} */ (document.getElementById("python-status")));
  document.documentElement.dataset.python = quick.status;
  if (quick.status === "ready") performance.mark("python-ready");
}

function showWhetherSaving(message = "") {
  const holdsWork = document.querySelector(".scored, lab-scratchpad, lab-progress");
  const note = html`<p class="note">
    This page cannot save your work: the browser’s storage is blocked, full, or holds work from a
    newer version. Take it with you before you leave. ${exportButtons(showWhetherSaving)} ${message}
  </p>`;
  const place = /** @type {HTMLElement} */ (document.getElementById("not-saving"));
  render(!store.saving && holdsWork ? note : nothing, place);
}

function prepareLinks() {
  for (const link of document.querySelectorAll("a")) {
    const path = link.getAttribute("href") ?? "";
    if (link.id === "own-tab") {
      link.search = location.search;
      link.onclick = () => {
        demos.forEach((demo) => demo.settle());
        link.href = location.href;
      };
    } else if (path.startsWith("#")) {
      link.onclick = (event) => jumpTo(path.slice(1), event);
    } else if (/^[\w-]+\.html/.test(path)) {
      link.href = linkTo(path);
      // The tab gets the embed's work from its opener.
      if (page.kind !== "page") Object.assign(link, { target: "_blank", rel: "opener" });
    }
  }
}

/**
 * Following a link would wipe the demos' settings from the address, and cannot scroll a host page.
 * @type {(id: string, event: Event) => void}
 */
function jumpTo(id, event) {
  demos.forEach((demo) => demo.settle());
  const target = document.getElementById(id);
  if (!target || (parent === window && !location.hash.includes("="))) return;
  event.preventDefault();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

/** An embed that needed Python only to restore its state gives the memory back. */
function releasePythonIfUntouched() {
  let touched = false;
  for (const type of ["pointerdown", "focusin", "click", "input", "drop"]) {
    addEventListener(type, () => (touched = true));
  }
  const release = () => {
    if (touched) return;
    if (document.querySelector("[data-busy]")) setTimeout(release, RELEASE_AFTER);
    else [quick, background].forEach((interpreter) => interpreter.stop());
  };
  for (const python of [quick, background]) {
    python.addEventListener(
      "status",
      () => python.status === "ready" && setTimeout(release, RELEASE_AFTER),
    );
  }
}

document.documentElement.dataset.theme = options.get("theme") ?? "";
prepareLinks();
showWhetherSaving();
store.addEventListener("unsaved", () => showWhetherSaving());
offerEarlierVisits();
store.addEventListener("open", () => queueMicrotask(offerEarlierVisits));
connectOwnTabs();
quick.addEventListener("status", showStatus);
if (page.kind !== "page") releasePythonIfUntouched();
if (parent !== window) connectToHost();
if (page.startsPython) {
  quick.start();
  // A lab's first demo may be out of sight, but its answer brings numpy in before it is needed.
  if (page.packs.length) demos[0]?.refresh();
}
