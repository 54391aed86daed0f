// Inputs bound to a field of a widget's state. Ranges and options come from Python.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { hiddenControls } from "../runtime/site.js";
import { isMostOf } from "./wiping.js";

/**
 * @typedef {import("./widget.js").Widget<any, any>} Widget
 * @typedef {{target: HTMLInputElement}} Edit
 */

/**
 * An embed can hide any control by its name.
 * @param {string} name
 * @param {unknown} content
 */
export const control = (name, content, kind = "") =>
  hiddenControls.has(name)
    ? nothing
    : html`<div class="control ${kind}" data-control=${name}>${content}</div>`;

/** @type {(name: string, label: unknown, action: () => unknown, kind?: string) => unknown} */
export const button = (name, label, action, kind = "") =>
  control(name, html`<button type="button" class=${kind} @click=${action}>${label}</button>`);

/**
 * A slider over a range of numbers or, for a field with options, over those.
 * @param {Widget} widget
 * @param {string} name
 * @param {string} label
 * @param {{step?: number, max?: number, shown?: string | number}} settings
 */
export function slider(widget, name, label, { step = 1, max, shown } = {}) {
  const { options, ...range } = widget.first.limits[name];
  const value = widget.state[name];
  const text = shown ?? value.toLocaleString("en");
  const change = (/** @type {Edit} */ { target: { valueAsNumber } }) =>
    widget.set({ [name]: options ? options[valueAsNumber] : valueAsNumber });
  return control(
    name,
    html`<label for="${widget.id}-${name}">${label}</label> <b aria-hidden="true">${text}</b>
      <input
        id="${widget.id}-${name}"
        type="range"
        step=${step}
        min=${options ? 0 : range.min}
        max=${options ? options.length - 1 : (max ?? range.max)}
        aria-valuetext=${text}
        .value=${live(String(options ? options.indexOf(value) : value))}
        @input=${change}
      />`,
    "slider",
  );
}

/**
 * @param {Widget} widget
 * @param {string} name
 * @param {string} label
 * @param {Record<string, string>} captions For the options that are not shown as they are.
 */
export function choice(widget, name, label, captions = {}) {
  const radios = widget.first.limits[name].options.map(
    (option) =>
      html`<label>
        <input
          type="radio"
          name="${widget.id}-${name}"
          .checked=${live(widget.state[name] === option)}
          @change=${() => widget.set({ [name]: option })}
        />${captions[option] ?? option}
      </label>`,
  );
  return control(
    name,
    html`<fieldset>
      <legend>${label}</legend>
      <div class="segments">${radios}</div>
    </fieldset>`,
  );
}

/** @type {(label: string, on: boolean, change: (on: boolean) => unknown) => unknown} */
export const checkbox = (label, on, change) =>
  html`<label class="switch">
    <input
      type="checkbox"
      role="switch"
      .checked=${live(on)}
      @change=${(/** @type {Edit} */ event) => change(event.target.checked)}
    />${label}
  </label>`;

/** @type {(widget: Widget, name: string, label: string) => unknown} */
export const toggle = (widget, name, label) =>
  control(
    name,
    checkbox(label, widget.state[name], (on) => widget.set({ [name]: on })),
  );

/**
 * @template {string | number} T
 * @param {string} label
 * @param {[T, string][]} options Each value with its caption.
 * @param {T | null} chosen
 * @param {(value: T) => unknown} change
 */
export function menu(label, options, chosen, change) {
  const pick = (/** @type {{target: HTMLSelectElement}} */ event) =>
    change(options[event.target.selectedIndex][0]);
  const items = options.map(
    ([value, caption]) => html`<option .selected=${live(value === chosen)}>${caption}</option>`,
  );
  return html`<label class="field"
    ><span>${label}</span>
    <select aria-label=${label} @change=${pick}>
      ${items}
    </select></label
  >`;
}

/**
 * @param {import("./demo.js").Demo<any, any>} widget
 * @param {string} name
 * @param {string} label
 */
export function textField(widget, name, label, rows = 1) {
  const [value, { max }] = [live(widget.state[name]), widget.first.limits[name]];
  const edit = (/** @type {Edit} */ event) => widget.type({ [name]: event.target.value });
  const beforeEdit = (/** @type {Edit} */ { target: { selectionStart, selectionEnd, value } }) =>
    isMostOf(Number(selectionEnd) - Number(selectionStart), value.length) && widget.keepTyping();
  const input =
    rows === 1
      ? html`<input
          type="text"
          autocomplete="off"
          maxlength=${max}
          .value=${value}
          @input=${edit}
        />`
      : html`<textarea rows=${rows} maxlength=${max} .value=${value} @input=${edit}></textarea>`;
  return control(
    name,
    html`<label class="field" @beforeinput=${beforeEdit}><span>${label}</span>${input}</label>`,
    "text",
  );
}

/**
 * Buttons that each put the widget in a prepared state.
 * @param {Widget} widget
 * @param {Record<string, object>} examples The changes that each caption stands for.
 */
export function examples(widget, examples) {
  const chips = Object.entries(examples).map(
    ([caption, changes]) =>
      html`<button type="button" class="chip" @click=${() => widget.set(changes)}>
        ${caption}
      </button>`,
  );
  return control("examples", html`<span>Try</span>${chips}`, "examples");
}
