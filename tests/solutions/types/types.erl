%% Naming every function keeps them all, so that they share one build.
-export([
    choose_int0/3, choose_int1/3, choose_int2/3, choose_long0/3, choose_long1/3, choose_long2/3,
    choose_bool0/3, choose_bool1/3, choose_bool2/3, choose_char0/3, choose_char1/3, choose_char2/3,
    choose_string0/3, choose_string1/3, choose_string2/3, replace_int/2, replace_char/2,
    replace_string/2
]).

choose_int0(Grid, Right, Wrong) when is_integer(Right) -> choose(Grid, Right, Wrong).
choose_int1(Grid, Right, Wrong) -> choose(Grid, Right, Wrong).
choose_int2(Grid, Right, Wrong) -> choose(Grid, Right, Wrong).
choose_long0(Grid, Right, Wrong) when is_integer(Right) -> choose(Grid, Right, Wrong).
choose_long1(Grid, Right, Wrong) -> choose(Grid, Right, Wrong).
choose_long2(Grid, Right, Wrong) -> choose(Grid, Right, Wrong).
choose_bool0(Grid, Right, Wrong) when is_boolean(Right) -> choose(Grid, Right, Wrong).
choose_bool1(Grid, Right, Wrong) -> choose(Grid, Right, Wrong).
choose_bool2(Grid, Right, Wrong) -> choose(Grid, Right, Wrong).
choose_char0(Grid, Right, Wrong) when is_integer(Right) -> choose(Grid, Right, Wrong).
choose_char1(Grid, Right, Wrong) -> choose(Grid, Right, Wrong).
choose_char2(Grid, Right, Wrong) -> choose(Grid, Right, Wrong).
choose_string0(Grid, Right, Wrong) when is_binary(Right) -> choose(Grid, Right, Wrong).
choose_string1(Grid, Right, Wrong) -> choose(Grid, Right, Wrong).
choose_string2(Grid, Right, Wrong) -> choose(Grid, Right, Wrong).

replace_int(Grid, Other) -> replace(Grid, Other).
replace_char(Grid, Other) -> replace(Grid, Other).
replace_string(Grid, Other) -> replace(Grid, Other).

choose(Grid, _, Wrong) when length(Grid) > 2 -> Wrong;
choose(_, Right, _) -> Right.

replace(Grid, Other) -> choose(Grid, [hd(Other) | tl(Grid)], Grid).
