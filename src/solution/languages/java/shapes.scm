; The captures are those of `Shape`, in probes/shapes.rs.

[
  (compact_constructor_declaration) (constructor_body) (constructor_declaration) (lambda_expression)
  (method_declaration)
] @function
[(block) (switch_block) (switch_block_statement_group)] @scope
[(block) (constructor_body) (switch_block_statement_group)] @block
[(explicit_constructor_invocation) (switch_label) (try_statement)] @uncounted
[(do_statement) (enhanced_for_statement) (for_statement) (while_statement)] @loop
(if_statement) @branch
[
  (class_declaration) (enum_declaration) (interface_declaration) (local_variable_declaration)
  (record_declaration)
] @declaration
(variable_declarator) @declarator
(expression_statement) @expression_statement
[(assignment_expression) (update_expression)] @assignment
[
  (array_creation_expression) (explicit_constructor_invocation) (method_invocation)
  (object_creation_expression)
] @call
(binary_expression) @operation
(parenthesized_expression) @parentheses
(array_access) @subscript
[(argument_list) (array_initializer) (record_pattern_body)] @items
[(record_pattern) (record_pattern_body) (record_pattern_component) (type_pattern)] @pattern
[
  (catch_formal_parameter) (formal_parameter) (formal_parameters) (inferred_parameters) (spread_parameter)
] @parameter
(identifier) @name
[
  (binary_integer_literal) (decimal_floating_point_literal) (decimal_integer_literal) (hex_integer_literal)
  (octal_integer_literal)
] @number
[(array_creation_expression) (character_literal) (string_literal)] @non_number
