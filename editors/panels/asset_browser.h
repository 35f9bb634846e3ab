#pragma once

#include "editors/document/document.h"
#include "editors/services/services.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QTreeWidget;
class QTreeWidgetItem;

namespace stirrup {

/// The project's assets by type, with search, new, duplicate, rename and delete.
class AssetBrowser : public QWidget {
    Q_OBJECT
public:
    explicit AssetBrowser(const Services& services);

    void select(const std::string& path);
    void focusSearch();

    QMenu* newAssetMenu() const { return types_; }
    /// Those that act on the chosen asset. The data of each is its text for use elsewhere.
    QList<QAction*> assetCommands() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showState(const Asset& asset);
    void rebuild();
    void filter();
    const Asset* selected() const;

    void askName(const QString& title, const std::string& suggestion, const std::string& renamedPath,
                 const std::function<std::string(const std::string& name)>& apply);
    void create(const AssetType& type);
    void duplicate();
    void rename();
    void remove();

    Services services_;
    Document& document_;
    QLineEdit* search_;
    QTreeWidget* tree_;
    QLabel* nothingFound_;
    QMenu* types_;
    long long revision_ = -1;
    std::vector<std::pair<std::string, const AssetType*>> listed_;
    std::map<std::string, QTreeWidgetItem*> items_;
};

} // namespace stirrup
