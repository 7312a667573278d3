; The predicates and captures are described in explain/edits/traps.rs.

((short_var_declaration ":=" @old) (#edit! Name "the outer variable" "="))
