// Animation that explains something, and skips to its end for those who ask for less motion.

/**
 * @param {number} seconds
 * @param {(progress: number) => boolean | void} frame Given 0 to 1. Returning false stops it.
 */
export function animate(seconds, frame) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return void frame(1);
  const started = performance.now();
  const tick = () => {
    const progress = Math.min((performance.now() - started) / (1000 * seconds), 1);
    if (frame(progress) !== false && progress < 1) requestAnimationFrame(tick);
  };
  tick();
}
