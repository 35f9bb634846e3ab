#pragma once

#include "core/movement/presets.h"

namespace stirrup::test {

/// Unreal's Third Person template's.
inline Character templateCharacter() {
    Character character;
    for (const PresetValue& preset : thirdPersonTemplate)
        character.*preset.member = preset.value;
    return character;
}

} // namespace stirrup::test
