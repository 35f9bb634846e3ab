#pragma once

#include "editors/document/document.h"
#include "editors/widgets/message_list.h"

namespace stirrup {

/// The project's diagnostics. Several of one kind make a group. A click on one goes to its field.
class ProblemList : public MessageList {
public:
    explicit ProblemList(Document& document);

    /// Only those that have all of its words are shown, and only they are fixed or waived with their group.
    void setFilter(const QString& text);

protected:
    void addRows() override;
    QString subjectOf(const Diagnostic& problem) const override;
    QWidget* makeButtons(const Diagnostic& problem) override;

private:
    using Kind = std::pair<Severity, std::string>;

    bool passesFilter(const Diagnostic& problem) const;
    void addGroup(const Kind& kind, const std::vector<size_t>& members);
    void addButton(QWidget& row, std::string_view icon, const QString& text, const std::function<void()>& act);
    void activate(const QTreeWidgetItem* row);
    void fillGap(const std::string& tablePath, const Json& when);

    Document& document_;
    long long revision_ = -1;
    QStringList words_;
    std::map<const QTreeWidgetItem*, Kind> groups_;
    std::map<Kind, bool> areOpen_;
};

} // namespace stirrup
