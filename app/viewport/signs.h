#pragma once

#include "app/viewport/vertices.h"

#include <QImage>

namespace stirrup {

/// The labels of a level's objects: their texts drawn into one image, and a quad for each.
struct Signs {
    QImage atlas;
    Vertices vertices;
};

Signs makeSigns(const Stage& stage);

/// The quads of those that are in view, and that no nearer one would overlap.
Vertices uncoveredSigns(const Signs& signs, const Stage& stage, const CameraView& camera, double aspect);

} // namespace stirrup
