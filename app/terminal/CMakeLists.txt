stirrup_library(terminal)
