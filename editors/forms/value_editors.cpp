#include "editors/forms/value_editors.h"

#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "editors/live/key_button.h"
#include "editors/widgets/file_dialogs.h"
#include "editors/widgets/number_field.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include "core/tables/cell_text.h"
#include "editors/forms/ability_names.h"
#include "editors/forms/binding_fields.h"
#include "editors/forms/name_items.h"
#include <QCheckBox>
#include <QColorDialog>
#include <QGridLayout>
#include <QPointer>
#include <QToolButton>

namespace stirrup {
namespace {

QGridLayout* gridIn(QWidget* widget) {
    auto* layout = new QGridLayout(widget);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    return layout;
}

QWidget* makeCheckBox(const FieldRef& field) {
    auto* box = new QCheckBox;
    field.watch(box, [=] { box->setChecked(field.value().boolean()); });
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool isChecked) { field.set(isChecked); });
    return box;
}

/// `embed` makes the field's whole value from this number.
NumberField* makeNumber(const FieldRef& field, const QString& prefix, const std::function<Json(const Json&)>& embed) {
    auto* number = new NumberField(field.info(), field.shape().kind == Kind::integer, prefix);
    if (!field.info().unset.empty())
        number->setPlaceholderText(qs(field.info().unset));
    const auto gesture = std::make_shared<int>(0);
    QObject::connect(number, &NumberField::dragStarted, number, [=] { *gesture = field.document().newGesture(); });
    QObject::connect(number, &NumberField::edited, number,
                     [=](const Json& value, bool isDrag) { field.set(embed(value), isDrag ? *gesture : 0); });
    return number;
}

QWidget* makeScalar(const FieldRef& field) {
    NumberField* number = makeNumber(field, {}, [](const Json& value) { return value; });
    field.watch(number, [=] { number->showValue(field.value()); });
    return number;
}

QWidget* makeVector(const FieldRef& field) {
    auto* row = new QWidget;
    QGridLayout* layout = gridIn(row);
    const int size = field.shape().size;
    const QStringList names = qs(field.info().axes.empty() ? "X Y Z" : field.info().axes).split(' ');
    for (int axis = 0; axis < size; ++axis) {
        NumberField* number = makeNumber(field, names[axis], [=](const Json& value) {
            Json::Array numbers = field.value().items();
            numbers.resize(size, Json(0));
            numbers[axis] = value.isNull() ? Json(0) : value;
            return Json(numbers);
        });
        field.watch(number, [=] {
            const Json::Array& numbers = field.value().items();
            number->showValue(axis < std::ssize(numbers) ? numbers[axis] : Json());
        });
        layout->addWidget(number, 0, axis);
        if (axis == 0)
            row->setFocusProxy(number);
    }
    return row;
}

QWidget* makeText(const FieldRef& field) {
    auto* edit = new TextField;
    edit->setPlaceholderText(qs(field.info().unset));
    field.watch(edit, [=] {
        edit->showText(qs(field.value().text()));
        if (edit->text().size() > 25)
            edit->setToolTip("<p>" + edit->text().toHtmlEscaped() + "</p>");
    });
    QObject::connect(edit, &TextField::committed, edit, [=](const QString& text) { field.set(text.toStdString()); });
    return edit;
}

QWidget* makeFile(const FieldRef& field) {
    auto* row = new QWidget;
    QGridLayout* layout = gridIn(row);
    layout->addWidget(makeText(field), 0, 0);
    const auto choose = [=] {
        const auto ask = field.info().isFolder ? askForFolder : field.info().isImage ? askForImageFile : askForMeshFile;
        const QPointer stillThere(row); // A reload can take the field away while the dialog is open.
        if (const std::string file = ask(row->window(), field.context().project(), field.context().path);
            stillThere && !file.empty())
            field.set(file);
    };
    layout->addWidget(iconButton("clipFolder",
                                 field.info().isFolder ? QObject::tr("Choose a folder") : QObject::tr("Choose a file"),
                                 choose),
                      0, 1);
    row->setFocusProxy(layout->itemAt(0)->widget());
    return row;
}

QWidget* makeColor(const FieldRef& field) {
    auto* button = new QPushButton;
    field.watch(button, [=] {
        QPixmap swatch(14, 14);
        swatch.fill(QColor(qs(field.value().text())));
        button->setIcon(field.value().text().empty() ? QIcon() : QIcon(swatch));
        button->setText(field.value().text().empty() ? QObject::tr("Default") : qs(field.value().text()));
    });
    QObject::connect(button, &QPushButton::clicked, button, [=] {
        const QPointer stillThere(button);
        if (const QColor color = QColorDialog::getColor(QColor(qs(field.value().text())), button->window());
            stillThere && color.isValid())
            field.set(color.name().toStdString());
    });
    return button;
}

