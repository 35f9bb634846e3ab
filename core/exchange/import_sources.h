#pragma once

#include "core/exchange/imported_input.h"

#include <filesystem>
#include <functional>

namespace stirrup {

struct ImportSources {
    std::vector<std::filesystem::path> sheets;
    std::vector<std::filesystem::path> packages;
    std::filesystem::path ini;
    /// Files that were found and are not to be read, each with the reason.
    Diagnostics leftOut;

    bool areUnreals() const { return !packages.empty() || !ini.empty(); }
};

/// Is told how many files have been found or read so far, and returns whether to go on.
using ImportProgress = std::function<bool(size_t count)>;

bool isSheet(const std::filesystem::path& file);

/// A file by its extension. In a folder, Unreal's files anywhere but among build products and, unless it is an Unreal
/// project, sheets at its top.
ImportSources findSources(const std::filesystem::path& source, const ImportProgress& goesOn = {});

/// Reads the packages and the DefaultInput.ini.
ImportedInput readUnrealInput(const ImportSources& sources, const ImportProgress& goesOn = {});

} // namespace stirrup
