#include "core/api/loaded_bundle.h"

#include "core/api/guard.h"
#include "core/assets/json_writer.h"
#include "core/gameplay/abilities/book.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace stirrup::api {

LoadedBundle::LoadedBundle(Project project) : project_(std::move(project)) {
    const Catalog& catalog = project_.catalog();
    for (int index = 0; index < std::ssize(catalog.entries()); ++index) {
        const Catalog::Entry& entry = catalog.entries()[index];
        assets_[idOf(entry.name)] = index;
        names_[entry.type].push_back(entry.name.c_str());
        for (const std::string& former : entry.formerNames)
            if (catalog.allNamed(former) == std::vector{&entry})
                assets_.try_emplace(idOf(former), index);
    }
    for (int index = 0; index < keyCount; ++index)
        keys_[idOf(nameOf(static_cast<Key>(index)))] = static_cast<Key>(index);
    if (const AbilityBook* book = definitions().rules->book.get())
        for (int index = 0; index < std::ssize(book->tags.all()); ++index)
            tags_[idOf(book->tags[index].name)] = index;
    for (const auto& [path, asset] : project_.assets()) {
        const std::string text = asset.name + writeJsonLine(asset.canonical.tree);
        digest_ = XXH3_64bits_withSeed(text.data(), text.size(), digest_);
    }
}

const Catalog::Entry* LoadedBundle::find(NameId id, std::string_view type) const {
    const auto found = assets_.find(id);
    const Catalog::Entry* entry = found != assets_.end() ? &project_.catalog().entries()[found->second] : nullptr;
    return entry && (type.empty() || entry->type == type) ? entry : nullptr;
}

std::span<const char* const> LoadedBundle::namesOfType(std::string_view type) const {
    const auto found = names_.find(type);
    return found != names_.end() ? std::span(found->second) : std::span<const char* const>();
}

const Catalog::Entry& LoadedBundle::asset(NameId id, std::string_view type) const {
    if (const Catalog::Entry* entry = find(id, type))
        return *entry;
    if (const Catalog::Entry* other = find(id, {}))
        throw Failure(STIRRUP_NOT_FOUND, fmt::format("{} is of type {}, and not {}.", other->name, other->type, type));
    throw Failure(STIRRUP_NOT_FOUND, fmt::format("the bundle has no {} with the id 0x{:016x}. Check the name, and that "
                                                 "the export is up to date.",
                                                 type.empty() ? "asset" : type, id));
}

Key LoadedBundle::key(NameId id) const {
    const auto found = keys_.find(id);
    if (found == keys_.end())
        throw Failure(STIRRUP_NOT_FOUND, fmt::format("no key has the id 0x{:016x}. Keys have Unreal's names, such as "
                                                     "SpaceBar, and stirrup_ids.h lists them.",
                                                     id));
    return found->second;
}

int LoadedBundle::tag(NameId id) const {
    const auto found = tags_.find(id);
    if (found == tags_.end())
        throw Failure(STIRRUP_NOT_FOUND, fmt::format("no ability or table names a tag with the id 0x{:016x}. Check "
                                                     "the name, and that the export is up to date.",
                                                     id));
    return found->second;
}

std::shared_ptr<const Character> LoadedBundle::character(NameId id) const {
    return id == 0 ? definitions().character : project_.atPath(asset(id, Character::typeName).file)->as<Character>();
}

std::shared_ptr<const Stage> LoadedBundle::stage(NameId level) const {
    if (level == 0)
        return definitions().stage;
    const std::scoped_lock lock(stages_);
    return project_.definitionsIn({asset(level, Level::typeName).name}).stage;
}

} // namespace stirrup::api
