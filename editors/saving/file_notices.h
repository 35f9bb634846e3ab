#pragma once

#include "core/project/asset_file.h"
#include "editors/widgets/text.h"

#include <QObject>
#include <QStringList>

class QWidget;

namespace stirrup {

class Document;
class FolderWatcher;
class Journal;
class Saver;

/// Such as "Hero, IA_Jump and 3 more".
template <class Items, class PathOf>
QString listAssets(const Items& items, PathOf pathOf) {
    constexpr int mostNamed = 3;
    QStringList names;
    for (auto item = items.begin(); item != items.end() && names.size() < mostNamed; ++item)
        names << titleOfFile(std::invoke(pathOf, *item));
    if (std::ssize(items) > mostNamed)
        names << QObject::tr("%1 more").arg(items.size() - mostNamed);
    const QString last = names.takeLast();
    return names.isEmpty() ? last : QObject::tr("%1 and %2").arg(names.join(", "), last);
}

/// Bars that stay for as long as work is at risk or on offer: edits from before a crash, files that have changed under
/// edits, a folder that is gone. None of them stops the designer from playing.
QWidget* makeFileNotices(Document& document, Journal& journal, FolderWatcher& watcher, Saver& saver);

} // namespace stirrup
