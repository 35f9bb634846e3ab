#pragma once

#include <QSurfaceFormat>

#include <optional>

namespace stirrup {

enum class Quality { automatic, low, high };

/// The user's, which is remembered.
Quality chosenQuality();
void chooseQuality(Quality quality);

struct Renderer {
    QSurfaceFormat format; ///< To draw in.
    bool isSoftware = false;

    /// With wide soft shadows and a large map for them. Left to itself, only a graphics card has that.
    bool drawsFinely() const {
        return chosenQuality() == Quality::automatic ? !isSoftware : chosenQuality() == Quality::high;
    }
};

/// Nothing without OpenGL 3.3.
std::optional<Renderer> findRenderer();

} // namespace stirrup
