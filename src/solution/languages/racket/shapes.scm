; The captures are those of `Shape`, in probes/shapes.rs.

(number) @number
[(boolean) (byte_string) (character) (here_string) (list) (string)] @non_number
