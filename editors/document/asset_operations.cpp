#include "editors/document/asset_operations.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "editors/widgets/text.h"

#include <QRegularExpression>

namespace stirrup {
namespace {

std::string beside(const std::string& path, const std::string& name) {
    return path.substr(0, path.rfind('/') + 1) + name + ".json";
}

} // namespace

std::vector<Use> usesOf(const Project& project, const Asset& asset) {
    std::vector<Use> uses;
    for (const Asset* other : project.dependentsOf(asset))
        for (const Reference& reference : other->canonical.references)
            if (reference.name == asset.name && other != &asset)
                uses.push_back({other, reference.pointer, reference.sectionPointer});
    return uses;
}

std::optional<QString> fileNameProblem(const std::string& name) {
    // Windows' rules, on every platform: the project is shared.
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\x00-\x1f]|^\.|\.$|\.(bundle|schema)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression reserved(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                             QRegularExpression::CaseInsensitiveOption);
    if (foldName(name).empty())
        return QObject::tr("Type a name.");
    if (name.size() > 120)
        return QObject::tr("That is too long for a file name. Use 120 letters at most.");
    if (forbidden.match(qs(name)).hasMatch())
        return QObject::tr("A name is a file name: leave out \\ / : * ? \" < > | and dots at either end.");
    if (reserved.match(qs(name)).hasMatch())
        return QObject::tr("Windows reserves this name. Choose another.");
    return std::nullopt;
}

std::optional<QString> nameProblem(const Project& project, const std::string& name, const Asset* renamed) {
    if (auto problem = fileNameProblem(name))
        return problem;
    for (const auto& [path, other] : project.assets())
        if (&other != renamed && sameName(other.name, name))
            return QObject::tr("%1 already has this name.").arg(qs(path));
    return std::nullopt;
}

std::string freeName(const Project& project, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; project.catalog().find(name); ++number)
        name = wanted + std::to_string(number);
    return name;
}

std::string addAsset(Edit& edit, std::string_view type, const std::string& name) {
    std::string sibling = std::string(findAssetType(type)->folder) + "/";
    for (const auto& [path, asset] : edit.project().assets())
        if (asset.isOfType(type))
            sibling = path;
    std::string path = beside(sibling, name);
    edit.create(path, Json::Object{{"type", type}});
    return path;
}

Json floorOfNewLevel() {
    return Json::Object{{"type", BoxObject::typeName},
                        {"name", "Floor"},
                        {"center", Json::Array{0, 0, -50}},
                        {"size", Json::Array{10000, 10000, 100}}};
}

std::string createAsset(Document& document, std::string_view type, const std::string& name) {
    Edit edit(document.project());
    std::string path = addAsset(edit, type, name);
    if (type == Level::typeName) // A level holds only its objects, and one with none is a bottomless pit.
        edit.tree(path).set("objects", Json::Array{floorOfNewLevel()});
    document.commit(edit, QObject::tr("creation of %1").arg(qs(name)));
    return path;
}

std::string duplicateAsset(Document& document, const Asset& asset, const std::string& name) {
    Edit edit(document.project());
    std::string path = beside(asset.file->path, name);
    edit.create(path, asset.canonical.tree);
    edit.tree(path).erase("formerNames");
    document.commit(edit, QObject::tr("duplication of %1").arg(qs(asset.name)));
    return path;
}

std::string renameAsset(Document& document, const Asset& asset, const std::string& name) {
    std::string path = beside(asset.file->path, name);
    if (path == asset.file->path)
        return path;
    Edit edit(document.project());
    edit.remove(asset.file->path);
    edit.create(path, asset.canonical.tree);

    // If two assets share the name, this rename is the remedy, and the references stay with the other.
    if (document.project().catalog().allNamed(asset.name).size() == 1) {
        Json::Array formerNames;
        for (const std::string& former : formerNamesOf(asset.canonical.tree))
            if (!sameName(former, name) && former != asset.name)
                formerNames.emplace_back(former);
        formerNames.emplace_back(asset.name);
        edit.tree(path).set("formerNames", std::move(formerNames));
        // The name now leads here, and no longer to an asset that had it before.
        for (const auto& [otherPath, other] : document.project().assets())
            if (other.isReadable() && &other != &asset && std::ranges::count(other.file->formerNames, asset.name) > 0)
                std::erase(pointer::make(edit.tree(otherPath), "/formerNames").editItems(), Json(asset.name));
        for (const Reference& own : asset.canonical.references)
            if (own.name == asset.name)
                pointer::make(edit.tree(path), own.pointer) = name;
        for (const Use& use : usesOf(document.project(), asset))
            pointer::make(edit.tree(use.asset->file->path), use.pointer) = name;
    }
    document.commit(edit, QObject::tr("renaming of %1 to %2").arg(qs(asset.name), qs(name)));
    return path;
}

void applyRemedy(Document& document, const Json& remedy) {
    Edit edit(document.project());
    for (const Json& change : remedy["edits"].items()) {
        Json& tree = edit.tree(change["file"].text());
        if (change["value"].isNull())
            pointer::erase(tree, change["pointer"].text());
        else
            pointer::make(tree, change["pointer"].text()) = change["value"];
    }
    document.commit(edit, QObject::tr("“%1”").arg(qs(remedy["label"].text())));
}

void deleteAsset(Document& document, const Asset& asset) {
    Edit edit(document.project());
    edit.remove(asset.file->path);
    document.commit(edit, QObject::tr("deletion of %1").arg(qs(asset.name)));
}

} // namespace stirrup
