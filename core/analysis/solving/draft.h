#pragma once

#include "core/analysis/solving/dial.h"

namespace stirrup {

/// A project with other values on some dials. It compiles only as much as it is asked for.
class Draft {
public:
    /// The project must outlive it, and not change.
    explicit Draft(const Project& project, std::span<const Dial> dials = {}) : project_(&project), dials_(dials) {}

    /// Returns the first error that the values give an asset, or nothing if they are valid.
    std::optional<std::string> turnTo(std::span<const double> values);

    /// Null if there is none of this name and type.
    template <class Type>
    std::shared_ptr<const Type> asset(std::string_view name) const {
        const Asset* found = project_->named(name);
        const auto changed = found && found->isOfType(Type::typeName) ? loaded_.find(found->file->path) : loaded_.end();
        if (changed != loaded_.end())
            return std::static_pointer_cast<const Type>(changed->second);
        return found ? found->as<Type>() : nullptr;
    }
    /// The project's own.
    std::shared_ptr<const Character> character() const;
    const Project& compiled();

private:
    const Project* project_;
    std::span<const Dial> dials_;
    std::map<std::string, Json> trees_;
    std::map<std::string, std::shared_ptr<const void>> loaded_;
    std::optional<Project> compiled_;
    bool isCompiled_ = true;
};

} // namespace stirrup
