#pragma once

#include "editors/document/document.h"
#include "editors/widgets/message_list.h"

namespace stirrup {

/// Every diagnostic of the project. A click goes to its field.
class ProblemsPanel : public MessageList {
public:
    explicit ProblemsPanel(Document& document);

    /// Errors and warnings.
    int problemCount() const;

protected:
    QString subjectOf(const Diagnostic& problem) const override;
    QWidget* makeButtons(const Diagnostic& problem) override;

private:
    void addRow(const std::string& tablePath, const Json& when);

    Document& document_;
    long long revision_ = -1;
};

} // namespace stirrup
