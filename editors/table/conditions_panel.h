#pragma once

#include "editors/table/table_model.h"
#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace stirrup {

/// The conditions that light a table's rows, with the row that they choose and why not the earlier ones.
class ConditionsPanel : public QWidget {
    Q_OBJECT

public:
    /// From the game, where only toggles can be set, or all by hand.
    enum class From { play, hand };

    ConditionsPanel(const FieldRef& table, From from);

    const Verdict& verdict() const { return verdict_; }
    /// Takes the values of another panel's verdict.
    void copy(const Verdict& other);

signals:
    void verdictChanged();
    void copyRequested();

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    /// Null while the table has an error, since the rows on show are then not those that run.
    std::shared_ptr<const LiveTable> running() const;
    void rebuildInputs();
    QWidget* makeInput(const TableInput& input);
    void set(const std::string& name, Json value);
    std::vector<double> valuesIn(const Json& given, const ConditionTable& table) const;
    /// Sets `occasion` to when those values are from.
    std::optional<std::vector<double>> valuesInPlay(const LiveTable& live, QString& occasion) const;
    void refresh();
    void play();

    FieldRef table_;
    From from_;
    Json byHand_;
    Json declared_; ///< What the inputs' widgets were made from.
    Verdict verdict_;
    QString occasion_;
    QWidget* inputs_ = nullptr;
    QLabel* answer_;
    QLabel* reasons_;
    QPushButton* play_;
};

} // namespace stirrup
