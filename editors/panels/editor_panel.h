#pragma once

#include "editors/services/services.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;
class QTabBar;

namespace stirrup {

struct Asset;
class AssetEditor;

/// The open assets, as tabs. One of them can stay in view beside the others.
class EditorPanel : public QWidget {
    Q_OBJECT
public:
    explicit EditorPanel(const Services& services);
    ~EditorPanel() override;

    /// The tabs and their buttons, to be its dock's title.
    QWidget* bar() const { return bar_; }
    /// Back, Forward, the next tab, closing one, and the split.
    QList<QAction*> commands() const { return {back_, forward_, next_, close_, split_}; }

    void open(const std::string& path, const std::string& pointer = {});
    /// Of the asset that was opened last. Both are empty if there is none.
    const std::string& openPath() const { return openPath_; }
    AssetEditor* openEditor() const;

signals:
    void opened(const std::string& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Tab {
        std::string path;
        std::string name;
        std::vector<std::string> formerNames; ///< To follow the asset when a rename is undone.
        AssetEditor* editor = nullptr;        ///< Only the last few that were used keep theirs.
        long long lastUse = 0;
    };

    void addCommands();
    void makeBar();
    Tab* tabAt(const std::string& path);
    void present(const Asset& asset);
    AssetEditor* editorFor(Tab& tab);
    void dropEditor(Tab& tab);
    void dropLeastUsed();
    void closeTab(int index);
    void showLatest();
    void setSplit(bool isSplit);
    void travel(int steps);
    void followAssets();
    void followFocus(const QWidget* focus);
    void refreshBar();

    Services services_;
    std::vector<Tab> tabs_;
    std::string openPath_;
    std::string sidePath_; ///< Of the asset that stays beside the others.
    long long uses_ = 0;
    std::vector<std::string> visits_; ///< By name, which finds an asset also after a rename.
    int visit_ = -1;

    QWidget* bar_;
    QTabBar* tabBar_;
    QSplitter* panes_;
    QStackedWidget* main_;
    QStackedWidget* side_;
    QAction* back_ = nullptr;
    QAction* forward_ = nullptr;
    QAction* next_ = nullptr;
    QAction* close_ = nullptr;
    QAction* split_ = nullptr;
};

} // namespace stirrup
