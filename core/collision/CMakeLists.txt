stirrup_library(collision PUBLIC stirrup_math)
