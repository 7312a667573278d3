// Searches, sorts and groups the rows. Without it, they stay grouped by diagnosis.
const tools = document.getElementById("tools");
const holder = document.getElementById("rows");
const diagnoses = [...document.querySelectorAll(".diagnosis")];

/** The same for a letter with an accent, however that is encoded, and for the letter alone. */
const folded = (text) => text.normalize("NFKD").replace(/\p{Diacritic}/gu, "").toLowerCase();

const rows = [...document.querySelectorAll(".row")].map((element) => ({
  ...element.dataset,
  element,
  words: folded(element.querySelector("summary").textContent),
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
  const section = document.createElement("section");
  if (heading) section.appendChild(document.createElement("h2")).textContent = heading;
  return section;
}

/** Each section comes where its first row does. By name, the diagnoses keep their order: the commonest first. */
function arrange() {
  const { group, sort, reversed } = tools.elements;
  rows.sort(orders.name).sort(orders[sort.value]);
  if (reversed.checked) rows.reverse();
  const headingOf = headings[group.value];
  const keepsOrder = !headingOf && sort.value === "name" && !reversed.checked;
  const sections = new Map(keepsOrder ? diagnoses.map((section) => [section.id, section]) : []);
  for (const row of rows) {
    const key = headingOf ? headingOf(row) : `group-${row.group}`;
    if (!sections.has(key)) sections.set(key, headingOf ? newSection(key) : diagnoses.find(({ id }) => id === key));
    sections.get(key).append(row.element);
  }
  holder.replaceChildren(...sections.values());
  dispatchEvent(new Event("arranged"));
  search();
}

function search() {
  const wanted = folded(tools.elements.search.value).split(/\s+/);
  for (const row of rows) row.element.hidden = !wanted.every((word) => row.words.includes(word));
  const shown = rows.filter((row) => !row.element.hidden);
  const used = new Set(shown.map((row) => row.element.parentElement));
  for (const section of holder.children) section.hidden = !used.has(section);
  tools.elements.count.value = `${shown.length} of ${rows.length}`;
}

let hasChosenGroups = false;

tools.hidden = false;
tools.addEventListener("submit", (event) => event.preventDefault());
tools.addEventListener("input", ({ target: { name } }) => {
  hasChosenGroups ||= name === "group";
  // Whoever sorts wants one list, unless they have asked for groups.
  if (name === "sort" && !hasChosenGroups) tools.elements.group.value = "nothing";
  (name === "search" ? search : arrange)();
});
for (const link of document.querySelectorAll('a[href^="#group-"]')) {
  link.addEventListener("click", () => {
    [tools.elements.group.value, tools.elements.search.value] = ["diagnosis", ""];
    arrange();
  });
}
// After Back, a browser fills the controls in again, and tells no listener.
addEventListener("pageshow", () => setTimeout(arrange));
search();
