#pragma once

#include "editors/forms/field_ref.h"

#include <QWidget>

class QScrollArea;

namespace stirrup {

class EditorBody;

/// The editor of one asset: a title, what its type adds, and its generated form.
/// For a file that cannot be edited, it says why.
class AssetEditor : public QWidget {
    Q_OBJECT
public:
    AssetEditor(const Services& services, const Asset& asset);

    /// Whether it was built for what the asset is now: the same type, and as editable as it was.
    bool suits(const Asset& asset) const;

    /// Scrolls to a value, and marks it for a moment.
    void reveal(const std::string& pointer);

private:
    const AssetType* editedType_;
    QScrollArea* scroll_;
    EditorBody* body_ = nullptr;
};

/// What the studio calls an asset: its name, except that project.json is "Bindings".
QString titleOf(const Asset& asset);
QIcon iconOf(const Asset& asset);

} // namespace stirrup
