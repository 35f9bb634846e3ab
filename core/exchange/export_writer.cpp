#include "core/exchange/export_writer.h"

#include "core/assets/conflict_markers.h"
#include "core/assets/files.h"
#include "core/assets/folder_writer.h"
#include "core/assets/names.h"
#include "core/exchange/export_record.h"
#include "core/exchange/format.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

/// The first lines of a generated file, which give its type and its version.
std::string openingOf(std::string_view bytes) {
    constexpr int lineCount = 3;
    std::string opening;
    int lines = 0;
    for (size_t i = 0; i < bytes.size() && lines < lineCount; ++i) {
        lines += bytes[i] == '\n' ? 1 : 0;
        if (bytes[i] != '\r')
            opening += bytes[i];
    }
    return opening;
}

/// From the way to the project, which is the same in every checkout. It is hashed, since the folder may ship.
std::string markOfProject(const Project& project, const std::filesystem::path& folder) {
    std::string way = toUtf8(throughLinks(project.root() / projectFileName).lexically_proximate(throughLinks(folder)));
    std::ranges::replace(way, '\\', '/');
    return hashOfExported(way);
}

/// Of the libraries and their notices.
bool isForWindows(std::string_view path) {
    return path.ends_with(".dll") || path.ends_with("-windows.txt");
}

/// One export into one folder, which stays locked while it lives. Throws FileError.
class Delivery {
public:
    Delivery(Export& made, const std::filesystem::path& folder, const Project& project, IfChanged ifChanged)
        : made_(made), format_(*made.format), folder_(folder), project_(project), ifChanged_(ifChanged),
          writer_(folder), ownMark_(markOfProject(project, folder)) {}

    void run() {
        const std::optional<ExportRecord> recorded = readExportRecord(folder_);
        record_ = recorded.value_or(ExportRecord());
        if (recorded)
            adoptUnrecordedExport();
        else
            dealWithDamagedRecord();
        for (const auto& [path, file] : record_)
            known_.emplace(foldName(path), file.hash);
        for (const auto& [path, bytes] : made_.files)
            plan(path, bytes);
        for (const auto& [path, file] : record_) {
            if (!made_.isWhole || file.kind != made_.kind || file.project != ownMark_ || made_.files.contains(path))
                continue;
            if (!isOfOtherSystem(path))
                plan(path, std::nullopt);
            else if (!path.ends_with(".txt"))
                made_.report.push_back(
                    {Severity::info,
                     "other-system",
                     toUtf8(normalPath(folder_ / toPath(path))),
                     {},
                     0,
                     "it was exported on another system, and is kept. After upgrading Stirrup, export there too."});
        }
        if (!refusals_.empty()) {
            made_.report = std::move(refusals_);
            return;
        }
        keepOriginals();
        for (const auto& [path, bytes] : changes_) {
            if (bytes)
                record_[path] = {made_.kind, hashOfExported(*bytes), ownMark_};
            else
                record_.erase(path);
        }
        changes_[std::string(exportRecordName)] = writeExportRecord(record_);
        addStarters();
        writer_.write(changes_);
    }

private:
    /// Whether it is among the libraries, for a system that this export has none for.
    bool isOfOtherSystem(const std::string& path) const {
        const auto isLibrary = [&](const std::string& file) {
            return !made_.libraryFolder.empty() && file.starts_with(made_.libraryFolder);
        };
        return isLibrary(path) && std::ranges::none_of(made_.files, [&](const auto& own) {
                   return isLibrary(own.first) && isForWindows(own.first) == isForWindows(path);
               });
    }

    void addStarters() {
        if (made_.starters.empty() || stampOf(folder_ / toPath(made_.startsWithout)))
            return;
        for (const auto& [path, bytes] : made_.starters)
            if (!stampOf(folder_ / toPath(path)))
                changes_[path] = made_.files[path] = bytes;
    }

    std::optional<std::string> readInFolder(const std::string& path) const {
        try {
            const std::filesystem::path file = folder_ / toPath(path);
            return stampOf(file) ? std::optional(readFile(file, SIZE_MAX)) : std::nullopt;
        } catch (const FileError& cause) {
            throw FileError(fmt::format("{}: {}", path, cause.what()));
        }
    }

    void dealWithDamagedRecord() {
        const std::string name(exportRecordName);
        if (ifChanged_ == IfChanged::replace) {
            originals_[name] = readInFolder(name).value_or("");
            return;
        }
        refusals_.push_back({Severity::error,
                             std::string(changedSinceExportCode),
                             toUtf8(folder_ / name),
                             {},
                             0,
                             "it is damaged or has merge-conflict markers, so it cannot tell which files were edited. "
                             "Restore it, or force the export (--force), which keeps copies."});
    }

