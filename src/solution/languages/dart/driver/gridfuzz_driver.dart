// Serves cases to a Dart solution. The protocol is described in worker/frames.rs.

import 'dart:convert';
import 'dart:io';
import 'dart:math';
import 'dart:typed_data';

import 'gridfuzz_probes.dart';

export 'gridfuzz_probes.dart';

const _fine = 0, _malformed = 1, _thrown = 2, _outOfMemory = 3, _probes = 7;

final _requests = File('/dev/fd/3').openSync();
final _replies = File('/dev/fd/4').openSync(mode: FileMode.writeOnly);

void gridfuzzServeReveal(Object? Function(List<List<String>>, List<int>) entry) => _serve<String>(
  String.fromCharCode,
  (cell) => cell is String && cell.length == 1 ? cell.codeUnitAt(0) : -1,
  (board, row, col, _) => entry(board, [row, col]),
);

void gridfuzzServeBorder(Object? Function(List<List<int>>, int, int, int) entry) =>
    _serve<int>((word) => word, (cell) => cell is int ? cell : -1, entry);

void _serve<Cell>(
  Cell Function(int) toCell,
  int Function(Object?) toWord,
  Object? Function(List<List<Cell>>, int, int, int) entry,
) {
  _reply(_fine);
  _reply(_fine);
  while (true) {
    final [count, rows, cols] = _readWords(3);
    if (count == 0) {
      GridfuzzProbes.choose(rows, cols);
      continue;
    }
    // Each answer overwrites its own input.
    final moves = _readWords(3 * count), cells = _readWords(count * rows * cols);
    var (status, text, done) = (_fine, '', 0);
    for (; done < count; done++) {
      final start = done * rows * cols;
      final grid = List.generate(rows, (row) => List.generate(cols, (col) => toCell(cells[start + row * cols + col])));
      try {
        final answer = entry(grid, moves[3 * done], moves[3 * done + 1], moves[3 * done + 2]);
        if (_pack(answer, toWord, cells, start, rows, cols)) continue;
        (status, text) = (_malformed, jsonEncode(answer, toEncodable: (value) => '$value'));
      } catch (error, trace) {
        (status, text) = (error is OutOfMemoryError ? _outOfMemory : _thrown, _account(error, trace));
      }
      break;
    }
    _reply(status, text, done, cells.buffer.asUint8List(0, 2 * done * rows * cols));
  }
}

Uint16List _readWords(int count) {
  final bytes = Uint8List(2 * count);
  for (var filled = 0; filled < bytes.length;) {
    final read = _requests.readIntoSync(bytes, filled);
    if (read == 0) exit(0);
    filled += read;
  }
  return bytes.buffer.asUint16List();
}

/// Writes the answer's cells, and tells whether it is a grid of the right shape and type.
bool _pack(Object? answer, int Function(Object?) toWord, Uint16List cells, int at, int rows, int cols) {
  if (answer is! List<Object?> || answer.length != rows) return false;
  for (final line in answer) {
    if (line is! List<Object?> || line.length != cols) return false;
    for (var col = 0; col < cols; col++) {
      final word = toWord(line[col]);
      if (word < 0 || word > 0xffff) return false;
      cells[at++] = word;
    }
  }
  return true;
}

/// A frame of a trace reads `#0  Solution.visit (file:///folder/name.dart:3:14)`.
String _account(Object error, StackTrace trace) {
  final frames = RegExp(r'#\d+ +(.+) \(\S*?([^/ ]+\.dart:\d+)').allMatches('$trace').take(50);
  return ['$error'.replaceAll('\n', ' '), for (final frame in frames) 'at ${frame[2]} in ${frame[1]}'].join('\n');
}

void _reply(int status, [String text = '', int done = 0, List<int> cells = const []]) {
  final report = GridfuzzProbes.takeReport();
  if (report.isNotEmpty) _reply(_probes, report);
  final encoded = utf8.encode(text), length = min(encoded.length, 0xffff);
  final frame = BytesBuilder(copy: false)
    ..add(Uint16List.fromList([done, status, length]).buffer.asUint8List())
    ..add(cells)
    ..add(encoded.sublist(0, length));
  _replies.writeFromSync(frame.takeBytes());
}
