// The frames of worker/frames.rs.
"use strict";

const fs = require("fs");
const { Writable } = require("stream");
const { notFound } = require("./gridfuzz_libraries.cjs");
const { Unparsable, inSource } = require("./gridfuzz_modules.cjs");
const { takeReport } = require("./gridfuzz_probes.cjs");

const [FINE, MALFORMED, THROWN, NOT_FOUND, SYNTAX_ERROR, PROBES, ENDED] = [0, 1, 2, 4, 5, 6, 7];
const MAX_TEXT_BYTES = 1 << 20;

const SOURCE = process.argv[2];
/** A whole program's driver puts another in its place. */
const exit = process.exit.bind(process);

/** Node's own streams queue their output, which a busy solution would never let them send. */
function blockingStream(descriptor, isOpen = () => true) {
  return new Writable({
    write(bytes, _encoding, done) {
      if (isOpen()) writeAll(descriptor, bytes);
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
    if (length === 0) exit(0);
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

module.exports = { ENDED, FINE, MALFORMED, blockingStream, describe, exit, readWords, reply };