    /// A folder may hold an export and no record of it. Its files are generated ones, so they are replaced, but whether
    /// they were edited is not known, so they are kept too. Sheets are there to be edited, and are never adopted.
    void adoptUnrecordedExport() {
        if (std::ranges::any_of(record_, [&](const auto& entry) { return entry.second.kind == made_.kind; }))
            return;
        const auto mark = made_.files.find(std::string(format_.markFile));
        if (mark == made_.files.end())
            return;
        const std::string there = readInFolder(mark->first).value_or("");
        if (openingOf(there) != openingOf(mark->second))
            return;
        for (const auto& [path, bytes] : made_.files)
            record_.try_emplace(path, ExportedFile{made_.kind, {}, ownMark_});
        if (format_.filesNamedIn)
            for (const std::string& path : format_.filesNamedIn(there))
                record_.try_emplace(path, ExportedFile{made_.kind, {}, ownMark_});
    }

    /// With no bytes, the file is to be removed.
    void plan(const std::string& path, const std::optional<std::string>& bytes) {
        changes_[path] = bytes;
        const std::string shown = toUtf8(normalPath(folder_ / toPath(path)));
        std::optional<std::string> there = readInFolder(path);
        if (!there || there == bytes)
            return;
        if (!bytes)
            made_.report.push_back(
                {Severity::info, "stale", shown, {}, 0, "it is removed, since nothing exports to it."});
        const std::string hash = hashOfExported(*there);
        if (known_.contains({foldName(path), hash}) || (bytes && hash == hashOfExported(*bytes)))
            return;
        const bool isAdopted = known_.contains({foldName(path), ""}) && conflictMarkerLine(*there) == 0;
        const bool mayBeImported = bytes && format_.saysTheSame;
        if (ifChanged_ == IfChanged::replace || isAdopted ||
            (mayBeImported && format_.saysTheSame(path, *there, *bytes, project_))) {
            originals_[path] = std::move(*there);
            return;
        }
        const std::string_view cause = record_.contains(path) ? "it has been changed since it was exported"
                                                              : "no export is known to have written it";
        refusals_.push_back(
            {Severity::error,
             std::string(changedSinceExportCode),
             shown,
             {},
             0,
             fmt::format("{}, and this export would {} it. {} it away, or force the export (--force), which keeps a "
                         "copy.",
                         cause, bytes ? "replace" : "remove", mayBeImported ? "Import it, move" : "Move")});
    }

    /// In the project, since the export's folder may ship with the game.
    void keepOriginals() {
        for (const auto& [path, bytes] : originals_) {
            const std::string copy = placeForOriginal(project_.root(), {.path = "exported/" + path});
            try {
                writeFileAtomically(project_.root() / toPath(copy), bytes);
            } catch (const FileError& cause) {
                throw FileError(fmt::format("{} cannot be kept as {} in the project: {}", path, copy, cause.what()));
            }
            made_.report.push_back({Severity::info,
                                    "original-kept",
                                    toUtf8(normalPath(folder_ / toPath(path))),
                                    {},
                                    0,
                                    fmt::format("what it held is kept as {} in the project.", copy)});
        }
    }

    Export& made_;
    const Format& format_;
    const std::filesystem::path& folder_;
    const Project& project_;
    IfChanged ifChanged_;
    FolderWriter writer_;
    std::string ownMark_;
    ExportRecord record_;
    /// Its hashes by folded path, since on Windows a name in another letter case is the same file.
    std::set<std::pair<std::string, std::string>> known_;
    FileChanges changes_;
    std::map<std::string, std::string> originals_;
    Diagnostics refusals_;
};

} // namespace

bool writeExport(Export& made, const std::filesystem::path& folder, const Project& project, IfChanged ifChanged) {
    if (hasErrors(made.report))
        return false;
    const std::filesystem::path place = folder.empty() ? std::filesystem::path(".") : folder;
    try {
        std::error_code error;
        create_directories(place, error);
        refuseIfUnwritten(error);
        Delivery(made, place, project, ifChanged).run();
    } catch (const FileError& error) {
        made.report = {{Severity::error, "unwritable", toUtf8(place), {}, 0, error.what()}};
    }
    return !hasErrors(made.report);
}

} // namespace stirrup
