#include "editors/saving/journal.h"

#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "editors/widgets/text.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QStandardPaths>
#include <QUuid>
#include <climits>

namespace stirrup {

namespace fs = std::filesystem;
namespace {

constexpr std::string_view editsName = "edits.cbor";
constexpr int journalVersion = 1;
/// A drag is written this often.
constexpr auto pause = std::chrono::milliseconds(100);
constexpr auto pauseAfterFailure = std::chrono::milliseconds(3000);

QCborValue encode(const AssetFilePtr& file) {
    if (!file)
        return nullptr;
    return QCborMap{{"bytes", QByteArray::fromStdString(file->bytes ? *file->bytes : writeJson(file->tree))},
                    {"isEdited", !file->bytes}};
}

AssetFilePtr decode(const std::string& path, const QCborValue& value) {
    if (!value.isMap())
        return nullptr;
    std::string bytes = value["bytes"].toByteArray().toStdString();
    if (!value["isEdited"].toBool())
        return assetFileFromBytes(path, std::move(bytes));
    return assetFileFromTree(path, parseJson(bytes, {SIZE_MAX, LLONG_MAX}).tree.value_or(Json()));
}

/// Returns the problem, if there is one.
std::string store(const fs::path& folder, const std::vector<UnsavedFile>& files) {
    QCborArray entries;
    for (const UnsavedFile& file : files)
        entries << QCborMap{{"path", qs(file.path)}, {"base", encode(file.base)}, {"mine", encode(file.mine)}};
    const QCborMap journal{
        {"version", journalVersion}, {"time", QDateTime::currentMSecsSinceEpoch()}, {"files", entries}};
    try {
        if (std::error_code ignored; files.empty())
            fs::remove(folder / editsName, ignored);
        else
            writeFileAtomically(folder / editsName, journal.toCborValue().toCbor().toStdString());
    } catch (const FileError& error) {
        return toUtf8(folder.parent_path()) + ": " + error.what();
    }
    return {};
}

/// Nothing for one that this release cannot read.
std::optional<Journal::Left> load(const fs::path& file) {
    QCborParserError error{};
    QCborValue journal;
    try {
        journal = QCborValue::fromCbor(QByteArray::fromStdString(readFile(file, SIZE_MAX)), &error);
    } catch (const FileError&) {
        return std::nullopt;
    }
    if (error.error != QCborError::NoError || std::as_const(journal)["version"] != journalVersion)
        return std::nullopt;
    Journal::Left left{QDateTime::fromMSecsSinceEpoch(std::as_const(journal)["time"].toInteger()), {}};
    for (const QCborValue entry : std::as_const(journal)["files"].toArray()) {
        const std::string path = entry["path"].toString().toStdString();
        left.files.push_back({path, decode(path, entry["base"]), decode(path, entry["mine"])});
    }
    return left;
}

/// Windows cannot delete a folder while it is locked.
void removeJournal(const fs::path& folder, std::unique_ptr<FolderLock> lock) {
    std::error_code ignored;
    fs::remove(folder / editsName, ignored);
    lock.reset();
    fs::remove_all(folder, ignored);
}

/// How the names of a project's journals begin.
std::string prefixOf(const fs::path& root) {
    std::string place = toUtf8(throughLinks(root));
    if (place.ends_with('/'))
        place.pop_back();
    return QCryptographicHash::hash(place, QCryptographicHash::Sha1).toHex().left(16).toStdString() + "-";
}

} // namespace

fs::path Journal::usualHome() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation).toStdString()) / "journal";
}

Journal::Journal(Document& document, const fs::path& home) : document_(document) {
    const std::string prefix = prefixOf(document.project().root());
    std::error_code error;
    for (fs::directory_iterator entry(home, error); !error && entry != fs::directory_iterator(); entry.increment(error))
        if (toUtf8(entry->path().filename()).starts_with(prefix))
            adopt(entry->path());
    std::ranges::sort(orphans_, std::less<>{}, [](const Orphan& orphan) { return orphan.left.time; });

    folder_ = home / (prefix + QUuid::createUuid().toString(QUuid::Id128).toStdString());

    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Journal::writeInBackground);
    connect(&document, &Document::unsavedChanged, this, [this] {
        isBehind_ = true;
        if (!pause_.isActive() && !job_.isRunning())
            pause_.start(0);
    });
    // So that after a crash in the save, the journal is no older than the files.
    connect(&document, &Document::aboutToSave, this, &Journal::flush);
}

Journal::~Journal() {
    job_.cancel();
    if (isDiscarded_ || document_.dirtyPaths().empty())
        removeJournal(folder_, std::move(lock_));
    else
        store(folder_, snapshot());
}

void Journal::claimFolder() {
    std::error_code error;
    if (lock_ && exists(folder_, error))
        return;
    fs::create_directories(folder_, error);
    lock_ = error ? nullptr : std::make_unique<FolderLock>();
    if (lock_)
        lock_->tryToTake(folder_);
}

void Journal::adopt(const fs::path& folder) {
    std::error_code ignored;
    const bool isEmpty = !stampOf(folder / editsName);
    // A new one may be about to be locked.
    if (isEmpty && last_write_time(folder, ignored) > fs::file_time_type::clock::now() - std::chrono::minutes(1))
        return;
    auto lock = std::make_unique<FolderLock>();
    if (!lock->tryToTake(folder))
        return;
    if (!stampOf(folder / editsName)) {
        removeJournal(folder, std::move(lock));
    } else if (std::optional<Left> left = load(folder / editsName)) {
        std::erase_if(left->files, [&](const UnsavedFile& file) {
            return sameContent(file.mine, document_.unsaved(file.path).base);
        });
        if (left->files.empty())
            removeJournal(folder, std::move(lock));
        else
            orphans_.push_back({folder, std::move(lock), std::move(*left)});
    }
}

void Journal::restoreLeft() {
    if (!left())
        return;
    document_.restore(left()->files);
    flush();
    if (problem_.empty())
        return discardLeft();
    orphans_.pop_back(); // Its file is still the only one that has them.
    emit stateChanged();
}

void Journal::discardLeft() {
    if (!left())
        return;
    removeJournal(orphans_.back().folder, std::move(orphans_.back().lock));
    orphans_.pop_back();
    emit stateChanged();
}

void Journal::discard() {
    isDiscarded_ = true;
    flush();
}

std::vector<UnsavedFile> Journal::snapshot() {
    isBehind_ = false;
    std::vector<UnsavedFile> files;
    for (const std::string& path : document_.dirtyPaths())
        if (!isDiscarded_)
            files.push_back(document_.unsaved(path));
    if (!files.empty())
        claimFolder();
    return files;
}

void Journal::flush() {
    job_.cancel();
    finish(store(folder_, snapshot()));
}

void Journal::writeInBackground() {
    if (!isBehind_)
        return;
    job_.start([this, folder = folder_, files = snapshot()](const std::atomic<bool>&) {
        return [this, problem = store(folder, files)] { finish(problem); };
    });
}

void Journal::finish(std::string problem) {
    isBehind_ = isBehind_ || !problem.empty();
    pause_.start(problem.empty() ? pause : pauseAfterFailure);
    if (problem != problem_) {
        problem_ = std::move(problem);
        emit stateChanged();
    }
    if (!isBehind_)
        emit written();
}

} // namespace stirrup
