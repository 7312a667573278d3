// Runs a whole JavaScript or TypeScript program on each case, with its modules evaluated anew. The protocol is
// described in worker/frames.rs.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const vm = require("vm");
const { ENDED, blockingStream, describe, exit, readWords, reply } = require("./gridfuzz_frames.cjs");
const { state, watchMembers } = require("./gridfuzz_libraries.cjs");
const { compile, loaded, requireFrom, runtime } = require("./gridfuzz_modules.cjs");
const { choose } = require("./gridfuzz_probes.cjs");

const [SOURCE, , , , WATCHED] = process.argv.splice(2);
const IS_ONCE = "GRIDFUZZ_ONCE" in process.env;

/** What a program might change for the next case. New globals are removed, and any other change ends the process. */
const TYPES = [Object, Array, String, Number, BigInt, Map, Set];
const SHARED = [Math, JSON, fs, process.env, ...TYPES, ...TYPES.map((type) => type.prototype)];

/** The present case: its standard input once that is used, and its exit status once it has one. */
let run;

const membersOf = (object) => Reflect.ownKeys(object).map((key) => Object.getOwnPropertyDescriptor(object, key).value);

function end(status) {
  run.status ??= Number(status ?? 0);
  run.stdin?.pause().removeAllListeners();
}

function fail(error) {
  if (run.status === undefined) reply(...describe(error));
  if (IS_ONCE) exit(1);
  end(1);
}

/** Unwinds the program. If that catches it and goes on, the process really exits. */
function exitCase(status = process.exitCode) {
  if (run.status !== undefined) exit(run.status);
  end(status);
  throw new Error("the program has exited");
}

function start(main) {
  choose(...readWords(4).subarray(2));
  const own = (run = {});
  const [stdout, stderr] = [1, 2].map((fd) => Object.assign(blockingStream(fd, () => own.status === undefined), { fd }));
  Object.defineProperties(process, {
    stdin: { get: () => (own.stdin ??= fs.createReadStream(null, { fd: 0, autoClose: false })), configurable: true },
    stdout: { value: stdout, configurable: true },
    stderr: { value: stderr, configurable: true },
  });
  Object.assign(process, { exit: IS_ONCE ? exit : exitCase, exitCode: 0 });
  Object.assign(globalThis, { console: new Console(stdout, stderr), gridfuzz: runtime });
  loaded.clear();
  const module = { exports: {} };
  const require = Object.assign(requireFrom(SOURCE), { main: module });
  main.call(module.exports, module.exports, require, module, `${__dirname}/${SOURCE}`, __dirname).catch(fail);
}

function serve(main) {
  const [globals, members] = [new Set(Object.keys(globalThis)), SHARED.flatMap(membersOf)];
  // Node says so when the program has nothing left to wait for.
  const next = () => {
    end(process.exitCode);
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
    const now = SHARED.flatMap(membersOf);
    if (now.length !== members.length || now.some((member, at) => !Object.is(member, members[at]))) exit(run.status);
    reply(ENDED, `${(run.status & 0xff) << 8}`);
    setImmediate(start, main);
  };
  process.on("uncaughtException", fail).on("exit", () => reply());
  if (!IS_ONCE) process.on("beforeExit", next);
  reply();
  setImmediate(start, main);
}

function load() {
  watchMembers(JSON.parse(WATCHED));
  state.loading = false;
  reply();
  try {
    // It is asynchronous so that a module's `await` can stand in it.
    const wrapped = (text) => `(async function (exports, require, module, __filename, __dirname) {${text}\n})`;
    serve(compile(SOURCE, (text, options) => new vm.Script(wrapped(text), options)).runInThisContext());
  } catch (error) {
    reply(...describe(error));
  }
}

load();
