#pragma once

#include "core/assets/diagnostic.h"
#include "core/math/vec.h"

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

// How a struct describes itself. It lists its `fields`, and may have a `typeName`, a `help` text, a
// `check(Checker&) const` for rules that span fields, and a `respell(Json&)` for names that the asset itself declares.
// An enum has a `choicesOf` function beside it.
// reflect.h turns that into the Shape that reading, writing, checking, forms and the reference page all use.
namespace stirrup {

/// Another asset, by name.
struct AssetRef {
    std::string name;
    /// Its place among the assets of its type, or -1 if it is unset or missing.
    int index = -1;
};

/// Something else by its name, such as a tag.
struct NameRef {
    std::string name;
    int index = -1; ///< Set where it is linked.
};

class Json;

/// A tree in an asset that a tick may copy, which must not allocate.
using SharedJson = std::shared_ptr<const Json>;

/// What a key gives, written as true or false, a number, or up to three numbers.
struct Amount {
    Vec3 value{1, 0, 0};
};

/// One value of an enum. Choices are listed in the enum's order.
struct Choice {
    std::string_view name;
    std::string_view help;
};

/// No number in an asset is larger, so that products of them stay finite.
inline constexpr double largestNumber = 1e9;

struct FieldInfo {
    std::string_view name;
    std::string_view help;
    std::string_view unit;
    std::string_view group;      ///< Starts a section of the form.
    std::string_view refersTo;   ///< The asset type of an AssetRef.
    std::string_view names;      ///< What a text names, such as "section", so that a form can offer them.
    std::string_view sectionIn;  ///< Of a reference to a montage: the sibling that names one of its sections.
    std::string_view unset;      ///< What a form shows while it has no value.
    std::string_view onlyWhen;   ///< A sibling choice that decides whether this field matters...
    std::string_view onlyWhenIn; ///< ...and the values for which it does, separated by spaces.
    std::string_view axes;       ///< What a form calls the numbers of a vector, separated by spaces.
    /// Of a list: a sibling list that, once it has items, makes this one empty by default.
    std::string_view emptyWith;
    std::span<const Choice> orElse; ///< What a reference can name besides an asset.
    double min = -largestNumber;
    double max = largestNumber;
    double step = 0;      ///< Change per pixel of a drag; 0 picks one from the unit and range.
    size_t mostItems = 0; ///< Of a list. With 0, only the size of a file limits it.
    bool excludesMin = false;
    bool isRequired = false;
    bool isHeadline = false;  ///< Shown in the title row of its list item.
    bool isOneOrMany = false; ///< A list whose single item needs no brackets.
    bool isColor = false;
    bool isFile = false; ///< The path of a mesh file.
    bool isFolder = false;
    bool isImage = false;
    bool isRecorded = false;   ///< Only the studio writes it, so forms leave it out.
    bool isForTheTeam = false; ///< No game reads it, so a bundle leaves it out.
    bool isSeldomSet = false;  ///< Forms show it only while it has a value.
    bool mayBeMissing = false; ///< A reference that the game can do without, so a broken one is only a warning.
};

template <class Owner, class Value>
struct FieldSpec {
    FieldInfo info;
    Value Owner::*member;

