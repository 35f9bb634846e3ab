#pragma once

#include "editors/document/document.h"

class QDialog;
class QWidget;

namespace stirrup {

/// Saves a document for a designer, and when it cannot, says why and offers the ways out.
class Saver : public QObject {
    Q_OBJECT
public:
    Saver(Document& document, QWidget* window) : document_(document), window_(window) {}

    /// Returns whether it is saved now. If not, a dialog is open that may yet lead to that.
    bool save();
    void askToSaveCopy();
    /// Opens the dialog for the document's conflicts.
    QDialog* showConflicts();

signals:
    /// `isNotable` if the message says more than that all went well.
    void saved(const QString& message, bool isNotable);
    /// The designer has given a save up.
    void abandoned();
    /// A copy has all the edits, and the designer wants to go on in it.
    void copyChosen(const std::filesystem::path& folder);

private:
    bool conclude(const SaveReport& report);
    void explain(const Diagnostics& problems);

    Document& document_;
    QWidget* window_;
};

} // namespace stirrup
