#pragma once

#include "editors/services/services.h"

#include <QDialog>

namespace stirrup {

class Exporter;

/// The project's export targets, a button that runs them, and the latest report.
class ExportDialog : public QDialog {
public:
    ExportDialog(const Services& services, Exporter& exporter, QWidget* parent);
};

} // namespace stirrup