    constexpr FieldSpec in(std::string_view unit) const { return with(&FieldInfo::unit, unit); }
    constexpr FieldSpec seconds() const { return in("s"); }
    constexpr FieldSpec centimetres() const { return in("cm"); }
    constexpr FieldSpec degrees() const { return in("°"); }
    constexpr FieldSpec speed() const { return in("cm/s"); }
    constexpr FieldSpec acceleration() const { return in("cm/s²"); }
    constexpr FieldSpec atLeast(double min) const { return with(&FieldInfo::min, min); }
    constexpr FieldSpec atMost(double max) const { return with(&FieldInfo::max, max); }
    constexpr FieldSpec between(double min, double max) const { return atLeast(min).atMost(max); }
    constexpr FieldSpec above(double min) const { return atLeast(min).with(&FieldInfo::excludesMin, true); }
    constexpr FieldSpec mostItems(size_t count) const { return with(&FieldInfo::mostItems, count); }
    constexpr FieldSpec step(double size) const { return with(&FieldInfo::step, size); }
    constexpr FieldSpec startsGroup(std::string_view title) const { return with(&FieldInfo::group, title); }
    constexpr FieldSpec refersTo(std::string_view type) const { return with(&FieldInfo::refersTo, type); }
    constexpr FieldSpec whenUnset(std::string_view text) const { return with(&FieldInfo::unset, text); }
    constexpr FieldSpec required() const { return with(&FieldInfo::isRequired, true); }
    constexpr FieldSpec headline() const { return with(&FieldInfo::isHeadline, true); }
    constexpr FieldSpec oneOrMany() const { return with(&FieldInfo::isOneOrMany, true); }
    constexpr FieldSpec color() const { return with(&FieldInfo::isColor, true); }
    constexpr FieldSpec file() const { return with(&FieldInfo::isFile, true); }
    constexpr FieldSpec image() const { return with(&FieldInfo::isImage, true); }
    constexpr FieldSpec recorded() const { return with(&FieldInfo::isRecorded, true); }
    constexpr FieldSpec forTheTeam() const { return with(&FieldInfo::isForTheTeam, true); }
    constexpr FieldSpec seldomSet() const { return with(&FieldInfo::isSeldomSet, true); }
    constexpr FieldSpec folder() const { return with(&FieldInfo::isFolder, true); }
    constexpr FieldSpec names(std::string_view what) const { return with(&FieldInfo::names, what); }
    constexpr FieldSpec sectionIn(std::string_view sibling) const { return with(&FieldInfo::sectionIn, sibling); }
    constexpr FieldSpec orElse(std::span<const Choice> choices) const { return with(&FieldInfo::orElse, choices); }
    constexpr FieldSpec axes(std::string_view words) const { return with(&FieldInfo::axes, words); }
    constexpr FieldSpec emptyWith(std::string_view sibling) const { return with(&FieldInfo::emptyWith, sibling); }
    constexpr FieldSpec mayBeMissing() const { return with(&FieldInfo::mayBeMissing, true); }
    constexpr FieldSpec onlyWhen(std::string_view sibling, std::string_view values) const {
        return with(&FieldInfo::onlyWhen, sibling).with(&FieldInfo::onlyWhenIn, values);
    }

    template <class Setting>
    constexpr FieldSpec with(Setting FieldInfo::*setting, Setting value) const {
        FieldSpec changed = *this;
        changed.info.*setting = value;
        return changed;
    }
};

/// Describes a member. Its default is the member's initialiser.
template <class Owner, class Value>
constexpr FieldSpec<Owner, Value> field(std::string_view name, Value Owner::*member, std::string_view help) {
    return {{.name = name, .help = help}, member};
}

template <class... Items>
constexpr auto visitorOf(Items... items) {
    return [=]([[maybe_unused]] auto visit) { (visit(items), ...); };
}

/// Fields, or lists of them. As std::tuples, they would take most of the time of every file's compilation.
template <class... Items>
struct FieldList {
    constexpr explicit FieldList(Items... items) : visitItems(visitorOf(items...)) {}

    template <class Visit>
    void forEach(Visit visit) const {
        visitItems([&](const auto& item) {
            if constexpr (requires { item.visitItems; })
                item.forEach(visit);
            else
                visit(item);
        });
    }

    decltype(visitorOf(std::declval<Items>()...)) visitItems;
};

template <class Owner>
constexpr auto descriptionField(std::string Owner::*member) {
    return field("description", member, "A note for your team").forTheTeam();
}

template <class Owner>
constexpr auto waiveField(std::vector<std::string> Owner::*member) {
    return field("waive", member, "The codes of the warnings that do not apply here, since it is meant so")
        .forTheTeam()
        .names("new")
        .seldomSet();
}

/// A WAV file, by its path from the project's folder.
template <class Owner>
constexpr auto soundField(std::string_view name, std::string Owner::*member, std::string_view help) {
    return field(name, member, help).names("sound").whenUnset("Silent").forTheTeam();
}

/// Takes the findings of a record's `check`. `field` is a pointer relative to the record, such as "steps/0".
class Checker {
public:
    Checker(Diagnostics& diagnostics, std::string_view record) : diagnostics_(diagnostics), record_(record) {}

    void error(std::string_view field, std::string_view code, std::string_view message);
    void warning(std::string_view field, std::string_view code, std::string_view message);
    void info(std::string_view field, std::string_view code, std::string_view message);
    /// An error if a minimum is above its maximum.
    void inOrder(std::string_view lowField, double low, std::string_view highField, double high);

    /// For a field that is a list's item, or in one, so that messages name that place.
    Checker inside(std::string_view place) const;

private:
    void add(Severity severity, std::string_view field, std::string_view code, std::string_view message);

    Diagnostics& diagnostics_;
    std::string record_;
};

} // namespace stirrup
