#include "core/exchange/named_link.h"

#include "core/assets/json_writer.h"

namespace stirrup {

Json sharedPartOfInput(const Asset& asset) {
    Json content = asset.canonical.tree;
    std::erase_if(content.editMembers(), [&](const Json::Member& member) {
        const Field* field = asset.type->shape->findField(member.name);
        return !field || field->isRecorded || member.name == "waive" || member.name == "enginePath";
    });
    return content;
}

Json updatedInput(const Asset& existing, Json incoming) {
    for (const Json::Member& member : existing.canonical.tree.members())
        if ((member.name == "waive" || !existing.type->shape->findField(member.name)) && !incoming.find(member.name))
            incoming.set(member.name, member.value);
    return incoming;
}

EngineLink linkByName(std::string_view engine) {
    return {
        .engine = engine,
        .placeOf = [](const Asset&, const Project&) { return std::string(); },
        .lastingPart = [](std::string_view place) { return place; },
        .idOf =
            [](const Asset& asset, const Project&) {
                return asset.file->formerNames.empty() ? asset.name : asset.file->formerNames.front();
            },
        .fingerprintOf = [](const Asset& asset, const Project&) { return writeJsonLine(sharedPartOfInput(asset)); },
        .sharedPartOf = sharedPartOfInput,
        .updated = updatedInput,
    };
}

} // namespace stirrup
