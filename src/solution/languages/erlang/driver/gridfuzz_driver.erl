%% Serves cases to an Erlang or Elixir solution. The protocol is described in worker/frames.rs.
-module(gridfuzz_driver).
-export([main/1]).
%% For the driver of whole programs.
-export([start/1, read/2, reply/4, failure/4, trace_in/1]).

-define(FINE, 0).
-define(MALFORMED, 1).
-define(THROWN, 2).
-define(NOT_FOUND, 4).
-define(PROBES, 6).

-define(LONGEST_MESSAGE, 32768).

-record(job, {
    language :: erlang | elixir,
    parameters :: [gridfuzz_columns:type()],
    answer :: gridfuzz_columns:type(),
    module :: module(),
    entry :: atom()
}).

-spec main([string()]) -> no_return().
main([LanguageName, Types, ModuleName, EntryName]) ->
    [Language, Module, Entry] = lists:map(fun list_to_atom/1, [LanguageName, ModuleName, EntryName]),
    [Taken, Given] = binary:split(list_to_binary(Types), <<":">>),
    Parameters = lists:map(fun gridfuzz_columns:type/1, binary:split(Taken, <<",">>, [global])),
    %% Nothing can be changed in place, so the returned grid counts.
    Answer = case Given of <<"in-place">> -> hd(Parameters); _ -> gridfuzz_columns:type(Given) end,
    Job = #job{language = Language, parameters = Parameters, answer = Answer, module = Module, entry = Entry},
    {Requests, Replies} = start(Language),
    _ = code:ensure_loaded(Module),
    reply(Replies, ?FINE, "", []),
    serve(Job, Requests, Replies).

%% Opens the channel, and says that the runtime is up.
-spec start(erlang | elixir) -> {file:io_device(), file:io_device()}.
start(Language) ->
    _ = erlang:system_flag(backtrace_depth, 50),
    ok = io:setopts([{encoding, unicode}]),
    _ = [{ok, _} = application:ensure_all_started(elixir) || Language =:= elixir],
    gridfuzz_probes:start(),
    {ok, Requests} = file:open("/dev/fd/3", [read, raw, binary]),
    {ok, Replies} = file:open("/dev/fd/4", [append, raw, binary]),
    reply(Replies, ?FINE, "", []),
    {Requests, Replies}.

serve(Job, Requests, Replies) ->
    case read_request(Requests) of
        {0, <<Variant:32/little, Allowance:32/little>>} ->
            gridfuzz_probes:choose(Variant, Allowance);
        {Count, Columns} ->
            runner(Job) ! {?MODULE, self(), Columns},
            {Status, Text, Answers} = collect(Job, Count, []),
            reply(Replies, Status, Text, lists:reverse(Answers))
    end,
    serve(Job, Requests, Replies).

read_request(Requests) ->
    <<Count:32/little, Size:32/little>> = read(Requests, 8),
    {Count, read(Requests, 4 * Size)}.

-spec read(file:io_device(), non_neg_integer()) -> binary().
read(Requests, Length) ->
    case file:read(Requests, Length) of
        {ok, <<Bytes:Length/binary>>} -> Bytes;
        _ -> halt(0)
    end.

collect(_, 0, Answers) ->
    {?FINE, "", Answers};
