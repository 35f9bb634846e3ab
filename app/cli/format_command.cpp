#include "app/cli/format_command.h"

#include "app/cli/asset_writing.h"
#include "app/cli/commands.h"
#include "core/assets/json_writer.h"

#include <algorithm>
#include <fmt/format.h>
#include <ostream>

namespace stirrup {

namespace {

/// Throws FileError.
void formatAsset(const Project& project, const AssetFile& file, const std::string& text, const Console& console) {
    const auto copies = writeAssets(project, {{file.path, text}}, {file.path});
    console.results << file.path << '\n';
    // What reading had to assume, such as an encoding, cannot be told from the new file.
    for (const Diagnostic& assumed : file.diagnostics)
        console.messages << toText(assumed) << '\n';
    std::string remarks = file.hadComments ? " Canonical files have no comments." : "";
    if (std::ranges::count(file.diagnostics, "encoding", &Diagnostic::code) > 0)
        remarks += " To name its encoding, copy it back first.";
    for (const auto& [path, copy] : copies)
        console.messages << fmt::format("{}: info: the original is kept as {}.{}\n", path, copy, remarks);
}

} // namespace

ExitCode runFormat(const Project& project, bool onlyCheck, const Console& console) {
    ExitCode result = reportErrors(project, console) ? ExitCode::badContent : ExitCode::fine;
    if (!project.atPath(std::string(projectFileName)))
        return ExitCode::badContent;
    if (result != ExitCode::fine)
        console.messages << "Files with errors are left as they are.\n";

    for (const auto& [path, asset] : project.assets()) {
        if (!asset.isReadable() || asset.hasErrors())
            continue;
        const std::string text = writeJson(asset.canonical.tree);
        if (text == asset.file->bytes)
            continue;
        if (onlyCheck) {
            console.results << path << '\n';
            result = ExitCode::badContent;
            continue;
        }
        try {
            formatAsset(project, *asset.file, text, console);
        } catch (const FileError& error) {
            result = reportFileError(toUtf8(project.root()), error, console);
        }
    }
    return result;
}

} // namespace stirrup
