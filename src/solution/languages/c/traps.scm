; The predicates and captures are described in explain/edits/traps.rs.

((declaration declarator: (identifier) @old)
  (#local?)
  (#edit! Token "an initial value" "@old = 0"))
((declaration declarator: (array_declarator) @old)
  (#local?)
  (#edit! Token "an initial value" "@old = {0}"))
((call_expression function: (_) @callee arguments: (argument_list (_) @size)) @old
  (#eq? @callee "malloc")
  (#edit! Token "memory that is cleared" "calloc(1, @size)"))
