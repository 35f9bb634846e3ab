#include "core/api/given_json.h"

#include "core/api/guard.h"
#include "core/assets/json_reader.h"

#include <fmt/format.h>

namespace stirrup::api {

Json parseGiven(std::string_view text, std::string_view what) {
    ParsedJson parsed = parseJson(text);
    if (!parsed.tree || hasErrors(parsed.diagnostics))
        throw Failure(STIRRUP_BAD_ARGUMENT, fmt::format("{}: {}", what, parsed.diagnostics.front().message));
    if (!parsed.tree->isObject())
        throw Failure(STIRRUP_BAD_ARGUMENT, fmt::format("{} must be a JSON object, in curly brackets.", what));
    return std::move(parsed.tree).value();
}

Asset compileGiven(Json tree, std::string_view what, const LoadedBundle& bundle) {
    Asset asset = bundle.project().compileAlone(assetFileFromTree("(given).json", std::move(tree)));
    for (const Diagnostic& problem : asset.canonical.diagnostics)
        if (problem.severity == Severity::error || problem.code == "unknown-field" || problem.code == "unknown-type" ||
            problem.code == "missing-asset")
            throw Failure(STIRRUP_BAD_ARGUMENT,
                          fmt::format("{} may have no warning or error, but: {}", what, problem.message));
    return asset;
}

} // namespace stirrup::api
