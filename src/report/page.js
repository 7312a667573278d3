// Searches, sorts and groups the rows. Without it, they stay grouped by diagnosis.
"use strict";
const tools = document.getElementById("tools");
const regrouped = document.getElementById("regrouped");
const diagnoses = [...document.querySelectorAll(".diagnosis")];
const rows = [...document.querySelectorAll(".row")].map((element) => ({
  ...element.dataset,
  element,
  words: element.querySelector("summary").textContent.toLowerCase(),
}));

const { compare } = new Intl.Collator(undefined, { numeric: true });
const orders = {
  name: (one, other) => compare(one.owner, other.owner),
  verdict: (one, other) => compare(one.verdict, other.verdict),
  score: (one, other) => other.score - one.score,
  time: (one, other) => one.time - other.time,
};
const headings = { submission: (row) => row.owner, language: (row) => row.language, nothing: () => "" };

function newSection(heading) {
  const section = regrouped.appendChild(document.createElement("section"));
  if (heading) section.appendChild(document.createElement("h2")).textContent = heading;
  return section;
}

function arrange() {
  const { group, sort, reversed } = tools.elements;
  rows.sort(orders.name).sort(orders[sort.value]);
  if (reversed.checked) rows.reverse();
  const sections = new Map(diagnoses.map((section) => [section.id, section]));
  const headingOf = headings[group.value];
  regrouped.replaceChildren();
  for (const row of rows) {
    const key = headingOf ? `by ${headingOf(row)}` : `group-${row.group}`;
    if (!sections.has(key)) sections.set(key, newSection(headingOf(row)));
    sections.get(key).append(row.element);
  }
  search();
}

function search() {
  const wanted = tools.elements.search.value.toLowerCase().split(/\s+/);
  for (const row of rows) row.element.hidden = !wanted.every((word) => row.words.includes(word));
  const shown = rows.filter((row) => !row.element.hidden);
  const used = new Set(shown.map((row) => row.element.parentElement));
  for (const section of [...diagnoses, ...regrouped.children]) section.hidden = !used.has(section);
  tools.elements.count.value = `${shown.length} of ${rows.length}`;
}

tools.hidden = false;
tools.addEventListener("submit", (event) => event.preventDefault());
tools.addEventListener("input", (event) => (event.target.name === "search" ? search() : arrange()));
search();
