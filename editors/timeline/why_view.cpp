#include "editors/timeline/why_view.h"

#include "core/analysis/why/ability_causes.h"
#include "core/analysis/why/action_causes.h"
#include "core/analysis/why/gameplay_causes.h"
#include "core/analysis/why/weapon_causes.h"
#include "core/gameplay/abilities/ability.h"
#include "core/replay/history.h"
#include "editors/document/document.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace stirrup {

namespace {

PickItem itemFor(const std::string& name, std::string_view icon) {
    return name.empty() ? PickItem{"", QObject::tr("The keys that are down")}
                        : PickItem{name, qs(name), {}, iconNamed(icon)};
}

} // namespace

WhyView::WhyView(const Services& services) : services_(services), text_(new QTextBrowser) {
    subject_ = new Picker([this] {
        std::vector items{itemFor({}, {})};
        for (const std::string_view type : {InputAction::typeName, Ability::typeName, ConditionTable::typeName})
            for (const std::string_view name : services_.document.project().catalog().namesOfType(type))
                items.push_back(itemFor(std::string(name), type));
        return items;
    });
    subject_->setObjectName("why subject");
    subject_->setCurrent(itemFor({}, {}));
    connect(subject_, &Picker::picked, this, [this](const std::string& name) {
        const Asset* asset = name.empty() ? nullptr : services_.document.project().named(name);
        subject_->setCurrent(itemFor(name, asset && asset->type ? asset->type->name() : ""));
        refresh();
    });
    text_->setObjectName("why");
    text_->setFrameShape(QFrame::NoFrame);
    text_->setOpenLinks(false);
    text_->document()->setIndentWidth(12);
    connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const Cause cause = links_.at(link.toString().toUInt());
        if (const Asset* asset = services_.document.project().named(cause.asset))
            emit services_.document.revealRequested(asset->file->path, cause.pointer);
    });
    connect(&services.document, &Document::changed, this, [this, theme = currentTheme()]() mutable {
        if (std::exchange(theme, currentTheme()) != currentTheme())
            refresh();
    });
    connect(&services.preview, &Preview::ticked, this, [this] {
        if (isVisible() &&
            explained_ != (services_.preview.transport.isHeld() ? std::optional(services_.preview.transport.shownTick())
                                                                : std::nullopt))
            refresh();
    });

    auto* row = new QHBoxLayout;
    row->addWidget(headingLabel(tr("Why")));
    row->addWidget(subject_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(row);
    layout->addWidget(text_);
}

void WhyView::ask(const std::optional<Lanes::Id>& lane) {
    using enum Lanes::Group;
    const bool isOfAsset = lane && (lane->group == action || lane->group == table || lane->group == ability);
    const Asset* asset = isOfAsset ? services_.document.project().named(lane->name) : nullptr;
    subject_->setCurrent(itemFor(isOfAsset ? lane->name : "", asset && asset->type ? asset->type->name() : ""));
    refresh();
}

std::vector<Explanation> WhyView::explain() const {
    const History& history = services_.preview.transport.history();
    const std::string& subject = subject_->current();
    long long at = services_.preview.transport.shownTick();
    // A table is asked only now and then, so its latest answer is meant.
    const auto lane = history.lanes().all().find({Lanes::Group::table, subject});
    if (lane != history.lanes().all().end())
        if (const auto later = std::ranges::upper_bound(lane->second, at, {}, &Lanes::Span::first);
            later != lane->second.begin())
            at = std::prev(later)->first;

    const LoggedTick tick(history.before(at));
    const Definitions& definitions = tick.after.definitions;
    std::vector<Explanation> explanations;
    for (const int action :
         subject.empty() ? actionsInQuestion(tick) : std::vector{findByName(definitions.input->actions, subject)})
        if (action >= 0)
            explanations.push_back(explainAction(tick, action));
    for (const int ability :
         subject.empty() ? abilitiesInQuestion(tick) : std::vector{findByName(definitions.rules->abilities, subject)})
        if (ability >= 0)
            explanations.push_back(explainAbility(tick, ability));
    if (const auto shooting = subject.empty() ? explainShooting(tick) : std::nullopt)
        explanations.push_back(*shooting);
    for (const Event& event : tick.after.world.events)
        if (const Decision* decision =
                event.decision >= 0 && event.player == 0 ? &tick.after.world.decisions[event.decision] : nullptr;
            decision && decision->table >= 0 &&
            (subject.empty() || definitions.rules->tables[decision->table].name == subject))
            explanations.push_back(explainDecision(*decision, definitions));
    std::stable_partition(explanations.begin(), explanations.end(),
                          [](const Explanation& one) { return std::ranges::any_of(one.causes, &Cause::isRefusal); });
    return explanations;
}

void WhyView::refresh() {
    const Preview& preview = services_.preview;
    explained_ = preview.transport.isHeld() ? std::optional(preview.transport.shownTick()) : std::nullopt;
    links_.clear();
    const bool canExplain = explained_ && *explained_ >= preview.transport.history().first();
    QString page;
    for (const Explanation& explanation : canExplain ? explain() : std::vector<Explanation>()) {
        page += QString("<p style='margin:4px 0 1px'><b>%1</b></p><ul style='margin:0'>")
                    .arg(qs(explanation.headline).toHtmlEscaped());
        for (const Cause& cause : explanation.causes) {
            const QString text = withLabels(cause.text).toHtmlEscaped();
            page += cause.asset.empty()
                        ? "<li>" + text
                        : QString("<li><a href='%1' style='text-decoration:none'>%2</a>").arg(links_.size()).arg(text);
            links_.push_back(cause);
        }
        page += "</ul>";
    }
    const QString empty =
        !canExplain
            ? tr("Click the timeline, or press F7, to stop at a tick and see why each action did or did not fire.")
        : subject_->current().empty() ? tr("No mapped key is down at this tick. Choose an action above.")
                                      : tr("It had not been asked about anything by this tick.");
    text_->setHtml(page.isEmpty() ? QString("<span style='color:%1'>%2</span>").arg(colors::muted.name(), empty)
                                  : page);
}

} // namespace stirrup
