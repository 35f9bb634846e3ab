#include "core/gameplay/abilities/purse.h"

namespace stirrup {

namespace {

/// What rounding leaves of a value that has been used up.
constexpr double crumb = 1e-9;

double keptWithin(double value, double most) {
    return value < crumb ? 0 : std::min(value, most);
}

int placeOfAttribute(std::string_view name, const AbilityBook& book) {
    const auto found = std::ranges::find(book.attributes, name, &Attribute::name);
    return found != book.attributes.end() ? static_cast<int>(found - book.attributes.begin()) : -1;
}

} // namespace

double Purse::valueOf(std::string_view attribute) const {
    if (const int index = placeOfAttribute(attribute, book); index >= 0)
        return actor.abilities.attributes[index].value;
    return attribute == healthAttribute ? actor.health : 0;
}

void Purse::add(std::string_view attribute, double amount) const {
    if (amount == 0)
        return;
    if (const int index = placeOfAttribute(attribute, book); index >= 0) {
        AttributeState& state = actor.abilities.attributes[index];
        state.value = keptWithin(state.value + amount, book.attributes[index].max);
        if (amount < 0)
            state.sinceFall = 0;
    } else if (attribute == healthAttribute && ownsHealth && actor.isAlive()) {
        actor.health = keptWithin(actor.health + amount, maxHealth);
    }
}

int Purse::firstLacking(const Amounts& cost) const {
    int place = 0;
    for (const auto& [attribute, amount] : cost) {
        if (valueOf(attribute) < amount - crumb)
            return place;
        ++place;
    }
    return -1;
}

void Purse::pay(const Amounts& cost, double times) const {
    for (const auto& [attribute, amount] : cost)
        add(attribute, -amount * times);
}

void Purse::regenerate(double dt) const {
    for (AttributeState& state : actor.abilities.attributes) {
        const Attribute& attribute = book.attributes[state.attribute];
        state.sinceFall = std::min(state.sinceFall + dt, largestNumber);
        if (const double time = std::min(state.sinceFall - attribute.regenDelay, dt); time > microsecond)
            state.value = keptWithin(state.value + attribute.regen * time, attribute.max);
    }
}

void fitAttributes(AbilityState& state, const AbilityBook* book) {
    const std::span<const Attribute> declared = book ? book->attributes : std::span<const Attribute>();
    std::vector<AttributeState>& own = state.attributes;
    for (int index = 0; index < std::ssize(declared); ++index) {
        const Attribute& attribute = declared[index];
        auto found = std::ranges::find(own.begin() + index, own.end(), index, &AttributeState::attribute);
        if (found == own.end())
            found = own.insert(own.end(), {index, attribute.start.value_or(attribute.max)});
        std::iter_swap(found, own.begin() + index);
        own[index].value = std::clamp(own[index].value, 0.0, attribute.max);
    }
    own.resize(declared.size());
}

} // namespace stirrup
