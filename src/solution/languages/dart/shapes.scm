; The captures are those of `Shape`, in probes/shapes.rs.

[
  (constructor_signature) (function_body) (function_declaration) (function_expression)
  (function_expression_body) (function_signature) (local_function_declaration) (method_declaration)
  (method_signature)
] @function
[(block) (switch_block)] @scope
[(block) (switch_statement_case) (switch_statement_default)] @block
[
  (cast_pattern) (constant_pattern) (empty_statement) (label) (list_pattern) (local_function_declaration)
  (map_pattern) (null_assert_pattern) (null_check_pattern) (object_pattern) (record_pattern) (try_statement)
  (variable_pattern)
] @uncounted
[(do_statement) (for_statement) (while_statement)] @loop
(if_statement) @branch
[
  (initialized_variable_declaration) (local_variable_declaration) (pattern_variable_declaration)
] @declaration
(expression_statement) @expression_statement
[(assignment_expression) (pattern_assignment)] @assignment
[(call_expression) (cascade_call_expression) (constructor_invocation) (new_expression)] @call
[
  (additive_expression) (equality_expression) (logical_and_expression) (logical_or_expression)
  (relational_expression)
] @operation
(parenthesized_expression) @parentheses
[(assignable_expression) (index_expression)] @subscript
[
  (arguments) (initialized_identifier_list) (list_literal) (list_pattern) (object_pattern) (record_pattern)
] @items
[
  (constant_pattern) (list_pattern) (object_pattern) (pattern_assignment) (pattern_variable_declaration)
  (record_pattern) (variable_pattern)
] @pattern
[
  (field_formal_parameter) (formal_parameter) (formal_parameter_list) (optional_formal_parameters)
] @parameter
(identifier) @name
[(decimal_floating_point_literal) (decimal_integer_literal) (hex_integer_literal)] @number
[(list_literal) (set_or_map_literal) (string_literal)] @non_number
