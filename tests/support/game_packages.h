// Small packages of a game's characters, montages and curves.
#pragma once

#include "tests/support/package_writer.h"

#include <functional>

namespace stirrup::test {

struct BlueprintParts {
    using Properties = std::function<std::string(PackageWriter&)>;

    std::string parent = "/Script/Engine.Character";
    Properties pawn;
    Properties movement;
    Properties arm; ///< Without it, it has none.
};

/// /Game/NAME.
std::string characterPackage(int version, const std::string& name, const BlueprintParts& parts, unsigned flags = 0);
std::string gameModePackage(const std::string& pawnName);

/// /Game/AM_Combo, which is 3 s long. The section One plays 2 s of AS_Swing at twice its speed, and goes on to Two.
/// That plays AS_Spin backward, and loops. The notify state Combo lasts from 0.5 s to 1.5 s, and Step comes at
/// `stepTime`.
std::string montagePackage(int version, float stepTime = 2);

/// /Game/C_Ease, which goes from (0, 0) to (1, 1) and is flat at both.
std::string curvePackage(int version);
/// /Game/IA_Look, whose X goes through that curve.
std::string curvedActionPackage(int version);

} // namespace stirrup::test
