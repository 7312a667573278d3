; The captures are those of `Shape`, in probes/shapes.rs.

[
  (anonymous_method_expression) (constructor_declaration) (lambda_expression) (local_function_statement)
  (method_declaration)
] @function
(block) @scope
[(block) (switch_section)] @block
[
  (and_pattern) (constant_pattern) (declaration_pattern) (empty_statement) (list_pattern)
  (local_function_statement) (negated_pattern) (or_pattern)
  (parenthesized_pattern) (preproc_define) (preproc_endregion) (preproc_error) (preproc_if)
  (preproc_line) (preproc_nullable) (preproc_pragma) (preproc_region) (preproc_undef) (preproc_warning)
  (recursive_pattern) (relational_pattern) (try_statement) (type_pattern) (var_pattern) (when_clause)
] @uncounted
[(do_statement) (for_statement) (foreach_statement) (while_statement)] @loop
(if_statement) @branch
[(local_declaration_statement) (variable_declaration)] @declaration
(variable_declarator) @declarator
(expression_statement) @expression_statement
(assignment_expression) @assignment
[
  (anonymous_object_creation_expression) (array_creation_expression) (implicit_array_creation_expression)
  (implicit_object_creation_expression) (invocation_expression) (object_creation_expression)
] @call
(binary_expression) @operation
(parenthesized_expression) @parentheses
(element_access_expression) @subscript
[(argument) (bracketed_argument_list)] @arguments
(range_expression) @range
[
  (argument_list) (array_rank_specifier) (bracketed_argument_list) (element_binding_expression)
  (list_pattern) (positional_pattern_clause) (property_pattern_clause) (tuple_expression)
] @items
(tuple_expression) @tuple
[(constant_pattern) (declaration_pattern) (is_pattern_expression)] @pattern
[
  (element_binding_expression) (member_binding_expression) (parameter) (parameter_list) (type_parameter)
] @parameter
(identifier) @name
[(integer_literal) (real_literal)] @number
[
  (array_creation_expression) (character_literal) (implicit_array_creation_expression)
  (interpolated_string_expression) (raw_string_literal) (string_literal) (tuple_expression)
  (verbatim_string_literal)
] @non_number
; It holds one statement of a program without Main.
(global_statement) @block
