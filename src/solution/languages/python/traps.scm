; The predicates and captures are described in explain/edits/traps.rs.

("/" @old (#edit! Token "whole division" "//"))

((_ "=" . (generator_expression) @old)
  (#edit! Telling "a list, which can be read twice" "list(@old)"))
((_ "=" . (call) @old)
  (#match? @old "^(itertools\\.|(zip|product|map|filter)\\()")
  (#edit! Telling "a list, which can be read twice" "list(@old)"))

; A container that is made from a pair holds its two numbers.
((_ "=" . [(tuple . (_) @row . (_) @col .) (list . (_) @row . (_) @col .)] @old)
  (#edit! Token "the pair kept together" "[(@row, @col)]"))
((_ "=" . (set . (_) @row . (_) @col .) @old)
  (#edit! Token "the pair kept together" "{(@row, @col)}"))
((call
  function: (_) @callee
  arguments: (argument_list [(tuple . (_) @row . (_) @col .) (list . (_) @row . (_) @col .)] @old))
  (#match? @callee "^set$|deque$")
  (#edit! Token "the pair kept together" "[(@row, @col)]"))
((call function: (_) @callee arguments: (argument_list (set . (_) @row . (_) @col .) @old))
  (#match? @callee "^set$|deque$")
  (#edit! Token "the pair kept together" "{(@row, @col)}"))
((call function: (_) @callee arguments: (argument_list (identifier) @old))
  (#match? @callee "^set$|deque$")
  (#edit! Token "the pair kept together" "[tuple(@old)]"))

((binary_operator left: (list . (_) @line) operator: "*" right: (_) @count) @old
  (#match? @line "^[\\[{]|(set|list|dict|deque|Counter)\\(")
  (#edit! Telling "rows of their own" "[@line for _ in range(@count)]"))

((call function: (attribute object: (_) @list attribute: (_) @method) arguments: (_) @nothing) @old
  (#eq? @method "pop")
  (#eq? @nothing "()")
  (#edit! Idiom "the oldest item taken first" "@list.pop(0)"))

(comparison_operator) @chain
[(global_statement) (nonlocal_statement)] @directive
(augmented_assignment left: (identifier) @outer_variable)
(default_parameter) @lasting_default
(comparison_operator ["in" "not in"] . [(identifier) (attribute)] @set)
((attribute object: (_) @set attribute: (_) @method) (#eq? @method "add"))
