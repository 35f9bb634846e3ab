#include "core/exchange/export_needs.h"

#include "core/exchange/unreal/unreal_export.h"
#include "core/project/broken_files.h"
#include "core/project/take.h"

#include <algorithm>

namespace stirrup {

namespace {

bool holdsType(ExportKind kind, std::string_view type) {
    switch (kind) {
    case ExportKind::runtime: return type != Take::typeName;
    case ExportKind::unreal: return isExportedToUnreal(type);
    case ExportKind::csv: return type == ConditionTable::typeName;
    case ExportKind::schemas: break;
    }
    return false;
}

/// With nothing to suggest its type, a file that cannot be read may be of any.
bool mayHoldUnreadable(ExportKind kind, const Asset& asset, const Project& project) {
    const auto isSuggested = [&](const AssetType& type) { return mayBeOfType(asset, type.name()); };
    const bool hasSuggestion = std::ranges::any_of(assetTypes(), isSuggested);
    const auto couldBeIt = [&](const AssetType& type) {
        return holdsType(kind, type.name()) && (!hasSuggestion || isSuggested(type));
    };
    // Only the bundle holds everything that its assets name.
    const auto isShipped = [&](const Asset* user) { return user->type && holdsType(kind, user->type->name()); };
    return std::ranges::any_of(assetTypes(), couldBeIt) ||
           (kind == ExportKind::runtime && std::ranges::any_of(project.dependentsOf(asset), isShipped));
}

} // namespace

Diagnostics errorsThatStop(ExportKind kind, const Project& project) {
    Diagnostics errors = project.diagnostics();
    std::erase_if(errors, [&](const Diagnostic& found) {
        if (found.severity != Severity::error)
            return true;
        const Asset* asset = project.atPath(found.file);
        if (!asset || (found.file == projectFileName && !asset->isReadable()) || found.code == "too-many-assets")
            return false; // It is about the whole project.
        return asset->type ? !holdsType(kind, asset->type->name()) : !mayHoldUnreadable(kind, *asset, project);
    });
    return errors;
}

Diagnostics errorsInTargets(const Project& project) {
    Diagnostics errors = project.diagnostics();
    const Asset* settings = project.atPath(std::string(projectFileName));
    const bool isRead = settings && settings->isReadable() && !settings->canonical.tree.isRejected;
    std::erase_if(errors, [&](const Diagnostic& found) {
        const bool isElsewhere = isRead && !found.pointer.starts_with("/exports");
        return found.severity != Severity::error || found.file != projectFileName || isElsewhere;
    });
    return errors;
}

} // namespace stirrup
