#pragma once

#include <QString>

namespace stirrup::test {

/// Makes tour.gif, the README's animation.
void shootTour(const QString& folder);

/// Saves every editor, panel and dialog in both themes, to be looked over. The manual has none of these.
void shootGallery(const QString& folder);

} // namespace stirrup::test
