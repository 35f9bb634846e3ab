#pragma once

#include "editors/abilities/combo_layout.h"
#include "editors/services/services.h"

#include <QAbstractScrollArea>
#include <set>

namespace stirrup {

/// Which ability leads to which, on what input and when. It is lit as the first player plays.
class ComboGraph : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit ComboGraph(const Services& services);

    /// The middle of its title, in the viewport.
    QPoint pointOf(const std::string& ability) const;

    struct Lit {
        std::set<std::string> abilities;
        std::set<std::pair<std::string, std::string>> windows; ///< By their asset and pointer.

        bool operator==(const Lit&) const = default;
    };
    const Lit& lit() const { return lit_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent*) override { refresh(); }
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void refresh();
    void follow();
    QPoint scrolled() const;
    /// -1 for none.
    int boxAt(QPoint point) const;
    void paintWires(QPainter& painter, bool inFront) const;
    void paintBox(QPainter& painter, int index) const;
    void addCancel(int from, int to);

    Services services_;
    ComboLayout layout_;
    Lit lit_;
    int hovered_ = -1;
    int held_ = -1;
    QPoint pressedAt_;
    std::optional<QPoint> draggedTo_;
};

} // namespace stirrup
