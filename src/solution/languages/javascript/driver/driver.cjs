// Serves cases to a JavaScript or TypeScript solution. The protocol is described in worker/frames.rs.
"use strict";

const vm = require("vm");
const { column, isList, listed } = require("./gridfuzz_columns.cjs");
const { FINE, MALFORMED, blockingStream, describe, readWords, reply } = require("./gridfuzz_frames.cjs");
const { provideGlobals, state, watchMembers } = require("./gridfuzz_libraries.cjs");
const { compile, requireFrom, runtime } = require("./gridfuzz_modules.cjs");
const { choose } = require("./gridfuzz_probes.cjs");

const [SOURCE, TYPES, HAND_OVER, GLOBALS, WATCHED] = process.argv.splice(2);
const [PARAMETER_TYPES, [ANSWER_TYPE]] = TYPES.split(":").map((types) => types.split(","));
const IS_IN_PLACE = ANSWER_TYPE === "in-place";
const PARAMETERS = PARAMETER_TYPES.map(column);
const ANSWERS = column(IS_IN_PLACE ? PARAMETER_TYPES[0] : ANSWER_TYPE);

/** Left to itself, JSON would show a typed array as an object, and infinity as null. */
function shown(_key, value) {
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) return String(value);
  return isList(value) && !Array.isArray(value) ? [...value] : value;
}

function asJson(answer) {
  try {
    return JSON.stringify(answer, shown) ?? "null";
  } catch {
    return JSON.stringify(String(answer));
  }
}

function serveBatch(entry) {
  const [count, size] = readWords(2);
  const words = readWords(size);
  if (count === 0) return choose(...words);
  let start = 0;
  for (const section of PARAMETERS.flatMap(({ sections }) => sections)) {
    [section.words, section.at] = [words, start + 1];
    start += 1 + words[start];
  }
  for (const section of ANSWERS.sections) section.at = 0;
  const [readGrid, ...readOthers] = PARAMETERS.map(({ read }) => read);
  let [status, text, done] = [FINE, "", 0];
  try {
    for (; done < count; done++) {
      const grid = readGrid();
      const returned = entry(grid, readOthers);
      const answer = IS_IN_PLACE ? grid : listed(returned);
      if (!ANSWERS.write(answer)) {
        [status, text] = [MALFORMED, asJson(answer)];
        break;
      }
    }
  } catch (error) {
    [status, text] = describe(error);
  }
  reply(status, text, done, ANSWERS.sections);
}

function main() {
  const gridfuzz = { ...runtime, entry: null };
  const module = { exports: {} };
  const [stdout, stderr] = [blockingStream(1), blockingStream(2)];
  Object.defineProperties(process, { stdout: { value: stdout }, stderr: { value: stderr } });
  Object.assign(globalThis, { gridfuzz, module, exports: module.exports, require: requireFrom(SOURCE) });
  provideGlobals(JSON.parse(GLOBALS));
  watchMembers(JSON.parse(WATCHED));
  reply();
  try {
    compile(SOURCE, (text, options) => new vm.Script(text, options)).runInThisContext();
    vm.runInThisContext(HAND_OVER);
  } catch (error) {
    return reply(...describe(error));
  }
  state.loading = false;
  reply();
  for (;;) serveBatch(gridfuzz.entry);
}

main();
