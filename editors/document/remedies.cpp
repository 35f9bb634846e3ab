#include "editors/document/remedies.h"

#include "core/assets/pointer.h"

#include <algorithm>
#include <map>

namespace stirrup {

namespace {

/// A removal moves the items that follow it.
std::string reachOfChange(const Json& change) {
    return change["value"].isNull() ? pointer::parent(change["pointer"].text()) : change["pointer"].text();
}

} // namespace

Json joinRemedies(std::span<const Json> remedies, const std::string& label) {
    Json::Array changes;
    std::map<std::string, std::vector<std::string>> reachedInFile;
    const auto clashes = [&](const Json& change) {
        const std::string reach = reachOfChange(change);
        return std::ranges::any_of(reachedInFile[change["file"].text()], [&](const std::string& other) {
            return pointer::contains(other, reach) || pointer::contains(reach, other);
        });
    };
    for (const Json& remedy : remedies) {
        if (std::ranges::any_of(remedy["edits"].items(), clashes))
            continue;
        for (const Json& change : remedy["edits"].items()) {
            reachedInFile[change["file"].text()].push_back(reachOfChange(change));
            changes.push_back(change);
        }
    }
    return Json::Object{{"label", label}, {"edits", std::move(changes)}};
}

} // namespace stirrup
