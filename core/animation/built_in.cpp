#include "core/animation/built_in.h"

#include "core/animation/blend_space.h"
#include "core/animation/humanoid.h"
#include "core/animation/keyframes.h"
#include "core/animation/limb_mesh.h"
#include "core/assets/json_reader.h"
#include "core/assets/names.h"

#include <algorithm>

namespace stirrup {
namespace {

/// "Thigh" stands for both leftThigh and rightThigh, and is given for the right.
template <class Add>
void forEachSide(const std::string& name, Add add) {
    if (name[0] >= 'a')
        return add("", Vec3(1, 1, 1));
    add("left", Vec3(1, -1, 1));
    add("right", Vec3(1, 1, 1));
}

int findJoint(const Figure& figure, const std::string& side, const std::string& name) {
    return indexOfName(figure.joints, name.empty() || name[0] >= 'a' ? name : side + name, &Joint::name);
}

Json treeOf(std::string_view name) {
    return parseJson(std::ranges::find(figureFiles(), name, &EmbeddedFile::path)->bytes).tree.value();
}

/// Gives a figure the skin that a file's shapes make.
std::vector<Limb> dress(Figure& figure, const Json& tree) {
    auto skin = std::make_shared<Skin>(Skin{.materials = {Material{}}});
    for (int joint = 0; joint < std::ssize(figure.joints); ++joint)
        skin->bones.push_back(joint);
    std::vector<Limb> limbs;
    for (const Json& shape : tree["shapes"].items()) {
        const std::string& joint = shape["joint"].text();
        const auto add = [&](const std::string& side, const Vec3& flip) {
            const Json::Array& radii = shape["radius"].items();
            limbs.push_back({.joint = findJoint(figure, side, joint),
                             .from = vectorOf(shape["from"]) * flip,
                             .to = vectorOf(shape.find("to") ? shape["to"] : shape["from"]) * flip,
                             .fromRadius = radii.front().number(),
                             .toRadius = radii.back().number(),
                             .squash = shape.find("squash") ? vectorOf(shape["squash"]) : Vec3(1),
                             .color = vectorOf(tree["colors"][shape["color"].text()]) / 255.0});
            addLimb(*skin, limbs.back());
        };
        forEachSide(shape["paired"].boolean() ? "Paired" : joint, add);
    }
    figure.skin = std::move(skin);
    return limbs;
}

BuiltInFigure read(std::string_view name) {
    const Json tree = treeOf(name);
    Figure figure{.seatHeight = standardHipsHeight - hipsAboveSeat};
    for (const Json& chain : tree["joints"].items())
        forEachSide(chain.items().front()["name"].text(), [&](const std::string& side, const Vec3& flip) {
            for (const Json& joint : chain.items())
                figure.joints.push_back({side + joint["name"].text(), findJoint(figure, side, joint["parent"].text()),
                                         vectorOf(joint["at"]) * flip});
        });

    figure.rig = rigOfJoints(figure.joints);
    const std::vector<Limb> limbs = dress(figure, tree);

    BuiltInFigure built;
    for (const Json::Member& clip : tree["clips"].members())
        built.clips[clip.name] = std::make_shared<Clip>(bakeClip(clip.value, tree["poses"], figure, limbs));
    for (const Json::Member& made : tree["sidesteps"].members())
        built.clips[made.name] =
            std::make_shared<Clip>(sidestepped(*built.clips.at(made.value["of"].text()),
                                               made.value["hipsTurn"].number(), made.value["reversed"].boolean()));
    built.figure = std::make_shared<Figure>(std::move(figure));
    return built;
}

} // namespace

const BuiltInFigure& builtInRider() {
    static const BuiltInFigure rider = read("rider.json");
    return rider;
}

const std::shared_ptr<const Figure>& builtInMannequin() {
    static const std::shared_ptr<const Figure> mannequin = [] {
        auto figure = std::make_shared<Figure>(*builtInRider().figure);
        dress(*figure, treeOf("mannequin.json"));
        return figure;
    }();
    return mannequin;
}

const BuiltInFigure& builtInHorse() {
    static const BuiltInFigure horse = read("horse.json");
    return horse;
}

const BuiltInFigure& builtInWeapon(WeaponLook look) {
    static const auto weapons = [] {
        std::vector<BuiltInFigure> all;
        for (const Choice& choice : choicesOf(WeaponLook{}))
            all.push_back(read(std::string(choice.name) + ".json"));
        return all;
    }();
    return weapons[static_cast<size_t>(look)];
}

} // namespace stirrup
