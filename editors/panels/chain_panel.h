#pragma once

#include "editors/services/services.h"

#include <QWidget>

namespace stirrup {

/// Follows the latest tick from the keys to the character's displacement. A pause holds it on the last one played.
class ChainPanel : public QWidget {
    Q_OBJECT
public:
    explicit ChainPanel(Preview& preview);

    static constexpr size_t linkCount = 7;
    const std::array<QString, linkCount>& links() const { return links_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Preview& preview_;
    std::array<QString, linkCount> links_;
};

} // namespace stirrup
