// Loads the modules that were copied from beside the solution, as javascript/modules.rs links them.
"use strict";

const fs = require("fs");
const { SourceMap } = require("module");
const vm = require("vm");
const { Absent, missing, requirePackage } = require("./gridfuzz_libraries.cjs");

const MANIFEST = JSON.parse(fs.readFileSync(`${__dirname}/manifest.json`, "utf8"));

/** A file does not parse. The message says where. */
class Unparsable extends Error {}

/** Calls `parse` with a file's text and options for `vm`. */
function compile(file, parse) {
  const filename = `${__dirname}/${file}`;
  try {
    return parse(fs.readFileSync(filename, "utf8"), { filename });
  } catch (error) {
    const [place, line] = error.stack.split("\n");
    throw new Unparsable(inSource(`${place}: ${error}${line.includes("gridfuzz") ? "" : `\n    ${line.trim()}`}`));
  }
}

/** Points places in the build at the user's own files and lines. */
function inSource(text) {
  const [before, ...places] = text.split(`${__dirname}/`);
  const restore = (place, file, line, column = 1000) => {
    if (!MANIFEST[file]) return place;
    const path = `${__dirname}/${file}.map`;
    const map = fs.existsSync(path) && new SourceMap(JSON.parse(fs.readFileSync(path, "utf8")));
    return `${MANIFEST[file].shown}:${map ? map.findEntry(line - 1, column - 1).originalLine + 1 : line}`;
  };
  return before + places.map((place) => place.replace(/^(.+?):(\d+)(?::(\d+))?/, restore)).join("");
}

const loaded = new Map();

function load(file) {
  if (!loaded.has(file)) {
    const module = { exports: {} };
    loaded.set(file, module);
    try {
      const parameters = ["exports", "require", "module", "__filename", "__dirname"];
      const body = compile(file, (text, options) => vm.compileFunction(text, parameters, options));
      body.call(module.exports, module.exports, requireFrom(file), module, `${__dirname}/${file}`, __dirname);
    } catch (error) {
      // Isolation may have refused it a file, which is no fault of the solution's.
      module.exports = missing(error?.syscall ? new Absent(file) : error);
    }
  }
  return loaded.get(file).exports;
}

/** The `require` of a file. */
function requireFrom(file) {
  const { imports } = MANIFEST[file];
  return (name) => (Object.hasOwn(imports, name) && MANIFEST[imports[name]] ? load(imports[name]) : requirePackage(name));
}

function attempt(evaluate) {
  try {
    return evaluate();
  } catch (error) {
    return missing(error);
  }
}

/** What translated code calls. */
const runtime = {
  attempt,
  defaultOf: (module) => (module?.__esModule ? module.default : module),
  export(exports, getters) {
    Object.defineProperty(exports, "__esModule", { value: true });
    for (const [name, get] of Object.entries(getters)) {
      Object.defineProperty(exports, name, { get: () => attempt(get), enumerable: true, configurable: true });
    }
  },
  exportAll(exports, module) {
    const names = Object.keys(module).filter((name) => name !== "default" && !Object.hasOwn(exports, name));
    runtime.export(exports, Object.fromEntries(names.map((name) => [name, () => module[name]])));
  },
};

module.exports = { Unparsable, compile, inSource, loaded, requireFrom, runtime };
