#pragma once

#include <QProcessEnvironment>

namespace stirrup {

/// The Qt platforms to try in turn, or nothing to leave the choice to Qt. Looking with the mouse has to hold the
/// pointer in place, which Qt cannot do on Wayland and XWayland can, so that comes first wherever the desktop has it.
QString preferredPlatforms(const QProcessEnvironment& environment);

/// Whether the running application is a Wayland client.
bool isOnWayland();

} // namespace stirrup
