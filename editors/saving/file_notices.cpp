#include "editors/saving/file_notices.h"

#include "editors/document/folder_watcher.h"
#include "editors/saving/journal.h"
#include "editors/saving/saver.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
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

/// Such as "Hero, IA_Jump and 3 more".
template <class Items, class PathOf>
QString listAssets(const Items& items, PathOf pathOf) {
    constexpr int mostNamed = 3;
    QStringList names;
    for (auto item = items.begin(); item != items.end() && names.size() < mostNamed; ++item)
        names << (std::invoke(pathOf, *item) == projectFileName ? QObject::tr("Bindings")
                                                                : qs(AssetFile{std::invoke(pathOf, *item)}.name()));
    if (std::ssize(items) > mostNamed)
        names << QObject::tr("%1 more").arg(items.size() - mostNamed);
    const QString last = names.takeLast();
    return names.isEmpty() ? last : QObject::tr("%1 and %2").arg(names.join(", "), last);
}

QString describeLeft(const Journal::Left* left) {
    return left ? QObject::tr("Stirrup ended with unsaved edits to %1, from %2.")
                      .arg(listAssets(left->files, &UnsavedFile::path),
                           QLocale().toString(left->time,
                                              left->time.date() == QDate::currentDate() ? "HH:mm" : "d MMMM, HH:mm"))
                : QString();
}

QString describeConflicts(const FileSet& conflicts) {
    return conflicts.empty() ? QString()
                             : QObject::tr("%1 changed on disk, under your unsaved edits.")
                                   .arg(listAssets(conflicts, &FileSet::value_type::first));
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
         textButton({}, QObject::tr("Discard"), [&] { journal.discardLeft(); })});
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
