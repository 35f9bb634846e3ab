stirrup_library(analysis PRECOMPILE ${STIRRUP_SIM_HEADERS} PUBLIC stirrup_replay stirrup_text Threads::Threads PRIVATE NLopt::nlopt)
