#include "editors/exchange/export_dialog.h"

#include "core/exchange/export_project.h"
#include "core/exchange/formats/formats.h"
#include "editors/exchange/exporter.h"
#include "editors/forms/card_list.h"
#include "editors/widgets/message_list.h"
#include "editors/widgets/text.h"
#include "editors/widgets/text_field.h"
#include "editors/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace stirrup {

namespace {

/// For the first target that an engine's console applies. It is hidden while there is none.
QWidget* makeLineToPaste(const FieldRef& targets) {
    auto* line = new QLineEdit;
    line->setObjectName("line to paste");
    line->setReadOnly(true);
    auto* watches = new QCheckBox(QObject::tr("Live"));
    watches->setObjectName("watch exports");
    watches->setToolTip(QObject::tr("The script stays in the editor and applies each export, also to a running game. "
                                    "Tick the target's On Save too"));
    auto* whole = new QWidget;
    auto* grid = new QGridLayout(whole);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(mutedLabel(QObject::tr("After the export, paste this into the console of Unreal's editor:")), 0, 0,
                    1, 3);
    grid->addWidget(line, 1, 0);
    grid->addWidget(watches, 1, 1);
    grid->addWidget(textButton("copy", QObject::tr("Copy"), [=] { QApplication::clipboard()->setText(line->text()); }),
                    1, 2);
    const auto refresh = [=] {
        const Project& project = targets.context().project();
        QString command;
        for (const ExportTarget& target : project.definitions().settings->exports)
            if (const Format& format = formatOf(target.to); format.commandToApply && command.isEmpty())
                command = qs(format.commandToApply(folderOf(target, project)));
        line->setText(watches->isChecked() ? command + " --watch" : command);
        whole->setHidden(command.isEmpty());
    };
    QObject::connect(watches, &QCheckBox::toggled, whole, refresh);
    QMetaObject::invokeMethod(
        whole, [=] { targets.watch(whole, refresh); }, Qt::QueuedConnection); // Once it has a parent to be shown in.
    whole->hide();
    return whole;
}

} // namespace

ExportDialog::ExportDialog(const Services& services, Exporter& exporter, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Export"));
    resize(680, 620);
    const FieldRef targets =
        FieldRef(std::make_shared<FormContext>(FormContext{services, std::string(projectFileName)}),
                 *findAssetType(ProjectSettings::typeName)->shape)
            .child("exports");

    auto* page = new QWidget;
    auto* pageLayout = new QVBoxLayout(page);
    pageLayout->setContentsMargins(0, 0, 0, 0);
    auto* cards = new CardList(targets);
    pageLayout->addWidget(cards);
    pageLayout->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);

    auto* report = new MessageList(tr("An export says here what was exact, approximated or left out."));
    report->setObjectName("export report");
    QLabel* summary = mutedLabel();
    summary->setObjectName("export summary");
    QPushButton* run = textButton("export", tr("Export Now"), [&exporter] {
        commitTyping();
        exporter.run(Exporter::Targets::all);
    });
    QPushButton* force = textButton({}, tr("Force the Export"), [&exporter] {
        commitTyping();
        exporter.run(Exporter::Targets::all, IfChanged::replace);
    });
    force->setToolTip(tr("Replaces the changed files too, and keeps copies under .stirrup/originals in the project"));
    QPushButton* close = textButton({}, tr("Close"), [this] { accept(); });
    const auto refresh = [=, this, &exporter] {
        report->setMessages(exporter.report());
        summary->setText(exporter.isRunning() ? tr("Exporting…") : exporter.summary());
        run->setEnabled(!exporter.isRunning() && !targets.value().items().empty());
        force->setVisible(exporter.hasMetChangedFiles());
        force->setEnabled(run->isEnabled());
        for (QPushButton* button : findChildren<QPushButton*>())
            button->setAutoDefault(false); // Enter ends the typing of a folder, and does nothing more.
    };
    targets.watch(this, refresh);
    connect(&exporter, &Exporter::started, this, refresh);
    connect(&exporter, &Exporter::finished, this, refresh);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(mutedLabel(
        tr("Targets are saved with the project, so that “stirrup export” on a build server runs the same ones.")));
    layout->addWidget(scroll, 3);
    layout->addWidget(makeLineToPaste(targets));
    layout->addWidget(headingLabel(tr("Report")));
    layout->addWidget(report, 2);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(summary, 1);
    buttons->addWidget(force);
    buttons->addWidget(run);
    buttons->addWidget(close);
    layout->addLayout(buttons);
    refresh();
    for (int index = 0; index < std::ssize(targets.value().items()); ++index)
        cards->showItem(index);
}

} // namespace stirrup
