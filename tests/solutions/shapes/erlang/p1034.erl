%%% Plain lists, and nothing else.
-module(p1034).
-export([main/1, color_border/4, grow/2]).
-include_lib("eunit/include/eunit.hrl").
-include("steps.hrl").

-record(job, {grid, old}).

-spec main([string()]) -> ok.
main(_) -> io:format("~p~n", [color_border([[1]], 0, 0, 2)]).

color_border([[_]], _, _, Color) -> [[Color]];
color_border(Grid, Row, Col, Color) ->
    Job = #job{grid = Grid, old = cells:at(Grid, {Row, Col})},
    Border = [At || At <- p1034:grow(Job, [{Row, Col}]), length(alike(Job, At)) < 4],
    lists:foldl(fun(At, Painted) -> cells:put(Painted, At, Color) end, Grid, Border).

grow(Job, Waiting) -> color_border_loop(Job, Waiting, [], 0).

color_border_loop(_, [], Part, _) -> Part;
color_border_loop(Job, [At | Rest], Part, Count) ->
    case lists:member(At, Part) of
        true -> color_border_loop(Job, Rest, Part, Count);
        false -> color_border_loop(Job, alike(Job, At) ++ Rest, [At | Part], Count + 1)
    end.

alike(#job{grid = Grid, old = Old}, {R, C}) ->
    [{R + Down, C + Right} || {Down, Right} <- ?STEPS, cells:at(Grid, {R + Down, C + Right}) =:= Old].

one_cell_test() -> ?assertEqual([[2]], color_border([[1]], 0, 0, 2)).
