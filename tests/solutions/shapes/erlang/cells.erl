-module(cells).
-export([at/2, put/3]).

at(Grid, {R, C}) when R >= 0, C >= 0, R < length(Grid), C < length(hd(Grid)) -> lists:nth(C + 1, lists:nth(R + 1, Grid));
at(_, _) -> outside.

put(Grid, {R, C}, Value) -> replace(Grid, R, replace(lists:nth(R + 1, Grid), C, Value)).

replace([_ | Rest], 0, Value) -> [Value | Rest];
replace([First | Rest], At, Value) -> [First | replace(Rest, At - 1, Value)].
