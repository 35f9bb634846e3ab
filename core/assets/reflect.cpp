#include "core/assets/reflect.h"

namespace stirrup {

void Reflect<AssetRef>::load(const Json& json, AssetRef& value, LoadContext& context) {
    const Catalog::Entry* entry = json.text().empty() ? nullptr : context.catalog.find(json.text());
    value = {entry ? entry->name : json.text(), entry ? entry->index : -1};
}

void Reflect<Amount>::load(const Json& json, Amount& amount, LoadContext&) {
    amount.value = {json.boolean() ? 1 : json.number(), 0, 0};
    for (int i = 0; i < std::ssize(json.items()); ++i)
        amount.value[i] = json.items()[i].number();
}

} // namespace stirrup
