// Serves cases to a JavaScript or TypeScript solution. The protocol is described in worker/frames.rs.
"use strict";

const fs = require("fs");
const { SourceMap } = require("module");
const { Writable } = require("stream");
const vm = require("vm");

const [FINE, MALFORMED, THROWN, NEEDS, SYNTAX_ERROR] = [0, 1, 2, 4, 5];
const [SOURCE, PROBLEM] = process.argv.splice(2);
const IS_REVEAL = PROBLEM === "reveal";
const LETTERS = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));

/** The solution used a module that is not here. */
class Needs extends Error {}

let loading = true;

/** Stands for a value that could not be had. Only using it on a case is an error. */
function missing(error) {
  const use = () => {
    if (!loading) throw error;
    return proxy;
  };
  const get = (_, key) => {
    use();
    if (key === Symbol.iterator) return () => Array(8).fill(proxy).values();
    return key === Symbol.toPrimitive ? () => 0 : key === "prototype" ? Object.prototype : proxy;
  };
  const proxy = new Proxy(function () {}, { get, apply: use, construct: use });
  return proxy;
}

/** As much of LeetCode's Queue and Deque as a search uses. */
class Deque {
  #items = new Map();
  #first = 0;
  constructor(items = []) { for (const item of items) this.pushBack(item); }
  static fromArray(items) { return new this(items); }
  size() { return this.#items.size; }
  isEmpty() { return this.size() === 0; }
  front() { return this.#items.get(this.#first) ?? null; }
  back() { return this.#items.get(this.#first + this.size() - 1) ?? null; }
  pushBack(item) { this.#items.set(this.#first + this.size(), item); return this; }
  pushFront(item) { this.#items.set(--this.#first, item); return this; }
  popBack() { const item = this.back(); this.#items.delete(this.#first + this.size() - 1); return item; }
  popFront() { const item = this.front(); this.#items.delete(this.#first++); return item; }
  toArray() { return Array.from({ length: this.size() }, (_, index) => this.#items.get(this.#first + index)); }
  clear() { this.#items.clear(); }
}

class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  push(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  pop() { return this.popFront(); }
}

/** LeetCode loads lodash. These are the parts that have plain equivalents. */
const lodash = new Proxy(
  {
    cloneDeep: (value) => structuredClone(value),
    times: (length, make = (index) => index) => Array.from({ length }, (_, index) => make(index)),
    inRange: (number, start, end = 0) => Math.min(start, end) <= number && number < Math.max(start, end),
  },
  { get: (parts, key) => parts[key] ?? missing(new Needs("lodash")) },
);

function tolerantRequire(name) {
  if (name === "lodash") return lodash;
  if (name === "@datastructures-js/queue" || name === "@datastructures-js/deque") return { Queue, Deque };
  return attempt(() => require(name), new Needs(name));
}

function attempt(evaluate, instead) {
  try {
    return evaluate();
  } catch (error) {
    return missing(instead ?? error);
  }
}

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

function reply(status = FINE, text = "", done = 0, cells = new Uint16Array()) {
  const encoded = Buffer.from(text).subarray(0, 0xffff);
  const header = Uint16Array.of(done, status, encoded.length);
  for (const part of [header, cells, encoded]) writeAll(4, new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
}

/** Points places in compiled TypeScript back at its source. */
function inSource(text) {
  if (!fs.existsSync(`${SOURCE}.map`)) return text;
  const map = new SourceMap(JSON.parse(fs.readFileSync(`${SOURCE}.map`, "utf8")));
  return text.replace(/solution\.js:(\d+)(?::(\d+))?/g, (_, line, column = 1000) => {
    return `solution.ts:${map.findEntry(line - 1, column - 1).originalLine + 1}`;
  });
}

function describe(error) {
  if (error instanceof Needs) return [NEEDS, error.message];
  const frames = String(error?.stack).split("\n").filter((line) => line.startsWith("    at ") && !line.includes("gridfuzz.entry"));
  return [THROWN, inSource([String(error).replaceAll("\n", " "), ...frames].join("\n"))];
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
  const gridfuzz = { attempt: (evaluate) => attempt(evaluate), entry: null };
  const module = { exports: {} };
  const [stdout, stderr] = [1, 2].map(blockingStream);
  Object.defineProperties(process, { stdout: { value: stdout }, stderr: { value: stderr } });
  Object.assign(globalThis, { gridfuzz, module, exports: module.exports, require: tolerantRequire, Queue, Deque, _: lodash });
  for (const name of ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"]) {
    globalThis[name] = missing(new Needs("@datastructures-js/priority-queue"));
  }
  reply();
  let script;
  try {
    script = new vm.Script(fs.readFileSync(SOURCE, "utf8"), { filename: SOURCE });
  } catch (error) {
    const [place, line] = error.stack.split("\n");
    return reply(SYNTAX_ERROR, inSource(`${place}: ${error}${line.includes("gridfuzz") ? "" : `\n    ${line.trim()}`}`));
  }
  try {
    script.runInThisContext();
  } catch (error) {
    return reply(...describe(error));
  }
  loading = false;
  reply();
  for (;;) serveBatch(gridfuzz.entry);
}

main();
