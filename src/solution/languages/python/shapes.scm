; The captures are those of `Shape`, in probes/shapes.rs.

[(function_definition) (lambda)] @function
[(dictionary_comprehension) (generator_expression) (list_comprehension) (set_comprehension)] @comprehension
(block) @scope
(block) @block
(class_definition) @class
[
  (case_clause) (class_definition) (decorated_definition) (function_definition) (match_statement)
  (try_statement) (with_statement)
] @uncounted
; Nothing may precede these on their line.
[(elif_clause) (for_statement) (if_statement) (while_statement)] @header
[(elif_clause) (else_clause)] @clause
[(for_statement) (while_statement)] @loop
[(elif_clause) (if_statement)] @branch
(assignment) @definition
(expression_statement) @expression_statement
[(assignment) (augmented_assignment)] @assignment
(call) @call
[(binary_operator) (boolean_operator) (comparison_operator)] @operation
(parenthesized_expression) @parentheses
(subscript) @subscript
(slice) @range
[
  (argument_list) (class_pattern) (dict_pattern) (expression_list) (list) (list_pattern) (pattern_list)
  (tuple) (tuple_pattern)
] @items
[(list) (tuple)] @tuple
[
  (as_pattern) (as_pattern_target) (case_pattern) (dictionary_splat_pattern) (expression_list)
  (list_pattern) (list_splat_pattern) (pattern_list) (tuple_pattern)
] @pattern
[
  (default_parameter) (lambda_parameters) (parameters) (type_parameter) (typed_default_parameter)
  (typed_parameter)
] @parameter
(identifier) @name
[(float) (integer)] @number
(string) @text
[
  (boolean_operator) (concatenated_string) (list) (list_comprehension) (list_splat) (set)
  (set_comprehension) (string) (tuple)
] @non_number
