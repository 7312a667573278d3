part of '../in_parts.dart';

void _paint(List<int> line, int col, int color) => line[col] = color;
