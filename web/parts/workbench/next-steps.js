// Where a comparison leads: better settings, predictions and a notebook.
import { html, nothing } from "lit";
import { button, control, menu } from "../controls.js";
import { filePicker } from "../files.js";
import { room } from "../plot.js";
import { table } from "../tables.js";
import { TABLE_FILES } from "./columns.js";
import { drawCurve } from "./pictures.js";
import { drawNotes, validatedBar } from "./results.js";

/**
 * @typedef {import("../../widgets/workbench/workbench.js").Workbench} Workbench
 * @typedef {import("./results.js").Summary} Summary
 * @typedef {import("./results.js").Model} Model
 * @typedef {import("./results.js").Validated} Validated
 */

/** @type {(bench: Workbench, summary: Summary, model: Model) => unknown} */
export function drawTuning(bench, { inputs }, { key, name, setting }) {
  const { curves, without, results } = bench.found;
  const whenIdle = (/** @type {() => unknown} */ action) => () => bench.progress || action();
  const scores = [["nothing", results[key].cross_validation], ...(without[key] ?? [])].map(
    ([input, score]) => [input, validatedBar(/** @type {Validated} */ (score))],
  );
  const settingControls = setting && [
    control(
      "setting",
      menu(
        setting.name,
        setting.options.map((value) => [value, String(value)]),
        setting.value,
        (value) => bench.change(key, value),
      ),
    ),
    button(
      "tuning",
      `Try each ${setting.name}`,
      whenIdle(() => bench.traceCurve(key, setting)),
    ),
  ];
  return html`<p class="subtitle">Improve ${name}</p>
    <p class="help">
      These trials use the training rows alone. Choose by them: if you choose by the held-out score,
      it is no longer a fair test.
    </p>
    <div class="controls">
      ${settingControls}
      ${
        inputs.length > 1
          ? button(
              "tuning",
              "Try without each input",
              whenIdle(() => bench.tryWithout(key, inputs)),
            )
          : nothing
      }
    </div>
    ${setting ? drawCurve(setting, curves[key] ?? [], room(bench)) : nothing}
    ${scores.length > 1 ? table("With one input fewer", ["Without", "Cross-validation"], scores, "tall") : nothing}`;
}

/** @type {(bench: Workbench, summary: Summary) => unknown} */
export function drawNewRow(bench, { inputs, example, models }) {
  const { found } = bench;
  const fields = inputs.map(
    (name, i) =>
      html`<label class="field"
        ><span>${name}</span><input type="text" .value=${example[i]}
      /></label>`,
  );
  const rows = models.flatMap(({ key, name }) => {
    const answer = found.typed?.models[key];
    return answer ? [[name, answer.label, answer.probability?.toFixed(2) ?? "not given"]] : [];
  });
  const outdate = () => {
    found.typed = undefined;
    bench.requestUpdate();
  };
  const enter = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && bench.predict();
  return html`<p class="subtitle">Predict a new row</p>
    <div class="fields new-row" @input=${outdate} @keydown=${enter}>${fields}</div>
    <div class="controls">
      <button class="primary" @click=${() => bench.predict()}>Predict</button>
    </div>
    <div role="status">
      ${drawNotes(found.typed?.notes ?? [])}
      ${rows.length ? table("Predictions", ["Model", "Says", "Probability"], rows) : nothing}
    </div>`;
}

/** @type {(bench: Workbench, model: Model) => unknown} */
export function drawDownloads(bench, { name }) {
  return html`<p class="subtitle">Take it with you</p>
    <p class="help">
      Label a file of new rows with ${name}, or repeat all this in pandas and scikit-learn.
    </p>
    <div class="controls">
      ${control(
        "predictions",
        filePicker("Label a whole file", TABLE_FILES, (file) => bench.predictFile(file)),
      )}
      ${button("notebook", "Download a notebook", () => bench.saveNotebook())}
    </div>
    <div role="status">${drawNotes(bench.found.fileNotes)}</div>`;
}
