#include "editors/document/folder_watcher.h"

#include "editors/widgets/text.h"

#include <QGuiApplication>
#include <QSet>

namespace stirrup {

FolderWatcher::FolderWatcher(Document& document) : document_(document) {
    // Editors and version control write in several steps.
    settled_.setSingleShot(true);
    settled_.setInterval(150);
    const auto lookSoon = [this] { settled_.start(); };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    // Nothing is reported when the folder is moved, or its drive goes.
    connect(&poll_, &QTimer::timeout, this, [this] {
        if (lacksWatches_ || document_.isFolderGone() != isFolderGone_)
            settled_.start();
    });
    poll_.start(1000);
    // A network drive may report nothing, so coming back to the window looks too.
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, lookSoon);
    connect(&settled_, &QTimer::timeout, this, [this] { document_.reload(scan()); });
    connect(&document, &Document::changed, this, [this] {
        if (const size_t count = document_.project().modelFiles().size(); std::exchange(modelCount_, count) != count)
            settled_.start();
    });

    // What was written while the project was being read is looked at again.
    std::vector<std::string> recent = scan();
    const auto lately = std::filesystem::file_time_type::clock::now() - std::chrono::seconds(10);
    std::erase_if(recent, [&](const std::string& path) {
        std::error_code error;
        return last_write_time(document_.project().root() / toPath(path), error) < lately && !error;
    });
    document_.reload(recent);
}

std::vector<std::string> FolderWatcher::scan() {
    const std::filesystem::path& root = document_.project().root();
    std::error_code ignored;
    if (const bool isGone = document_.isFolderGone(); std::exchange(isFolderGone_, isGone) != isGone)
        emit folderCameOrWent();
    if (isFolderGone_) {
        watch({}, {});
        return {};
    }

    const FolderListing listing = listProjectFolder(root);
    QStringList folders{qs(toUtf8(root))};
    for (const std::string& folder : listing.folders)
        folders << qs(toUtf8(root / toPath(folder)));
    for (const std::filesystem::path& file : document_.project().modelFiles())
        if (exists(file, ignored))
            folders << qs(toUtf8(file));

    QStringList watched = folders;
    QStringList replaced = folders;
    std::vector<std::string> changed;
    std::map<std::string, FileStamp> stamps;
    for (const std::string& path : listing.files) {
        const std::filesystem::path file = root / toPath(path);
        const FileStamp& stamp = stamps[path] = stampOf(file);
        if (stamp)
            watched << qs(toUtf8(file));
        if (const auto before = stamps_.extract(path); !before || before.mapped() != stamp) {
            changed.push_back(path);
            replaced << qs(toUtf8(file));
        }
    }
    for (const auto& gone : std::exchange(stamps_, std::move(stamps)))
        changed.push_back(gone.first);
    watch(std::move(watched), replaced);
    return changed;
}

/// What may have been replaced is watched anew, since its old watch would be dead.
void FolderWatcher::watch(QStringList wanted, const QStringList& replaced) {
    const QSet<QString> kept = QSet(wanted.begin(), wanted.end()) - QSet(replaced.begin(), replaced.end());
    QStringList old = watcher_.files() + watcher_.directories();
    const QSet<QString> known(old.begin(), old.end());
    if (old.removeIf([&](const QString& path) { return kept.contains(path); }); !old.isEmpty())
        watcher_.removePaths(old);
    wanted.removeDuplicates();
    wanted.removeIf([&](const QString& path) { return kept.contains(path) && known.contains(path); });
    lacksWatches_ = !wanted.isEmpty() && !watcher_.addPaths(wanted).isEmpty();
}

} // namespace stirrup
