#pragma once

#include "editors/solving/solve_dialog.h"

class QAbstractButton;

namespace stirrup {

/// An asset's figures, a title and one or two values to a row. A click on a value opens it to be typed over, and its
/// menu pins it.
class FigureRows : public QWidget {
public:
    struct Row {
        QString title;
        std::vector<size_t> figures;
    };
    static constexpr int rowHeight = 17;

    FigureRows(Document& document, const std::vector<Row>& rows);

    void showFigures(std::vector<ShownFigure> figures);

private:
    void addButton(QLayout& row, size_t index);

    Document& document_;
    std::vector<ShownFigure> figures_;
    std::map<size_t, QAbstractButton*> buttons_;
};

} // namespace stirrup
