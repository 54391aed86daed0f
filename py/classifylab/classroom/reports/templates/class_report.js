// Searches and sorts the table of students, and draws their code when it is asked for.
// Students' text only ever becomes text nodes.

/**
 * @typedef {{lines: number[], words?: string}} Highlight
 * @typedef {{title: string, path: string, feedback: string, code: string, faults: Highlight[]}} Student
 * @typedef {{students: number[], evidence: string[], lines: number[][]}} Pair
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{students: Student[], selections: number[][], pairs: Pair[]}} */
const data = JSON.parse(byId("data").textContent);
const search = /** @type {HTMLInputElement} */ (byId("search"));
const filter = /** @type {HTMLSelectElement} */ (byId("filter"));
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const body = /** @type {HTMLTableSectionElement} */ (byId("rows"));
const rows = [...body.rows];
const collator = new Intl.Collator(undefined, { numeric: true });

const words = (/** @type {string} */ text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[\s,]+/);
const searchable = rows.map((row) => words(row.textContent).join(" "));

function narrow() {
  const [wanted, selected] = [words(search.value), new Set(data.selections[Number(filter.value)])];
  rows.forEach((row, at) => {
    row.hidden = !(selected.has(at) && wanted.every((word) => searchable[at].includes(word)));
  });
  byId("shown").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of document.querySelectorAll("[aria-sort]")) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const keyed = rows.map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, value: Number(cell.dataset.value ?? 0), text: cell.textContent };
  });
  keyed.sort((a, b) => direction * (a.value - b.value || collator.compare(a.text, b.text)));
  body.replaceChildren();
  for (const { row } of keyed) body.append(row);
}

/**
 * @param {string} tag
 * @param {...(Node | string)} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {Student} student
 * @param {Highlight[]} highlights
 */
function listing({ code }, highlights) {
  if (!code) return element("p", "No code was read.");
  const list = element("ol");
  list.className = "listing";
  const lines = code.split("\n").map((line) => list.appendChild(element("li", line)));
  for (const { lines: numbers, words } of highlights) {
    for (const number of numbers) lines[number - 1]?.classList.add("marked");
    if (words) lines[(numbers.at(-1) ?? 0) - 1]?.append(element("small", words));
  }
  return list;
}

/**
 * @param {string} title
 * @param {HTMLElement} summary
 * @param {[string, HTMLElement][]} panes
 */
function showSideBySide(title, summary, panes) {
  byId("dialog-title").textContent = title;
  byId("summary").replaceChildren(summary);
  byId("panes").replaceChildren(
    ...panes.map(([heading, content]) => {
      content.tabIndex = 0;
      return element("div", element("h3", heading), content);
    }),
  );
  dialog.showModal();
  for (const [, content] of panes) {
    const first = /** @type {HTMLElement | null} */ (content.querySelector(".marked"));
    content.scrollTop = (first?.offsetTop ?? 0) - 60;
  }
}

/** @param {Student} student */
function showStudent(student) {
  showSideBySide(student.title, element("code", student.path), [
    ["Feedback", element("pre", student.feedback)],
    ["Code", listing(student, student.faults)],
  ]);
}

/** @param {Pair} pair */
function showPair({ students, evidence, lines }) {
  showSideBySide(
    "What these two share",
    element("ul", ...evidence.map((words) => element("li", words))),
    students.map((at, side) => [
      data.students[at].title,
      listing(data.students[at], [{ lines: lines[side] }]),
    ]),
  );
}

/** @param {string} selection */
function select(selection) {
  [filter.value, search.value] = [selection, ""];
  narrow();
  byId("students").scrollIntoView();
  filter.focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  const button = /** @type {HTMLElement} */ (target).closest("button");
  const { student, pair, selection, sort, close } = button?.dataset ?? {};
  if (student) showStudent(data.students[Number(student)]);
  if (pair) showPair(data.pairs[Number(pair)]);
  if (selection) select(selection);
  if (sort) sortBy(/** @type {HTMLTableCellElement} */ (button?.parentElement));
  if (close) dialog.close();
});
search.addEventListener("input", narrow);
filter.addEventListener("change", narrow);
narrow();
