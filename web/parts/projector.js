// A demo and its steps, alone on the screen and enlarged to fill it.
import { nothing } from "lit";
import { button } from "./controls.js";

/** In pixels: the least room in which every demo fits beside its steps. */
const [WIDTH, HEIGHT] = [1180, 670];

function fitScreen() {
  const zoom = Math.max(1, Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));
  const stage = /** @type {HTMLElement | null} */ (document.fullscreenElement);
  stage?.style.setProperty("--zoom", String(zoom));
}

addEventListener("resize", fitScreen);
document.addEventListener("fullscreenchange", fitScreen);

/** @param {HTMLElement} demo */
export function fullScreenButton(demo) {
  if (!document.fullscreenEnabled) return nothing;
  const stage = /** @type {HTMLElement} */ (demo.parentElement);
  const isFull = document.fullscreenElement === stage;
  const toggle = () => (isFull ? document.exitFullscreen() : stage.requestFullscreen());
  return button("fullscreen", isFull ? "Leave full screen" : "Full screen", toggle, "quiet");
}
