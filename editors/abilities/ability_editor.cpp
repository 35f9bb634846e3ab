#include "core/analysis/abilities/ability_links.h"
#include "core/analysis/abilities/frame_data.h"
#include "core/analysis/binding_events.h"
#include "core/assets/pointer.h"
#include "core/replay/interventions.h"
#include "editors/animation/auditioner.h"
#include "editors/animation/window_strip.h"
#include "editors/forms/editor_parts.h"
#include "editors/forms/value_editors.h"
#include "editors/input/recipes.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace stirrup {

namespace {

int placeAmong(const FieldRef& ability, const Rules& rules) {
    return ability.context().asset() ? findByName(rules.abilities, ability.context().asset()->name) : -1;
}

std::vector<Rendition> renditionsIn(const FieldRef& ability, const Rules& rules) {
    const int index = placeAmong(ability, rules);
    return index >= 0 ? renditionsOf(*rules.abilities[index].asset, rules) : std::vector<Rendition>();
}

/// The row of that name, or else the first. There must be one.
Rendition chosenOf(const std::vector<Rendition>& all, const std::string& row) {
    const auto found = std::ranges::find(all, row, &Rendition::row);
    return found != all.end() ? *found : all.front();
}

/// For one whose table chooses what it plays. In play it follows that choice.
void wireRowPicker(Picker* picker, const FieldRef& ability, WindowStrip* strip) {
    const auto choose = [=](const std::string& row) {
        const std::vector<Rendition> all = renditionsIn(ability, *ability.context().project().definitions().rules);
        const std::string shown = all.empty() ? "" : chosenOf(all, row).row;
        picker->setCurrent(
            {shown, QObject::tr("Showing the row %1").arg(qs(shown)), {}, iconNamed(ConditionTable::typeName)});
        picker->setHidden(all.size() < 2);
        strip->refresh();
    };
    ability.watch(picker, [=] { choose(picker->current()); });
    QObject::connect(picker, &Picker::picked, picker, choose);
    const Preview* preview = &ability.context().services.preview;
    QObject::connect(preview, &Preview::stepped, picker, [=] {
        const Rules& rules = *preview->definitions().rules;
        for (const Event& event : preview->world().events) {
            if (event.decision < 0 || event.player != 0 || event.ability < 0 ||
                event.ability != placeAmong(ability, rules))
                continue;
            const RunningAbility* running = preview->world().players.front().abilities.find(event.ability);
            for (const Rendition& one : renditionsIn(ability, rules))
                if (running && one.playing.montage == running->montage && one.playing.section == running->section)
                    emit picker->picked(one.row);
        }
    });
}

QString describeFrames(const Course& course, const FormContext& context) {
    const int rate = context.services.preview.world().tickRate;
    const std::optional<FrameData> data = frameDataOf(course, rate, context.project().definitions());
    if (!data)
        return course.length == forEver
                   ? QString()
                   : QObject::tr("Ticks at %1 Hz:  <b>%2</b> in all").arg(rate).arg(ticksOf(course, rate));
    QString text = QObject::tr("Ticks at %1 Hz:  startup <b>%2</b> · active <b>%3</b> · recovery <b>%4</b>")
                       .arg(rate)
                       .arg(data->startup)
                       .arg(data->active)
                       .arg(data->recovery);
    if (data->advantage)
        text +=
            QObject::tr(" · on hit <b>%1%2</b>").arg(*data->advantage < 0 ? "−" : "+").arg(std::abs(*data->advantage));
    return text;
}

QLabel* makeFrameData(const FieldRef& ability, WindowStrip* strip, Picker* rows) {
    auto* label = new QLabel;
    label->setObjectName("frame data");
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setToolTip(QObject::tr(
        "<p>Startup is the ticks before its first hit window, and recovery those after its last.</p><p>On hit is how "
        "many ticks before its victim's reaction it ends, if it lands at once from the front. It is "
        "shown when a dummy or the character lists an ability that starts on a hit.</p>"));
    const auto refresh = [=] {
        const std::optional<Course> course = strip->course();
        label->setText(course ? describeFrames(*course, ability.context()) : QString());
    };
    ability.watch(label, refresh);
    QObject::connect(rows, &Picker::picked, label, refresh);
    const Preview* preview = &ability.context().services.preview;
    QObject::connect(preview, &Preview::ticked, label, [=, rate = preview->world().tickRate]() mutable {
        if (std::exchange(rate, preview->world().tickRate) != preview->world().tickRate)
            refresh();
    });
    return label;
}

/// Each is a link to the asset.
QString describeStarts(const FieldRef& ability) {
    const Project& project = ability.context().project();
    const Rules& rules = *project.definitions().rules;
    const int index = placeAmong(ability, rules);
    if (index < 0)
        return {};
    const auto link = [](const std::string& name) {
        return QString("<a href=\"%1\">%1</a>").arg(qs(name).toHtmlEscaped());
    };
    const AbilityLinks graph = linksOfAbilities(project);
    QStringList ways;
    for (const int action : graph.starts[index].actions)
        ways << link(project.definitions().input->actions[action].name);
    for (const AbilityLink& one : graph.links)
        if (one.to == index && one.from >= 0 && !(one.cancel() && one.cancel()->on.index == index))
            ways << link(rules.abilities[one.from].name);
    if (const std::string& on = rules.abilities[index]->on.name; graph.starts[index].isListed && !on.empty())
        ways << qs(on).toHtmlEscaped();
    if (graph.starts[index].isRepeated)
        ways << QObject::tr("a dummy");
    ways.removeDuplicates();
    return ways.isEmpty() ? QObject::tr("Nothing starts it yet") : QObject::tr("Started by %1").arg(ways.join(", "));
}

void bindAbilityTo(const FieldRef& ability, const std::string& action) {
    const Project& project = ability.context().project();
    const Asset* settings = project.atPath(std::string(projectFileName));
    if (!ability.context().asset() || !settings || !settings->isReadable())
        return;
    const InputDefinitions& input = *project.definitions().input;
    const bool isHeld = ability.child("untilStopped").value().boolean();
    Json::Array all = settings->canonical.tree["bindings"].items();
    std::ranges::move(recipes::bindingsForAbility(action, ability.context().asset()->name,
                                                  isHeld ? recipes::Use::hold : recipes::Use::press,
                                                  timingsOf(input, findByName(input.actions, action))),
                      std::back_inserter(all));
    ability.document().set(std::string(projectFileName), "/bindings", all);
}

QLayout* makeStartsRow(const FieldRef& ability) {
    QLabel* starts = mutedLabel();
    starts->setObjectName("started by");
    makeLinksReachable(starts);
    QObject::connect(starts, &QLabel::linkActivated, starts, [=](const QString& name) {
        if (const Asset* asset = ability.context().project().named(name.toStdString()))
            emit ability.document().revealRequested(asset->file->path, {});
    });
    ability.watch(starts, [=] { starts->setText(describeStarts(ability)); });
    QPushButton* bind = textButton("add", QObject::tr("Bind to…"), {});
    bind->setObjectName("bind ability");
    bind->setToolTip(QObject::tr("Has an input action start it"));
    QObject::connect(bind, &QPushButton::clicked, bind, [=] {
        new SearchPopup(bind, assetItems(ability.context().project(), InputAction::typeName), {},
                        [=](const std::string& action) { bindAbilityTo(ability, action); });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(starts, 1);
    row->addWidget(bind);
    return row;
}

} // namespace

void addAbilityParts(const EditorParts& parts) {
    const FieldRef ability = parts.asset;
    auto* rows = new Picker([=] {
        std::vector<PickItem> items;
        for (const Rendition& one : renditionsIn(ability, *ability.context().project().definitions().rules))
            items.push_back({one.row, qs(one.row)});
        return items;
    });
    rows->setObjectName("shown row");
    auto* strip = new WindowStrip(ability, [=](const Rules& rules) -> std::optional<Course> {
        const std::vector<Rendition> all = renditionsIn(ability, rules);
        if (all.empty())
            return std::nullopt;
        return courseOf(placeAmong(ability, rules), chosenOf(all, rows->current()).playing, rules);
    });
    parts.pinned.addWidget(rows);
    parts.pinned.addWidget(strip);
    wireRowPicker(rows, ability, strip);
    parts.pinned.addWidget(makeFrameData(ability, strip, rows));
    parts.above.addLayout(makeStartsRow(ability));

    parts.tools.addWidget(makePlayButton(ability.context().services.auditioner, [strip] { strip->togglePlaying(); }));
    QPushButton* attempt = textButton("ability", QObject::tr("Try"), [=] {
        ability.context().services.auditioner.stop();
        const std::string name = ability.context().asset()->name;
        ability.context().services.preview.steering.intervene(
            [&](World& world, const Definitions& definitions) { tryAbility(world, definitions, name); });
    });
    attempt->setObjectName("try ability");
    attempt->setToolTip(QObject::tr("Starts it in the game now, whatever blocks it"));
    parts.tools.addWidget(attempt);
}

} // namespace stirrup
