#pragma once

class QMenuBar;
class QWidget;

namespace stirrup {

class Document;
class EditorPanel;

/// Opens a searchable list, under `anchor`, of every command in the menus, every asset, and the fields and buttons of
/// the open editor.
void showCommandPalette(QWidget* anchor, const QMenuBar& menus, Document& document, EditorPanel& editors);

} // namespace stirrup
