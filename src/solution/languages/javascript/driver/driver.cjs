// Serves cases to a JavaScript or TypeScript solution. The protocol is described in worker/frames.rs.
"use strict";

const fs = require("fs");
const { Writable } = require("stream");
const vm = require("vm");
const { column, isList, listed } = require("./gridfuzz_columns.cjs");
const { notFound, provideGlobals, state, watchMembers } = require("./gridfuzz_libraries.cjs");
const { Unparsable, compile, inSource, requireFrom, runtime } = require("./gridfuzz_modules.cjs");
const { choose, takeReport } = require("./gridfuzz_probes.cjs");

const [FINE, MALFORMED, THROWN, NOT_FOUND, SYNTAX_ERROR, PROBES] = [0, 1, 2, 4, 5, 6];
const MAX_TEXT_BYTES = 1 << 20;

const [SOURCE, TYPES, HAND_OVER, GLOBALS, WATCHED] = process.argv.splice(2);
const [PARAMETER_TYPES, [ANSWER_TYPE]] = TYPES.split(":").map((types) => types.split(","));
const IS_IN_PLACE = ANSWER_TYPE === "in-place";
const PARAMETERS = PARAMETER_TYPES.map(column);
const ANSWERS = column(IS_IN_PLACE ? PARAMETER_TYPES[0] : ANSWER_TYPE);

/** Node's own streams queue their output, which a busy solution would never let them send. */
function blockingStream(descriptor) {
  return new Writable({
    write(bytes, _encoding, done) {
      writeAll(descriptor, bytes);
      done();
    },
  });
}

function writeAll(descriptor, bytes) {
  for (let sent = 0; sent < bytes.length; ) sent += fs.writeSync(descriptor, bytes, sent);
}

/** Room for the largest request so far. New buffers for each one would keep the collector busy. */
let room = new Int32Array(1 << 18);

function readWords(count) {
  if (count > room.length) room = new Int32Array(2 * count);
  const words = room.subarray(0, count);
  for (let received = 0; received < words.byteLength; ) {
    const length = fs.readSync(3, words, received, words.byteLength - received, null);
    if (length === 0) process.exit(0);
    received += length;
  }
  return words;
}

const totalLength = (arrays) => arrays.reduce((sum, array) => sum + array.length, 0);

function frame(status, text, done = 0, sections = []) {
  const encoded = Buffer.from(text).subarray(0, MAX_TEXT_BYTES);
  const answers = sections.flatMap(({ words, at }) => [Int32Array.of(at), words.subarray(0, at)]);
  const parts = [Int32Array.of(done, status, totalLength(answers), encoded.length), ...answers, encoded];
  return parts.map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
}

/** In one write, as each wakes the harness. */
function reply(status = FINE, text = "", ...answers) {
  const report = takeReport();
  const parts = [...(report ? frame(PROBES, report) : []), ...frame(status, text, ...answers)];
  const sent = fs.writevSync(4, parts);
  if (sent < totalLength(parts)) writeAll(4, Buffer.concat(parts).subarray(sent));
}

function describe(error) {
  if (error instanceof Unparsable) return [SYNTAX_ERROR, error.message];
  const isOwn = (line) => line.startsWith("    at ") && !line.includes("gridfuzz.entry");
  const frames = String(error?.stack).split("\n").filter(isOwn);
  // Of the trace, the harness keeps only the solution's own lines.
  const innermost = frames.find((frame) => frame.includes(`${__dirname}/modules/`) || frame.includes(SOURCE));
  const place = innermost && !innermost.includes(SOURCE) ? ` (${innermost.trim()})` : "";
  const report = inSource([String(error).replaceAll("\n", " ") + place, ...frames].join("\n"));
  const facts = notFound(error);
  return facts ? [NOT_FOUND, `${facts}\n${report}`] : [THROWN, report];
}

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
  const [stdout, stderr] = [1, 2].map(blockingStream);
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
