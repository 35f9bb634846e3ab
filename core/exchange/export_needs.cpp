#include "core/exchange/export_needs.h"

#include "core/project/broken_files.h"

#include <algorithm>

namespace stirrup {

namespace {

bool holdsType(const Format& format, std::string_view type) {
    return format.holds && format.holds(type);
}

/// With nothing to suggest its type, a file that cannot be read may be of any.
bool mayHoldUnreadable(const Format& format, const Asset& asset, const Project& project) {
    const auto isSuggested = [&](const AssetType& type) { return mayBeOfType(asset, type.name()); };
    const bool hasSuggestion = std::ranges::any_of(assetTypes(), isSuggested);
    const auto couldBeIt = [&](const AssetType& type) {
        return holdsType(format, type.name()) && (!hasSuggestion || isSuggested(type));
    };
    const auto isShipped = [&](const Asset* user) { return user->type && holdsType(format, user->type->name()); };
    return std::ranges::any_of(assetTypes(), couldBeIt) ||
           (format.holdsWhatIsNamed && std::ranges::any_of(project.dependentsOf(asset), isShipped));
}

} // namespace

Diagnostics errorsThatStop(const Format& format, const Project& project) {
    Diagnostics errors = project.diagnostics();
    std::erase_if(errors, [&](const Diagnostic& found) {
        if (found.severity != Severity::error)
            return true;
        const Asset* asset = project.atPath(found.file);
        if (!asset || (found.file == projectFileName && !asset->isReadable()) || found.code == "too-many-assets")
            return false; // It is about the whole project.
        return asset->type ? !holdsType(format, asset->type->name()) : !mayHoldUnreadable(format, *asset, project);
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
