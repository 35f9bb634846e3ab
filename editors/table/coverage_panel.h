#pragma once

#include "core/tables/coverage_map.h"
#include "editors/document/background_job.h"
#include "editors/table/table_model.h"
#include <QWidget>

class QCheckBox;

namespace stirrup {

class Picker;

/// A map over two inputs of which rows own each combination, and where the gaps are.
class CoveragePanel : public QWidget {
    Q_OBJECT

public:
    explicit CoveragePanel(const FieldRef& table);

    /// The values that the other inputs can be held at.
    void setHeld(const Verdict& verdict);

    const CoverageMap& map() const { return map_; }
    QRectF squareAt(size_t index) const;

signals:
    void rowClicked(int row);
    /// The conditions of the gap, as a row's `when`.
    void gapClicked(const stirrup::Json& when);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent*) override { survey(); }
    bool event(QEvent* event) override;

private:
    Picker* makePicker(const QString& name, std::string& chosen);
    void survey();
    void choose(const CoverageMap::Square* square, bool meansWholeGap);
    QRectF area() const;
    const CoverageMap::Square* squareUnder(QPointF point) const;
    QString describe(const CoverageMap::Square& square, bool isInFull) const;

    FieldRef table_;
    std::array<std::string, 2> axes_; ///< The names of the inputs across and down.
    std::array<Picker*, 2> pickers_;
    QCheckBox* holds_;
    Verdict held_;
    // What is on show.
    std::shared_ptr<const ConditionTable> mapped_;
    std::array<int, 2> mappedAxes_{};
    CoverageMap map_;
    int focused_ = 0; ///< The square that the keyboard is on.
    BackgroundJob job_;
};

} // namespace stirrup
