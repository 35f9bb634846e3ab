#pragma once

#include "app/studio/live_simulation.h"
#include "editors/animation/auditioner.h"
#include "editors/document/folder_watcher.h"
#include "editors/exchange/exporter.h"
#include "editors/saving/journal.h"
#include "editors/saving/saver.h"

#include <QMainWindow>

namespace stirrup {

class AssetBrowser;
class EditorPanel;
class ManualWindow;
class PlayArea;
class TimelinePanel;

/// One open project: its panels around the viewport, and its commands.
class StudioWindow : public QMainWindow {
    Q_OBJECT
public:
    StudioWindow(const std::filesystem::path& folder, Devices& devices);
    ~StudioWindow() override;

    Document& document() { return document_; }
    Journal& journal() { return journal_; }
    LiveSimulation& simulation() { return simulation_; }
    Auditioner& auditioner() { return auditioner_; }
    PlayArea& playArea() { return *playArea_; }

    /// Puts the window and its docks where they were last left.
    void restoreLayout();

    /// Makes the window nothing but a view of this size, for a video.
    void showOnlyTheView(QSize size);

    /// Set if the window closed so that another project could be opened.
    const std::optional<std::filesystem::path>& nextProject() const { return nextProject_; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area, const QString& helpPage);
    void addPanels();
    void giveKeysToPlay();
    void addPadStatus();
    void openFirstAsset();
    void switchTo(const std::optional<std::filesystem::path>& folder);
    bool mayDropEdits();
    bool mayDropExport();

    // In studio_layouts.cpp.
    struct Layout;
    void addLayoutCommands(QMenu& menu);
    void useLayout(const Layout& wanted);
    void resetLayout();
    void fitEditorDock(bool isWide);
    void setTimelineWide(bool isWide);
    void setFullScreen(bool isFull);
    void hideAllButPlay();
    void saveLayout();

    // In studio_commands.cpp.
    template <class Dialog, class... Arguments>
    void showDialog(const QString& helpPage, Arguments&... arguments);
    void addFileCommands(QToolBar& toolBar);
    void addEditCommands(QToolBar& toolBar);
    void addPlayCommands(QToolBar& toolBar);
    void addViewCommands(QToolBar& toolBar);
    void addGoCommands(QToolBar& toolBar);
    void addHelpCommands();
    void letFunctionKeysIgnoreModifiers();

    Devices& devices_;
    Document document_;
    FolderWatcher watcher_{document_};
    Journal journal_{document_};
    Saver saver_{document_, this};
    Exporter exporter_{document_};
    LiveSimulation simulation_{document_, devices_};
    Auditioner auditioner_{simulation_};
    Services services_{document_, simulation_, devices_, auditioner_};
    PlayArea* playArea_ = nullptr;
    AssetBrowser* browser_ = nullptr;
    EditorPanel* editors_ = nullptr;
    TimelinePanel* timeline_ = nullptr;
    std::vector<QDockWidget*> docks_;
    std::optional<int> narrowWidth_; ///< Of the editor dock, while a table has widened it.
    QByteArray defaultLayout_;
    QByteArray layoutBeforeFullScreen_; ///< Empty unless play has the whole screen.
    ManualWindow* manual_ = nullptr;
    std::optional<std::filesystem::path> nextProject_;
    bool closesOnceSaved_ = false; ///< A dialog about the save is open.
    bool areEditsCopied_ = false;
};

} // namespace stirrup
