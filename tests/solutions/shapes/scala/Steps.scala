package com.example.util

object Steps {
  def sides(at: (Int, Int)): List[(Int, Int)] = List((0, 1), (1, 0), (0, -1), (-1, 0)).map((r, c) => (at._1 + r, at._2 + c))
}
