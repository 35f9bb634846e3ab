stirrup_library(input PUBLIC stirrup_assets)
