#include "core/gameplay/live_hud.h"

#include "core/assets/names.h"
#include "core/gameplay/abilities/book.h"

namespace stirrup {

namespace {

constexpr int mostStandInBars = 8;

LiveElement linkElement(const OwnElement& own, const AbilityBook* book) {
    static const TagTable onlyTheGames;
    const TagTable& tags = book ? book->tags : onlyTheGames;
    LiveElement element{own, sameName(own.attribute.name, healthAttribute)};
    if (book && !own.attribute.name.empty())
        element.attribute.index = indexOfName(book->attributes, own.attribute.name, &Attribute::name);
    element.tag.index = own.tag.name.empty() ? -1 : tags.find(own.tag.name);
    element.gameTags = element.tag.index >= 0 ? tags[element.tag.index].gameTags : 0;
    return element;
}

void addStandInBars(std::vector<LiveElement>& elements, const AbilityBook& book) {
    for (int index = 0; index < std::min<std::ptrdiff_t>(std::ssize(book.attributes), mostStandInBars); ++index) {
        LiveElement& bar = elements.emplace_back();
        bar.label = book.attributes[index].name;
        bar.attribute = {bar.label, index};
        bar.anchor = Anchor::topRight;
        bar.offset = {-10, 10 + 20 * index};
        bar.size.y = 18;
    }
}

} // namespace

LiveHud linkHud(const Hud& hud, const Rules& rules) {
    const AbilityBook* book = rules.book.get();
    LiveHud live{{}, hud.elements.size()};
    for (const OwnElement& own : hud.elements)
        live.elements.push_back(linkElement(own, book));
    if (!book)
        return live;
    if (hud.elements.empty())
        addStandInBars(live.elements, *book);
    for (const auto& [type, isNeeded] :
         {std::pair(ElementType::lockOn, book->hasLockOn), {ElementType::wheel, !book->wheels.empty()}})
        if (isNeeded && std::ranges::count(hud.elements, type, &OwnElement::type) == 0)
            live.elements.emplace_back().type = type;
    return live;
}

} // namespace stirrup
