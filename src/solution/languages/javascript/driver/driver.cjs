// Serves cases to a JavaScript or TypeScript solution. The protocol is described in worker/frames.rs.
"use strict";

const fs = require("fs");
const { Writable } = require("stream");
const vm = require("vm");
const { notFound, provideGlobals, state, watchMembers } = require("./gridfuzz_libraries.cjs");
const { Unparsable, compile, inSource, requireFrom, runtime } = require("./gridfuzz_modules.cjs");
const { choose, takeReport } = require("./gridfuzz_probes.cjs");

const [FINE, MALFORMED, THROWN, NOT_FOUND, SYNTAX_ERROR, PROBES] = [0, 1, 2, 4, 5, 7];
const [SOURCE, PROBLEM, GLOBALS, WATCHED] = process.argv.splice(2);
const IS_REVEAL = PROBLEM === "reveal";
const LETTERS = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));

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

/** Room for the largest request. New buffers for each one would keep the collector busy. */
const [HEADER, MOVES, CELLS] = [3, 3 << 16, 1 << 20].map((length) => new Uint16Array(length));

function readWords(room, count) {
  const words = room.subarray(0, count);
  for (let received = 0; received < words.byteLength; ) {
    const length = fs.readSync(3, words, received, words.byteLength - received, null);
    if (length === 0) process.exit(0);
    received += length;
  }
  return words;
}

function frame(status, text, done = 0, cells = new Uint16Array()) {
  const encoded = Buffer.from(text).subarray(0, 0xffff);
  const header = Uint16Array.of(done, status, encoded.length);
  return [header, cells, encoded].map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
}

/** In one write, as each wakes the harness. */
function reply(status = FINE, text = "", ...answers) {
  const report = takeReport();
  writeAll(4, Buffer.concat([...(report ? frame(PROBES, report) : []), ...frame(status, text, ...answers)]));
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

const builders = new Map();

/** A function that makes an array of `length` items. A literal is twice as quick as any loop. */
function builder(length, item) {
  const key = `${length} ${item(1)}`;
  if (!builders.has(key)) {
    const items = Array.from({ length }, (_, index) => item(index));
    builders.set(key, vm.compileFunction(`return [${items}];`, ["source", "words", "at"]));
  }
  return builders.get(key);
}

function unpacker(rows, cols) {
  const line = builder(cols, (col) => (IS_REVEAL ? `source[words[at + ${col}]]` : `words[at + ${col}]`));
  const grid = builder(rows, (row) => `source(words, at, ${row})`);
  const lineAt = (words, at, row) => line(LETTERS, words, at + row * cols);
  return (words, at) => grid(lineAt, words, at);
}

/** Writes the answer's cells, and says whether it is a grid of the right shape and type. */
function pack(answer, words, at, rows, cols) {
  if (!Array.isArray(answer) || answer.length !== rows) return false;
  for (let row = 0; row < rows; row++) {
    const line = answer[row];
    if (!(Array.isArray(line) || ArrayBuffer.isView(line)) || line.length !== cols) return false;
    for (let col = 0; col < cols; col++, at++) {
      const cell = line[col];
      // Most cells come back as they went.
      if (cell === (IS_REVEAL ? LETTERS[words[at]] : words[at])) continue;
      if (IS_REVEAL ? typeof cell !== "string" || cell.length !== 1 : typeof cell !== "number" || (cell & 0xffff) !== cell) return false;
      words[at] = IS_REVEAL ? cell.charCodeAt(0) : cell;
    }
  }
  return true;
}

function asJson(answer) {
  try {
    return JSON.stringify(answer) ?? "null";
  } catch {
    return JSON.stringify(String(answer));
  }
}

function serveBatch(entry) {
  const [count, rows, cols] = readWords(HEADER, 3);
  if (count === 0) return choose(rows, cols);
  const moves = readWords(MOVES, 3 * count);
  // Each answer overwrites its own input.
  const cells = readWords(CELLS, count * rows * cols);
  const unpack = unpacker(rows, cols);
  let [status, text, done] = [FINE, "", 0];
  try {
    for (; done < count; done++) {
      const grid = unpack(cells, done * rows * cols);
      const row = moves[3 * done];
      const col = moves[3 * done + 1];
      const answer = IS_REVEAL ? entry(grid, [row, col]) : entry(grid, row, col, moves[3 * done + 2]);
      if (!pack(answer, cells, done * rows * cols, rows, cols)) {
        [status, text] = [MALFORMED, asJson(answer)];
        break;
      }
    }
  } catch (error) {
    [status, text] = describe(error);
  }
  reply(status, text, done, cells.subarray(0, done * rows * cols));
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
  } catch (error) {
    return reply(...describe(error));
  }
  state.loading = false;
  reply();
  for (;;) serveBatch(gridfuzz.entry);
}

main();
