#include "editors/saving/file_notices.h"

#include "editors/document/folder_watcher.h"
#include "editors/saving/journal.h"
#include "editors/saving/saver.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace stirrup {

namespace {

/// Returns what refreshes it. It shows while `text` gives any.
std::function<void()> addNotice(QWidget& notices, const QString& name, const std::function<QString()>& text,
                                std::initializer_list<QPushButton*> buttons) {
    auto* bar = new QFrame;
    bar->setProperty("role", "notice");
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 5, 6, 5);
    row->addWidget(iconLabel("warning", 16));
    row->addWidget(label, 1);
    for (QPushButton* button : buttons)
        row->addWidget(button);
    notices.layout()->addWidget(bar);
    const auto refresh = [=] {
        label->setText(text());
        bar->setHidden(label->text().isEmpty());
    };
    refresh();
    return refresh;
}

QString describeLeft(const Journal::Left* left) {
    return left ? QObject::tr("Stirrup ended with unsaved edits to %1, from %2.")
                      .arg(listAssets(left->files, &UnsavedFile::path),
                           QLocale().toString(left->time,
                                              left->time.date() == QDate::currentDate() ? "HH:mm" : "d MMMM, HH:mm"))
                : QString();
}

QString describeConflicts(const FileSet& conflicts) {
    if (conflicts.empty())
        return {};
    const AssetFilePtr& only = conflicts.begin()->second;
    const QString words =
        conflicts.size() > 1 || (only && only->type) ? QObject::tr("%1 changed on disk, under your unsaved edits.")
        : !only                                      ? QObject::tr("%1 was deleted on disk, under your unsaved edits.")
        : std::ranges::count(only->diagnostics, "merge-conflict", &Diagnostic::code) > 0
            ? QObject::tr("%1 has merge-conflict markers on disk. Your edits of it wait until they are resolved.")
            : QObject::tr("%1 cannot be read on disk. Your edits of it wait until it is mended.");
    return words.arg(listAssets(conflicts, &FileSet::value_type::first));
}

void askToDiscard(Journal& journal, QWidget* parent) {
    auto* box =
        new QMessageBox(QMessageBox::Warning, QObject::tr("Discard Edits"),
                        QObject::tr("Discard them for good? To look at them first, choose Restore: it can be undone."),
                        QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box->button(QMessageBox::Discard), &QPushButton::clicked, &journal, &Journal::discardLeft);
    box->open();
}

} // namespace

QWidget* makeFileNotices(Document& document, Journal& journal, FolderWatcher& watcher, Saver& saver) {
    auto* notices = new QWidget;
    auto* layout = new QVBoxLayout(notices);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    const auto add = [&](const auto& sender, auto signal, const QString& name, const std::function<QString()>& text,
                         std::initializer_list<QPushButton*> buttons) {
        QObject::connect(&sender, signal, notices, addNotice(*notices, name, text, buttons));
    };
    add(journal, &Journal::stateChanged, "recovery notice", [&] { return describeLeft(journal.left()); },
        {textButton("undo", QObject::tr("Restore"), [&] { journal.restoreLeft(); }),
         textButton({}, QObject::tr("Discard…"), [&journal, notices] { askToDiscard(journal, notices); })});
    add(journal, &Journal::stateChanged, "journal notice",
        [&] {
            return journal.problem().empty()
                       ? QString()
                       : QObject::tr("Unsaved edits would not survive a crash. %1").arg(qs(journal.problem()));
        },
        {});
    add(document, &Document::unsavedChanged, "conflict notice", [&] { return describeConflicts(document.conflicts()); },
        {textButton("compare", QObject::tr("Compare…"), [&] { saver.showConflicts(); })});
    add(watcher, &FolderWatcher::folderCameOrWent, "folder notice",
        [&] {
            return watcher.isFolderGone() ? QObject::tr("The project's folder is gone. Its assets and your edits are "
                                                        "still here, and can be saved once it is back.")
                                          : QString();
        },
        {textButton("save", QObject::tr("Save a Copy…"), [&] { saver.askToSaveCopy(); })});
    return notices;
}

} // namespace stirrup
