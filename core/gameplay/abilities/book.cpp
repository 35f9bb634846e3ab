#include "core/gameplay/abilities/book.h"

#include "core/assets/names.h"
#include "core/gameplay/montage.h"

namespace stirrup {

namespace {

std::string spellingOf(const std::string& attribute, const AbilityBook& book) {
    if (const int index = indexOfName(book.attributes, attribute, &Attribute::name); index >= 0)
        return book.attributes[index].name;
    return sameName(attribute, healthAttribute) ? std::string(healthAttribute) : attribute;
}

void linkName(NameRef& name, std::string_view what, AbilityBook& book) {
    if (what == "attribute")
        name.name = spellingOf(name.name, book);
    else if (what != "trigger")
        name.index = book.tags.add(name.name);
}

/// Its tags and attributes, which its description points out.
template <class Record>
void linkFields(Record& record, AbilityBook& book) {
    Record::fields.forEach([&]<class Owner, class Value>(const FieldSpec<Owner, Value>& spec) {
        [[maybe_unused]] Value& value = record.*spec.member;
        if constexpr (std::is_same_v<Value, NameRef>) {
            linkName(value, spec.info.names, book);
        } else if constexpr (std::is_same_v<Value, std::vector<NameRef>>) {
            std::erase_if(value, [](const NameRef& name) { return name.name.empty(); });
            for (NameRef& name : value)
                linkName(name, spec.info.names, book);
        } else if constexpr (std::is_same_v<Value, Amounts>) {
            for (const auto& [name, amount] : std::exchange(value, {}))
                value[spellingOf(name, book)] = amount;
        }
    });
}

void linkWindows(std::vector<Window>& windows, AbilityBook& book) {
    const auto link = [&](auto& window) {
        linkFields(window, book);
        if constexpr (requires { window.link(book); })
            window.link(book);
    };
    for (Window& window : windows) {
        std::visit(link, window);
        book.hasLockOn = book.hasLockOn || std::holds_alternative<LockOnWindow>(window);
        if (const auto* overrides = std::get_if<OverrideWindow>(&window))
            for (const Tuning& tuning : overrides->tunings)
                book.overridesCamera = book.overridesCamera || tuning.tunable->isOfCamera;
    }
}

/// As they are written or, for a variant, in its time and on its side.
std::vector<Window> windowsOf(const Section& section, const Montage& montage) {
    std::vector<Window> windows = montage.sections[section.source].windows;
    const Manner& manner = section.manner();
    const auto vary = [&](auto& window) {
        window.from /= manner.playRate;
        if (window.to)
            *window.to /= manner.playRate;
        if constexpr (requires { window.mirror(); })
            if (manner.isMirrored)
                window.mirror();
    };
    for (Window& window : windows)
        std::visit(vary, window);
    return windows;
}

void linkAbility(Ability& ability, AbilityBook& book) {
    linkFields(ability, book);
    linkWindows(ability.windows, book);
    if (ability.on.name.empty())
        return;
    if (const int event = indexOfName(choicesOf(Occurrence{}), ability.on.name, &Choice::name); event >= 0) {
        ability.occurrence = static_cast<Occurrence>(event);
        return;
    }
    ability.on.index = book.tags.add(ability.on.name);
    book.tags.noteTrigger(ability.on.index);
}

bool needsBook(const Rules& rules, const Character& character) {
    const auto hasWindows = [](const Named<Montage>& montage) {
        return std::ranges::any_of(montage->sections,
                                   [](const SectionWithWindows& one) { return !one.windows.empty(); });
    };
    const auto asksAbilities = [](const Named<LiveTable>& live) {
        return std::ranges::any_of(live->feeds, &Feed::needsSensor);
    };
    return !rules.abilities.empty() || !character.attributes.empty() ||
           std::ranges::any_of(rules.montageAssets, hasWindows) || std::ranges::any_of(rules.tables, asksAbilities);
}

} // namespace

void CancelWindow::link(AbilityBook& book) {
    // A command's name can also be that of an asset of another type.
    if (on.index >= 0 && on.index < std::ssize(book.abilityNames) && book.abilityNames[on.index] == on.name)
        return;
    on.index = -1;
    command = commandNamed(on.name);
}

void CueWindow::link(AbilityBook& book) {
    number = static_cast<int>(book.cues.size());
    book.cues.push_back(*this);
}

void WheelWindow::link(AbilityBook& book) {
    number = static_cast<int>(book.wheels.size());
    book.wheels.push_back(*this);
}

std::shared_ptr<const AbilityBook> makeBook(const Rules& rules, const Character& character) {
    if (!needsBook(rules, character))
        return nullptr;
    const auto book = std::make_shared<AbilityBook>();
    book->attributes = character.attributes;
    // A tag is spelled as it is granted, and not as it is asked for.
    for (const Named<Ability>& ability : rules.abilities) {
        book->abilityNames.push_back(ability.name);
        for (const NameRef& tag : ability->tags)
            book->tags.add(tag.name);
    }
    book->abilities.reserve(rules.abilities.size());
    for (const Named<Ability>& ability : rules.abilities)
        linkAbility(book->abilities.emplace_back(*ability.asset), *book);
    for (size_t montage = 0; montage < rules.montages.size(); ++montage) {
        std::vector<std::vector<Window>>& sections = book->sections.emplace_back();
        for (const Section& section : rules.montages[montage]->sections)
            linkWindows(sections.emplace_back(windowsOf(section, *rules.montageAssets[montage].asset)), *book);
    }
    for (const Named<LiveTable>& live : rules.tables) {
        std::vector<NameRef>& subjects = book->tableSubjects.emplace_back();
        for (size_t index = 0; index < live->feeds.size(); ++index) {
            const TableInput& input = live->table->inputs[index];
            const bool isTag = live->feeds[index].from == Feed::From::tag;
            linkName(subjects.emplace_back(NameRef{isTag ? input.tag : input.attribute}), isTag ? "tag" : "attribute",
                     *book);
        }
    }
    return book;
}

double lengthFrom(int montage, int section, const Montages& montages) {
    if (section < 0)
        return 0;
    const std::vector<Section>& sections = montages[montage]->sections;
    const auto comesWithin = [&](int wanted, int steps) {
        for (int at = section; steps > 0; --steps, at = sections[at].following)
            if (at == wanted)
                return true;
        return false;
    };
    double length = 0;
    for (int at = section, steps = 0; at >= 0 && !comesWithin(at, steps); at = sections[at].following, ++steps)
        length += sections[at].length();
    return length;
}

double lengthOf(const Ability& ability, int montage, int section, const Montages& montages) {
    if (ability.duration)
        return *ability.duration;
    return ability.untilStopped ? forEver : lengthFrom(montage, section, montages);
}

} // namespace stirrup
