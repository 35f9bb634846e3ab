// A write goes through a hidden work folder. Each file's new content is put there as N.new, and its old as N.old, and
// then the plan that lists them. Only then does any file change, by a rename, which needs no free space. Deleting the
// plan commits: whoever finds one that was not carried out in full puts the old files back.
#include "core/assets/folder_writer.h"

#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/system_files.h"

#include <algorithm>
#include <chrono>
#include <fmt/format.h>
#include <fstream>
#include <set>
#include <thread>
#include <xxhash.h>

namespace stirrup {

namespace fs = std::filesystem;
namespace {

constexpr std::string_view workName = ".stirrup-writing";
constexpr std::string_view planName = "plan";
constexpr auto longestWait = std::chrono::seconds(10);

/// What a plan knows a file's content by. No file is the empty text.
std::string fingerprintOf(const std::optional<std::string>& bytes) {
    return bytes ? fmt::format("{:x}", XXH3_64bits(bytes->data(), bytes->size())) : "";
}

std::optional<std::string> readIfThere(const fs::path& file) {
    return stampOf(file) ? std::optional(readFile(file, SIZE_MAX)) : std::nullopt;
}

fs::path inWork(const fs::path& folder, size_t index, std::string_view age) {
    return folder / workName / fmt::format("{}.{}", index, age);
}

void moveOver(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    if (!error)
        error = moveFile(from, to);
    if (error == std::errc::cross_device_link) // Through a link to another disk.
        return writeFileAtomically(to, readFile(from, SIZE_MAX));
    refuseIfUnwritten(error);
}

void removeFile(const fs::path& file) {
    if (std::error_code error; !fs::remove(file, error) && error)
        throw FileError(fmt::format(
            "the file cannot be deleted ({}). Check its permissions, and that no other program has it open.",
            error.message()));
}

enum class IfComplete { keep, undo };

/// Returns whether it put any file back. One that something else has changed since is left as it is. A crash in here
/// loses nothing, since the plan stays.
bool undoWork(const fs::path& folder, IfComplete ifComplete) {
    const auto text = readIfThere(folder / workName / planName);
    const Json::Array plan = text ? parseJson(*text).tree.value_or(Json()).items() : Json::Array();
    const auto isWritten = [&](const Json& step) {
        const std::string& path = step["path"].text();
        return !path.empty() && !isOutsideProject({}, path) &&
               fingerprintOf(readIfThere(folder / toPath(path))) == step["new"].text();
    };
    bool hasUndone = false;
    const bool keeps = ifComplete == IfComplete::keep && std::ranges::all_of(plan, isWritten);
    for (size_t index = keeps ? 0 : plan.size(); index-- > 0;) {
        if (!isWritten(plan[index]))
            continue;
        const fs::path file = folder / toPath(plan[index]["path"].text());
        if (stampOf(inWork(folder, index, "old")))
            moveOver(inWork(folder, index, "old"), throughLinks(file));
        else if (plan[index]["isAdded"].boolean())
            removeFile(file);
        hasUndone = true;
    }
    removeFile(folder / workName / planName);
    std::error_code ignored;
    fs::remove_all(folder / workName, ignored);
    return hasUndone;
}

void stage(const fs::path& folder, size_t index, const fs::path& file, const std::optional<std::string>& bytes) {
    std::error_code error;
    if (is_directory(file, error))
        throw FileError("a folder has its name. Move that away, then try again.");
    if (isReadOnly(file))
        throw FileError(std::string(readOnlyMessage));
    if (bytes)
        writeFileAtomically(inWork(folder, index, "new"), *bytes);
    if (!stampOf(file))
        return;
    if (bytes)
        fs::permissions(inWork(folder, index, "new"), fs::status(file, error).permissions(), error);
    fs::create_directories(folder / workName, error);
    if (!addFileName(throughLinks(file), inWork(folder, index, "old")))
        writeFileAtomically(inWork(folder, index, "old"), readFile(file, SIZE_MAX));
}

} // namespace

FolderWriter::FolderWriter(fs::path folder) : folder_(std::move(folder)) {
    if (std::error_code ignored; !is_directory(folder_, ignored))
        throw FileError("the folder is gone. Bring it back or connect its drive, then try again.");
    for (const auto start = std::chrono::steady_clock::now(); !lock_.tryToTake(folder_);) {
        if (std::chrono::steady_clock::now() - start > longestWait)
            throw FileError("another Stirrup program is writing to the folder. Try again when it has finished.");
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    hasUndone_ = undoWork(folder_, IfComplete::keep);
}

void FolderWriter::write(const FileChanges& changes) {
    // Deletions go first: on Windows, a rename that changes only letter case deletes the file that it then writes.
    std::vector<const FileChanges::value_type*> steps;
    std::set<std::string> deleted;
    std::string path;
    try {
        for (const bool isDeletion : {true, false}) {
            for (const auto& change : changes) {
                if (change.second.has_value() == isDeletion)
                    continue;
                path = change.first;
                if (isDeletion)
                    deleted.insert(foldName(path));
                if (readIfThere(folder_ / toPath(path)) != change.second ||
                    (!isDeletion && deleted.contains(foldName(path))))
                    steps.push_back(&change);
            }
        }
        Json::Array plan;
        for (const auto* step : steps) {
            const fs::path file = folder_ / toPath(path = step->first);
            stage(folder_, plan.size(), file, step->second);
            plan.emplace_back(
                Json::Object{{"path", path}, {"new", fingerprintOf(step->second)}, {"isAdded", !stampOf(file)}});
        }
        if (steps.empty())
            return;
        // A plan that got into version control would undo things in every clone.
        std::ofstream(folder_ / workName / ".gitignore", std::ios::binary) << "*\n";
        writeFileAtomically(folder_ / workName / planName, writeJson(plan));
        for (size_t index = 0; index < steps.size(); ++index) {
            const fs::path file = folder_ / toPath(path = steps[index]->first);
            steps[index]->second ? moveOver(inWork(folder_, index, "new"), throughLinks(file)) : removeFile(file);
        }
        removeFile(folder_ / workName / planName);
    } catch (const FileError& cause) {
        std::string message = fmt::format("{}: {}", path, cause.what());
        try {
            undoWork(folder_, IfComplete::undo);
        } catch (const FileError&) {
            message += " Some files were written before that, and will be put back by the next save or opening.";
        }
        throw FileError(message);
    }
    std::error_code ignored;
    fs::remove_all(folder_ / workName, ignored);
}

void writeFilesTogether(const fs::path& folder, const std::map<std::string, std::string>& files) {
    std::error_code error;
    fs::create_directories(folder, error);
    refuseIfUnwritten(error);
    FolderWriter(folder).write({files.begin(), files.end()});
}

std::optional<Diagnostic> undoInterruptedWrite(const fs::path& folder) {
    if (std::error_code ignored; !exists(folder / workName, ignored))
        return std::nullopt;
    Diagnostic report{Severity::info, "interrupted-save", ".", {}, 0, {}};
    try {
        if (!FolderWriter(folder).hasUndone())
            return std::nullopt;
        report.message = "a save was cut short, so its files have been put back as they were, but for any that have "
                         "been changed since.";
    } catch (const FileError& error) {
        report.severity = Severity::error;
        report.message = fmt::format("a save was cut short, and its files cannot be put back: {}", error.what());
    }
    return report;
}

} // namespace stirrup
