#pragma once

#include "core/exchange/imported_input.h"

#include <filesystem>
#include <functional>

namespace stirrup {

struct ImportSources {
    std::vector<std::filesystem::path> sheets;
    std::vector<std::filesystem::path> packages;
    std::filesystem::path ini;

    bool areUnreals() const { return !packages.empty() || !ini.empty(); }
};

/// Is told how many files have been found or read so far, and returns whether to go on.
using ImportProgress = std::function<bool(size_t count)>;

bool isSheet(const std::filesystem::path& file);

/// A file by its extension. In a folder, sheets at its top, and Unreal's files anywhere but among build products.
ImportSources findSources(const std::filesystem::path& source, const ImportProgress& goesOn = {});

/// Reads the packages or, if they hold no input, the DefaultInput.ini.
ImportedInput readUnrealInput(const ImportSources& sources, const ImportProgress& goesOn = {});

} // namespace stirrup
