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

} // namespace stirrup
