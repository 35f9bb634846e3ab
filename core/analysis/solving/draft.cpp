#include "core/analysis/solving/draft.h"

#include <utility>

namespace stirrup {

std::optional<std::string> Draft::turnTo(std::span<const double> values) {
    trees_ = treesWith(*project_, dials_, values);
    loaded_.clear();
    isCompiled_ = false;
    for (const auto& [path, tree] : trees_) {
        Diagnostics problems;
        loaded_[path] = project_->atPath(path)->type->load(tree, project_->catalog(), problems);
        if (const auto error = std::ranges::find(problems, Severity::error, &Diagnostic::severity);
            error != problems.end())
            return error->message;
    }
    return std::nullopt;
}

std::shared_ptr<const Character> Draft::character() const {
    const auto named = asset<Character>(project_->definitions().settings->character.name);
    return named ? named : project_->definitions().character;
}

const Project& Draft::compiled() {
    if (dials_.empty())
        return *project_;
    if (!compiled_)
        compiled_.emplace(*project_).setAdviser(nullptr);
    Project& own = *compiled_;
    if (!std::exchange(isCompiled_, true)) {
        for (const Dial& dial : dials_) {
            const auto tree = trees_.find(dial.path);
            own.put(tree != trees_.end() ? assetFileFromTree(dial.path, tree->second)
                                         : project_->atPath(dial.path)->file);
        }
        own.compile();
    }
    return own;
}

} // namespace stirrup
