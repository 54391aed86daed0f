// Upload, download, copy and reset, under an exercise.
import { html } from "lit";
import { fetchText } from "../../runtime/fetching.js";
import { button, control } from "../controls.js";
import { bytesOf, copy, download, filePicker } from "../files.js";

/** @typedef {import("../../widgets/shared/exercise.js").Exercise} Exercise */

/** @param {Exercise} exercise */
export function drawFileActions(exercise) {
  const { starter, limit, module, files } = exercise.view;
  const upload = (/** @type {File} */ file) =>
    exercise.attempt(async () =>
      exercise.replace(
        await exercise.ask("upload", { data: await bytesOf(file, limit) }),
        "an upload",
      ),
    );
  const save = () =>
    exercise.attempt(async () => {
      const tests = await fetchText(files.tests);
      const base64 = await exercise.ask("download", { module, source: exercise.box.code, tests });
      download(
        `${module}.zip`,
        Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
      );
      exercise.message = "If no download began, this frame blocks them: use Copy instead.";
    });
  const copyCode = async () =>
    exercise.show({
      message: (await copy(exercise.box.code)) ? "Copied." : "Select the code to copy it.",
    });
  return html`<div class="controls">
      ${control("upload", filePicker("Upload", ".py,.ipynb,.txt,.json", upload))}
      ${button("download", "Download with tests", save)}${button("copy", "Copy", copyCode)}
      ${button("reset", "Reset", () => exercise.replace(starter, "a reset"))}
    </div>
    <div role="status">${exercise.message && html`<p class="note">${exercise.message}</p>`}</div>`;
}
