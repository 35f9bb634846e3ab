// The assets that were read from some packages, and how references among them are followed.
#pragma once

#include "core/exchange/imported_input.h"
#include "core/exchange/unreal/package_place.h"

#include <map>
#include <optional>

namespace stirrup {

/// An asset or a redirector, as its package stores it.
struct UnrealObject {
    enum class Kind { redirector, action, context, character, gameMode, montage };

    std::string name;
    PackagePlace place;
    Kind kind;
    std::string file;
    Json properties;
};

class UnrealObjects {
public:
    /// Gives a name in `input` to each that becomes an asset.
    UnrealObjects(std::vector<UnrealObject> objects, ImportedInput& input);

    size_t size() const { return objects_.size(); }
    const UnrealObject& operator[](size_t index) const { return objects_[index]; }
    /// As it is imported. Empty for one that is not.
    const std::string& nameOf(size_t index) const { return names_[index]; }

    /// Through redirectors. If that leads to no asset among the files, `reference` is left at the last step.
    std::optional<size_t> follow(Json& reference);

    /// Adds an asset for each tree that is not null, by its object's place.
    void addAssets(std::vector<Json> trees, ImportedInput& input);

private:
    /// The object of that name whose package fits best.
    std::optional<size_t> find(const Json& reference);

    std::vector<UnrealObject> objects_;
    std::vector<std::string> names_;
    std::multimap<std::string, size_t> byName_;
    std::map<size_t, std::vector<std::string>> formerPackages_;
};

} // namespace stirrup
