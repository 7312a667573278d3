; The captures are those of `Shape`, in probes/shapes.rs.

(anonymous_function) @function
[(block) (do_block)] @scope
[(access_call) (call)] @call
(binary_operator) @operation
[(float) (integer)] @number
[(char) (list) (string) (tuple)] @non_number
