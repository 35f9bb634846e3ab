#pragma once

#include "core/assets/catalog.h"
#include "core/world/state_visitor.h"

#include <optional>

namespace stirrup {

/// Writes state as a JSON tree, or reads it from one. What is zero, false or none is left out.
class JsonState : public StateVisitor {
public:
    /// Writes.
    JsonState() = default;
    /// Reads. An asset may go by a former name. `checker` is told what is wrong, which is then taken as zero.
    JsonState(const Json& tree, const Catalog& catalog, Checker checker)
        : in_(&tree), catalog_(&catalog), checker_(std::move(checker)) {}

    bool isReading() const { return in_ != nullptr; }
    Json takeTree() { return std::move(out_); }

    void number(std::string_view name, double& value, double least = -widest, double most = widest) override;
    void vector(std::string_view name, Vec3& value) override;
    void flag(std::string_view name, bool& value) override;
    void reference(std::string_view name, int& index, std::span<const std::string_view> names) override;
    void group(std::string_view name, const std::function<void()>& visitFields) override;

    /// Reading, it is an error if the group lacks this field.
    void require(std::string_view name);
    /// Reading, reports that a field is wrong.
    void refuse(std::string_view name, std::string_view problem);
    /// Warns of each field of the outermost group that nothing has read, but for these. Inner groups see to their own.
    void reportUnread(std::initializer_list<std::string_view> readElsewhere = {});

    void any(std::string_view name, Json& value);
    void text(std::string_view name, std::string& value);
    /// A group with a group for each of `names`. Writing, it visits them all; reading, those that are there.
    void each(std::string_view name, std::span<const std::string_view> names,
              const std::function<void(int)>& visitItem);

    template <class Item, class VisitItem>
    void list(std::string_view name, std::vector<Item>& items, size_t most, VisitItem visitItem) {
        visitList(
            name, items.size(), most, [&](size_t count) { items.resize(count); },
            [&](size_t index) { visitItem(items[index]); });
    }

private:
    const Json& read(std::string_view name);
    void visitList(std::string_view name, size_t count, size_t most, const std::function<void(size_t)>& resize,
                   const std::function<void(size_t)>& visitItem);
    void readInside(std::string_view place, const Json& tree, const std::function<void()>& visitFields);
    Json writeInside(const std::function<void()>& visitFields);
    double readNumber(std::string_view name, const Json& value, double least, double most);
    int find(std::string_view place, const std::string& wanted, std::span<const std::string_view> names);

    Json out_ = Json::Object{};
    const Json* in_ = nullptr;
    std::vector<const Json*> read_; ///< Of the fields of `in_`.
    const Catalog* catalog_ = nullptr;
    std::optional<Checker> checker_;
};

} // namespace stirrup
