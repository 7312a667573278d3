color_border(_, _, _, _) ->
  spawn_link(fun() -> exit(gone) end),
  receive Answer -> Answer end.
