// The ways to take saved work out of the browser.
import { html } from "lit";
import { quick } from "../runtime/python.js";
import { store } from "../runtime/store.js";
import { copy, download } from "./files.js";

/** @param {(message: string) => unknown} say */
export function exportButtons(say) {
  /** @param {(text: string) => Promise<string> | string} deliver Returns what to say. */
  const exporting = (deliver) => () =>
    quick
      .call("progress.export", { items: Object.fromEntries(store.items) })
      .then(deliver, () => "Python could not make the file. Check your connection, and try again.")
      .then(say);
  const save = exporting((text) => {
    download("classify-lab-progress.json", text);
    return "If no download began, use Copy instead.";
  });
  const copyAll = exporting(async (text) =>
    (await copy(text))
      ? "Copied. Paste it into a file to import it later."
      : "Copying is blocked here.",
  );
  return html`<button @click=${save}>Export</button> <button @click=${copyAll}>Copy</button>`;
}
