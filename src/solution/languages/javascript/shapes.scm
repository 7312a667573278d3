; The captures are those of `Shape`, in probes/shapes.rs.

[
  (arrow_function) (function_declaration) (function_expression) (generator_function)
  (generator_function_declaration) (method_definition)
] @function
(statement_block) @scope
[(statement_block) (switch_case) (switch_default)] @block
[
  (empty_statement) (function_declaration) (generator_function_declaration) (try_statement) (with_statement)
] @uncounted
(else_clause) @clause
[(do_statement) (for_in_statement) (for_statement) (while_statement)] @loop
(if_statement) @branch
[
  (class_declaration) (function_declaration) (generator_function_declaration) (lexical_declaration)
  (variable_declaration)
] @declaration
(variable_declarator) @declarator
(expression_statement) @expression_statement
[
  (assignment_expression) (assignment_pattern) (augmented_assignment_expression) (object_assignment_pattern)
  (update_expression)
] @assignment
[(call_expression) (new_expression)] @call
(binary_expression) @operation
(parenthesized_expression) @parentheses
(subscript_expression) @subscript
[(arguments) (array) (array_pattern) (object_pattern)] @items
(array) @tuple
[
  (array_pattern) (assignment_pattern) (object_assignment_pattern) (object_pattern) (pair_pattern)
  (rest_pattern)
] @pattern
(formal_parameters) @parameter
(identifier) @name
(number) @number
[(string) (template_string)] @text
[(array) (string) (template_string)] @non_number
