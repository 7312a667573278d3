import 'dart:io';

int total = 0;

void main() {
  final sizes = stdin.readLineSync()!.split(' ').map(int.parse).toList();
  for (var r = 0; r < sizes[0]; r++) {
    final row = stdin.readLineSync()!;
    for (var c = 0; c < sizes[1]; c++) {
      if (row[c] == '#' && (c < 1 || row[c - 1] != '#')) total++;
    }
  }
  print(total);
  exit(0);
}
