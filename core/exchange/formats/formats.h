// The list of formats. A new one is a folder with its description, and a line here.
#pragma once

#include "core/exchange/format.h"

namespace stirrup {

const Format& formatOf(ExportKind kind);

struct ImportSources {
    const Format* engine = nullptr; ///< The first that has files there.
    FoundFiles ofEngine;
    std::vector<std::filesystem::path> sheets;
};

/// What there is to import in a file or a folder.
ImportSources findSources(const std::filesystem::path& source, const ImportProgress& goesOn = {});

} // namespace stirrup
