# Script: fails on an include that points upward or sideways, or on a library used outside its own folder.
cmake_minimum_required(VERSION 3.25)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# Lowest first. Folders on one row may not use each other. A subfolder that is not listed belongs to its parent.
set(layers
    "core/math"
    "core/assets"
    "core/commands"
    "core/input|core/collision|core/tables|core/animation"
    "core/movement"
    "core/gameplay"
    "core/world"
    "core/state|core/looks"
    "core/project"
    "core/net"
    "core/replay"
    "core/api|core/text"
    "core/models|core/analysis|core/exchange"
    "core/exchange/sheets"
    "core/exchange/runtime|core/exchange/unreal"
    "core/exchange/godot|core/exchange/unity"
    "core/exchange/formats|core/page"
    "editors/widgets|app/templates|app/terminal"
    "editors/document"
    "editors/services"
    "editors/help|editors/live|editors/solving"
    "editors/forms"
    "editors/animation|editors/character|editors/controls|editors/exchange|editors/hud"
    "editors/input|editors/level|editors/saving|editors/takes"
    "editors/abilities|editors/overlays|editors/players|editors/table|editors/timeline"
    "editors/asset_editor|editors/combat"
    "editors/panels"
    "app/cli|app/devices|app/viewport"
    "app/studio")

# Pairs: what an include looks like, and where it is allowed.
set(libraries
    "<Qt3D" "^app/viewport/"
    "<SDL" "^app/devices/"
    "<Q" "^(editors|app/(devices|viewport|studio))/"
    "\"editors/" "^(editors|app/(devices|viewport|studio))/"
    "<nlohmann/" "^core/assets/.*\\.cpp$"
    "<assimp/" "^core/models/"
    "<stb_" "^core/models/"
    "<nlopt" "^core/analysis/solving/minimise\\.cpp$"
    "<(zip|pugixml)" "^core/exchange/sheets/.*\\.cpp$"
    "<unicode/" "^core/text/"
    "<utf8proc" "^core/assets/.*\\.cpp$"
    "<sleef" "^core/math/")

function(find_layer path rank folder)
    set(index 0)
    set(found FALSE)
    foreach(layer IN LISTS layers) # A subfolder comes after its parent, so the last match is the nearest.
        if(path MATCHES "^(${layer})/")
            set(${rank} ${index} PARENT_SCOPE)
            set(${folder} ${CMAKE_MATCH_1} PARENT_SCOPE)
            set(found TRUE)
        endif()
        math(EXPR index "${index} + 1")
    endforeach()
    if(NOT found)
        message(FATAL_ERROR "${path} is in no layer. Add its folder to cmake/check_layers.cmake.")
    endif()
endfunction()

file(GLOB_RECURSE files RELATIVE ${root} ${root}/core/*.h ${root}/core/*.cpp ${root}/editors/*.h ${root}/editors/*.cpp
     ${root}/app/*.h ${root}/app/*.cpp)
foreach(file IN LISTS files)
    find_layer(${file} own_rank own_folder)
    file(STRINGS ${root}/${file} includes REGEX "^#include ")
    foreach(line IN LISTS includes)
        if(line MATCHES "\"(.*)\"")
            find_layer(${CMAKE_MATCH_1} rank folder)
            if(rank GREATER_EQUAL own_rank AND NOT folder STREQUAL own_folder)
                message(SEND_ERROR "${file}: ${line}: ${own_folder} may not use ${folder}.")
            endif()
        endif()
        set(rules ${libraries})
        while(rules)
            list(POP_FRONT rules library allowed)
            if(line MATCHES "${library}" AND NOT file MATCHES "${allowed}")
                message(SEND_ERROR "${file}: ${line}: only files that match ${allowed} may include this.")
            endif()
        endwhile()
    endforeach()
endforeach()
