#pragma once

#include "core/assets/shape.h"
#include "editors/document/document.h"
#include "editors/services/services.h"

#include <functional>

class QWidget;

namespace stirrup {

class FieldRef;

/// What an editor adds to the generated form of a list item. Each may be unset, or give null.
struct Decorations {
    std::function<QWidget*(const FieldRef& item)> badge;   ///< In its title row.
    std::function<QWidget*(const FieldRef& item)> picture; ///< Above its fields.
    std::function<QString(const FieldRef& item)> remark;   ///< Under its title row, open or closed.
};

/// One asset, as all the widgets of its editor know it.
struct FormContext {
    Services services;
    std::string path;
    Decorations decorations;

    const Project& project() const { return services.document.project(); }
    /// Null once it has been deleted or renamed.
    const Asset* asset() const { return project().atPath(path); }
};

/// One value of an asset: where it is, what it may be, and the way to change it.
/// It holds a place and not the value, so it stays right through edits and undo.
class FieldRef {
public:
    /// The whole asset.
    FieldRef(std::shared_ptr<const FormContext> context, const Shape& shape);

    const FormContext& context() const { return *context_; }
    Document& document() const { return context_->services.document; }
    const std::string& pointer() const { return pointer_; }
    const Shape& shape() const { return *shape_; }
    const FieldInfo& info() const { return info_; }

    /// As stored, or else the default. Valid until the next edit.
    const Json& value() const;
    bool isDefault() const;
    const Json& defaultValue() const { return default_; }

    /// A null goes back to the default.
    void set(Json value, int gesture = 0) const;

    FieldRef child(const Field& field) const;
    FieldRef child(std::string_view name) const { return child(*shape_->findField(name)); }
    /// An item of a list. If it is one of several types, it has the shape of the one that it is now.
    FieldRef item(int index) const;
    /// An entry of a dictionary, whose key decides what it may be.
    FieldRef entry(const std::string& key, const Shape& shape, const FieldInfo& info) const;
    /// Its place in its list.
    int index() const;

    /// The problems of this value, and with `includesInner` those of all within it.
    Diagnostics problems(bool includesInner) const;

    /// Calls `refresh` now and after every edit, for as long as `owner` lives.
    void watch(QObject* owner, const std::function<void()>& refresh) const;

private:
    const Json* stored() const;

    std::shared_ptr<const FormContext> context_;
    std::string pointer_;
    const Shape* shape_;
    FieldInfo info_;
    Json default_;
};

} // namespace stirrup
