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

    bool isReading() const override { return in_ != nullptr; }
    Json takeTree() { return std::move(out_); }

    void number(std::string_view name, double& value, double least = -widest, double most = widest) override;
    void vector(std::string_view name, Vec3& value) override;
    void flag(std::string_view name, bool& value) override;
    void reference(std::string_view name, int& index, const NameList& names) override;
    void text(std::string_view name, std::string& value) override;
    void any(std::string_view name, Json& value) override;
    void each(std::string_view name, const NameList& names, FunctionRef<void(int)> visitItem,
              FunctionRef<int(int)> firstWithState) override;
    void items(std::string_view name, size_t count, size_t most, FunctionRef<void(size_t)> resize,
               FunctionRef<void(size_t)> visitItem) override;
    void require(std::string_view name) override;
    void refuse(std::string_view name, std::string_view problem) override;
    void group(std::string_view name, FunctionRef<void()> visitFields) override;

    /// Warns of each field of the outermost group that nothing has read, but for these. Inner groups see to their own.
    void reportUnread(std::initializer_list<std::string_view> readElsewhere = {});

private:
    const Json& read(std::string_view name);
    void readInside(std::string_view place, const Json& tree, FunctionRef<void()> visitFields);
    Json writeInside(FunctionRef<void()> visitFields);
    double readNumber(std::string_view name, const Json& value, double least, double most);
    int find(std::string_view place, const std::string& wanted, const NameList& list);

    Json out_ = Json::Object{};
    const Json* in_ = nullptr;
    std::vector<const Json*> read_; ///< Of the fields of `in_`.
    const Catalog* catalog_ = nullptr;
    std::optional<Checker> checker_;
};

} // namespace stirrup
