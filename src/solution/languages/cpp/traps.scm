; What C++ adds to C's traps.

((for_range_loop declarator: (identifier) @old)
  (#edit! Token "a reference for a copy" "&@old"))
((parameter_declaration type: (_) @type declarator: (identifier) @old)
  (#match? @type "<|^auto$")
  (#edit! Telling "a reference for a copy" "&@old"))
((parameter_declaration declarator: (identifier) @old)
  (#changed?)
  (#edit! Telling "a reference for a copy" "&@old"))
((reference_declarator "&" @old)
  (#local?)
  (#edit! Token "a copy for a reference" " "))
