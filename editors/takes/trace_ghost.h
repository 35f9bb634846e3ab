#pragma once

#include "editors/services/services.h"

class QWidget;

namespace stirrup {

/// Asks for a trace that a game has recorded, and loops a take against it. With no `take`, that is the one which the
/// trace names, or else that of the file's name.
void askForTrace(const Services& services, QWidget* parent, const std::string& take = {});

} // namespace stirrup
