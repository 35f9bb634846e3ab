stirrup_library(commands PUBLIC stirrup_assets)
