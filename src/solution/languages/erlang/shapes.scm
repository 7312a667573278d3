; The captures are those of `Shape`, in probes/shapes.rs.

(block_expr) @scope
[(call) (macro_call_expr)] @call
(binary_op_expr) @operation
[(float) (integer)] @number
[(char) (list) (list_comprehension) (multi_string) (string) (tuple)] @non_number
