#include "editors/saving/saver.h"

#include "core/assets/files.h"
#include "editors/saving/conflict_dialog.h"
#include "editors/widgets/text.h"
#include "editors/widgets/text_field.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace stirrup {

bool Saver::save() {
    commitTyping();
    return conclude(document_.save());
}

bool Saver::conclude(const SaveReport& report) {
    if (!report.conflicts.empty()) {
        const QDialog* dialog = showConflicts();
        connect(dialog, &QDialog::accepted, this, &Saver::save, Qt::QueuedConnection);
        connect(dialog, &QDialog::rejected, this, &Saver::abandoned);
    } else if (!report.isSaved()) {
        explain(report.problems);
    } else {
        QStringList lines{report.filesSaved == 0   ? tr("Nothing has changed.")
                          : report.filesSaved == 1 ? tr("Saved 1 file.")
                                                   : tr("Saved %1 files.").arg(report.filesSaved)};
        for (const Diagnostic& note : report.problems)
            lines << qs(note.file) + ": " + qs(note.message);
        emit saved(lines.join(' '), lines.size() > 1);
    }
    return report.isSaved();
}

QDialog* Saver::showConflicts() {
    auto* dialog = new ConflictDialog(document_, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        dialog, &ConflictDialog::restSaveRequested, this,
        [this] {
            std::set<std::string> rest = document_.dirtyPaths();
            std::erase_if(rest, [this](const std::string& path) { return document_.conflicts().contains(path); });
            conclude(document_.save(rest));
        },
        Qt::QueuedConnection);
    dialog->open();
    return dialog;
}

void Saver::explain(const Diagnostics& problems) {
    constexpr int mostListed = 12;
    const bool areReadOnly = std::ranges::count(problems, "read-only", &Diagnostic::code) == std::ssize(problems);
    QStringList lines;
    for (const Diagnostic& problem : problems)
        lines << (areReadOnly ? "• " + qs(problem.file) : qs(problem.file) + ": " + qs(problem.message));
    if (lines.size() > mostListed)
        lines = lines.first(mostListed) << tr("and %1 more").arg(problems.size() - mostListed);
    if (areReadOnly)
        lines.prepend(tr("These are read-only. Check them out in your version control, then try again:"));

    auto* box = new QMessageBox(QMessageBox::Warning, tr("Not Saved"),
                                tr("Nothing was saved. Your edits are still here."), QMessageBox::Cancel, window_);
    box->setObjectName("not saved");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText(lines.join('\n'));
    connect(box, &QDialog::finished, this, [this, box] {
        if (box->buttonRole(box->clickedButton()) != QMessageBox::AcceptRole)
            emit abandoned();
    });
    const auto offer = [&](const QString& text, const std::function<void()>& act) {
        QPushButton* button = box->addButton(text, QMessageBox::AcceptRole);
        button->setObjectName(text);
        connect(button, &QPushButton::clicked, this, act, Qt::QueuedConnection);
        return button;
    };
    box->setDefaultButton(offer(tr("Try Again"), [this] { save(); }));
    if (areReadOnly)
        offer(tr("Make Writable and Save"), [this, problems] {
            for (const Diagnostic& problem : problems) {
                std::error_code ignored;
                permissions(document_.project().root() / toPath(problem.file), std::filesystem::perms::owner_write,
                            std::filesystem::perm_options::add, ignored);
            }
            save();
        });
    else
        offer(tr("Save a Copy…"), [this] { askToSaveCopy(); });
    box->open();
}

void Saver::askToSaveCopy() {
    commitTyping();
    while (true) {
        const QString folder = QFileDialog::getExistingDirectory(window_, tr("Choose an Empty Folder for the Copy"));
        if (folder.isEmpty())
            return emit abandoned();
        try {
            document_.saveCopy(toPath(folder.toStdString()));
            QMessageBox done(QMessageBox::Information, tr("Save a Copy"), tr("The copy is in %1.").arg(folder),
                             QMessageBox::NoButton, window_);
            const QPushButton* open = done.addButton(tr("Go On in the Copy"), QMessageBox::AcceptRole);
            done.addButton(tr("Stay in the Original"), QMessageBox::RejectRole);
            done.exec();
            return done.clickedButton() == open ? emit copyChosen(toPath(folder.toStdString())) : emit abandoned();
        } catch (const FileError& error) {
            QMessageBox::warning(window_, tr("Not Saved"), folder + ": " + qs(error.what()));
        }
    }
}

} // namespace stirrup
