#pragma once

#include "editors/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace stirrup {

/// Has a document reload the files that other programs change, add or delete.
class FolderWatcher : public QObject {
public:
    explicit FolderWatcher(Document& document);

private:
    /// Watches whatever is there now, and returns the paths that differ from last time.
    std::vector<std::string> scan();

    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    Document& document_;
    std::map<std::string, Stamp> stamps_;
    QFileSystemWatcher watcher_;
    QTimer settled_;
};

} // namespace stirrup
