foreach(layer math assets commands input collision movement sim replay models analysis)
    add_subdirectory(${layer})
endforeach()
