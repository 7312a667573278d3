//! What each language makes of a file. No toolchain is needed.

use std::path::Path;

use super::ALL;
use crate::solution::find::{Found, find};
use crate::solution::source::entry;
use crate::solution::source::isolate::{Keep, isolate};
use crate::solution::source::outline::Outline;

/// An extension, the solutions' names, and a file. The first solution keeps the lines that start
/// with `+`, and loses those that start with `-`.
const FILES: &[(&str, &str, &str)] = &[
    (
        "py",
        "Solution Other",
        "
+def helper(g): return g
+class Solution:
+    def colorBorder(self, g, r, c, k): return helper(g)
 class Other:
     def colorBorder(self, g, r, c, k): return g
-print(Other())",
    ),
    (
        "cpp",
        "Solution",
        "
+#include <vector>
+void helper() {}
+class Solution { public:
+    vector<vector<int>> colorBorder(vector<vector<int>>& g, int r, int c, int k) { helper(); return g; }
+};
-int main() { return 0; }",
    ),
    (
        "c",
        "colorBorder",
        "
+static void helper(void) {}
-static void unused(void) {}
+int** colorBorder(int** g, int n, int* m, int r, int c, int k, int* a, int** b) { helper(); return g; }
-int main(void) { return 0; }",
    ),
    (
        "cs",
        "Solution",
        "
+using System;
+public class Solution {
+    public int[][] ColorBorder(int[][] g, int r, int c, int k) { Helper(); return g; }
+    void Helper() {}
-    static void Main() {}
+}",
    ),
    (
        "java",
        "Solution",
        "
+import java.util.*;
+class Solution {
+    public int[][] colorBorder(int[][] g, int r, int c, int k) { helper(); return g; }
+    void helper() {}
-    public static void main(String[] args) {}
+}",
    ),
    (
        "js",
        "colorBorder colorBorder2",
        "
+const helper = g => g;
+var colorBorder = function(g, r, c, k) { return helper(g); };
 var colorBorder2 = function(g, r, c, k) { return g; };
-console.log(colorBorder2([[1]], 0, 0, 1));",
    ),
    (
        "ts",
        "colorBorder colorBorder2",
        "
+type Grid = number[][];
+function colorBorder(g: Grid, r: number, c: number, k: number): Grid { return g; }
 function colorBorder2(g: Grid, r: number, c: number, k: number): Grid { return g; }
-console.log(colorBorder2([[1]], 0, 0, 1));",
    ),
    (
        "go",
        "colorBorder",
        "
 package main
+func helper() {}
+func colorBorder(g [][]int, r, c, k int) [][]int { helper(); return g }
-func main() {}",
    ),
    (
        "rs",
        "Solution",
        "
+fn helper() {}
+impl Solution {
+    pub fn color_border(g: Vec<Vec<i32>>, r: i32, c: i32, k: i32) -> Vec<Vec<i32>> { helper(); g }
+}
-fn main() {}",
    ),
    (
        "kt",
        "Solution",
        "
+fun helper(g: Array<IntArray>) = g
+class Solution {
+    fun colorBorder(g: Array<IntArray>, r: Int, c: Int, k: Int): Array<IntArray> { return helper(g) }
+}
-fun main() {}",
    ),
    (
        "rb",
        "color_border color_border2",
        "
+STEPS = [1, -1]
+def color_border(g, r, c, k)
+  g.rotate(STEPS.sum)
+end
 def color_border2(g, r, c, k)
   g.dup
 end
-p color_border2([[1]], 0, 0, 1)",
    ),
    (
        "php",
        "Solution Other",
        "
+function helper($g) { return $g; }
+class Solution { function colorBorder($g, $r, $c, $k) { return helper($g); } }
 class Other { function colorBorder($g, $r, $c, $k) { return $g; } }
-print_r(new Other());",
    ),
    (
        "scala",
        "Solution",
        "
+object Solution {
+  def colorBorder(g: Array[Array[Int]], r: Int, c: Int, k: Int) = helper(g)
+  def helper(g: Array[Array[Int]]) = g
-  def main(args: Array[String]): Unit = {}
+  for (i <- 0 to 8) { displayed(i) = i; println(i) }
+  mainSteps.append(1)
-  assert(helper(null) == null)
-  colorBorder(null, 0, 0, 1)
+}",
    ),
    (
        "dart",
        "Solution",
        "
+class Solution {
+  List<List<int>> colorBorder(List<List<int>> g, int r, int c, int k) => _helper(g);
+  List<List<int>> _helper(List<List<int>> g) => g;
-  void unused() {}
+}
-void main() {}",
    ),
    (
        "ex",
        "Solution Solution.color_border_again",
        "
+defmodule Solution do
+  def color_border([], _, _, _), do: []
+  def other(g), do: g
+  def color_border(g = [_ | _], r, c, k), do: color_border_step(g, r, c, k)
+  def color_border_step(g, _, _, _), do: g
 def color_border_again(g, _, _, _), do: g
+end
-IO.inspect(Solution.other(1))",
    ),
    (
        "erl",
        "color_border color_border2",
        "
+color_border([], _, _, _) -> [];
+color_border(G, _, _, _) -> helper(G).
+helper([]) -> [];
+helper(G) -> color_border(G, 0, 0, 0, 0, 0, 0, 0).
+color_border(G, _, _, _, _, _, _, _) -> G.
-color_border2([], _, _, _) -> [];
-color_border2(G, _, _, _) -> G.",
    ),
    (
        "rkt",
        "color-border",
        "
+(define (in-grid? g) g)
-(define (unused-helper g) g)
+(define (color-border g r c k [spare 0]) (in-grid? g))
-(module+ test (color-border 1 2 3 4))
+(fill-table)
+(hash-set! display-cells 0 main-steps)
-(check-equal? (in-grid? 1) 2)
-(time (color-border 1 2 3 4))
-(displayln 1)",
    ),
];

#[test]
fn a_solution_keeps_what_it_needs_on_the_same_lines() {
    let mut wrong_lines = Vec::new();
    for language in ALL {
        let (_, names, marked) = FILES.iter().find(|file| file.0 == language.tags[0]).expect(language.name);
        let lines: Vec<_> = marked.lines().skip(1).map(|line| line.split_at(1)).collect();
        let text: String = lines.iter().flat_map(|(_, code)| [code, "\n"]).collect();
        let Found::Solutions(found) =
            find(Path::new(&language.file_name()), &text, crate::solution::sought_in_tests())
        else {
            panic!("{text}")
        };
        assert_eq!(found.iter().map(|solution| &*solution.name).collect::<Vec<_>>().join(" "), *names);
        assert_eq!(found[0].language.name, language.name);

        let parsed = found[0].parse(text.clone());
        let outline = Outline::new(&language.grammar, &parsed);
        let entries = entry::find(&outline);
        let isolated = isolate(&outline, &entries, &entries[0], &(0..text.len()), Keep::Effects);
        assert_eq!(isolated.lines().count(), lines.len(), "{isolated}");
        for ((mark, code), left) in lines.into_iter().zip(isolated.lines()) {
            if (mark == "+" && left != code) || (mark == "-" && !left.trim().is_empty()) {
                wrong_lines.push(format!("{}: {mark}{code}", language.name));
            }
        }
    }
    assert_eq!(wrong_lines, [""; 0]);
}
