// The calls of world.h on a montage's sections.
#include "core/api/section_calls.h"

#include "core/api/guard.h"
#include "core/api/window_watch.h"
#include "core/gameplay/montage.h"

#include <fmt/format.h>
#include <stirrup/world.h>

using namespace stirrup;
using namespace stirrup::api;

Playing api::findSection(const LoadedBundle& bundle, NameId montage, NameId section) {
    const Catalog::Entry& entry = bundle.asset(montage, Montage::typeName);
    const std::span<const Section> all = bundle.definitions().rules->montages[entry.index]->written();
    const auto found =
        std::ranges::find_if(all, [&](const Section& one) { return section == 0 || idOf(one.name()) == section; });
    if (found == all.end())
        throw Failure(STIRRUP_NOT_FOUND,
                      fmt::format("{} has no section with the id 0x{:016x}. Check its name.", entry.name, section));
    return {entry.index, static_cast<int>(found - all.begin())};
}

namespace {

struct FoundSection {
    const Rules& rules;
    Playing place;

    const Section& played() const { return *place.in(rules.montages); }
    const std::vector<Window>& windows() const {
        return rules.montageAssets[place.montage]->sections[place.section].windows;
    }
};

FoundSection sectionIn(const StirrupBundle* bundle, StirrupId montage, StirrupId section) {
    const LoadedBundle& loaded = *given(bundle, "bundle").loaded;
    return {*loaded.definitions().rules, findSection(loaded, montage, section)};
}

} // namespace

StirrupResult stirrupReadSection(const StirrupBundle* bundle, StirrupId montage, StirrupId section,
                                 StirrupSection* result, StirrupError* error) {
    return guarded(error, [&] {
        const FoundSection found = sectionIn(bundle, montage, section);
        const Section& played = found.played();
        const Section* next = Playing{found.place.montage, played.following}.in(found.rules.montages);
        given(result, "result") = {played.settings().clip.c_str(),
                                   next ? next->name().c_str() : "",
                                   played.length(),
                                   played.controlReturnTime(),
                                   static_cast<int32_t>(found.windows().size()),
                                   played.settings().rootMotion ? 1 : 0};
    });
}

StirrupResult stirrupReadWindow(const StirrupBundle* bundle, StirrupId montage, StirrupId section, int32_t index,
                                StirrupWindow* window, StirrupError* error) {
    return guarded(error, [&] {
        const FoundSection found = sectionIn(bundle, montage, section);
        within(index, "index", 0, static_cast<double>(found.windows().size()) - 1);
        const Window& one = found.windows()[index];
        StirrupWindow& result = given(window, "window");
        result = {typeOf(one).data(), nameIn(one), spanOf(one).from, spanOf(one).to.value_or(found.played().length())};
        fmt::format_to_n(result.pointer, sizeof result.pointer - 1, "/sections/{}/windows/{}", found.place.section,
                         index);
    });
}

StirrupResult stirrupReadRootMotion(const StirrupBundle* bundle, StirrupId montage, StirrupId section, double from,
                                    double to, StirrupRootMotion* motion, StirrupError* error) {
    return guarded(error, [&] {
        const Section& played = sectionIn(bundle, montage, section).played();
        const Vec3 travel = played.rootBetween(within(from, "from", 0), within(to, "to", 0));
        given(motion, "motion") = {toC(travel * scaleOf(*bundle->loaded->definitions().character)),
                                   played.turnAt(to) - played.turnAt(from)};
    });
}
