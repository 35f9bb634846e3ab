#include "editors/exchange/export_dialog.h"

#include "editors/exchange/exporter.h"
#include "editors/forms/card_list.h"
#include "editors/widgets/message_list.h"
#include "editors/widgets/text_field.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace stirrup {

ExportDialog::ExportDialog(const Services& services, Exporter& exporter, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Export"));
    resize(640, 560);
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
