#pragma once

#include <vector>

namespace stirrup {

/// What one tick of input decided, and does not keep in its state. Filling it changes no result.
struct InputLog {
    struct Note {
        enum class Kind {
            consumed, ///< `other` is the mapping that took its key.
            sitsOut,
            chordUnmet, ///< `other` is the action that the chord names.
            blocked,    ///< `other` is the mapping with more chords.
            // These are about an action.
            heldBackByMapping,
            paused,
            interrupted,
            silencedByChord, ///< `other` is the chorded mapping that names it.
        };
        Kind kind;
        int subject; ///< A mapping or an action.
        int other = -1;
    };
    std::vector<Note> notes;
};

} // namespace stirrup
