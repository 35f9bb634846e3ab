#pragma once

#include "editors/document/document.h"

namespace stirrup {

struct Use {
    const Asset* asset;
    std::string pointer;
    std::string sectionPointer; ///< As a Reference has it.
};

/// Every place in another asset that names this one.
std::vector<Use> usesOf(const Project& project, const Asset& asset);

/// Why a file or a folder cannot have this name, or nothing if it can.
std::optional<QString> fileNameProblem(const std::string& name);

/// Why an asset cannot have this name, or nothing if it can. `renamed` may keep its own in another spelling.
std::optional<QString> nameProblem(const Project& project, const std::string& name, const Asset* renamed = nullptr);

/// `wanted`, with a number after it if that is taken.
std::string freeName(const Project& project, const std::string& wanted);

/// Adds a new asset to an edit, beside the others of its type, and returns its path.
std::string addAsset(Edit& edit, std::string_view type, const std::string& name);

Json floorOfNewLevel();

// Each is one undo step, and returns the new path. Names must have passed `nameProblem`.
std::string createAsset(Document& document, std::string_view type, const std::string& name);
std::string duplicateAsset(Document& document, const Asset& asset, const std::string& name);
/// Updates every reference, and records the former name for takes and branches that still use it.
std::string renameAsset(Document& document, const Asset& asset, const std::string& name);
/// Applies a diagnostic's "fix" or "waiver", as one undo step.
void applyRemedy(Document& document, const Json& remedy);

void deleteAsset(Document& document, const Asset& asset);

} // namespace stirrup
