// What is wrong with the files and names that give a project its looks and sounds. All are warnings: the rest plays on.
#pragma once

#include "core/gameplay/mount.h"
#include "core/project/project.h"

namespace stirrup {

/// Null, with a warning at the field `clip`, if there is none.
std::shared_ptr<const Clip> checkClip(const std::string& name, const Project& project, Checker checker);

void checkLook(const Rider& rider, const std::string& assetPath, const Project& project, const Checker& checker);
void checkLook(const Mount& mount, const std::string& assetPath, const Project& project, Checker checker);

bool canNameSounds(const Asset& asset);
void checkSounds(const Asset& asset, const Project& project, Checker checker);

} // namespace stirrup
