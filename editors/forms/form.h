#pragma once

#include "editors/forms/field_ref.h"

#include <QWidget>

class QLabel;

namespace stirrup {

/// The fields of a record, generated from its shape: a labelled row for each value, and cards for each list.
class Form : public QWidget {
public:
    enum class Headlines { shown, omitted };
    explicit Form(const FieldRef& record, Headlines headlines = Headlines::shown);
};

/// Whether a field matters, given the choice that its `onlyWhen` names.
bool isRelevant(const FieldRef& record, const Field& field);

/// Has a label show the worst of them, or hides it.
void showProblems(QLabel& note, const Diagnostics& problems);

/// A label that shows the worst of `problems()` after every edit, and hides while there are none.
QWidget* makeProblemNote(const FieldRef& field, const std::function<Diagnostics()>& problems);

/// Opens the cards on the way to a value and returns its widget, or that of the nearest thing around it.
QWidget* revealField(QWidget* editor, const std::string& pointer);

} // namespace stirrup
