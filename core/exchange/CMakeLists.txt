stirrup_library(exchange PUBLIC stirrup_sim)
