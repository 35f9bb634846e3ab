# It defines a function that core/assets calls, so its objects go straight into each program, ahead of any archive.
add_library(stirrup_text_objects OBJECT encodings.cpp encodings.h)
set_target_properties(stirrup_text_objects PROPERTIES UNITY_BUILD OFF) # Or CMake 3.28 links an object that it never made.
target_link_libraries(stirrup_text_objects PUBLIC stirrup_assets ICU::i18n ICU::uc)
add_library(stirrup_text INTERFACE)
target_link_libraries(stirrup_text INTERFACE stirrup_text_objects $<TARGET_OBJECTS:stirrup_text_objects>)
