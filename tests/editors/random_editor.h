#pragma once

#include "editors/document/document.h"
#include "tests/support/random.h"

namespace stirrup::test {

/// Edits a document as a monkey would. Its values come from the field descriptions, and some are invalid.
class RandomEditor {
public:
    RandomEditor(Document& document, unsigned seed) : random(seed), document_(document) {}

    Random random;

    const Asset& anyAsset();
    /// Sets or resets a field, or adds, removes or moves an item of a list. Returns the asset's path.
    std::string changeAValue();
    /// Makes, copies, renames or deletes one.
    void changeTheAssets();
    void undoOrRedo();

private:
    Json anyValue(const Shape& shape, const FieldInfo& field);
    Json anyNumber(const FieldInfo& field, bool isWhole);
    void change(Json& value, const Shape& shape, const FieldInfo& field);

    template <class Items>
    const auto& anyOf(const Items& items) {
        return *std::next(std::begin(items), random.below(static_cast<int>(std::size(items))));
    }

    Document& document_;
    int namesMade_ = 0;
};

} // namespace stirrup::test
