// Serves cases to a Dart solution. The protocol is described in worker/frames.rs.

import 'dart:convert';
import 'dart:io';
import 'dart:isolate';
import 'dart:typed_data';

import 'gridfuzz_probes.dart';

export 'gridfuzz_probes.dart';

part 'gridfuzz_program.dart';

const _fine = 0, _malformed = 1, _thrown = 2, _outOfMemory = 3, _probes = 6, _ended = 7;

final _requests = File('/dev/fd/3').openSync();
final _replies = File('/dev/fd/4').openSync(mode: FileMode.writeOnly);

/// A section of a column, with the place where its next word is taken or put.
final class _Section {
  Int32List words = Int32List(16);
  int at = 0;

  int take() => words[at++];

  bool put(int word) {
    if (at == words.length) words = Int32List(2 * at)..setAll(0, words);
    words[at++] = word;
    return true;
  }

  bool putInt(Object? value) => value is int && value == value.toSigned(32) && put(value);

  bool putChar(Object? value) =>
      value is String &&
      (value.length == 1 ? put(value.codeUnitAt(0)) : value.runes.length == 1 && put(value.runes.first));
}

final _arguments = <int, _Section>{};

_Section _argument(int section) => _arguments[section] ??= _Section();

/// Gives the next value of a column. It takes an index only to suit `List.generate`.
typedef GridfuzzReader<Value> = Value Function(int);

/// Each makes a reader of the column that starts at a section.
abstract final class GridfuzzRead {
  static GridfuzzReader<int> ints(int section) {
    final own = _argument(section);
    return (_) => own.take();
  }

  static GridfuzzReader<int> longs(int section) {
    final own = _argument(section);
    return (_) => own.take().toUnsigned(32) | own.take() << 32;
  }

  static GridfuzzReader<bool> bools(int section) {
    final own = _argument(section);
    return (_) => own.take() != 0;
  }

  static GridfuzzReader<String> chars(int section) {
    final own = _argument(section);
    return (_) => String.fromCharCode(own.take());
  }

  static GridfuzzReader<String> strings(int section) {
    final codes = intRows(section);
    return (index) => String.fromCharCodes(codes(index));
  }

  static GridfuzzReader<List<Item>> lists<Item>(int section, GridfuzzReader<Item> items) {
    final own = _argument(section);
    return (_) => List.generate(own.take(), items);
  }

  // The rows of a grid get readers of their own, in which no call is indirect.

  static GridfuzzReader<List<int>> intRows(int section) {
    final own = _argument(section), cells = _argument(section + 1);
    return (_) => List.generate(own.take(), (_) => cells.take());
  }

  static GridfuzzReader<List<String>> charRows(int section) {
    final own = _argument(section), cells = _argument(section + 1);
    return (_) => List.generate(own.take(), (_) => String.fromCharCode(cells.take()));
  }
}

/// Puts a value into its sections, and tells whether it is of their type.
typedef _Writer = bool Function(Object?);

/// Adds the sections for a type.
_Writer _writer(String scalar, int depth, List<_Section> sections) {
  final own = _Section(), isOutermost = sections.isEmpty;
  sections.add(own);
  if (depth == 0 && scalar != 'string') {
    return switch (scalar) {
      'int' => own.putInt,
      'char' => own.putChar,
      'long' => (value) => value is int && own.put(value) && own.put(value >> 32),
      _ => (value) => value is bool ? own.put(value ? 1 : 0) : value is int && value >> 1 == 0 && own.put(value),
    };
  }
  final putItem = depth > 0 ? _writer(scalar, depth - 1, sections) : _writer('int', 0, sections);
  final scalars = sections.last;
  // The rows of a grid get loops of their own, in which no call is indirect.
  final putItems = switch ((scalar, depth)) {
    ('int', 1) => (List<Object?> list) => _all(list, (item) => scalars.putInt(item)),
    ('char', 1) => (List<Object?> list) => _all(list, (item) => scalars.putChar(item)),
    _ => (List<Object?> list) => _all(list, putItem),
  };
  return (value) {
    final list = switch (value) {
      _ when depth == 0 => value is String ? value.runes.toList() : null,
      List<Object?>() => value,
      Iterable<Object?>() when isOutermost || value is! Set<Object?> => value.toList(),
      (final first, final second) => [first, second],
      _ => null,
    };
    return list == null ? value == null && own.put(-1) : own.put(list.length) && putItems(list);
  };
}

@pragma('vm:prefer-inline')
bool _all(List<Object?> list, _Writer put) {
  for (var index = 0; index < list.length; index++) {
    if (!put(list[index])) return false;
  }
  return true;
}

/// Each call of [solve] reads one case's arguments, and gives an answer with this [scalar] at this [depth].
void gridfuzzServe(String scalar, int depth, Object? Function() solve) {
  final answers = <_Section>[];
  final put = _writer(scalar, depth, answers);
  _reply(_fine);
  _reply(_fine);
  while (true) {
    final [count, size] = _readWords(2);
    final request = _readWords(size);
    if (count == 0) {
      GridfuzzProbes.choose(request[0], request[1]);
      continue;
    }
    for (var section = 0, at = 0; at < size; at += 1 + request[at]) {
      _argument(section++)
        ..words = request
        ..at = at + 1;
    }
    var (status, text, done) = (_fine, '', 0);
    for (; done < count; done++) {
      try {
        final answer = solve();
        if (put(answer)) continue;
        (status, text) = (_malformed, jsonEncode(answer, toEncodable: (value) => '$value'));
      } catch (error, trace) {
        (status, text) = (error is OutOfMemoryError ? _outOfMemory : _thrown, _account(error, trace));
      }
      break;
    }
    _reply(status, text, done, answers);
  }
}

var _buffer = Uint8List(0);

/// Room for so many bytes, until the next call. Large lists are costly to allocate and to collect.
Uint8List _scratch(int bytes) => _buffer.length < bytes ? _buffer = Uint8List(bytes + bytes ~/ 4) : _buffer;

Int32List _readWords(int count) {
  final bytes = _scratch(4 * count);
  for (var filled = 0; filled < 4 * count;) {
    final read = _requests.readIntoSync(bytes, filled, 4 * count);
    if (read == 0) exit(0);
    filled += read;
  }
  return bytes.buffer.asInt32List(0, count);
}

/// A frame of a trace reads `#0  Solution.visit (file:///folder/name.dart:3:14)`.
String _account(Object error, StackTrace trace) {
  final frames = RegExp(r'#\d+ +(.+) \(\S*?([^/ ]+\.dart:\d+)').allMatches('$trace').take(50);
  return ['$error'.replaceAll('\n', ' '), for (final frame in frames) 'at ${frame[2]} in ${frame[1]}'].join('\n');
}

/// Empties the sections.
void _reply(int status, [String text = '', int done = 0, List<_Section> sections = const []]) {
  final report = GridfuzzProbes.takeReport();
  if (report.isNotEmpty) _reply(_probes, report);
  final encoded = utf8.encode(text), size = sections.fold(0, (size, section) => size + 1 + section.at);
  final frame = _scratch(16 + 4 * size + encoded.length);
  final words = frame.buffer.asInt32List()..setAll(0, [done, status, size, encoded.length]);
  var at = 4;
  for (final section in sections) {
    words[at++] = section.at;
    words.setRange(at, at += section.at, section.words);
    section.at = 0;
  }
  frame.setAll(4 * at, encoded);
  _replies.writeFromSync(frame, 0, 4 * at + encoded.length);
}
