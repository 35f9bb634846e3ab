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

JoinedRemedies joinRemedies(std::span<const Json> remedies) {
    JoinedRemedies joined;
    std::map<std::string, std::vector<std::string>> reachedInFile;
    const auto clashes = [&](const Json& change) {
        const std::string reach = reachOfChange(change);
        return std::ranges::any_of(reachedInFile[change["file"].text()], [&](const std::string& other) {
            return pointer::contains(other, reach) || pointer::contains(reach, other);
        });
    };
    const auto isMade = [&](const Json& change) { return std::ranges::count(joined.edits, change) > 0; };
    for (const Json& remedy : remedies) {
        if (std::ranges::any_of(remedy["edits"].items(), clashes)) {
            joined.count += std::ranges::all_of(remedy["edits"].items(), isMade) ? 1 : 0;
            continue;
        }
        ++joined.count;
        for (const Json& change : remedy["edits"].items()) {
            reachedInFile[change["file"].text()].push_back(reachOfChange(change));
            joined.edits.push_back(change);
        }
    }
    return joined;
}

} // namespace stirrup