collect(Job, Count, Answers) ->
    receive
        {?MODULE, ?FINE, Sections} ->
            collect(Job, Count - 1, [Sections | Answers]);
        {?MODULE, Status, Text} ->
            {Status, Text, Answers};
        %% A process that the solution has linked to can end it without an exception.
        {'DOWN', _, _, _, Reason} ->
            erase(runner),
            {?THROWN, account(Job#job.language, exit, Reason, trace_in(Reason)), Answers}
    end.

-spec trace_in(term()) -> list().
trace_in({_, [{_, _, _, _} | _] = Trace}) -> Trace;
trace_in(_) -> [].

%% One process runs all cases, so what a solution leaves in it is still there for the next.
runner(Job) ->
    _ = [put(runner, element(1, spawn_monitor(fun() -> run(Job) end))) || get(runner) =:= undefined],
    get(runner).

run(#job{parameters = Types} = Job) ->
    receive
        {?MODULE, Server, Bytes} ->
            {Columns, <<>>} = lists:mapfoldl(fun gridfuzz_columns:read/2, Bytes, Types),
            answer_all(Job, Server, transpose(Columns)),
            run(Job)
    end.

transpose([[_ | _] | _] = Lists) -> [[hd(List) || List <- Lists] | transpose([tl(List) || List <- Lists])];
transpose(_) -> [].

answer_all(_, _, []) ->
    ok;
answer_all(Job, Server, [Arguments | Later]) ->
    {Status, Content} = answer(Job, Arguments),
    Server ! {?MODULE, Status, Content},
    Status =:= ?FINE andalso answer_all(Job, Server, Later).

answer(#job{module = Module, entry = Entry} = Job, Arguments) ->
    try apply(Module, Entry, Arguments) of
        Answer -> written(Job, Answer)
    catch
        Class:Reason:Trace -> failure(Job#job.language, Class, Reason, Trace)
    end.

-spec failure(erlang | elixir, atom(), term(), list()) -> {integer(), unicode:chardata()}.
failure(Language, Class, Reason, Trace) ->
    Account = account(Language, Class, Reason, Trace),
    case {Reason, Trace} of
        {undef, [{Owner, Function, _, _} | _]} when is_atom(Owner), is_atom(Function) ->
            {?NOT_FOUND, [not_found(Owner, Function), $\n, Account]};
        _ ->
            {?THROWN, Account}
    end.

%% What was looked for in vain, in the form that worker/failure.rs reads.
not_found(Module, Function) ->
    Name = string:replace(atom_to_list(Module), "Elixir.", ""),
    case erlang:module_loaded(Module) of
        true -> ["member\t", atom_to_list(Function), $\t, Name];
        false -> ["module\t", Name]
    end.

written(#job{answer = Type} = Job, Answer) ->
    try
        {?FINE, gridfuzz_columns:write(Type, [Answer])}
    catch
        error:_ -> {?MALFORMED, gridfuzz_columns:json(Type, Answer, fun(Term) -> shown(Job, Term) end)}
    end.

shown(#job{language = erlang}, Term) -> io_lib:format("~0tP", [Term, 12]);
shown(#job{language = elixir}, Term) -> 'Elixir.Kernel':inspect(Term).

account(Language, Class, Reason, Trace) ->
    Places = [
        io_lib:format("~nat ~ts:~b in ~ts", [File, Line, Function])
     || {Module, Function, _, Place} <- Trace, Module =/= ?MODULE, {file, File} <- Place, {line, Line} <- Place
    ],
    Cause = string:slice(cause(Language, Class, Reason, Trace), 0, ?LONGEST_MESSAGE),
    [re:replace(Cause, "\\s+", " ", [global, unicode]) | Places].

cause(elixir, Class, Reason, Trace) ->
    string:trim('Elixir.Exception':format_banner(Class, Reason, Trace), leading, "* ");
cause(_, error, Reason, [{Module, Function, Arguments, _} | _]) when is_list(Arguments) ->
    io_lib:format("error: ~0tP in ~tw:~tw/~b", [Reason, 12, Module, Function, length(Arguments)]);
cause(_, Class, Reason, _) ->
    io_lib:format("~w: ~0tP", [Class, Reason, 12]).

-spec reply(file:io_device(), integer(), unicode:chardata(), list()) -> ok.
reply(Replies, Status, Text, Answers) ->
    _ = [send(Replies, ?PROBES, Report, []) || Report <- [gridfuzz_probes:take_report()], Report =/= ""],
    send(Replies, Status, Text, Answers).

send(Replies, Status, Text, Answers) ->
    Column = [[<<(iolist_size(Parts) div 4):32/little>> | Parts] || Parts <- transpose(Answers)],
    Bytes = unicode:characters_to_binary(Text),
    Header = [<<Word:32/little>> || Word <- [length(Answers), Status, iolist_size(Column) div 4, byte_size(Bytes)]],
    ok = file:write(Replies, iolist_to_binary([Header, Column, Bytes])).
