#include "editors/input/deed_items.h"

#include "core/project/asset_types.h"
#include "editors/forms/value_editors.h"
#include "editors/widgets/text.h"

namespace stirrup {

namespace {

/// The field of a binding that names the command's asset, or null.
const Field* subjectFieldOf(const std::string& command) {
    for (const Field& field :
         findAssetType(ProjectSettings::typeName)->shape->findField("bindings")->shape->element->fields)
        if (!field.refersTo.empty() && qs(field.onlyWhenIn).split(' ', Qt::SkipEmptyParts).contains(qs(command)))
            return &field;
    return nullptr;
}

} // namespace

std::vector<PickItem> deedItems(const Project& project) {
    std::vector<PickItem> plain;
    std::vector<PickItem> withAssets;
    for (const PickItem& command : choiceItems(choicesOf(Command{}))) {
        const Field* field = subjectFieldOf(command.value);
        if (!field) {
            plain.push_back(command);
            continue;
        }
        for (const std::string_view name : project.catalog().namesOfType(field->refersTo))
            withAssets.push_back(
                {command.value + ' ' + std::string(name), command.label + ' ' + qs(name), command.help});
    }
    plain.insert(plain.end(), withAssets.begin(), withAssets.end());
    return plain;
}

recipes::Deed deedOfItem(const std::string& value) {
    const std::string command = value.substr(0, value.find(' '));
    const Field* field = subjectFieldOf(command);
    if (!field)
        return {"IA_" + labelFor(command).remove(' ').toStdString(), command};
    const std::string asset = value.substr(command.size() + 1);
    return {"IA_" + asset.substr(asset.find('_') + 1), command, {{std::string(field->name), asset}}};
}

} // namespace stirrup
