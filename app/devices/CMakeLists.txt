stirrup_library(devices PUBLIC stirrup_editors PRIVATE SDL2::SDL2 Threads::Threads)
set_target_properties(stirrup_devices PROPERTIES AUTOMOC ON)
