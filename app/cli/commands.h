#pragma once

#include "app/cli/cli.h"
#include "core/project/project.h"

#include "core/assets/files.h"
#include "core/replay/playback.h"
#include <functional>

namespace stirrup {

/// Opens a project and runs a command on it, or says why it is not one.
ExitCode withProject(const std::string& folder, const Console& console,
                     const std::function<ExitCode(const Project&)>& run);

/// That, or a bundle, by its file or the folder that it was exported to.
ExitCode withProjectOrBundle(const std::string& path, const Console& console,
                             const std::function<ExitCode(const Project&)>& run);

/// Runs a command on an asset of this type, or says that there is none or what its errors are.
ExitCode withAsset(const Project& project, std::string_view name, std::string_view type, const Console& console,
                   const std::function<ExitCode(const Asset&)>& run);
/// Runs a command if a take was found and can be played, and prints its problems.
ExitCode withTake(const Project& project, const FoundTake& found, const Console& console,
                  const std::function<ExitCode()>& run);

/// Says what is wrong with the command line.
ExitCode refuse(std::string_view message, const Console& console);
/// Prints the project's errors, and returns whether it has any.
bool reportErrors(const Project& project, const Console& console);
ExitCode reportFileError(const std::string& path, const FileError& error, const Console& console);

ExitCode runNew(const std::string& folder, const std::string& templateName, const Console& console);
ExitCode runCheck(Project project, bool asJson, const Console& console);
ExitCode runPlay(const Project& project, const std::string& take, const Console& console);

/// Undoes a save that a crash cut short, and says so. Returns whether the folder can be used.
bool recoverFolder(const std::filesystem::path& root, const Console& console);

} // namespace stirrup
