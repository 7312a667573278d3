-spec update_board(Board :: [[char()]], Click :: [integer()]) -> [[char()]].
update_board(Board, [Row, Col]) ->
  Cells = maps:from_list([{{R, C}, Cell} || {R, Line} <- lists:enumerate(0, Board), {C, Cell} <- lists:enumerate(0, Line)]),
  Done = case maps:get({Row, Col}, Cells) of
    $M -> Cells#{{Row, Col} := $X};
    _ -> dig({Row, Col}, Cells)
  end,
  [[maps:get({R, C}, Done) || C <- lists:seq(0, length(Line) - 1)] || {R, Line} <- lists:enumerate(0, Board)].

dig({R, C} = At, Cells) when map_get(At, Cells) =:= $E ->
  Spare = = 1, % FAULT
  Near = [{X, Y} || X <- [R - 1, R, R + 1], Y <- [C - 1, C, C + 1]],
  case length([Other || Other <- Near, maps:get(Other, Cells, none) =:= $M]) of
    0 -> lists:foldl(fun dig/2, Cells#{At := $B}, Near);
    Mines -> Cells#{At := $0 + Mines}
  end;
dig(_, Cells) ->
  Cells.
