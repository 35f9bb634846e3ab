#pragma once

#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace stirrup {

/// Which assets, by their paths, depend on a name.
class Dependents {
public:
    /// Replaces what an asset depends on, and returns what that was.
    std::vector<std::string> set(const std::string& path, std::vector<std::string> names) {
        std::vector<std::string>& known = namesOf_[path];
        if (known == names)
            return names;
        for (const std::string& name : known)
            pathsOf_[name].erase(path);
        for (const std::string& name : names)
            pathsOf_[name].insert(path);
        return std::exchange(known, std::move(names));
    }

    const std::set<std::string>& of(const std::string& name) const {
        static const std::set<std::string> none;
        const auto found = pathsOf_.find(name);
        return found != pathsOf_.end() ? found->second : none;
    }

private:
    std::unordered_map<std::string, std::vector<std::string>> namesOf_;
    std::unordered_map<std::string, std::set<std::string>> pathsOf_;
};

} // namespace stirrup
