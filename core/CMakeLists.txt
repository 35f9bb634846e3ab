foreach(layer math assets commands input collision movement sim replay)
    add_subdirectory(${layer})
endforeach()
