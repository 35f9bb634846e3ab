foreach(layer math assets commands input collision tables animation movement gameplay sim replay models analysis exchange)
    add_subdirectory(${layer})
endforeach()
