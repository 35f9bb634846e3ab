#pragma once

#include "core/analysis/controls.h"
#include "editors/controls/control_layout.h"

#include <QPainter>

namespace stirrup {

struct ControlMap {
    QString title;
    std::map<Key, KeyUses> uses;
    std::vector<Control> controls;
};

ControlMap makeControlMap(QString title, std::map<Key, KeyUses> uses);

/// In the units of `controlMapSize`.
void paintControls(QPainter& painter, const ControlMap& map, const KeyState::Keys& lit = {});

/// As SVG or PNG, by the file's extension. Throws FileError.
void saveControls(const ControlMap& map, const QString& file);

} // namespace stirrup
