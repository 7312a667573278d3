// Runs a whole Dart program on each case, in a new isolate.

part of 'gridfuzz_driver.dart';

final _isOnce = Platform.environment.containsKey('GRIDFUZZ_ONCE');

Future<void> gridfuzzServeProgram(Function main) async {
  _reply(_fine);
  _reply(_fine);
  while (true) {
    final [_, _, variant, stepLimit] = _readWords(4);
    final events = ReceivePort(), port = events.sendPort;
    exitCode = 0;
    await Isolate.spawn(_run, (main, port, variant, stepLimit), onError: port, onExit: port);
    await for (final event in events) {
      switch (event) {
        case [final String error, final String? trace]:
          _reply(error == 'Out of Memory' ? _outOfMemory : _thrown, _account(error, StackTrace.fromString('$trace')));
          exitCode = 255;
        case String report when report.isNotEmpty:
          _reply(_probes, report);
        case int status:
          exitCode = status;
        case null:
          events.close();
      }
    }
    if (_isOnce) exit(exitCode);
    _reply(_ended, '${(exitCode & 0xff) << 8}');
  }
}

Future<void> _run((Function, SendPort, int, int) job) async {
  final (main, port, variant, stepLimit) = job;
  GridfuzzProbes.choose(variant, stepLimit);
  GridfuzzProbes.exiting = (status) {
    port.send(GridfuzzProbes.takeReport());
    Isolate.exit(port, status);
  };
  try {
    await (main is Object? Function() ? main() : main(<String>[]));
  } finally {
    // A program that listens to its input has hardly begun.
    if (!_isOnce) port.send(GridfuzzProbes.takeReport());
  }
}
