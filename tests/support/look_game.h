#pragma once

#include "core/looks/actor_view.h"
#include "tests/support/game.h"
#include "tests/support/model_writer.h"

namespace stirrup::test {

/// A project in a folder, so that it can have models: a floor, the character Hero with the rider Look, and the mount
/// Steed. The left stick moves, and the body always faces +X.
class LookGame : public Game {
public:
    LookGame();

    TempFolder folder;

    /// These start play afresh.
    LookGame& rider(const std::string& fields);
    LookGame& level(const std::string& objects);
    LookGame& ride(const std::string& mountFields, const std::string& objects = {});

    /// As a share of 600 cm/s: ahead, and to the right.
    LookGame& push(const Vec2& way);

    ActorView view() const { return viewOfActor(world, {Target::Kind::player, 0}, definitions, false); }
    PlacedFigure body() const { return view().parts.front(); }
    /// In the world, by the file's name for it or the humanoid skeleton's.
    Vec3 placeOf(const std::string& bone) const;
};

} // namespace stirrup::test
