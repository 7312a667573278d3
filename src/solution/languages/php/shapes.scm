; The captures are those of `Shape`, in probes/shapes.rs.

[(anonymous_function) (arrow_function) (function_definition) (method_declaration)] @function
[(colon_block) (compound_statement) (match_block) (switch_block)] @scope
[(case_statement) (colon_block) (compound_statement) (default_statement)] @block
[
  (case_statement) (default_statement) (empty_statement) (function_definition) (namespace_definition)
  (try_statement)
] @uncounted
[(else_clause) (else_if_clause)] @clause
[(do_statement) (for_statement) (foreach_statement) (while_statement)] @loop
[(else_if_clause) (if_statement)] @branch
[(class_declaration) (const_declaration) (function_static_declaration) (global_declaration)] @declaration
(expression_statement) @expression_statement
[
  (assignment_expression) (augmented_assignment_expression) (reference_assignment_expression)
  (update_expression)
] @assignment
[
  (array_creation_expression) (function_call_expression) (member_call_expression)
  (nullsafe_member_call_expression) (object_creation_expression) (scoped_call_expression)
] @call
(binary_expression) @operation
(parenthesized_expression) @parentheses
(subscript_expression) @subscript
[(arguments) (array_creation_expression) (list_literal) (match_condition_list)] @items
[(property_promotion_parameter) (simple_parameter) (variadic_parameter)] @parameter
(variable_name) @name
[(float) (integer)] @number
(string) @text
[(array_creation_expression) (encapsed_string) (string)] @non_number
