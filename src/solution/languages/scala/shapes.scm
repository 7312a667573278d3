; The captures are those of `Shape`, in probes/shapes.rs.

; A `_` makes a function of the expression round it.
[(function_definition) (lambda_expression) (method_value) (wildcard)] @function
[(block) (case_block) (generic_function) (indented_block)] @scope
(assignment_expression) @assignment
(call_expression) @call
(infix_expression) @operation
[(floating_point_literal) (integer_literal)] @number
[(character_literal) (interpolated_string_expression) (string) (tuple_expression)] @non_number
