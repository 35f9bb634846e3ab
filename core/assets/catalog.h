#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace stirrup {

/// The names of a project's assets, which references are resolved against.
class Catalog {
public:
    struct Entry {
        std::string name;
        std::string file;
        /// Empty for a file that could not be read, whose type no one knows.
        std::string_view type;
        std::vector<std::string> formerNames;
        /// Its place among the assets of its type.
        int index = -1;

        bool operator==(const Entry&) const = default;
    };

    Catalog() = default;
    /// Sorts the entries by name and numbers them. Of two with one name, the first is the one found. Names that
    /// differ in more than A to Z and spaces, as łuk and Łuk do, have different ids, and both can be used.
    explicit Catalog(std::vector<Entry> entries);

    /// By its name in any letter case, or failing that by a former name.
    const Entry* find(std::string_view name) const;
    /// Those that have the name or, if none does, those that had it. More than one means that it is ambiguous.
    std::vector<const Entry*> allNamed(std::string_view name) const;
    std::vector<std::string_view> namesOfType(std::string_view type) const;
    const std::vector<Entry>& entries() const { return entries_; }

private:
    std::vector<size_t> lookUp(std::string_view name) const;

    std::vector<Entry> entries_;
    std::unordered_map<std::string, std::vector<size_t>> byName_;
    std::unordered_map<std::string, std::vector<size_t>> byFormerName_;
};

} // namespace stirrup
