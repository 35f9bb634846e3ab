#include "editors/forms/name_items.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "editors/forms/ability_names.h"
#include "editors/forms/value_editors.h"
#include "editors/widgets/text.h"

namespace stirrup {

namespace {

std::vector<PickItem> toggleItems(const Rules& rules) {
    std::vector<PickItem> items;
    for (const Named<LiveTable>& live : rules.tables)
        for (size_t i = 0; i < live->feeds.size(); ++i)
            if (live->feeds[i].from == Feed::From::toggle)
                items.push_back({live->table->inputs[i].name, qs(live->table->inputs[i].name), qs(live.name)});
    return items;
}

std::vector<PickItem> itemsInFile(std::string_view what, const FieldRef& field) {
    std::vector<PickItem> items = what == "socket" ? choiceItems(choicesOf(Bone{})) : std::vector<PickItem>();
    const ClipLibrary::File* file = figureFileOf(field);
    field.document().startReading();
    if (!file || !file->content)
        return items;
    for (const std::string_view name :
         what == "ownClip" ? namesIn(file->content->clips, &NamedClip::name) : namesIn(file->content->boneNames))
        items.push_back({std::string(name), qs(name)});
    return items;
}

} // namespace

std::vector<PickItem> sectionItems(const Project& project, std::string_view montage) {
    std::vector<PickItem> items;
    const Montages& montages = project.definitions().rules->montages;
    if (const int index = findByName(montages, montage); index >= 0)
        for (const Section& section : montages[index]->written())
            items.push_back({section.name(), qs(section.name())});
    return items;
}

const ClipLibrary::File* figureFileOf(const FieldRef& field) {
    const Asset* asset = field.context().asset();
    ClipLibrary& clips = field.context().project().clips();
    const std::string& path = field.context().path;
    if (!asset)
        return nullptr;
    if (const auto rider = asset->latest<Rider>())
        return trim(rider->file).empty() ? nullptr : &clips.fileOf(*rider, path);
    if (const auto mount = asset->latest<Mount>())
        return trim(mount->file).empty() ? nullptr : &clips.fileAt(mount->file, path, {FigureSettings::Kind::creature});
    const std::vector<std::string> place = pointer::split(field.pointer());
    const Json* file = place.size() > 2 && place[0] == "files"
                           ? pointer::find(asset->canonical.tree, "/files/" + place[1] + "/file")
                           : nullptr;
    return clips.fileOf(path, file ? file->text() : "");
}

std::vector<PickItem> nameItems(const FieldRef& field) {
    const Project& project = field.context().project();
    const Asset& asset = *field.context().asset();
    const std::string_view what = field.info().names;
    std::vector<PickItem> items = abilityNameItems(field);
    if (what == "ownSection") {
        items = sectionItems(project, asset.name);
    } else if (what == "section") {
        const std::vector<Reference>& references = asset.canonical.references;
        const auto montage = std::ranges::find(references, field.pointer(), &Reference::sectionPointer);
        items = sectionItems(project, montage != references.end() ? montage->name : "");
    } else if (what == "clip") {
        for (const ClipLibrary::Listed& clip : project.clips().list())
            items.push_back({clip.name, qs(clip.name), clip.file.empty() ? QObject::tr("Built in") : qs(clip.file)});
    } else if (what == "bone" || what == "socket" || what == "ownClip") {
        items = itemsInFile(what, field);
    } else if (what == "folderFile" || what == "sound") {
        for (const std::string& name :
             what == "sound" ? project.sounds().list() : project.clips().filesOf(asset.file->path))
            items.push_back({name, qs(name)});
    } else if (what == "source") {
        items = choiceItems(choicesOf(Condition{}));
        items.push_back({std::string(tagSource), QObject::tr("Tag"), QObject::tr("Whether a tag is held")});
        items.push_back(
            {std::string(attributeSource), QObject::tr("Attribute"), QObject::tr("An attribute's value, or health")});
        items.push_back(
            {std::string(actionSource), QObject::tr("Action"), QObject::tr("Whether an input action is triggered")});
        items.push_back({std::string(toggleSource), QObject::tr("Toggle"),
                         QObject::tr("Set by hand in the preview, or by a take")});
    } else if (what == "horse") {
        for (const HorseObject& horse : project.definitionsIn({asset.canonical.tree["level"].text()}).stage->horses)
            items.push_back({horse.name, qs(horse.name)});
    } else if (what == "region") {
        const Json* level = pointer::find(asset.canonical.tree, pointer::parent(field.pointer()) + "/level");
        const auto stage = project.definitionsIn({level ? level->text() : ""}).stage;
        for (const int region : stage->regions)
            items.push_back(
                {baseOf(stage->level->objects[region]).name, qs(baseOf(stage->level->objects[region]).name)});
    } else if (const auto drop = what == "supply" ? asset.latest<AirDrop>() : nullptr) {
        for (const std::string_view kind : drop->kinds())
            items.push_back({std::string(kind), qs(kind)});
    } else if (what == "toggle") {
        items = toggleItems(*project.definitions().rules);
    }
    return items;
}

} // namespace stirrup
