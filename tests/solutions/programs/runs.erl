-module(main).
-export([main/1]).

main(_) ->
    true = register(runs, self()),
    {ok, [Rows, _]} = io:fread("", "~d ~d"),
    io:format("~b~n", [lists:sum([count(io:get_line("")) || _ <- lists:seq(1, Rows)])]),
    halt().

count(Row) ->
    length([C || C <- lists:seq(0, length(Row) - 1), starts_a_run(Row, C)]).

starts_a_run(Row, C) ->
    lists:nth(C + 1, Row) =:= $# andalso (C < 1 orelse lists:nth(C, Row) =/= $#).
