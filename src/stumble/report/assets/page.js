"use strict";

// Text from models and compilers reaches the page only through append(), which never parses it.
const ROWS_AT_A_TIME = 100;
const byId = (id) => document.getElementById(id);
const grid = JSON.parse(byId("grid-data").textContent);
const severalSuites = new Set(grid.rows.map(([suite]) => suite)).size > 1;

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function blocks(key) {
  return [...document.querySelectorAll("script[data-key]")]
    .filter((script) => JSON.parse(script.dataset.key) === key)
    .map((script) => JSON.parse(script.textContent));
}

function marked(pre, classes) {
  const lines = pre.textContent.split("\n").map((line) => make("span", classes[line[0]], line + "\n"));
  pre.replaceChildren(...lines);
  return pre;
}
const asDiff = (pre) => marked(pre, { "+": "added", "-": "removed", "@": "hunk" });

function gridHead() {
  const solvers = make("tr", "", make("th", "task"));
  grid.columns.forEach(([solver], index) => {
    if (index && solver === grid.columns[index - 1][0]) solvers.lastChild.colSpan += 1;
    else solvers.append(make("th", "solver", solver));
  });
  const settings = grid.columns.map(([, setting]) => make("th", "", setting));
  return make("thead", "", solvers, make("tr", "", make("th", "task", "Task"), ...settings));
}

function gridCell(row, column) {
  if (!row[3][column]) return make("td");
  const [solved, graded, ungraded] = row[3][column];
  const state = !graded ? "ungraded" : solved === graded ? "good" : solved ? "mixed" : "bad";
  const score = graded > 1 ? `${solved}/${graded}` : solved ? "✓" : "✗";
  const text = graded ? score + (ungraded ? " +?" : "") : ungraded ? "?" : "n/a";
  const button = make("button", state, text);
  button.title = `${row[1]}, ${grid.columns[column].join(", ")}: ${solved} of ${graded} solved`;
  if (ungraded) button.title += `, ${ungraded} ungraded`;
  button.onclick = () => openCell(row, column);
  return make("td", "", button);
}

function gridRow(row) {
  const [suite, task, tier] = row;
  const name = make("th", "task", severalSuites ? `${suite}/${task}` : task, tier && make("small", "", `tier ${tier}`));
  return make("tr", "", name, ...grid.columns.map((_, column) => gridCell(row, column)));
}

function drawGrid(limit) {
  const wanted = byId("filter").value.toLowerCase();
  const rows = grid.rows.filter(
    ([suite, task, , cells]) =>
      `${suite}/${task}`.toLowerCase().includes(wanted) &&
      (!byId("unsolved").checked || Object.values(cells).some(([solved, graded]) => solved < graded)),
  );
  byId("grid").replaceChildren(gridHead(), make("tbody", "", ...rows.slice(0, limit).map(gridRow)));
  byId("more").hidden = rows.length <= limit;
  byId("more").textContent = `Show more (${rows.length - limit} left)`;
  byId("more").onclick = () => drawGrid(limit * 2);
}

function tone(result) {
  if (result === "solved" || result === "pass") return "good";
  return ["not_run", "not_applicable", "infra_error", "pending"].includes(result) ? "ungraded" : "bad";
}
const tag = (result, text = result) => make("span", `tag ${tone(result)}`, text.replaceAll("_", " "));

function fold(title, content, open) {
  if (!content) return null;
  const details = make("details", "", make("summary", "", title), content.nodeType ? content : make("pre", "", content));
  details.open = open;
  return details;
}

function attemptView(attempt, index) {
  const entries = (name) => Object.entries(attempt[name] ?? {});
  const prompts = (attempt.prompt ?? []).map(([role, text]) => {
    const title = role === "system" ? "System prompt" : index ? "Feedback" : "Prompt";
    return fold(title, typeof text === "number" ? blocks(String(text))[0] : text, role !== "system");
  });
  const stages = entries("stages").map(([stage, result]) => make("small", tone(result), `${stage}: ${result.replace("_", " ")}`));
  const tokens = attempt.tokens && make("small", "", `${attempt.tokens} output tokens`);
  return make(
    "article",
    "",
    make("h3", "", `Attempt ${index + 1}`, tag(attempt.outcome ?? "pending"), ...stages, tokens),
    attempt.reason && make("p", "", attempt.reason),
    ...prompts,
    fold("Changes since the last attempt", attempt.diff && asDiff(make("pre", "diff", attempt.diff)), true),
    fold("Code", attempt.code, true),
    ...entries("output").map(([stage, text]) => fold(`Output of ${stage}`, text, true)),
    fold("Failing case", entries("case").map(([name, text]) => `${name}: ${text}`).join("\n"), true),
    fold("Findings", attempt.findings?.join("\n"), true),
    fold("Whole reply", attempt.reply, !attempt.code),
    ...entries("artifacts").map(([name, text]) => fold(name, text, false)),
  );
}

function openCell([suite, task], column) {
  const trials = blocks(`${suite}/${task}`).flat().filter((trial) => trial.column === column);
  const severalRuns = new Set(trials.map((trial) => trial.run)).size > 1;
  const tabs = trials.map((trial) => {
    const tab = make("button", "", `${severalRuns ? trial.run + ", s" : "S"}ample ${trial.sample}`, tag(trial.outcome));
    tab.onclick = () => {
      tabs.forEach((other) => other.setAttribute("aria-pressed", other === tab));
      const reason = trial.reason && make("p", "warning", trial.reason);
      byId("attempts").replaceChildren(make("div", "", reason, ...trial.attempts.map(attemptView)));
    };
    return tab;
  });
  byId("trial-title").textContent = `${suite}/${task}`;
  byId("trial-place").textContent = grid.columns[column].join(" · ");
  byId("samples").replaceChildren(...tabs);
  byId("attempts").replaceChildren();
  tabs[0]?.click();
  byId("trial").showModal();
  byId("trial").scrollTop = 0;
}

document.querySelectorAll("pre.diff").forEach(asDiff);
document.querySelectorAll("pre.excerpt").forEach((pre) => marked(pre, { ">": "blamed" }));
byId("filter").oninput = byId("unsolved").onchange = () => drawGrid(ROWS_AT_A_TIME);
byId("trial").onclick = (event) => event.target === byId("trial") && byId("trial").close();
drawGrid(ROWS_AT_A_TIME);
