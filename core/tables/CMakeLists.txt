stirrup_library(tables PUBLIC stirrup_assets)
