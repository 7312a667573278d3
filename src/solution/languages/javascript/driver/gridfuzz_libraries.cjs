// What LeetCode's Node has and this one may lack: its packages, and newer built-in methods.
"use strict";

/** The solution used something that is not here. The message names it, and after a tab how to get it. */
class Needs extends Error {}

const state = { loading: true };

/** Stands for a value that could not be had. Only using it on a case is an error. */
function missing(error) {
  const use = () => {
    if (!state.loading) throw error;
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

/** Where the packages are not installed: as much of Queue and Deque as a search uses. */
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
  clone() { throw needsPackage(`@datastructures-js/${this instanceof Queue ? "queue" : "deque"}`); }
}

class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  push(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  pop() { return this.popFront(); }
}

/** Where lodash is not installed: the parts that have plain equivalents. */
const LODASH_PARTS = {
  __esModule: false,
  cloneDeep: (value) => structuredClone(value),
  times: (length, make = (index) => index) => Array.from({ length }, (_, index) => make(index)),
  inRange: (number, start, end = 0) => Math.min(start, end) <= number && number < Math.max(start, end),
};
const lodash = new Proxy(missing(needsPackage("lodash")), {
  get: (_, key) => LODASH_PARTS[key] ?? missing(needsPackage("lodash")),
});

/** The classes that LeetCode makes global, by their packages in @datastructures-js. */
const CLASSES = {
  queue: ["Queue"],
  deque: ["Deque"],
  stack: ["Stack"],
  heap: ["Heap", "MinHeap", "MaxHeap"],
  "priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  "linked-list": ["LinkedList", "LinkedListNode", "DoublyLinkedList", "DoublyLinkedListNode"],
  set: ["EnhancedSet"],
};

const STAND_INS = { lodash, "@datastructures-js/queue": { Queue }, "@datastructures-js/deque": { Deque } };

function needsPackage(name) {
  const provided = /^(lodash|datastructures-js|@datastructures-js\/[\w-]+)(\/|$)/.exec(name);
  return new Needs(provided ? `${name}\tnpm install --global ${provided[1]}` : name);
}

/** The real package where the machine has it. */
function requirePackage(name) {
  try {
    if (!name.startsWith(".")) return require(name);
  } catch {
    // Only using it is an error.
  }
  return STAND_INS[name] ?? missing(needsPackage(name));
}

/** A property that is worked out when it is read, and that the solution may replace with its own. */
function defineLazily(owner, name, get) {
  function set(value) {
    Object.defineProperty(this ?? owner, name, { value, writable: true, configurable: true, enumerable: this !== owner });
  }
  Object.defineProperty(owner, name, { get, set, configurable: true });
}

function provideGlobals() {
  const provide = (name, load) => defineLazily(globalThis, name, () => (globalThis[name] = load()));
  provide("_", () => requirePackage("lodash"));
  for (const [part, names] of Object.entries(CLASSES)) {
    for (const name of names) {
      provide(name, () => {
        const type = requirePackage(`@datastructures-js/${part}`)[name];
        // LeetCode once bound the name to the package, as in `new Queue.Queue()`.
        return Object.assign(type, { [name]: type });
      });
    }
  }
}

const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** What each version of Node added, from MDN's compatibility tables. */
const NEWER = [
  [20, Array.prototype, "toSorted toReversed toSpliced with"],
  [20, Object.getPrototypeOf(Int8Array.prototype), "toSorted toReversed with"],
  [20, String.prototype, "isWellFormed toWellFormed"],
  [21, Object, "groupBy"],
  [21, Map, "groupBy"],
  [22, Array, "fromAsync"],
  [22, Promise, "withResolvers"],
  [22, Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
  [22, ITERATOR, "map filter take drop flatMap reduce toArray forEach some every find"],
  [24, RegExp, "escape"],
  [26, Map.prototype, "getOrInsert getOrInsertComputed"],
];

/** The newer methods that the solution has looked for in vain, each with its version. */
const missed = new Map();

/** The methods stay undefined, so that a file's own test for one still works. */
function watchNewerMethods() {
  for (const [version, owner, names] of NEWER) {
    for (const name of names.split(" ").filter((name) => !(name in owner))) {
      defineLazily(owner, name, () => void missed.set(name, version));
    }
  }
}

/** What this machine lacks, if the error is about that. */
function need(error) {
  if (error instanceof Needs) return error.message;
  const node = (version) => `Node ${version} or later\tinstall it, and set GRIDFUZZ_NODE`;
  if (error instanceof ReferenceError && error.message === "Iterator is not defined") return node(22);
  const name = error instanceof TypeError && /(\w+)(?:\(\.\.\.\))? is not (?:a function|iterable)/.exec(error.message)?.[1];
  return missed.has(name) ? node(missed.get(name)) : undefined;
}

module.exports = { Needs, missing, need, provideGlobals, requirePackage, state, watchNewerMethods };
