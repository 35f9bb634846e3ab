#include "editors/panels/live_panel.h"

#include "core/input/mapping_list.h"
#include "editors/document/document.h"
#include "editors/live/readout.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>

namespace stirrup {
namespace {

QString linkTo(const std::string& name) {
    return QString("<a style='text-decoration:none' href=\"%1\">%1</a>").arg(qs(name).toHtmlEscaped());
}

} // namespace

LivePanel::LivePanel(const Services& services) : services_(services) {
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    connect(&services.preview, &Preview::ticked, this, &LivePanel::refresh);
}

void LivePanel::refresh() {
    const InputInstance& input = services_.preview.world().players.front().input;
    const auto& definitions = services_.preview.definitions().input;
    std::vector<std::pair<int, int>> priorities;
    for (const ActiveContext* active = nullptr; (active = nextByPriority(input, active)) != nullptr;)
        priorities.emplace_back(active->context, active->priority);
    if (!isVisible() || (definitions == definitions_ && input.list == list_ && priorities == priorities_))
        return;
    definitions_ = definitions;
    list_ = input.list;
    priorities_ = priorities;

    QStringList contexts;
    for (const auto& [context, priority] : priorities)
        contexts << linkTo(definitions->contexts[context].name) + QString("&nbsp;(%1)").arg(priority);
    std::set<std::string> actions;
    for (const int mapping : input.list)
        actions.insert(definitions->actions[definitions->mappingSlots[mapping].action].name);

    const QString text = contexts.isEmpty() ? tr("No context is active, so no key does anything.")
                                            : tr("Contexts: ") + contexts.join(" › ");
    if (text == contexts_ && std::ranges::equal(actions, actions_))
        return;
    contexts_ = text;
    actions_.assign(actions.begin(), actions.end());
    rebuild();
}

void LivePanel::addAction(const std::string& name, QGridLayout& grid) {
    auto* readout = new Readout(services_.preview, 120, [this, name] {
        const InputDefinitions& definitions = *services_.preview.definitions().input;
        const int index = findByName(definitions.actions, name);
        if (index < 0)
            return Reading{};
        const ActionState& action = services_.preview.world().players.front().input.actions[index];
        const ValueType type = definitions.actions[index]->valueType;
        const bool showsValue = type != ValueType::boolean && isNonZero(action.value);
        return Reading{showsValue ? formatValue(action.value, axisCount(type)) : QString(),
                       action.state,
                       action.state == TriggerState::none ? 0.0 : 1.0,
                       action.state == TriggerState::none,
                       labelFor(nameOf(action.state)),
                       qs(name)};
    });
    readout->setObjectName("live " + qs(name));
    readout->setMaximumWidth(QWIDGETSIZE_MAX);
    readout->setCursor(Qt::PointingHandCursor);
    connect(readout, &Readout::clicked, this, [this, name] { open(name); });
    const int place = grid.count() - 1;
    grid.addWidget(readout, 1 + place / 2, place % 2);
}

void LivePanel::open(const std::string& name) {
    if (const Asset* asset = services_.document.project().named(name))
        emit services_.document.revealRequested(asset->file->path, {});
}

void LivePanel::rebuild() {
    const int scrolled = verticalScrollBar()->value();
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(8, 5, 8, 5);
    grid->setSpacing(2);
    QLabel* contexts = mutedLabel(contexts_);
    contexts->setTextFormat(Qt::RichText);
    contexts->setFocusPolicy(Qt::NoFocus);
    connect(contexts, &QLabel::linkActivated, this, [this](const QString& name) { open(name.toStdString()); });
    contexts->setObjectName("active contexts");
    contexts->setToolTip(tr("Highest priority first"));
    grid->addWidget(contexts, 0, 0, 1, 2);
    for (const std::string& name : actions_)
        addAction(name, *grid);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace stirrup
