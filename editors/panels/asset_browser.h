#pragma once

#include "editors/document/document.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace stirrup {

/// The project's assets by type, with search, new, duplicate, rename and delete.
class AssetBrowser : public QWidget {
    Q_OBJECT
public:
    explicit AssetBrowser(Document& document);

    void select(const std::string& path);
    void focusSearch();

private:
    void refresh();
    void rebuild();
    void filter();
    const Asset* selected() const;

    void askName(const QString& title, const std::string& suggestion, const std::string& renamedPath,
                 const std::function<std::string(const std::string& name)>& apply);
    void create(const AssetType& type);
    void duplicate();
    void rename();
    void remove();

    Document& document_;
    QLineEdit* search_;
    QTreeWidget* tree_;
    QLabel* nothingFound_;
    std::vector<std::pair<std::string, const AssetType*>> listed_;
    std::map<std::string, QTreeWidgetItem*> items_;
};

} // namespace stirrup
