#include "core/project/look_checks.h"

#include "core/gameplay/abilities/ability.h"
#include "core/gameplay/montage.h"
#include "core/project/broken_files.h"
#include "core/project/named_fields.h"

#include <fmt/format.h>

namespace stirrup {
namespace {

/// Returns its content, if that has a figure. `outcome` is what happens otherwise.
const FigureFile* checkFigureFile(const ClipLibrary::File& file, const std::string& given, const std::string& assetPath,
                                  std::string_view code, std::string_view outcome, Checker checker) {
    if (const std::string problem = figureProblemOf(file); !problem.empty())
        checker.warning("file", code, fmt::format("{} {}: {}", outcome, inQuotes(given), problem));
    if (!file.content || !file.content->figure)
        return nullptr;
    if (isOutsideProject(assetPath, given))
        checker.warning(
            "file", "mesh-outside",
            fmt::format("{} is outside the project, so others will not have it. Copy it in.", inQuotes(given)));
    for (const std::string& problem : file.content->textureProblems)
        checker.warning("file", "bad-texture", fmt::format("in {}, {}", inQuotes(given), problem));
    for (const NamedClip& named : file.content->clips)
        if (!named.clip)
            checker.warning("file", "bad-clip",
                            fmt::format("in {}, the clip {} is left out: {}", inQuotes(given), inQuotes(named.name),
                                        named.problem));
    return file.content.get();
}

void checkParts(std::string_view field, std::span<const std::string> names, const Figure& figure, Checker checker) {
    std::vector<std::string_view> known = namesIn(figure.skin->parts, &SkinPart::name);
    known.erase(std::unique(known.begin(), known.end()), known.end());
    for (size_t index = 0; index < names.size(); ++index)
        if (indexOfName(known, names[index]) < 0)
            checker.warning(fmt::format("{}/{}", field, index), "missing-part",
                            fmt::format("the file has no mesh named {}.{}", inQuotes(names[index]),
                                        suggestOrList(names[index], known)));
}

void warnOfBone(std::string_view field, const std::string& name, const Rig& rig, std::string_view outcome,
                Checker checker) {
    checker.warning(field, "missing-bone",
                    fmt::format("there is no bone named {}, so {}.{}", inQuotes(name), outcome,
                                suggestOrList(name, namesIn(rig.bones, &RigBone::name))));
}

} // namespace

std::shared_ptr<const Clip> checkClip(const std::string& name, const Project& project, Checker checker) {
    const ClipLibrary::Found found =
        name.empty() ? ClipLibrary::Found{nullptr, "it has no clip. Choose one."} : project.clips().find(name);
    if (!found.problem.empty() && (name.empty() || !hasBroken(project, ClipFolder::typeName)))
        checker.warning("clip", "missing-clip", found.problem);
    return found.clip;
}

void checkLook(const Rider& rider, const std::string& assetPath, const Project& project, const Checker& checker) {
    ClipLibrary& clips = project.clips();
    const bool hasFile = !trim(rider.file).empty() && !project.isBundle();
    const FigureFile* file = hasFile ? checkFigureFile(clips.fileOf(rider, assetPath), rider.file, assetPath,
                                                       "bad-rider", "the built-in rider stands in for", checker)
                                     : nullptr;
    const ClipOffer offer = clips.offerFor(assetPath);
    for (size_t index = 0; index < rider.motions.size(); ++index)
        if (const std::string& name = rider.motions[index].clip;
            indexOfName(offer.takes, name) < 0 && !(hasFile && clips.fileOf(rider, assetPath).isAwaited))
            checkClip(name, project, checker.inside(fmt::format("motions/{}", index)));
    if (file) {
        checkParts("hiddenParts", rider.hiddenParts, *file->figure, checker);
        checkParts("shownParts", rider.shownParts, *file->figure, checker);
    }
    const Figure& figure = file ? *file->figure : *plainRider()->figure;
    for (size_t index = 0; index < rider.attachments.size(); ++index) {
        const Attachment& attachment = rider.attachments[index];
        const Checker inner = checker.inside(fmt::format("attachments/{}", index));
        if (!trim(attachment.file).empty())
            checkFigureFile(clips.fileAt(attachment.file, assetPath, {FigureSettings::Kind::prop}), attachment.file,
                            assetPath, "bad-prop", "nothing is drawn for", inner);
        if ((file || !hasFile) && findSocket(figure, attachment.socket) < 0)
            warnOfBone("socket", attachment.socket, *figure.rig, "this is not drawn", inner);
    }
}

void checkLook(const Mount& mount, const std::string& assetPath, const Project& project, Checker checker) {
    if (trim(mount.file).empty() || project.isBundle())
        return;
    const FigureFile* file =
        checkFigureFile(project.clips().fileAt(mount.file, assetPath, {FigureSettings::Kind::creature}), mount.file,
                        assetPath, "bad-mount", "the built-in horse stands in for", checker);
    if (!file)
        return;
    checkParts("hiddenParts", mount.hiddenParts, *file->figure, checker);
    if (!mount.saddleBone.empty() && file->figure->rig->find(mount.saddleBone) < 0)
        warnOfBone("saddleBone", mount.saddleBone, *file->figure->rig, "the saddle is on the middle of the back",
                   checker);
    for (size_t index = 0; index < mount.motions.size(); ++index)
        if (const std::string& name = mount.motions[index].clip; findOwnClip(*file, name) < 0)
            checker.warning(fmt::format("motions/{}/clip", index), "missing-gait",
                            fmt::format("{} has no clip named {}.{}", inQuotes(mount.file), inQuotes(name),
                                        file->clips.empty()
                                            ? " Export it with its animations."
                                            : suggestOrList(name, namesIn(file->clips, &NamedClip::name))));
}

bool canNameSounds(const Asset& asset) {
    return std::ranges::any_of(
        std::array{Ability::typeName, Montage::typeName, Weapon::typeName, Rider::typeName, Mount::typeName},
        [&](std::string_view type) { return asset.isOfType(type); });
}

void checkSounds(const Asset& asset, const Project& project, Checker checker) {
    for (const NameUse& use : namesUsedIn(asset, "sound"))
        if (const std::string& problem = project.sounds().at(use.name).problem; !problem.empty())
            checker.warning(use.pointer.substr(1), "bad-sound",
                            fmt::format("{} is silent: {}", inQuotes(use.name), problem));
}

} // namespace stirrup
