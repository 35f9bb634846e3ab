#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>

namespace stirrup {

/// The paths of the assets that have changed lately, so that whoever follows a project need not look at them all.
class ChangeLog {
public:
    long long revision() const { return first_ + std::ssize(paths_); }

    /// Nothing if anything may have changed since, as when an asset has come or gone.
    std::optional<std::set<std::string>> since(long long known) const {
        if (known < first_ || known > revision())
            return std::nullopt;
        return std::set(paths_.begin() + (known - first_), paths_.end());
    }

    void note(const std::string& path) {
        paths_.push_back(path);
        if (paths_.size() > mostKept) {
            paths_.pop_front();
            ++first_;
        }
    }

    void noteEverything() {
        first_ = revision() + 1;
        paths_.clear();
    }

private:
    static constexpr size_t mostKept = 256;

    long long first_ = 0;
    std::deque<std::string> paths_;
};

} // namespace stirrup
