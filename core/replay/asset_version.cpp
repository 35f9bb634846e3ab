#include "core/replay/asset_version.h"

#include "core/assets/pointer.h"

namespace stirrup {

namespace {

/// Enough for a few objects that are dragged together.
constexpr size_t mostChanges = 24;

/// Returns whether numbers are all that differs.
bool findChanges(const Json& from, const Json& to, const std::string& place, std::vector<AssetVersion::Change>& found) {
    const auto within = [&](const Json& a, const Json& b, const auto& token) {
        return a == b || findChanges(a, b, pointer::child(place, token), found);
    };
    if (from.isObject() && to.isObject()) {
        for (const Json::Member& member : from.members())
            if (!within(member.value, to[member.name], member.name))
                return false;
        for (const Json::Member& member : to.members())
            if (!from.find(member.name) && !within({}, member.value, member.name))
                return false;
        return true;
    }
    if (from.isArray() && to.isArray() && from.items().size() == to.items().size()) {
        for (int index = 0; index < std::ssize(to.items()); ++index)
            if ((to.items()[index].isNull() && !from.items()[index].isNull()) ||
                !within(from.items()[index], to.items()[index], index))
                return false;
        return true;
    }
    if ((!from.isNumber() && !from.isNull()) || (!to.isNumber() && !to.isNull()))
        return false;
    found.push_back({place, to.isNumber() ? std::optional(to.number()) : std::nullopt});
    return found.size() <= mostChanges;
}

} // namespace

AssetFilePtr AssetVersion::file() const {
    if (changes.empty())
        return base;
    Json tree = base->tree;
    for (const auto& [place, number] : changes) {
        if (number)
            pointer::make(tree, place) = *number;
        else
            pointer::erase(tree, place);
    }
    return assetFileFromTree(base->path, std::move(tree));
}

size_t AssetVersion::bytes() const {
    size_t sum = sizeof(AssetVersion) + 48;
    for (const Change& change : changes)
        sum += sizeof change + change.pointer.size() + 16;
    return sum;
}

AssetVersionPtr asChangesTo(const AssetFilePtr& base, const AssetFile& file) {
    AssetVersion version{base};
    if (base->type != file.type || !findChanges(base->tree, file.tree, {}, version.changes))
        return nullptr;
    return std::make_shared<AssetVersion>(std::move(version));
}

} // namespace stirrup
