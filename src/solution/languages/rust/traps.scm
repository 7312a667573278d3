; The predicates and captures are described in explain/edits/traps.rs.

((range_expression ".." @old) (#edit! Token "another operator or value" "..="))
((range_expression "..=" @old) (#edit! Token "another operator or value" ".."))
