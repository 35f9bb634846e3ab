#include "core/world/state_visitor.h"

namespace stirrup {

void StateVisitor::each(std::string_view name, const NameList& names, FunctionRef<void(int)> visitItem,
                        FunctionRef<int(int)> firstWithState) {
    group(name, [&] {
        forEachWithState(names, firstWithState, [&](int index) { group(names[index], [&] { visitItem(index); }); });
    });
}

void StateVisitor::items(std::string_view name, size_t count, size_t, FunctionRef<void(size_t)>,
                         FunctionRef<void(size_t)> visitItem) {
    group(name, [&] {
        for (size_t index = 0; index < count; ++index)
            group(std::to_string(index), [&] { visitItem(index); });
    });
}

} // namespace stirrup
