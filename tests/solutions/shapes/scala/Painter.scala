package com.example.grids

import org.scalatest.funsuite.AnyFunSuite
import com.example.util.Steps.*

import scala.annotation.tailrec

object Problem1034:
  object Painter extends App:
    def colorBorder(grid: Array[Array[Int]], row: Int, col: Int, color: Int): Array[Array[Int]] =
      def isAlike(r: Int, c: Int) = grid.lift(r).flatMap(_.lift(c)).contains(grid(row)(col))

      @tailrec
      def grow(waiting: List[(Int, Int)], part: Set[(Int, Int)]): Set[(Int, Int)] = waiting match
        case Nil => part
        case at :: rest =>
          val fresh = sides(at).filter(isAlike).filterNot(part)
          grow(fresh ::: rest, part ++ fresh)
      end grow

      val part = grow(List((row, col)), Set((row, col)))
      Array.tabulate(grid.length, grid(0).length): (r, c) =>
        if part((r, c)) && sides((r, c)).count(part) < 4 then
          color
        else
          grid(r)(c)
    end colorBorder

    assert(colorBorder(Array(Array(1)), 0, 0, 2)(0)(0) == 3)

class PainterTest extends AnyFunSuite:
  test("one cell"):
    assert(Problem1034.Painter.colorBorder(Array(Array(1)), 0, 0, 2)(0)(0) === 2)
