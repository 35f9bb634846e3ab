#pragma once

#include "core/animation/figure.h"
#include "core/animation/weapon_look.h"
#include "core/assets/embedded_file.h"

#include <map>
#include <memory>

namespace stirrup {

/// One of resources/figures. Its README gives the format.
struct BuiltInFigure {
    std::shared_ptr<const Figure> figure;
    std::map<std::string, std::shared_ptr<const Clip>> clips;
};

const BuiltInFigure& builtInRider();
/// On the rider's joints.
const std::shared_ptr<const Figure>& builtInMannequin();
const BuiltInFigure& builtInHorse();
/// It points along +X, with its grip at the origin.
const BuiltInFigure& builtInWeapon(WeaponLook look = WeaponLook::rifle);

/// The top of the built-in horse's saddle, in cm. A mount's horse is scaled to its own.
inline constexpr double standardSaddleHeight = 150;

std::span<const EmbeddedFile> figureFiles();

} // namespace stirrup
