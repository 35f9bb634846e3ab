#include "editors/forms/field_ref.h"

#include "core/assets/pointer.h"

namespace stirrup {

FieldRef::FieldRef(std::shared_ptr<const FormContext> context, const Shape& shape)
    : context_(std::move(context)), shape_(&shape) {}

const Json* FieldRef::stored() const {
    const Asset* asset = context_->asset();
    return asset ? pointer::find(asset->canonical.tree, pointer_) : nullptr;
}

const Json& FieldRef::value() const {
    const Json* found = stored();
    return found ? *found : default_;
}

bool FieldRef::isDefault() const {
    return stored() == nullptr;
}

void FieldRef::set(Json value, int gesture) const {
    document().set(context_->path, pointer_, std::move(value), gesture);
}

FieldRef FieldRef::child(const Field& field) const {
    FieldRef inner(context_, *field.shape);
    inner.pointer_ = pointer::child(pointer_, field.name);
    inner.info_ = static_cast<const FieldInfo&>(field);
    inner.default_ = default_.isObject() ? default_[field.name] : field.defaultValue;
    return inner;
}

FieldRef FieldRef::item(int index) const {
    FieldRef inner(context_, *shape_->element);
    inner.pointer_ = pointer::child(pointer_, index);
    inner.info_ = info_;
    if (const Shape* alternative = inner.shape_->findAlternative(inner.value()["type"].text()))
        inner.shape_ = alternative;
    return inner;
}

FieldRef FieldRef::entry(const std::string& key, const Shape& shape, const FieldInfo& info) const {
    FieldRef inner(context_, shape);
    inner.pointer_ = pointer::child(pointer_, key);
    inner.info_ = info;
    return inner;
}

int FieldRef::index() const {
    return pointer::asIndex(pointer_.substr(pointer_.rfind('/') + 1)).value_or(-1);
}

Diagnostics FieldRef::problems(bool includesInner) const {
    Diagnostics found;
    if (const Asset* asset = context_->asset())
        for (const Diagnostic& problem : asset->canonical.diagnostics)
            if (includesInner ? pointer::contains(pointer_, problem.pointer) : problem.pointer == pointer_)
                found.push_back(problem);
    return found;
}

void FieldRef::watch(QObject* owner, const std::function<void()>& refresh) const {
    QObject::connect(&document(), &Document::changed, owner, refresh);
    refresh();
}

} // namespace stirrup
