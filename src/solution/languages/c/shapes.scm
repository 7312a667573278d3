; The captures are those of `Shape`, in probes/shapes.rs.

[(function_definition) (preproc_function_def)] @function
(compound_statement) @scope
[(case_statement) (compound_statement)] @block
[
  (case_statement) (function_definition) (preproc_call) (preproc_def) (preproc_function_def) (preproc_if)
  (preproc_ifdef) (preproc_include) (type_definition)
] @uncounted
(else_clause) @clause
[(do_statement) (for_statement) (while_statement)] @loop
(if_statement) @branch
[(declaration) (field_declaration) (parameter_declaration)] @declaration
[(array_declarator) (init_declarator) (parenthesized_declarator) (pointer_declarator)] @declarator
(expression_statement) @expression_statement
[(assignment_expression) (update_expression)] @assignment
(call_expression) @call
(binary_expression) @operation
(parenthesized_expression) @parentheses
(subscript_expression) @subscript
[(argument_list) (enumerator_list) (initializer_list)] @items
[(parameter_declaration) (parameter_list)] @parameter
[(field_identifier) (identifier)] @name
(number_literal) @number
[(char_literal) (concatenated_string) (initializer_list) (string_literal)] @non_number
