#pragma once

#include "editors/services/services.h"

#include <QScrollArea>

class QGridLayout;

namespace stirrup {

/// The active contexts by priority, and the state of every action that they map.
class LivePanel : public QScrollArea {
    Q_OBJECT
public:
    explicit LivePanel(const Services& services);

private:
    void refresh();
    void rebuild();
    void open(const std::string& name);
    void addAction(const std::string& name, QGridLayout& grid);

    Services services_;
    QString contexts_;
    std::vector<std::string> actions_;
    // What the two above were made from.
    std::shared_ptr<const InputDefinitions> definitions_;
    std::vector<int> list_;
    std::vector<std::pair<int, int>> priorities_;
};

} // namespace stirrup
