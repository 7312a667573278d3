; What TypeScript adds to JavaScript's query.

[(abstract_method_signature) (function_signature) (method_signature)] @function
[
  (abstract_class_declaration) (enum_declaration) (interface_declaration) (type_alias_declaration)
] @declaration
[(optional_parameter) (required_parameter)] @parameter
