#pragma once

#include "core/analysis/solving/solve.h"
#include "editors/document/document.h"
#include "editors/solving/figure_text.h"

#include <QDialog>

class QCheckBox;
class QGridLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace stirrup {

class NumberField;

/// The designer types over figures, locks others and chooses the fields that may move. It shows the values that this
/// takes, and applies them as one undo step.
class SolveDialog : public QDialog {
    Q_OBJECT
public:
    /// The figures are all of one asset. It opens with the `chosen` one ready to be typed over.
    SolveDialog(Document& document, const std::vector<ShownFigure>& figures, size_t chosen, QWidget* parent);

    /// If a search is under way, this waits for it, and applies only what meets every want.
    void accept() override;

private:
    struct FigureRow {
        ShownFigure shown;
        QCheckBox* held;
        NumberField* field;
        QLabel* outcome;
        std::optional<double> wanted;
    };
    struct Outcome {
        std::vector<Dial> offered;
        std::vector<Dial> dials;
        std::vector<Want> wants;
        Solution solution;
    };

    void addFigureRow(QGridLayout& grid, const ShownFigure& shown);
    void search();
    void showOutcome(Outcome outcome);
    void showDials();
    void apply();

    Document& document_;
    std::shared_ptr<const Project> project_; ///< As it was when this opened, for the other threads.
    std::vector<FigureRow> rows_;
    size_t chosen_;
    QGridLayout* dialRows_;
    std::map<std::string, bool> choices_; ///< The fields that the designer has ticked or unticked.
    QLabel* verdict_;
    QProgressBar* bar_;
    QCheckBox* pins_;
    QPushButton* apply_;
    Outcome outcome_;
    bool appliesWhenMet_ = false;
    std::atomic<double> done_ = 0;
    BackgroundJob job_;
};

} // namespace stirrup
