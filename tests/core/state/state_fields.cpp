#include "tests/core/state/state_fields.h"

#include <algorithm>

namespace stirrup::test {

namespace {

class FieldWalker : public StateVisitor {
public:
    /// With no path it changes nothing.
    explicit FieldWalker(std::string toChange = {}, int way = 0) : toChange_(std::move(toChange)), way_(way) {}

    StateFields fields;
    bool hasChanged = false;

    void number(std::string_view name, double& value, double least, double most) override {
        const std::array steps{1.0, -1.0, 2.0};
        visit(name, value, std::clamp(value + steps[way_], least, most), value);
    }
    void vector(std::string_view name, Vec3& value) override {
        Vec3 other = value;
        other[way_] += 1;
        visit(name, value, other, Json::Array{value.x, value.y, value.z});
    }
    void flag(std::string_view name, bool& value) override { visit(name, value, !value, value); }
    void reference(std::string_view name, int& index, const NameList& names) override {
        visit(name, index, (index + way_ + 2) % (names.size() + 1) - 1, index);
    }
    void text(std::string_view name, std::string& value) override { visit(name, value, value + "1", value); }
    void any(std::string_view name, Json& value) override { visit(name, value, Json(value.number() + 1), value); }

    void group(std::string_view name, FunctionRef<void()> visitFields) override { enter(name, name, visitFields); }
    void each(std::string_view name, const NameList& names, FunctionRef<void(int)> visitItem,
              FunctionRef<int(int)> firstWithState) override {
        group(name, [&] {
            forEachWithState(names, firstWithState,
                             [&](int index) { enter(std::to_string(index), "*", [&] { visitItem(index); }); });
        });
    }
    void items(std::string_view name, size_t count, size_t, FunctionRef<void(size_t)>,
               FunctionRef<void(size_t)> visitItem) override {
        group(name, [&] {
            for (size_t index = 0; index < count; ++index)
                enter(std::to_string(index), "*", [&] { visitItem(index); });
        });
    }

private:
    void enter(std::string_view name, std::string_view kind, FunctionRef<void()> visitFields) {
        const std::pair before(path_.size(), kind_.size());
        path_.append(name) += '/';
        kind_.append(kind) += '/';
        visitFields();
        path_.resize(before.first);
        kind_.resize(before.second);
    }

    template <class Value>
    void visit(std::string_view name, Value& value, const Value& other, Json shown) {
        const std::string path = path_ + std::string(name);
        const Sent* sent = takeSent();
        if (toChange_.empty()) {
            fields[path] = {kind_ + std::string(name), std::move(shown), sent ? std::optional(*sent) : std::nullopt};
        } else if (path == toChange_ && other != value) {
            value = other;
            hasChanged = true;
        }
    }

    std::string toChange_;
    int way_;
    std::string path_;
    std::string kind_;
};

} // namespace

StateFields fieldsOf(const Description& describe) {
    FieldWalker walker;
    describe(walker);
    return std::move(walker.fields);
}

bool changeField(const Description& describe, const std::string& path, int way) {
    FieldWalker walker(path, way);
    describe(walker);
    return walker.hasChanged;
}

} // namespace stirrup::test
