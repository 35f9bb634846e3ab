stirrup_library(analysis PUBLIC stirrup_replay)
