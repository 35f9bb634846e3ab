#pragma once

#include "core/input/trigger_input.h"

namespace stirrup {

/// A gate: it takes no part in its stack's state. See `applyChords` in evaluate.cpp.
struct ChordAction {
    static constexpr std::string_view typeName = "chordAction";
    static constexpr std::string_view help =
        "Lets the key through only while another action's key is down, as in Shift+W";

    AssetRef action;
    bool onlyAtPress = false;

    static constexpr auto fields = FieldList{
        field("action", &ChordAction::action, "The action whose key must be held").refersTo("inputAction").required(),
        field("onlyAtPress", &ChordAction::onlyAtPress,
              "On a mapping, as in Godot: it must be held only as the key goes down, and the plain key fires too")
            .seldomSet(),
    };
};

} // namespace stirrup
