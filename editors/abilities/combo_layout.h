// Where a combo graph's boxes go, and what they say.
#pragma once

#include "core/analysis/abilities/ability_links.h"

#include <QFontMetrics>
#include <QRect>

namespace stirrup {

struct ComboLayout {
    static constexpr int titleHeight = 22;
    static constexpr int exitHeight = 17;

    /// A way out of an ability.
    struct Exit {
        QString input;
        QString when;
        int to = -1;
        bool isInChain = false; ///< It leads to the next column, and not across the graph.
        QRect place;
        // Where it is written.
        std::string asset;
        std::string pointer;
    };
    struct Box {
        std::string ability;
        QString input; ///< What starts it from nothing.
        QRect place;
        std::vector<Exit> exits;
    };

    std::vector<Box> boxes; ///< For each ability.
    QSize size;
};

/// Each chain runs from left to right, and the chains are stacked up to `height`, and then side by side.
ComboLayout layOutCombos(const Project& project, const QFontMetrics& font, int height);

/// The window that lets `from` be canceled into `to`: from the end of its hits, on the request that suits them.
Json cancelBetween(const Project& project, int from, int to, int tickRate);

} // namespace stirrup
