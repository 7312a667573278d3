; The captures are those of `Shape`, in probes/shapes.rs.

[(lambda) (method) (singleton_method)] @function
[(block) (block_argument) (block_body) (block_parameters) (do_block)] @scope
[(block_body) (body_statement) (do) (else) (then)] @block
[(case) (empty_statement) (ensure) (heredoc_body) (match_pattern) (rescue) (test_pattern)] @uncounted
(elsif) @clause
[(do) (for) (until) (until_modifier) (while) (while_modifier)] @loop
[(elsif) (if) (if_guard) (if_modifier) (unless) (unless_guard) (unless_modifier)] @branch
(assignment) @definition
[(assignment) (operator_assignment)] @assignment
(call) @call
(binary) @operation
(element_reference) @subscript
(splat_argument) @arguments
(range) @range
[(argument_list) (array) (array_pattern) (left_assignment_list) (right_assignment_list)] @items
(array) @tuple
[(array_pattern) (as_pattern) (find_pattern) (hash_pattern) (keyword_pattern)] @pattern
[
  (block_parameter) (block_parameters) (destructured_parameter) (hash_splat_parameter) (keyword_parameter)
  (lambda_parameters) (method_parameters) (optional_parameter) (splat_parameter)
] @parameter
(identifier) @name
[(float) (integer)] @number
(string) @text
[(array) (chained_string) (character) (string) (string_array) (symbol_array)] @non_number
