%% What an instrumented copy of the solution calls. The report is described in judge/guided/report.rs.
%% The numbers are shared, since a solution may start processes, or clear its dictionary.
-module(gridfuzz_probes).
-export([start/0, step/1, compare/3, choose/2, within/2, exiting/1, take_report/0]).

-define(FAR, (1 bsl 30)).
-define(SLOTS, 2048).

%% These follow the slots, which are counted from 1 here.
-define(STEPS, (?SLOTS + 1)).
-define(STEP_LIMIT, (?SLOTS + 2)).
-define(VARIANT, (?SLOTS + 3)).

-spec start() -> ok.
start() ->
    persistent_term:put(?MODULE, atomics:new(?VARIANT, [])),
    atomics:put(table(), ?STEP_LIMIT, list_to_integer(os:getenv("GRIDFUZZ_STEPS", "0"))).

table() -> persistent_term:get(?MODULE).

-spec step(non_neg_integer()) -> true.
step(Slot) ->
    Table = table(),
    atomics:add(Table, Slot + 1, 1),
    atomics:add_get(Table, ?STEPS, 1) =< atomics:get(Table, ?STEP_LIMIT) orelse exit(too_many_steps).

-spec compare(non_neg_integer(), term(), term()) -> ok.
compare(Slot, Left, Right) when is_integer(Left), is_integer(Right) ->
    Table = table(),
    At = Slot + 2 + max(-1, min(Left - Right, 1)),
    atomics:put(Table, At, max(atomics:get(Table, At), max(?FAR - abs(Left - Right), 1)));
compare(_, _, _) ->
    ok.

-spec choose(non_neg_integer(), non_neg_integer()) -> ok.
choose(Variant, Allowance) ->
    atomics:put(table(), ?VARIANT, Variant),
    atomics:put(table(), ?STEP_LIMIT, Allowance).

-spec within(non_neg_integer(), non_neg_integer()) -> boolean().
within(First, Last) ->
    Variant = atomics:get(table(), ?VARIANT),
    First =< Variant andalso Variant =< Last.

%% The driver of a whole program then ends all of its processes.
-spec exiting(term()) -> no_return().
exiting(Status) ->
    gridfuzz_program ! {exiting, Status},
    timer:sleep(infinity).

-spec take_report() -> iolist().
take_report() ->
    Table = table(),
    case atomics:exchange(Table, ?STEPS, 0) of
        0 -> "";
        _ -> take_slots(Table, ?SLOTS, ";")
    end.

take_slots(_, 0, Report) ->
    Report;
take_slots(Table, At, Report) ->
    case atomics:exchange(Table, At, 0) of
        0 -> take_slots(Table, At - 1, Report);
        Value -> take_slots(Table, At - 1, [integer_to_list(At - 1), $\s, integer_to_list(Value), $\s | Report])
    end.
