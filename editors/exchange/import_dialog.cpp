#include "editors/exchange/import_dialog.h"

#include "core/assets/files.h"
#include "core/exchange/formats/formats.h"
#include "editors/exchange/import_preview.h"
#include "editors/widgets/message_list.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>

namespace stirrup {

ImportDialog::ImportDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), source_(new QLineEdit(QSettings().value("importSource").toString())),
      status_(mutedLabel(tr("The engine need not be installed, and its files are never changed."))),
      progress_(new QProgressBar), preview_(new ImportPreview), report_(new MessageList({})),
      import_(textButton("import", tr("Import"), [this] { apply(); })) {
    setWindowTitle(tr("Import from an Engine"));
    setWindowModality(Qt::WindowModal);
    resize(720, 620);
    source_->setObjectName("import source");
    source_->setPlaceholderText(
        tr("The folder of an Unreal, Godot or Unity project, or one of its files. Then press Enter"));
    status_->setObjectName("import status");
    report_->setObjectName("import report");
    progress_->setTextVisible(false);
    progress_->hide();
    import_->setEnabled(false);

    auto* sourceRow = new QHBoxLayout;
    sourceRow->addWidget(source_, 1);
    sourceRow->addWidget(textButton({}, tr("Folder…"), [this] {
        read(QFileDialog::getExistingDirectory(this, tr("Choose a Project"), source_->text()));
    }));
    sourceRow->addWidget(textButton({}, tr("File…"), [this] {
        read(QFileDialog::getOpenFileName(this, tr("Choose a File"), source_->text(),
                                          tr("Engine files (*.uproject *.uasset *.ini *.godot *.inputactions)")));
    }));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(status_, 1);
    buttons->addWidget(import_);
    buttons->addWidget(textButton({}, tr("Cancel"), [this] { reject(); }));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(sourceRow);
    layout->addWidget(progress_);
    layout->addWidget(preview_, 4);
    layout->addWidget(report_, 2);
    layout->addLayout(buttons);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);

    connect(source_, &QLineEdit::returnPressed, this, [this] { read(source_->text()); });
    connect(&progressTimer_, &QTimer::timeout, this, &ImportDialog::showProgress);
    trialTimer_.setSingleShot(true);
    connect(&trialTimer_, &QTimer::timeout, this, &ImportDialog::tryChoices);
    connect(preview_, &QTreeWidget::itemChanged, this, [this] { trialTimer_.start(); });
    // What is safe to replace depends on the project as it is now.
    connect(&document, &Document::changed, this, [this] { read(isVisible() ? source_->text() : ""); });
    source_->selectAll();
    read(source_->text());
}

void ImportDialog::read(const QString& source) {
    if (source.isEmpty())
        return;
    job_.cancel();
    source_->setText(source);
    showPlan({});
    const std::filesystem::path path = givenPath(source.trimmed().remove('"').toStdString());
    if (std::error_code error; !exists(path, error))
        return status_->setText(tr("There is no such file or folder. Check its path."));
    found_ = done_ = 0;
    progressTimer_.start(50);
    showProgress();
    job_.start([this, path, project = document_.project()](const std::atomic<bool>& stop) {
        const auto countIn = [&](std::atomic<size_t>& count) {
            return [&](size_t now) {
                count = now;
                return !stop;
            };
        };
        const ImportSources sources = findSources(path, countIn(found_));
        found_ = sources.ofEngine.files.size();
        ImportPlan plan;
        if (sources.engine)
            plan = planImport(sources.engine->readInput(sources.ofEngine, countIn(done_)), project);
        return [this, plan] { showPlan(plan); };
    });
}

void ImportDialog::showProgress() {
    progress_->show();
    progress_->setMaximum(done_ > 0 ? static_cast<int>(found_) : 0);
    progress_->setValue(static_cast<int>(done_));
    status_->setText(done_ > 0 ? tr("Read %L1 of %L2 files…").arg(done_.load()).arg(found_.load())
                               : tr("Found %L1 files…").arg(found_.load()));
}

void ImportDialog::showPlan(ImportPlan plan) {
    progressTimer_.stop();
    progress_->hide();
    import_->setEnabled(!plan.items.empty());
    status_->setText(plan.items.empty() ? tr("No input action, mapping context, character or montage was found there.")
                                        : tr("Untick what you do not want. One Undo takes the whole import back."));
    report_->setEmptyText(plan.items.empty() ? QString() : tr("Nothing is approximated or left out."));
    report_->setMessages(plan.report);
    const bool hasItems = !plan.items.empty();
    preview_->setPlan(std::move(plan));
    if (hasItems)
        trialTimer_.start();
    else
        trialTimer_.stop();
}

void ImportDialog::tryChoices() {
    job_.start([this, plan = preview_->chosenPlan(), project = document_.project()](const std::atomic<bool>&) {
        Diagnostics report = tryPlan(plan, project);
        report.insert(report.end(), plan.settingsReport.begin(), plan.settingsReport.end());
        report.insert(report.end(), plan.report.begin(), plan.report.end());
        return [this, report] { report_->setMessages(report); };
    });
}

void ImportDialog::apply() {
    QSettings().setValue("importSource", source_->text());
    const ImportPlan plan = preview_->chosenPlan();
    Edit edit(document_.project());
    for (auto& [path, tree] : treesToWrite(plan, document_.project()))
        edit.create(path, std::move(tree));
    accept();
    document_.commit(edit, tr("import from %1").arg(qs(plan.engine)));
    const auto context = std::ranges::find_if(plan.items, [](const ImportPlan::Item& item) {
        return item.isChosen && item.tree["type"].text() == MappingContext::typeName;
    });
    if (context != plan.items.end())
        emit document_.revealRequested(context->path, {});
}

} // namespace stirrup
