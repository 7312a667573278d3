// What an instrumented copy of the solution calls. The report is described in judge/guided/report.rs.
"use strict";

const [FAR, MOST_EVENTS] = [1 << 30, 1500];

const table = new Int32Array(2048);
let [events, steps, variant, stepLimit] = [[], 0, 0, Number(process.env.GRIDFUZZ_STEPS)];

function step(slot) {
  table[slot]++;
  if (++steps > stepLimit) throw new RangeError("too many steps");
  return true;
}

function compare(slot, left, right) {
  if (Number.isInteger(left) && Number.isInteger(right)) {
    const at = slot + 1 + Math.sign(left - right);
    table[at] = Math.max(table[at], FAR - Math.abs(left - right), 1);
  }
  return true;
}

function number(value) {
  if (typeof value === "string" && value.length === 1) return value.charCodeAt(0);
  return typeof value === "boolean" || (Number.isInteger(value) && Math.abs(value) < FAR) ? Number(value) : -1;
}

function cell(site, ...rowColAndValue) {
  if (events.length < MOST_EVENTS) events.push(`${site} ${rowColAndValue.map(number).join(" ")}`);
  return true;
}

function choose(number, limit) {
  [variant, stepLimit] = [number, limit];
}

const within = (first, last) => first <= variant && variant <= last;

function takeReport() {
  if (steps === 0) return "";
  let report = "";
  for (let slot = 0; slot < table.length; slot++) if (table[slot]) report += `${slot} ${table[slot]} `;
  report += `;${events.join(" ")}`;
  table.fill(0);
  [events, steps] = [[], 0];
  return report;
}

Object.assign(globalThis, { gridfuzz_step: step, gridfuzz_compare: compare, gridfuzz_cell: cell, gridfuzz_within: within });
module.exports = { choose, takeReport };
