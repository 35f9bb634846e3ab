#pragma once

class QLayout;
class QWidget;

namespace stirrup {

/// Takes a widget out of its layout now, and deletes it later, since it may be the sender of the change that removes
/// it. It keeps its parent meanwhile: without one it could outlive the document that it reads, and its queued calls
/// too.
void discard(QWidget* widget, QLayout& layout);

} // namespace stirrup
