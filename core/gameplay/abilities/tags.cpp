#include "core/gameplay/abilities/tags.h"

#include "core/assets/names.h"

#include <utility>

namespace stirrup {

TagTable::TagTable() {
    for (size_t bit = 0; bit < gameTags.size(); ++bit)
        for (int tag = add(gameTags[bit].name); tag >= 0; tag = tags_[tag].parent)
            tags_[tag].gameTags |= 1U << bit;
    invulnerable_ = add(invulnerableTag);
}

int TagTable::add(std::string_view name) {
    constexpr int mostParts = 16; // Any further dots are part of the last.
    int tag = -1;
    size_t end = 0;
    for (int part = 1; end < name.size(); ++part) {
        end = part < mostParts ? std::min(name.find('.', end + 1), name.size()) : name.size();
        const std::string_view start = name.substr(0, end);
        const auto [known, isNew] = byFoldedName_.try_emplace(foldName(start), static_cast<int>(tags_.size()));
        if (isNew)
            tags_.push_back({std::string(start), tag});
        tag = known->second;
    }
    return tag;
}

int TagTable::find(std::string_view name) const {
    const auto found = byFoldedName_.find(foldName(name));
    return found != byFoldedName_.end() ? found->second : -1;
}

void TagTable::noteTrigger(int tag) {
    if (!std::exchange(tags_[tag].startsAbilities, true) && tags_[tag].gameTags != 0)
        gameTriggers_.push_back(tag);
}

} // namespace stirrup
