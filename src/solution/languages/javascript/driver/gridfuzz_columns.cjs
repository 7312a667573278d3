// Turns columns into values, and values into columns. contract/column.rs has the layout.
"use strict";

const vm = require("vm");

const LETTERS = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
const LONGEST_LITERAL = 1000;

/** Some words, and a place among them. */
class Section {
  words = new Int32Array(1024);
  at = 0;

  /** Skips so many words, and says where they start. */
  skip(count) {
    return (this.at += count) - count;
  }

  take() {
    return this.words[this.at++];
  }

  /** Makes room for so many more words, and skips them. */
  claim(count) {
    if (this.at + count > this.words.length) {
      const old = this.words;
      this.words = new Int32Array(2 * (this.at + count));
      this.words.set(old);
    }
    return this.skip(count);
  }

  put(word) {
    const at = this.claim(1);
    this.words[at] = word;
    return true;
  }
}

/** Gives what makes an array of some length, from the code for an item. A literal is twice as quick as any loop. */
function builders(item) {
  const compile = (body) => vm.compileFunction(body, ["source", "words", "at", "length"]);
  const literal = (length) => compile(`return [${Array.from({ length }, (_, index) => item(index))}];`);
  const loop = compile(`const list = []; for (let i = 0; i < length; i++) list.push(${item("i")}); return list;`);
  const known = Array(LONGEST_LITERAL + 1);
  return (length) => (length > LONGEST_LITERAL ? loop : (known[length] ??= literal(length)));
}

const LISTS = {
  int: builders((index) => `words[at + ${index}]`),
  char: builders((index) => `source[words[at + ${index}]] ?? "\ufffd"`),
};

/** What takes the next value out of the sections. */
function reader(scalar, depth, [own, ...deeper]) {
  if (depth === 1 && scalar in LISTS) {
    const [builder, items] = [LISTS[scalar], deeper[0]];
    return () => {
      const length = own.take();
      return builder(length)(LETTERS, items.words, items.skip(length), length);
    };
  }
  if (depth > 0) {
    const [builder, item] = [builders(() => "source()"), reader(scalar, depth - 1, deeper)];
    return () => {
      const length = own.take();
      return builder(length)(item, null, 0, length);
    };
  }
  if (scalar === "string") {
    const letters = reader("char", 1, [own, ...deeper]);
    return () => letters().join("");
  }
  return {
    int: () => own.take(),
    long: () => (own.take() >>> 0) + own.take() * 2 ** 32,
    bool: () => own.take() !== 0,
    char: () => String.fromCharCode(own.take()),
  }[scalar];
}

const fits = (bits, value) => typeof value === "bigint" && BigInt.asIntN(bits, value) === value;

/** Each adds a scalar to the sections, and says whether it is of the type. */
const SCALAR_WRITERS = {
  int: (own) => (value) =>
    typeof value === "number" ? (value | 0) === value && own.put(value) : fits(32, value) && own.put(Number(value)),
  long: (own) => (value) => {
    const long = Number.isInteger(value) ? BigInt(value) : value;
    return fits(64, long) && own.put(Number(long & 0xffffffffn)) && own.put(Number(long >> 32n));
  },
  bool: (own) => (value) => (typeof value === "boolean" || value === 0 || value === 1) && own.put(Number(value)),
  char: (own) => (value) => typeof value === "string" && value.length === 1 && own.put(value.charCodeAt(0)),
  string: (own, letters) => (value) => {
    if (typeof value !== "string") return false;
    const start = letters.at;
    for (const letter of value) letters.put(letter.codePointAt(0));
    return own.put(letters.at - start);
  },
};

const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** For the cells of grids. Each copies a list into the words, unless an item is not of the usual kind. */
const QUICK_COPIES = {
  int(list, words, at) {
    for (let index = 0; index < list.length; index++) {
      const item = list[index];
      if (typeof item !== "number" || (words[at + index] = item | 0) !== item) return false;
    }
    return true;
  },
  char(list, words, at) {
    for (let index = 0; index < list.length; index++) {
      const item = list[index];
      if (typeof item !== "string" || item.length !== 1) return false;
      words[at + index] = item.charCodeAt(0);
    }
    return true;
  },
};

/** What adds a value to the sections, and says whether it is of the type. */
function writer(scalar, depth, sections) {
  const [writeScalar, copy] = [SCALAR_WRITERS[scalar](...sections.slice(depth)), QUICK_COPIES[scalar]];
  const [heights, widths, items] = [sections[0], sections[depth - 1], sections[depth]];
  const writeList = (list) => {
    if (!isList(list)) return false;
    const start = items.claim(list.length);
    if (!copy?.(list, items.words, start)) {
      items.at = start;
      for (const item of list) if (!writeScalar(item)) return false;
    }
    return widths.put(list.length);
  };
  const writeGrid = (rows) => {
    if (!isList(rows)) return false;
    for (let index = 0; index < rows.length; index++) if (!writeList(rows[index])) return false;
    return heights.put(rows.length);
  };
  return [writeScalar, writeList, writeGrid][depth];
}

/** The sections for a type such as `char[][]`, with what reads a value from them and what writes one. */
function column(type) {
  const [scalar, ...brackets] = type.split("[]");
  const depth = brackets.length;
  const sections = Array.from({ length: depth + (scalar === "string" ? 2 : 1) }, () => new Section());
  return { sections, read: reader(scalar, depth, sections), write: writer(scalar, depth, sections) };
}

/** A set or an iterator stands for the outermost list. */
function listed(value) {
  const isCollection = typeof value === "object" && !isList(value) && value?.[Symbol.iterator];
  return isCollection && !(value instanceof Map || value instanceof String) ? [...value] : value;
}

module.exports = { column, isList, listed };
