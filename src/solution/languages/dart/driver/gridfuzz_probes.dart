import 'dart:io';
import 'dart:math';
import 'dart:typed_data';

/// What an instrumented copy of the solution calls. The report is described in judge/guided/report.rs.
abstract final class GridfuzzProbes {
  static const _far = 1 << 30, _mostEvents = 1500;

  static final _table = Int32List(2048);
  static final _events = <String>[];
  static int _stepLimit = int.parse(Platform.environment['GRIDFUZZ_STEPS'] ?? '0');
  static int _steps = 0, _variant = 0;

  static int Function(int) exiting = (status) => status;

  static bool step(int slot) {
    _table[slot]++;
    if (++_steps > _stepLimit) throw StateError('too many steps');
    return true;
  }

  static bool compare(int slot, Object? left, Object? right) {
    if (left is int && right is int) {
      final at = slot + 1 + left.compareTo(right);
      _table[at] = max(_table[at], max(_far - (left - right).abs(), 1));
    }
    return true;
  }

  static bool cell(int site, Object? row, Object? col, Object? value) {
    if (_events.length < _mostEvents) _events.add('$site ${_number(row)} ${_number(col)} ${_number(value)}');
    return true;
  }

  static int _number(Object? value) => switch (value) {
    int() => value,
    bool() => value ? 1 : 0,
    String(length: 1) => value.codeUnitAt(0),
    _ => -1,
  };

  static void choose(int variant, int stepLimit) {
    _variant = variant;
    _stepLimit = stepLimit;
  }

  static bool within(int first, int last) => first <= _variant && _variant <= last;

  static String takeReport() {
    if (_steps == 0) return '';
    final report = StringBuffer();
    for (var slot = 0; slot < _table.length; slot++) {
      if (_table[slot] != 0) report.write('$slot ${_table[slot]} ');
    }
    report.write(';${_events.join(' ')}');
    _table.fillRange(0, _table.length, 0);
    _events.clear();
    _steps = 0;
    return '$report';
  }
}
