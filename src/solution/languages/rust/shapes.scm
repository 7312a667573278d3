; The captures are those of `Shape`, in probes/shapes.rs.

[(closure_expression) (function_item) (function_signature_item)] @function
; A call with type arguments is never evaluated twice.
[(block) (generic_function) (match_block) (unsafe_block)] @scope
(block) @block
[
  (attribute_item) (const_item) (empty_statement) (enum_item) (foreign_mod_item) (function_item)
  (function_signature_item) (impl_item) (inner_attribute_item) (label) (macro_definition) (mod_item)
  (static_item) (struct_item) (trait_item) (type_item) (union_item)
] @uncounted
(else_clause) @clause
[(for_expression) (loop_expression) (while_expression)] @loop
(if_expression) @branch
[(extern_crate_declaration) (let_chain) (let_condition) (let_declaration) (use_declaration)] @declaration
(expression_statement) @expression_statement
[(assignment_expression) (compound_assignment_expr)] @assignment
[(call_expression) (macro_invocation)] @call
(binary_expression) @operation
(parenthesized_expression) @parentheses
(index_expression) @subscript
(range_expression) @range
[
  (arguments) (array_expression) (field_initializer_list) (slice_pattern) (struct_pattern)
  (tuple_expression) (tuple_pattern) (tuple_struct_pattern)
] @items
(tuple_expression) @tuple
[
  (captured_pattern) (field_pattern) (match_pattern) (mut_pattern) (or_pattern) (range_pattern)
  (ref_pattern) (reference_pattern) (slice_pattern) (struct_pattern) (tuple_pattern) (tuple_struct_pattern)
] @pattern
[(closure_parameters) (const_parameter) (parameter) (parameters)] @parameter
[(field_identifier) (identifier)] @name
[(float_literal) (integer_literal)] @number
[(array_expression) (char_literal) (raw_string_literal) (string_literal) (tuple_expression)] @non_number
[(const_item) (static_item)] @constant
