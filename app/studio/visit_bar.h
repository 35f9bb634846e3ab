#pragma once

class QWidget;

namespace stirrup {

class Document;
class LiveSimulation;

/// Shows itself while the preview visits a level that is not the project's, and offers the ways to end that.
QWidget* makeVisitBar(Document& document, LiveSimulation& simulation);

} // namespace stirrup
