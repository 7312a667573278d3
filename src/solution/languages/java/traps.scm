; The predicates and captures are described in explain/edits/traps.rs.

((binary_expression left: (_) @left operator: "==" right: (_) @right) @old
  (#mentions? "Integer" "String" "Character")
  (#edit! Addition "values compared in place of objects" "java.util.Objects.equals(@left, @right)"))
((binary_expression left: (_) @left operator: "!=" right: (_) @right) @old
  (#mentions? "Integer" "String" "Character")
  (#edit! Addition "values compared in place of objects" "!java.util.Objects.equals(@left, @right)"))
