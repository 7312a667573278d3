; What C++ adds to C's query.

(lambda_expression) @function
; A call with template arguments is never evaluated twice.
[(template_function) (template_method)] @scope
[(namespace_alias_definition) (try_statement)] @uncounted
(for_range_loop) @loop
[(alias_declaration) (static_assert_declaration) (using_declaration)] @declaration
[(reference_declarator) (structured_binding_declarator)] @declarator
(new_expression) @call
(condition_clause) @parentheses
(subscript_argument_list) @arguments
[(field_initializer_list) (structured_binding_declarator) (subscript_argument_list)] @items
[(optional_parameter_declaration) (structured_binding_declarator) (template_parameter_list)] @parameter
(raw_string_literal) @non_number
(template_argument_list) @constant
