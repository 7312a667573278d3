%% Between the columns of worker/frames.rs and a solution's values. As on LeetCode, a letter is its code, and a
%% string is a binary.
-module(gridfuzz_columns).
-export([type/1, read/2, write/2, json/3]).
-export_type([type/0]).

-type type() :: int | long | bool | char | string | {list, type()}.

-define(IS_LETTER(Code), (is_integer(Code) andalso Code >= 0 andalso Code =< 16#10ffff)).

%% From a text such as "int[][]".
-spec type(binary()) -> type().
type(Text) ->
    [Scalar | Lists] = binary:split(Text, <<"[]">>, [global]),
    lists:foldl(fun(_, Item) -> {list, Item} end, binary_to_atom(Scalar), Lists).

%% The values in the column that the bytes start with, and the bytes after it.
-spec read(type(), binary()) -> {[term()], binary()}.
read(string, Bytes) ->
    {Strings, Rest} = read({list, char}, Bytes),
    {lists:map(fun unicode:characters_to_binary/1, Strings), Rest};
read(Type, <<Size:32/little, Section:(4 * Size)/binary, Rest/binary>>) ->
    case Type of
        {list, Item} ->
            {Items, AfterItems} = read(Item, Rest),
            {groups(Section, Items), AfterItems};
        long ->
            {[Long || <<Long:64/little-signed>> <= Section], Rest};
        bool ->
            {[Word =/= 0 || <<Word:32>> <= Section], Rest};
        _ ->
            {[Word || <<Word:32/little-signed>> <= Section], Rest}
    end.

groups(<<>>, _) ->
    [];
groups(<<Length:32/little, Lengths/binary>>, Items) ->
    {Group, Later} = lists:split(Length, Items),
    [Group | groups(Lengths, Later)].

%% The sections of a column of these values. It fails if one is of another type.
-spec write(type(), [term()]) -> [binary()].
write({list, Item}, Lists) ->
    [<<<<(length(List)):32/little>> || List <- Lists>> | write(Item, lists:append(Lists))];
write(string, Strings) ->
    write({list, char}, lists:map(fun(<<String/binary>>) -> unicode:characters_to_list(String) end, Strings));
write(int, Values) ->
    [<<<<(signed(Value, 1 bsl 31)):32/little>> || Value <- Values>>];
write(long, Values) ->
    [<<<<(signed(Value, 1 bsl 63)):64/little>> || Value <- Values>>];
write(bool, Values) ->
    [<<<<(bit(Value)):32/little>> || Value <- Values>>];
write(char, Values) ->
    [<<<<(letter(Value)):32/little>> || Value <- Values>>].

signed(Number, Limit) when is_integer(Number), Number >= -Limit, Number < Limit -> Number.

bit(Value) when Value =:= true; Value =:= 1 -> 1;
bit(Value) when Value =:= false; Value =:= 0 -> 0.

letter(Code) when ?IS_LETTER(Code) -> Code.

%% A value that was meant to be of this type. What JSON lacks becomes a string, which holds what Show makes of it.
-spec json(type(), term(), fun((term()) -> unicode:chardata())) -> unicode:chardata().
json({list, Item}, Items, Show) when length(Items) >= 0 -> [$[, lists:join($,, [json(Item, One, Show) || One <- Items]), $]];
json(_, Items, Show) when length(Items) >= 0 -> json({list, int}, Items, Show);
json(char, Code, _) when ?IS_LETTER(Code), Code < 16#d800 -> quoted([Code]);
json(_, nil, _) -> "null";
json(_, Plain, _) when is_number(Plain); is_boolean(Plain) -> io_lib:write(Plain);
json(Type, Term, Show) ->
    case Type =:= string andalso is_binary(Term) andalso unicode:characters_to_list(Term) of
        Letters when is_list(Letters) -> quoted(Letters);
        _ -> quoted(unicode:characters_to_list(Show(Term)))
    end.

quoted(Letters) -> [$", lists:map(fun escaped/1, Letters), $"].

escaped(Code) when Code < $\s; Code =:= $"; Code =:= $\\ -> io_lib:format("\\u~4.16.0b", [Code]);
escaped(Code) -> Code.
