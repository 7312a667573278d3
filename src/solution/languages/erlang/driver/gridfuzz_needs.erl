%% Tells an error that is about something this machine lacks from a fault of the solution.
-module(gridfuzz_needs).
-export([of_error/3]).

%% What each version added, up to LeetCode's, from the `since` marks in its documentation.
-define(NEWER, [
    {"Erlang/OTP 26", "GRIDFUZZ_ERL", [
        {lists, enumerate, 3}, {lists, zip, 3}, {lists, zip3, 4}, {lists, zipwith, 4}, {lists, zipwith3, 5},
        {maps, iterator, 2}, {math, tau, 0}, {ets, lookup_element, 4}
    ]},
    {"Elixir 1.15", "GRIDFUZZ_ELIXIR", [
        {'Elixir.Map', intersect, 2}, {'Elixir.Map', intersect, 3}, {'Elixir.Map', split_with, 2},
        {'Elixir.MapSet', split_with, 2}, {'Elixir.Keyword', split_with, 2},
        {'Elixir.Range', split, 2}, {'Elixir.Range', to_list, 1}
    ]},
    {"Elixir 1.17", "GRIDFUZZ_ELIXIR", [
        {'Elixir.Keyword', intersect, 2}, {'Elixir.Keyword', intersect, 3}, {'Elixir.String', byte_slice, 3},
        {'Elixir.Stream', from_index, 0}, {'Elixir.Stream', from_index, 1}
    ]}
]).

%% What is lacking, and after a tab how to get it.
-spec of_error(term(), list(), boolean()) -> unicode:chardata() | nothing.
of_error(undef, [{Module, Function, Arguments, _} | _], IsInProject) when is_list(Arguments) ->
    Called = {Module, Function, length(Arguments)},
    case [{Version, Variable} || {Version, Variable, Added} <- ?NEWER, lists:member(Called, Added)] of
        [{Version, Variable}] ->
            [Version, " or later\tinstall it, and set ", Variable];
        [] ->
            case IsInProject andalso is_absent(Module) of
                true -> ["the module ", without_prefix(atom_to_list(Module))];
                false -> nothing
            end
    end;
of_error(_, _, _) ->
    nothing.

without_prefix("Elixir." ++ Name) -> Name;
without_prefix(Name) -> Name.

%% A misspelling of a module that is here does not count.
is_absent(Module) ->
    Name = string:lowercase(atom_to_list(Module)),
    not lists:any(fun(Other) -> is_near(Name, Other) end, available()).

%% Listing them is slow, and shrinking asks hundreds of times.
available() ->
    case persistent_term:get(?MODULE, none) of
        none ->
            persistent_term:put(?MODULE, [string:lowercase(Name) || {Name, _, _} <- code:all_available()]),
            available();
        Names ->
            Names
    end.

%% The same but for one letter added, lost or changed, or two swapped.
is_near([Same | One], [Same | Other]) -> is_near(One, Other);
is_near([A, B | Rest], [B, A | Rest]) -> true;
is_near([_ | Rest], [_ | Rest]) -> true;
is_near([_ | Rest], Rest) -> true;
is_near(Rest, [_ | Rest]) -> true;
is_near(One, Other) -> One =:= Other.