/// For values of no fixed kind: a number, true or false, several numbers, or else text.
QWidget* makeFreeForm(const FieldRef& field) {
    auto* edit = new TextField;
    edit->setPlaceholderText(QObject::tr("Not set"));
    field.watch(edit, [=] {
        const Json& value = field.value();
        edit->showText(value.isNull() ? QString() : qs(value.isText() ? value.text() : writeJsonLine(value)));
    });
    QObject::connect(edit, &TextField::committed, edit, [=](const QString& typed) {
        const std::string text = typed.trimmed().toStdString();
        const auto tree = parseJson(typed.contains(',') && !text.starts_with('[') ? '[' + text + ']' : text).tree;
        field.set(text.empty() ? Json() : tree.value_or(Json(text)));
    });
    return edit;
}

/// `itemFor` says how to show a value, which need not be among the `items`.
QWidget* makePicker(const FieldRef& field, const std::function<std::vector<PickItem>()>& items,
                    const std::function<PickItem(const std::string&)>& itemFor) {
    auto* picker = new Picker(items);
    if (takesNewNames(field.info()))
        picker->acceptNewNames();
    field.watch(picker, [=] { picker->setCurrent(itemFor(field.value().text())); });
    QObject::connect(picker, &Picker::picked, picker, [=](const std::string& value) {
        setKeepingEventSuited(field, value.empty() ? Json() : Json(value));
    });
    return picker;
}

QWidget* makeChoice(const FieldRef& field) {
    const QString unset = field.info().unset.empty() ? QObject::tr("Choose…") : qs(field.info().unset);
    const auto items = [=] {
        std::vector<PickItem> choices = choiceItems(field.shape().choices);
        if (!field.info().unset.empty())
            choices.insert(choices.begin(), {"", unset});
        return choices;
    };
    return makePicker(field, items, [=](const std::string& value) {
        return PickItem{value, value.empty() ? unset : labelFor(value)};
    });
}

QWidget* makeReference(const FieldRef& field) {
    const QString unset = field.info().isRequired      ? QObject::tr("Choose…")
                          : field.info().unset.empty() ? QObject::tr("None")
                                                       : qs(field.info().unset);
    const auto items = [=] {
        std::vector<PickItem> assets = assetItems(field.context().project(), field.info().refersTo);
        for (PickItem& other : choiceItems(field.info().orElse))
            if (const auto command = commandNamed(other.value);
                !command || *command == Command::move || !needsMore(*command))
                assets.push_back(std::move(other));
        if (!field.info().isRequired)
            assets.insert(assets.begin(), {"", unset});
        return assets;
    };
    return makePicker(field, items, [=](const std::string& name) {
        return PickItem{name, name.empty() ? unset : qs(name), {}, iconNamed(field.value().isRejected ? "error" : "")};
    });
}

QWidget* makeName(const FieldRef& field) {
    QString unset = field.info().unset.empty() ? QObject::tr("None") : qs(field.info().unset);
    if (field.info().names == "source")
        unset = QObject::tr("By its name");
    else if (field.info().names == "section")
        unset = QObject::tr("The first");
    const auto items = [=] {
        std::vector<PickItem> names = nameItems(field);
        names.insert(names.begin(), {"", unset});
        return names;
    };
    return makePicker(field, items, [=](const std::string& name) {
        return PickItem{name, name.empty() ? unset : qs(name)};
    });
}

QWidget* makeNameList(const FieldRef& field) {
    auto* edit = new TextField;
    edit->setPlaceholderText(QObject::tr("Such as: light, heavy"));
    field.watch(edit, [=] {
        QStringList names;
        for (const Json& name : field.value().items())
            names << qs(name.text());
        edit->showText(names.join(" | "));
    });
    QObject::connect(edit, &TextField::committed, edit, [=](const QString& typed) {
        // A comma separates too, unless a name already has one.
        const bool hasComma = std::ranges::any_of(
            field.value().items(), [](const Json& name) { return name.text().find(',') != std::string::npos; });
        const std::vector<std::string> names =
            splitNames((hasComma ? typed : QString(typed).replace(',', '|')).toStdString());
        field.set(Json::Array(names.begin(), names.end()));
    });
    return edit;
}

/// Typed, or added from those that the project knows.
QWidget* makeTagList(const FieldRef& field) {
    auto* row = new QWidget;
    QGridLayout* layout = gridIn(row);
    auto* edit = static_cast<TextField*>(makeNameList(field));
    edit->setPlaceholderText(QObject::tr("None"));
    const auto append = [=](const std::string& tag) {
        Json::Array all = field.value().items();
        if (std::ranges::count(all, Json(tag)) == 0)
            all.emplace_back(tag);
        field.set(all);
    };
    QToolButton* add = iconButton("add", QObject::tr("Add a tag"),
                                  [=] { (new SearchPopup(row, nameItems(field), {}, append))->acceptNewNames(); });
    add->setObjectName("add " + qs(field.pointer()));
    layout->addWidget(edit, 0, 0);
    layout->addWidget(add, 0, 1);
    row->setFocusProxy(edit);
    return row;
}

