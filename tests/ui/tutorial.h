#pragma once

#include "tests/ui/studio_driver.h"

namespace stirrup::test {

/// Does what docs/tutorial.md says, in an empty project, and calls `atPicture` with the name of each of its pictures.
void followTheTutorial(StudioDriver& studio, VirtualPad& pad, const std::function<void(const QString&)>& atPicture);

} // namespace stirrup::test
