#pragma once

#include "core/project/project.h"

#include <QString>

class QWidget;

namespace stirrup {

class ManualWindow;

/// Gives a panel or a dialog, and all that is in it, a page such as "timeline.md#why".
void setHelpPage(QWidget& widget, const QString& page);

/// The page about an asset's type.
QString helpPageOf(std::string_view type);

/// For a field, where its asset's page names it, or else its row in the reference. For any other widget, the page of
/// the editor or the panel that it is in.
void showHelpFor(const QWidget* widget, const Project& project, ManualWindow& manual);

} // namespace stirrup
