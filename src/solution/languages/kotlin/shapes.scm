; The captures are those of `Shape`, in probes/shapes.rs.

[
  (annotated_lambda) (anonymous_function) (function_body) (function_declaration) (lambda_literal)
  (primary_constructor) (secondary_constructor)
] @function
[(block) (catch_block) (finally_block)] @scope
[(block) (lambda_literal)] @block
[(function_declaration) (label) (lambda_parameters)] @uncounted
[(do_while_statement) (for_statement) (while_statement)] @loop
(if_expression) @branch
[
  (class_declaration) (function_declaration) (object_declaration) (property_declaration)
  (variable_declaration)
] @declaration
(assignment) @definition
(assignment) @assignment
[(call_expression) (constructor_delegation_call) (constructor_invocation)] @call
(binary_expression) @operation
(parenthesized_expression) @parentheses
(index_expression) @subscript
(range_expression) @range
(value_arguments) @items
[(class_parameter) (function_value_parameters) (lambda_parameters) (parameter) (type_parameter)] @parameter
(identifier) @name
[(float_literal) (number_literal)] @number
[(character_literal) (multiline_string_literal) (string_literal)] @non_number
