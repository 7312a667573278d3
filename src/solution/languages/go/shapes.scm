; The captures are those of `Shape`, in probes/shapes.rs.

[(func_literal) (function_declaration) (method_declaration)] @function
(block) @scope
(statement_list) @block
(empty_statement) @uncounted
(for_statement) @loop
(if_statement) @branch
[(const_declaration) (short_var_declaration) (type_declaration) (var_declaration)] @declaration
(var_spec) @definition
(expression_statement) @expression_statement
[(assignment_statement) (dec_statement) (inc_statement)] @assignment
(call_expression) @call
(binary_expression) @operation
(parenthesized_expression) @parentheses
(index_expression) @subscript
[(argument_list) (expression_list) (literal_value)] @items
(expression_list) @pattern
[
  (parameter_declaration) (parameter_list) (type_parameter_declaration) (variadic_parameter_declaration)
] @parameter
[(field_identifier) (identifier)] @name
[(float_literal) (int_literal)] @number
[(interpreted_string_literal) (raw_string_literal) (rune_literal)] @non_number
