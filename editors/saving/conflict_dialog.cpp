#include "editors/saving/conflict_dialog.h"

#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace stirrup {

namespace {

constexpr size_t mostRows = 500;

/// A file that is deleted because its asset has been renamed goes on as the new one.
UnsavedFile followRename(const Document& document, const UnsavedFile& file) {
    const Asset* heir = !file.mine && file.base ? document.project().named(file.base->name()) : nullptr;
    return heir && document.isDirty(heir->file->path) ? UnsavedFile{heir->file->path, file.base, heir->file} : file;
}

} // namespace

ConflictDialog::ConflictDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), title_(headingLabel({})), explanation_(mutedLabel()),
      table_(new QTreeWidget) {
    setWindowTitle(tr("Changed on Disk"));
    resize(900, 400);
    title_->setProperty("role", "title");
    explanation_->setObjectName("conflict explanation");
    table_->setObjectName("conflict table");
    table_->setHeaderLabels({tr("Where"), tr("Was"), tr("Yours"), tr("On disk")});
    table_->setRootIsDecorated(false);
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);

    // Each takes copies, since the choice changes the members.
    mine_ = textButton({}, tr("Keep Mine"), [this] {
        document_.overrule(std::string(path_), {{path_, document_.unsaved(path_).mine}});
    });
    both_ = textButton({}, tr("Keep Both"), [this] { keepBoth(); });
    rest_ = textButton("save", tr("Save the Other Files"), [this] {
        emit restSaveRequested();
        reject();
    });
    QPushButton* theirs = textButton({}, tr("Take the Disk's"), [this] { document_.takeTheirs(std::string(path_)); });
    QPushButton* later = textButton({}, tr("Later"), [this] { reject(); });
    mine_->setToolTip(tr("The next save replaces the file on disk, and all of its changes"));
    both_->setToolTip(tr("Your changes on top of the disk's"));
    theirs->setToolTip(tr("Drops your edits of this file. Redo brings them back"));
    later->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(rest_);
    buttons->addStretch();
    for (QPushButton* button : {both_, mine_, theirs, later})
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, explanation_, table_})
        layout->addWidget(part);
    layout->addLayout(buttons);
    later->setFocus();
    connect(&document, &Document::unsavedChanged, this, &ConflictDialog::refresh);
    refresh();
}

QString ConflictDialog::explain(const UnsavedFile& file, const AssetFilePtr& theirs) const {
    if (!theirs)
        return tr("Another program has deleted this file, and you have edited it.");
    if (!theirs->type)
        return (theirs->isForeign() ? tr("The file on disk is not one of Stirrup's.")
                                    : asSentence(theirs->diagnostics.back().message)) +
               tr(" Stirrup never writes over such a file, so your edits wait until it is mended.");
    if (!file.mine)
        return tr("You have deleted this asset, and another program has changed its file.");
    const QString cause =
        file.path != path_ ? tr("You have renamed this asset to %1, and another program has changed its file.")
                                 .arg(qs(file.mine->name()))
        : file.base ? tr("Another program has changed this file since you began to edit it.")
                    : tr("You have made this asset, and another program has made a file of the same name.");
    return cause + (!merge_.file        ? QString()
                    : merge_.hasClash() ? tr(" Where you both changed the same thing, Keep Both takes yours.")
                                        : tr(" You changed different things, so both can be kept."));
}

void ConflictDialog::keepBoth() {
    FileSet files{{path_, nullptr}};
    files[merge_.file->path] = merge_.file;
    document_.overrule(std::string(path_), std::move(files));
}

void ConflictDialog::refresh() {
    const FileSet& conflicts = document_.conflicts();
    if (conflicts.empty())
        return isVisible() ? accept() : void();
    // One that has to wait must not hide the others.
    const auto open =
        std::ranges::find_if(conflicts, [&](const auto& one) { return document_.mayOverrule(one.first); });
    const auto& [path, theirs] = open != conflicts.end() ? *open : *conflicts.begin();
    const UnsavedFile file = followRename(document_, document_.unsaved(path_ = path));
    merge_ = merge(file, theirs);
    title_->setText(qs(path) + (conflicts.size() > 1 ? tr(", and %1 more").arg(conflicts.size() - 1) : ""));
    explanation_->setText(explain(file, theirs));
    mine_->setEnabled(document_.mayOverrule(path));
    both_->setEnabled(merge_.file != nullptr);
    rest_->setHidden(document_.mayOverrule(path) || document_.dirtyPaths().size() <= conflicts.size());
    showRows();
}

void ConflictDialog::showRows() {
    table_->clear();
    QFont bold = table_->font();
    bold.setBold(true);
    const std::vector<Disagreement>& rows = merge_.disagreements;
    for (const Disagreement& row : std::span(rows).first(std::min(rows.size(), mostRows))) {
        auto* item = new QTreeWidgetItem(table_, {row.place, row.base, row.mine, row.theirs});
        item->setIcon(0, iconNamed(row.isClash ? "warning" : ""));
        for (int column = 0; column < item->columnCount(); ++column) {
            item->setToolTip(column, item->text(column).toHtmlEscaped());
            if (column > 1 && item->text(column) != row.base)
                item->setFont(column, bold);
        }
    }
    if (rows.size() > mostRows)
        new QTreeWidgetItem(table_, {tr("and %1 more").arg(rows.size() - mostRows)});
}

} // namespace stirrup
