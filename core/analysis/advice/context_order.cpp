#include "core/analysis/advice/context_order.h"

namespace stirrup {

ContextOrder::ContextOrder(const Definitions& definitions) : ranks_(definitions.input->contexts.size()) {
    int order = 0;
    const auto add = [&](int context, long long priority) {
        if (context >= 0 && (!ranks_[context] || ranks_[context]->priority < priority))
            ranks_[context] = {priority, order++};
    };
    for (const StartingContext& starting : definitions.settings->contexts)
        add(starting.context.index, starting.priority);
    for (const Binding& binding : definitions.settings->bindings) {
        if (binding.command != Command::addContext)
            continue;
        add(binding.context.index, binding.priority);
        for (const Binding& other : definitions.settings->bindings)
            if (other.command == Command::removeContext && other.action.index == binding.action.index &&
                other.event == binding.event)
                swapped_.emplace(binding.context.index, other.context.index);
    }
    for (const Named<Mount>& mount : definitions.rules->mounts)
        add(mount->context.index, aboveAll);
}

bool ContextOrder::isAbove(int higher, int lower) const {
    const auto& [a, b] = std::tie(ranks_[higher], ranks_[lower]);
    if (!a || !b || swapped_.contains({higher, lower}) || swapped_.contains({lower, higher}) || b->priority == aboveAll)
        return false;
    return a->priority != b->priority ? a->priority > b->priority : a->order < b->order;
}

std::string ContextOrder::describe(int context) const {
    const long long priority = ranks_[context].value_or(Rank{}).priority;
    return priority == aboveAll ? "while riding" : "priority " + std::to_string(priority);
}

} // namespace stirrup