QWidget* makeKey(const FieldRef& field) {
    auto* button = new KeyButton(field.context().services.keys);
    button->valueType = [=] {
        const Asset* owner = field.context().asset();
        const Json* name =
            owner ? pointer::find(owner->canonical.tree, pointer::parent(field.pointer()) + "/action") : nullptr;
        const Asset* asset = name ? field.context().project().named(name->text()) : nullptr;
        const auto action = asset ? asset->as<InputAction>() : nullptr;
        return action ? action->valueType : ValueType::boolean;
    };
    field.watch(button, [=] { button->showKey(field.value().isText() ? field.value().text() : "None"); });
    QObject::connect(button, &KeyButton::chosen, button, [=](const std::string& name) { field.set(name); });
    return button;
}

/// A list of choices, as a box for each.
QWidget* makeChoiceSet(const FieldRef& field) {
    auto* boxes = new QWidget;
    QGridLayout* layout = gridIn(boxes);
    for (const Choice& choice : field.shape().element->choices) {
        auto* box = new QCheckBox(labelFor(choice.name));
        box->setToolTip(qs(choice.help));
        field.watch(box, [=] { box->setChecked(std::ranges::count(field.value().items(), Json(choice.name)) > 0); });
        QObject::connect(box, &QCheckBox::clicked, box, [=](bool isChecked) {
            Json::Array chosen;
            for (const Choice& other : field.shape().element->choices)
                if (other.name == choice.name ? isChecked
                                              : std::ranges::count(field.value().items(), Json(other.name)) > 0)
                    chosen.emplace_back(other.name);
            field.set(chosen);
        });
        layout->addWidget(box, layout->count() / 2, layout->count() % 2);
    }
    if (!field.info().unset.empty())
        layout->addWidget(mutedLabel(qs(field.info().unset)), layout->rowCount(), 0, 1, 2);
    return boxes;
}

QWidget* makeForKind(const FieldRef& field) {
    switch (field.shape().kind) {
    case Kind::boolean: return makeCheckBox(field);
    case Kind::number:
    case Kind::integer: return makeScalar(field);
    case Kind::vector: return makeVector(field);
    case Kind::text:

        if (!field.info().names.empty() && field.info().names != "new")
            return makeName(field);
        return field.info().isColor                                                   ? makeColor(field)
               : field.info().isFile || field.info().isFolder || field.info().isImage ? makeFile(field)
                                                                                      : makeText(field);
    case Kind::choice: return field.shape().isKey ? makeKey(field) : makeChoice(field);
    case Kind::reference: return makeReference(field);
    case Kind::list:
        if (takesNewNames(field.info()))
            return makeTagList(field);
        return field.shape().element->kind == Kind::text ? makeNameList(field) : makeChoiceSet(field);
    default: return makeFreeForm(field);
    }
}

} // namespace

bool fitsOneRow(const Shape& shape) {
    if (shape.kind == Kind::list)
        return shape.element->kind == Kind::choice || shape.element->kind == Kind::text;
    return shape.kind != Kind::record && shape.kind != Kind::variant && shape.kind != Kind::dictionary;
}

QWidget* makeValueEditor(const FieldRef& field) {
    QWidget* editor = makeForKind(field);
    editor->setObjectName(qs(field.pointer()));
    editor->setAccessibleName(labelFor(field.info().name));
    editor->setToolTip(toolTipFor(field));
    return editor;
}

QString toolTipFor(const FieldRef& field) {
    const FieldInfo& info = field.info();
    const Json& fallback = field.defaultValue();
    QStringList details{qs(info.name)};
    if (const std::string range = describeRange(info); !range.empty())
        details << qs(range);
    if (!fallback.isNull() && !fallback.isObject() && fallback != Json("") && fallback != Json(Json::Array{}))
        details << QObject::tr("default %1 %2")
                       .arg(qs(fallback.isText() ? fallback.text() : writeJsonLine(fallback)), qs(info.unit))
                       .trimmed();
    return QString("<p>%1.</p><p style='color:%2'>%3</p>")
        .arg(withLabels(info.help).toHtmlEscaped(), colors::muted.name(), details.join(" · ").toHtmlEscaped());
}

std::vector<PickItem> choiceItems(std::span<const Choice> choices) {
    std::vector<PickItem> items;
    for (const Choice& choice : choices)
        items.push_back({std::string(choice.name), labelFor(choice.name), withLabels(choice.help)});
    return items;
}

std::vector<PickItem> typeItems(const Shape& variant) {
    std::vector<PickItem> types;
    types.reserve(variant.alternatives.size());
    for (const Shape* type : variant.alternatives)
        types.push_back({std::string(type->typeName), labelFor(type->typeName), withLabels(type->help)});
    return types;
}

std::vector<PickItem> assetItems(const Project& project, std::string_view type) {
    std::vector<PickItem> items;
    const QIcon icon = iconNamed(type);
    for (const std::string_view name : project.catalog().namesOfType(type))
        items.push_back(
            {std::string(name), qs(name), qs(project.named(name)->canonical.tree["description"].text()), icon});
    return items;
}

} // namespace stirrup
