#include "editors/abilities/combo_layout.h"

#include "editors/widgets/text.h"

#include <QObject>

namespace stirrup {

namespace {

constexpr int margin = 12;
constexpr int columnGap = 34;
constexpr int rowGap = 8;

QString inputsOf(int ability, const AbilityLinks& graph, const Definitions& definitions) {
    QStringList names;
    for (const int action : graph.starts[ability].actions)
        names << qs(definitions.input->actions[action].name);
    if (const std::string& on = definitions.rules->abilities[ability]->on.name; !on.empty())
        names << QObject::tr("on %1").arg(qs(on));
    return names.join(", ");
}

ComboLayout::Exit exitOf(const AbilityLink& link, const AbilityLinks& graph, const Definitions& definitions) {
    ComboLayout::Exit exit{.to = link.to, .asset = link.asset, .pointer = link.pointer};
    switch (link.kind) {
    case AbilityLink::Kind::next: exit.input = QObject::tr("When it ends"); return exit;
    case AbilityLink::Kind::attackerGets: exit.input = QObject::tr("Guard: attacker"); break;
    case AbilityLink::Kind::defenderGets: exit.input = QObject::tr("Guard: defender"); break;
    case AbilityLink::Kind::wheel: exit.input = QObject::tr("Wheel"); break;
    case AbilityLink::Kind::cancel:
        const AssetRef& on = link.cancel()->on;
        exit.input = on.index >= 0 && !graph.starts[on.index].actions.empty()
                         ? qs(definitions.input->actions[graph.starts[on.index].actions.front()].name)
                         : qs(on.name);
    }
    const QString end = link.window.to == forEver ? QObject::tr("end") : QString::number(link.window.to, 'f', 2);
    exit.when = QString("%1–%2").arg(link.window.from, 0, 'f', 2).arg(end);
    return exit;
}

/// Columns of abilities: one that starts from nothing, and then those that only follow it.
using Chain = std::vector<std::vector<int>>;

/// The longest first.
std::vector<Chain> chainsOf(ComboLayout& layout, const AbilityLinks& graph) {
    std::vector<bool> isPlaced(layout.boxes.size());
    std::vector<Chain> chains;
    const auto follow = [&](int first) {
        Chain& chain = chains.emplace_back();
        isPlaced[first] = true;
        for (std::vector column{first}; !column.empty();) {
            for (const int at : chain.emplace_back(std::exchange(column, {}))) {
                for (ComboLayout::Exit& exit : layout.boxes[at].exits) {
                    if (exit.to < 0 || isPlaced[exit.to] || graph.starts[exit.to].isAskedFor())
                        continue;
                    isPlaced[exit.to] = exit.isInChain = true;
                    column.push_back(exit.to);
                }
            }
        }
    };
    for (const bool isAskedFor : {true, false})
        for (int ability = 0; ability < std::ssize(isPlaced); ++ability)
            if (!isPlaced[ability] && graph.starts[ability].isAskedFor() == isAskedFor)
                follow(ability);
    std::ranges::stable_sort(chains, std::greater(), [&](const Chain& chain) {
        return std::pair(chain.size(), layout.boxes[chain[0][0]].exits.size());
    });
    return chains;
}

int heightOf(const ComboLayout::Box& box) {
    return ComboLayout::titleHeight + static_cast<int>(box.exits.size()) * ComboLayout::exitHeight +
           (box.exits.empty() ? 0 : 3);
}

int widthOf(const ComboLayout::Box& box, const QFontMetrics& font) {
    int width = font.horizontalAdvance(qs(box.ability)) * 11 / 10 + font.horizontalAdvance(box.input);
    for (const ComboLayout::Exit& exit : box.exits)
        width = std::max(width, font.horizontalAdvance(exit.input + exit.when));
    return std::clamp(width + 30, 90, 280);
}

} // namespace

ComboLayout layOutCombos(const Project& project, const QFontMetrics& font, int height) {
    const Definitions& definitions = project.definitions();
    const AbilityLinks graph = linksOfAbilities(project);
    ComboLayout layout;
    for (int ability = 0; ability < std::ssize(graph.starts); ++ability)
        layout.boxes.push_back({definitions.rules->abilities[ability].name, inputsOf(ability, graph, definitions)});
    for (const AbilityLink& link : graph.links)
        if (link.from >= 0)
            layout.boxes[link.from].exits.push_back(exitOf(link, graph, definitions));

    QPoint corner(margin, margin);
    int bottom = margin;
    const std::vector<Chain> chains = chainsOf(layout, graph);
    // Only a chain's wires are always drawn, so the other rows say where they lead.
    for (ComboLayout::Box& box : layout.boxes)
        for (ComboLayout::Exit& exit : box.exits)
            if (exit.to >= 0 && !exit.isInChain) {
                const ComboLayout::Box& next = layout.boxes[exit.to];
                exit.input = ((exit.input == next.input ? "" : exit.input) + " → " + qs(next.ability)).trimmed();
            }
    for (const Chain& chain : chains) {
        if (corner.y() > margin && bottom + rowGap + heightOf(layout.boxes[chain[0][0]]) > height)
            corner = {layout.size.width() + columnGap - margin, bottom = margin};
        int left = corner.x();
        for (const std::vector<int>& column : chain) {
            int width = 0;
            for (const int at : column)
                width = std::max(width, widthOf(layout.boxes[at], font));
            int top = corner.y();
            for (const int at : column) {
                ComboLayout::Box& box = layout.boxes[at];
                box.place = {left, top, width, heightOf(box)};
                for (int row = 0; ComboLayout::Exit & exit : box.exits)
                    exit.place = {left, top + ComboLayout::titleHeight + ComboLayout::exitHeight * row++, width,
                                  ComboLayout::exitHeight};
                layout.size = layout.size.expandedTo({box.place.right() + margin, box.place.bottom() + margin});
                bottom = std::max(bottom, box.place.bottom());
                top = box.place.bottom() + rowGap;
            }
            left += width + columnGap;
        }
        corner.setY(bottom + rowGap);
    }
    return layout;
}

Json cancelBetween(const Project& project, int from, int to, int tickRate) {
    const Rules& rules = *project.definitions().rules;
    const AbilityLinks graph = linksOfAbilities(project);
    // One that has no binding goes on the request that led to its predecessor.
    int request = graph.starts[to].isAskedFor() ? to : from;
    for (size_t step = 0; step < graph.starts.size() && !graph.starts[request].isAskedFor(); ++step) {
        const auto way = std::ranges::find(graph.links, request, &AbilityLink::to);
        if (way == graph.links.end() || way->from < 0)
            break;
        request = way->cancel() && way->cancel()->on.index >= 0 ? way->cancel()->on.index : way->from;
    }
    const Course course = courseOf(from, renditionsOf(*rules.abilities[from].asset, rules).front().playing, rules);
    std::optional<double> afterHits;
    for (const TimedWindow& timed : course.windows)
        if (std::holds_alternative<HitWindow>(*timed.window) && timed.to < course.length)
            afterHits = std::max(afterHits.value_or(0), timed.to);
    const double opens = afterHits.value_or(course.length != forEver ? course.length / 2 : 0);
    const long long milliseconds = firstTickAt(opens, tickRate) * 1000 / tickRate;
    Json window = Json::Object{{"type", CancelWindow::typeName},
                               {"from", static_cast<double>(milliseconds) / 1000},
                               {"on", rules.abilities[request].name}};
    if (request != to)
        window.set("into", rules.abilities[to].name);
    return window;
}

} // namespace stirrup
