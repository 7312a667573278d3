; The predicates and captures are described in explain/edits/traps.rs.

((infix_expression (identifier) @old) (#eq? @old "until") (#edit! Token "another operator or value" ".."))
((range_expression "..<" @old) (#edit! Token "another operator or value" ".."))
((range_expression ".." @old) (#edit! Token "another operator or value" " until "))
