#include "core/assets/pointer.h"
#include "core/tables/coverage.h"
#include "editors/forms/card_list.h"
#include "editors/forms/editor_parts.h"
#include "editors/forms/form.h"
#include "editors/forms/value_editors.h"
#include "editors/table/conditions_panel.h"
#include "editors/table/coverage_panel.h"
#include "editors/table/table_grid.h"
#include "editors/table/table_tools.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace stirrup {

namespace {

QScrollArea* scrolled(QWidget* page) {
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QString describeChecks(const Asset& asset) {
    if (asset.hasErrors() || asset.isBeingChecked())
        return asset.hasErrors() ? QString() : QObject::tr("Checking…");
    const auto count = [&](std::string_view code) {
        return std::ranges::count(asset.canonical.diagnostics, code, &Diagnostic::code);
    };
    if (count("table-unchecked") > 0)
        return QObject::tr("Checked in part");
    const auto dead = count("table-dead-row");
    return (count("table-gap") == 0 ? QObject::tr("No gaps") : QObject::tr("Has gaps")) + ", " +
           (dead == 0   ? QObject::tr("no dead rows")
            : dead == 1 ? QObject::tr("1 dead row")
                        : QObject::tr("%1 dead rows").arg(dead));
}

/// The grid of rows, over tabs for trying them out and for the columns.
class TableEditor : public EditorBody {
public:
    TableEditor(const FieldRef& table, QBoxLayout& tools)
        : table_(table), grid_(new TableGrid(table, TablePart::rows)),
          impossible_(new TableGrid(table, TablePart::impossible)),
          inPlay_(new ConditionsPanel(table, ConditionsPanel::From::play)),
          whatIf_(new ConditionsPanel(table, ConditionsPanel::From::hand)) {
        const Report report = [this](const QString& text, Severity severity) { say(text, severity); };
        addTools(tools, report);
        auto* coverage = new CoveragePanel(table);
        tabs_->setObjectName("table tabs");
        tabs_->addTab(scrolled(inPlay_), tr("In Play"));
        tabs_->addTab(scrolled(whatIf_), tr("What If"));
        tabs_->addTab(coverage, tr("Coverage"));
        tabs_->addTab(scrolled(makeColumnsPage()), tr("Columns"));
        tabs_->addTab(makeImpossiblePage(), tr("Impossible"));

        auto* top = new QWidget;
        auto* topLayout = new QVBoxLayout(top);
        topLayout->setContentsMargins(0, 0, 0, 0);
        topLayout->setSpacing(0);
        topLayout->addWidget(grid_, 1);
        topLayout->addWidget(message_);
        message_->setObjectName("table message");
        message_->setMargin(6);
        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(top);
        tabs_->setTabPosition(QTabWidget::South); // They stay under the pointer when a page takes more room.
        splitter->addWidget(tabs_);
        splitter->setSizes({1400, 500});
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(splitter);

        for (TableGrid* grid : {grid_, impossible_}) {
            connect(&grid->rows(), &TableModel::refused, this,
                    [this](const QString& why) { say(why, Severity::error); });
            connect(grid, &TableGrid::sheetPasted, this,
                    [=](const QString& text) { importSheetInto(table, text.toStdString(), report); });
        }
        for (ConditionsPanel* panel : {inPlay_, whatIf_})
            connect(panel, &ConditionsPanel::verdictChanged, this, [this] { light(); });
        connect(tabs_, &QTabWidget::currentChanged, this, [=, this](int tab) {
            // These need more room, and the rows less, unless the designer has shared it out.
            if (!isSplitByHand_)
                splitter->setSizes(tab >= coverageTab ? QList{850, 1050} : QList{1400, 500});
            light();
        });
        connect(splitter, &QSplitter::splitterMoved, this, [this] { isSplitByHand_ = true; });
        connect(whatIf_, &ConditionsPanel::copyRequested, this, [this] { whatIf_->copy(inPlay_->verdict()); });
        connect(whatIf_, &ConditionsPanel::verdictChanged, coverage,
                [=, this] { coverage->setHeld(whatIf_->verdict()); });
        connect(coverage, &CoveragePanel::rowClicked, this, [this](int row) { grid_->selectRows(row, 1); });
        connect(coverage, &CoveragePanel::gapClicked, grid_, &TableGrid::addRow);
        coverage->setHeld(whatIf_->verdict());
        table.watch(this, [this] {
            say(table_.value()["inputs"].items().empty()
                    ? tr("Start with Add Input, or paste a sheet that has a header row.")
                    : QString(),
                Severity::info);
            light();
        });
    }

    QWidget* reveal(const std::string& pointer) override {
        const std::vector<std::string> tokens = pointer::split(pointer);
        if (tokens.empty())
            return nullptr;
        if (pointer == "/rows") { // A gap.
            tabs_->setCurrentIndex(coverageTab);
        } else if (tokens[0] == "rows" || tokens[0] == "fallback" || tokens[0] == "impossible") {
            TableGrid* grid = tokens[0] == "impossible" ? impossible_ : grid_;
            if (grid == impossible_)
                tabs_->setCurrentIndex(impossibleTab);
            grid->setCurrentIndex(grid->rows().indexAt(pointer));
            grid->setFocus();
        } else {
            tabs_->setCurrentIndex(columnsTab);
            return revealField(this, pointer);
        }
        return nullptr;
    }

private:
    enum Tab { inPlayTab, whatIfTab, coverageTab, columnsTab, impossibleTab };

    void addTools(QBoxLayout& tools, const Report& report) {
        QLabel* checks = mutedLabel();
        checks->setObjectName("table checks");
        checks->setWordWrap(false);
        table_.watch(checks, [=, this] {
            const Asset* asset = table_.context().asset();
            checks->setText(asset ? describeChecks(*asset) : QString());
            const auto isFinding = [](const Diagnostic& one) {
                return one.severity == Severity::warning && isCoverageCode(one.code);
            };
            const bool hasFinding = asset && std::ranges::any_of(asset->canonical.diagnostics, isFinding);
            setTone(checks, hasFinding ? std::optional(Severity::warning) : std::nullopt);
        });
        QPushButton* addRow = textButton("add", tr("Add Row"), [this] { grid_->addRow(); });
        addRow->setObjectName("add row");
        addRow->setToolTip(tr("After the selected row (Ctrl+Enter). Right-click the grid for more"));
        tools.addWidget(checks);
        tools.addWidget(addRow);
        tools.addWidget(menuButton("add", tr("Add Input"), makeTemplateMenu(table_, report)));
        tools.addWidget(menuButton("conditionTable", tr("Sheet"), makeSheetMenu(table_, report)));
    }

    QWidget* makeColumnsPage() {
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->setContentsMargins(10, 0, 10, 6);
        layout->addWidget(new CardList(table_.child("inputs")));
        layout->addWidget(new CardList(table_.child("outputs")));
        layout->addWidget(headingLabel(tr("Description")));
        layout->addWidget(makeValueEditor(table_.child("description")));
        layout->addStretch();
        return page;
    }

    QWidget* makeImpossiblePage() {
        auto* top = new QHBoxLayout;
        top->setContentsMargins(10, 4, 10, 0);
        top->addWidget(mutedLabel(tr("Combinations that cannot occur. The checks do not count them as gaps.")), 1);
        top->addWidget(textButton("add", tr("Add"), [this] { impossible_->addRow(); }));
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addLayout(top);
        layout->addWidget(impossible_);
        return page;
    }

    void say(const QString& text, Severity severity) {
        message_->setText(text);
        setTone(message_, severity);
        message_->setHidden(text.isEmpty());
    }

    void light() {
        const Verdict& verdict = (tabs_->currentIndex() == whatIfTab ? whatIf_ : inPlay_)->verdict();
        // A panel that has not yet heard of an edit still has the old table.
        const Asset* asset = table_.context().asset();
        const bool isCurrent =
            verdict.live && asset && !asset->hasErrors() && verdict.live->table == asset->as<ConditionTable>();
        grid_->rows().setVerdict(isCurrent ? verdict : Verdict{});
        if (std::exchange(litRow_, verdict.row) != verdict.row && isCurrent && !grid_->hasFocus() &&
            !grid_->underMouse())
            grid_->scrollToRow(verdict.row >= 0 ? verdict.row : grid_->rows().ownRows());
    }

    FieldRef table_;
    TableGrid* grid_;
    TableGrid* impossible_;
    ConditionsPanel* inPlay_;
    ConditionsPanel* whatIf_;
    QTabWidget* tabs_ = new QTabWidget;
    QLabel* message_ = mutedLabel();
    int litRow_ = -1;
    bool isSplitByHand_ = false;
};

} // namespace

EditorBody* makeTableEditor(const FieldRef& table, QBoxLayout& tools) {
    return new TableEditor(table, tools);
}

} // namespace stirrup
