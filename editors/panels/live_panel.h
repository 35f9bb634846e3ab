#pragma once

#include "editors/services.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;

namespace stirrup {

/// The active contexts by priority, and the state of every action that they map.
class LivePanel : public QScrollArea {
    Q_OBJECT
public:
    explicit LivePanel(const Services& services);

private:
    void refresh();
    void rebuild();
    QLabel* makeLinks(const QString& html);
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
