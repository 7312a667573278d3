; The predicates and captures are described in explain/edits/traps.rs.

((for_in_statement "in" @old) (#edit! Token "`of` for `in`" "of"))

; Without `let`, all levels of a recursion share one variable.
((for_statement initializer: (_) @old)
  (#not-match? @old "^(let|const|var)\\b|^;")
  (#edit! Telling "a variable of its own" "let @old"))
((for_in_statement !kind left: (_) @old)
  (#edit! Telling "a variable of its own" "let @old"))
((expression_statement (assignment_expression left: [(identifier) (array_pattern)])) @old
  (#edit! Unlikely "a variable of its own" "let @old"))
("var" @old (#local?) (#edit! Unlikely "a variable of its own" "let"))

((call_expression function: (_) @callee arguments: (arguments . (_) @line)) @old
  (#match? @callee "\\.fill$")
  (#match? @line "[\\[.]|^new ")
  (#edit! Telling "rows of their own" "@callee(null).map(() => @line)"))

((call_expression function: (_) @callee arguments: (arguments (_) @key))
  (#match? @callee "\\.(has|add)$"))
