#include "editors/document/folder_watcher.h"

#include "editors/widgets/text.h"

namespace stirrup {

FolderWatcher::FolderWatcher(Document& document) : document_(document) {
    // Editors and version control write in several steps.
    settled_.setSingleShot(true);
    settled_.setInterval(150);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settled_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settled_, qOverload<>(&QTimer::start));
    connect(&settled_, &QTimer::timeout, this, [this] { document_.reload(scan()); });
    connect(&document, &Document::changed, this, [this] {
        if (const size_t count = document_.project().modelFiles().size(); std::exchange(modelCount_, count) != count)
            settled_.start();
    });
    scan();
}

std::vector<std::string> FolderWatcher::scan() {
    const std::filesystem::path& root = document_.project().root();
    if (std::error_code ignored; !is_directory(root, ignored))
        return {}; // A drive that has gone away has not deleted every asset.

    const FolderListing listing = listProjectFolder(root);
    QStringList watched{qs(toUtf8(root))};
    for (const std::string& folder : listing.folders)
        watched << qs(toUtf8(root / toPath(folder)));

    std::vector<std::string> changed;
    std::map<std::string, FileStamp> stamps;
    for (const std::string& path : listing.files) {
        const std::filesystem::path file = root / toPath(path);
        stamps[path] = stampOf(file);
        if (const auto before = stamps_.extract(path); !before || before.mapped() != stamps[path])
            changed.push_back(path);
        watched << qs(toUtf8(file));
    }
    for (const auto& gone : std::exchange(stamps_, std::move(stamps)))
        changed.push_back(gone.first);

    for (const std::filesystem::path& file : document_.project().modelFiles())
        watched << qs(toUtf8(file));

    // A file that was replaced is a new one, and its old watch is dead.
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    watcher_.addPaths(watched);
    return changed;
}

} // namespace stirrup
