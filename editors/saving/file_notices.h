#pragma once

class QWidget;

namespace stirrup {

class Document;
class FolderWatcher;
class Journal;
class Saver;

/// Bars that stay for as long as work is at risk or on offer: edits from before a crash, files that have changed under
/// edits, a folder that is gone. None of them stops the designer from playing.
QWidget* makeFileNotices(Document& document, Journal& journal, FolderWatcher& watcher, Saver& saver);

} // namespace stirrup
