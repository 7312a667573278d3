%% Runs a whole Erlang or Elixir program on each case, in new processes. This one is their group leader, and so serves
%% their standard input and output. The protocol is described in worker/frames.rs.
-module(gridfuzz_program).
-export([main/1]).

-import(gridfuzz_driver, [reply/4]).

-define(FINE, 0).
-define(NOT_FOUND, 4).
-define(ENDED, 7).

-spec main([string()]) -> no_return().
main([LanguageName, ModuleName]) ->
    [Language, Module] = lists:map(fun list_to_atom/1, [LanguageName, ModuleName]),
    {Requests, Replies} = gridfuzz_driver:start(Language),
    true = register(?MODULE, self()),
    _ = code:ensure_loaded(Module),
    Starts = [{main, []}, {main, [[]]}, {start, []}],
    case [{Module, Name, Given} || {Name, Given} <- Starts, erlang:function_exported(Module, Name, length(Given))] of
        [] ->
            reply(Replies, ?NOT_FOUND, "entry\nit has no function main", []);
        [Start | _] ->
            reply(Replies, ?FINE, "", []),
            serve(Language, Start, Requests, Replies)
    end.

serve(Language, Start, Requests, Replies) ->
    <<_:64, Variant:32/little, Allowance:32/little>> = gridfuzz_driver:read(Requests, 16),
    gridfuzz_probes:choose(Variant, Allowance),
    {ok, Input} = file:open("/dev/stdin", [read, read_ahead, {encoding, unicode} | [binary || Language =:= elixir]]),
    {ok, Output} = file:open("/dev/stdout", [append, {encoding, unicode}]),
    Leader = self(),
    {_, Monitor} = spawn_monitor(fun() -> run(Language, Start, Leader) end),
    Status =
        case lead(Language, Input, Output) of
            {exiting, Number} when is_integer(Number) -> Number;
            {exiting, _} -> 1;
            {failed, {Kind, Text}} -> reply(Replies, Kind, Text, []), 1
        end,
    demonitor(Monitor),
    _ = [stop(Process) || Process <- processes(), process_info(Process, group_leader) =:= {group_leader, Leader}],
    _ = [file:close(File) || File <- [Input, Output]],
    forget_messages(),
    os:getenv("GRIDFUZZ_ONCE") =:= false orelse begin reply(Replies, ?FINE, "", []), halt(Status) end,
    reply(Replies, ?ENDED, integer_to_list((Status band 255) bsl 8), []),
    serve(Language, Start, Requests, Replies).

run(Language, {Module, Function, Arguments}, Leader) ->
    group_leader(Leader, self()),
    Leader !
        try apply(Module, Function, Arguments) of
            _ -> {exiting, 0}
        catch
            exit:Reason when Reason =:= normal; Reason =:= shutdown -> {exiting, 0};
            exit:{shutdown, Status} -> {exiting, Status};
            Class:Reason:Trace -> {failed, gridfuzz_driver:failure(Language, Class, Reason, Trace)}
        end.

lead(Language, Input, Output) ->
    receive
        {io_request, _, _, Request} = Message ->
            device(Request, Input, Output) ! Message,
            lead(Language, Input, Output);
        %% A process that the program has linked to can end it without an exception.
        {'DOWN', _, _, _, Reason} ->
            {failed, gridfuzz_driver:failure(Language, exit, Reason, gridfuzz_driver:trace_in(Reason))};
        {Ending, _} = End when Ending =:= exiting; Ending =:= failed ->
            End
    end.

%% A request to read has its prompt in third place.
device(Request, _, Output) when element(1, Request) =:= put_chars ->
    Output;
device(Request, Input, Output) when tuple_size(Request) >= 3 ->
    io:put_chars(Output, io_lib:format_prompt(element(3, Request), unicode)),
    Input;
device(_, Input, _) ->
    Input.

%% Its names and tables are gone once it is down.
stop(Process) ->
    Monitor = monitor(process, Process),
    exit(Process, kill),
    receive {'DOWN', Monitor, _, _, _} -> ok end.

forget_messages() ->
    receive _ -> forget_messages() after 0 -> ok end.
