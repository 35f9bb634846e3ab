#pragma once

#include "core/gameplay/abilities/book.h"

namespace stirrup {

/// An actor's attributes and health, by their declared names.
struct Purse {
    Performer& actor;
    const AbilityBook& book;
    double maxHealth;
    bool ownsHealth = true; ///< A client leaves that to the server.

    /// One that does not exist has nothing.
    double valueOf(std::string_view attribute) const;
    void add(std::string_view attribute, double amount) const;

    /// The place among `cost` of the first that it has too little of, or -1.
    int firstLacking(const Amounts& cost) const;
    void pay(const Amounts& cost, double times = 1) const;

    void regenerate(double dt) const;
};

/// Gives it the book's attributes in the book's order, each within its range. One that it lacked gets its start.
void fitAttributes(AbilityState& state, const AbilityBook* book);

} // namespace stirrup
