<?php function around($r,$c){return [[$r+1,$c],[$r-1,$c],[$r,$c+1],[$r,$c-1]];}
