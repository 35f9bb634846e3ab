#pragma once

#include "editors/level/level_edits.h"
#include "editors/level/orbit_camera.h"
#include "editors/services/drawing.h"

namespace stirrup {

/// Something on the selected object to drag.
struct Handle {
    enum class Kind { slide, lift, turn, resize };

    Kind kind = Kind::slide;
    Vec3 position{};
    int axis = 2;
    int side = 1;
};

/// All but `slide`, which is the object itself.
std::vector<Handle> handlesOf(const OrientedBox& extent, bool isResizable, const OrbitCamera& camera);
void drawHandles(Drawing& drawing, const OrientedBox& extent, bool isResizable, const OrbitCamera& camera);
std::optional<Handle> handleAt(QPointF pixel, const OrientedBox& extent, bool isResizable, const OrbitCamera& camera);

/// The object's fields after dragging a handle between two pixels, in steps of 10 cm or 5° if it `snaps`.
/// Nothing where the drag has no meaning, such as above the horizon.
std::optional<Json> dragHandle(const HeldObject& held, const Handle& handle, QPointF from, QPointF to,
                               const OrbitCamera& camera, bool snaps);

} // namespace stirrup
