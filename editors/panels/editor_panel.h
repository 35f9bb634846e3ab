#pragma once

#include "editors/services/services.h"

#include <QStackedWidget>

namespace stirrup {

class AssetEditor;

/// Shows one asset's editor at a time, and keeps the last few as they were left.
class EditorPanel : public QStackedWidget {
    Q_OBJECT
public:
    explicit EditorPanel(const Services& services);

    void open(const std::string& path, const std::string& pointer = {});
    const std::string& openPath() const { return openPath_; }

signals:
    void opened(const std::string& path);

private:
    void dropOutdatedEditors();

    Services services_;
    std::string openPath_;
    std::string openName_;
    std::vector<std::string> formerNames_; ///< Of the open asset, to follow it when a rename is undone.
    std::vector<std::pair<std::string, AssetEditor*>> editors_; ///< The latest used is last.
};

} // namespace stirrup
