// Getting things into and out of the page.
import { html } from "lit";

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Resolves to whether the text reached the clipboard.
 * @param {string} text
 */
export async function copy(text) {
  // The old command is the only one that frames allow without the host's permission.
  const supply = (/** @type {ClipboardEvent} */ event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return (
    copied ||
    (await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ))
  );
}

/**
 * The start of a file: one byte more than the limit is enough for Python to refuse it.
 * @param {File} file
 * @param {number} limit
 */
export async function bytesOf(file, limit) {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => void} use
 */
export function filePicker(label, accept, use) {
  const pick = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.files?.[0]) use(target.files[0]);
    target.value = ""; // So that the same file can be chosen again.
  };
  return html`<label class="button">
    ${label}<input type="file" class="unseen" accept=${accept} @change=${pick} />
  </label>`;
}
