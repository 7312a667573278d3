; The predicates and captures are described in explain/edits/traps.rs.

((range "..." @old) (#edit! Token "another operator or value" ".."))
((range ".." @old) (#edit! Token "another operator or value" "..."))
