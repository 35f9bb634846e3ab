#include "editors/input/mapping_filter.h"

#include "editors/input/mapping_text.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace stirrup {

namespace {

/// A list this short is taken in at a glance.
constexpr size_t mostMappingsWithoutFilter = 8;

std::vector<PickItem> groupings() {
    return {
        {"order", QObject::tr("In Order")}, {"action", QObject::tr("By Action")}, {"device", QObject::tr("By Device")}};
}

QString nameOfDevice(Key key) {
    switch (deviceOf(key)) {
    case Device::gamepad: return QObject::tr("Gamepad");
    case Device::keyboard: return QObject::tr("Keyboard");
    case Device::mouse: return QObject::tr("Mouse");
    default: return QObject::tr("No device");
    }
}

QString searchedTextOf(const Json& mapping) {
    const Key key = keyOfMapping(mapping);
    QStringList parts{qs(mapping["action"].text()), qs(labelOf(key)), qs(nameOf(key)), nameOfDevice(key)};
    for (const char* stack : {"modifiers", "triggers"})
        for (const Json& entry : mapping[stack].items())
            parts << qs(entry["type"].text());
    return parts.join(' ');
}

/// One letter would be found in nearly every name, so it stands for its key.
bool hasWords(const Json& mapping, const QStringList& words) {
    const QString text = words.isEmpty() ? QString() : searchedTextOf(mapping);
    return std::ranges::all_of(words, [&](const QString& word) {
        if (word.size() == 1)
            return qs(labelOf(keyOfMapping(mapping))).split(' ').contains(word, Qt::CaseInsensitive);
        return text.contains(word, Qt::CaseInsensitive);
    });
}

std::vector<CardPages::Row> arrangeMappings(const Json::Array& mappings, const QStringList& words,
                                            const std::string& grouping) {
    std::vector<CardPages::Row> rows;
    for (int index = 0; index < std::ssize(mappings); ++index) {
        if (!hasWords(mappings[index], words))
            continue;
        rows.push_back({index});
        if (grouping == "action")
            rows.back().group = qs(mappings[index]["action"].text());
        else if (grouping == "device")
            rows.back().group = nameOfDevice(keyOfMapping(mappings[index]));
    }
    std::ranges::stable_sort(rows, [](const CardPages::Row& a, const CardPages::Row& b) { return a.group < b.group; });
    return rows;
}

} // namespace

void addMappingFilter(CardList& list, const FieldRef& mappings) {
    auto* search = new QLineEdit;
    search->setObjectName("mapping filter");
    search->setPlaceholderText(QObject::tr("Filter by action, key, device or trigger"));
    search->setAccessibleName(QObject::tr("Filter the mappings"));
    search->setClearButtonEnabled(true);
    auto* grouping = new Picker(groupings);
    grouping->setObjectName("mapping groups");
    grouping->setToolTip(
        QObject::tr("Changes only how they are shown. Rows can be dragged while they are all shown, in order"));
    grouping->setCurrent(groupings().front());

    CardPages* pages = &list.pages();
    const auto arrange = [=] {
        const QStringList words = search->text().split(' ', Qt::SkipEmptyParts);
        if (words.isEmpty() && grouping->current() == "order")
            return pages->setArranger({});
        pages->setArranger(
            [words, by = grouping->current()](const Json::Array& items) { return arrangeMappings(items, words, by); });
    };
    QObject::connect(search, &QLineEdit::textChanged, pages, arrange);
    QObject::connect(grouping, &Picker::picked, pages, [=](const std::string& value) {
        const std::vector<PickItem> all = groupings();
        grouping->setCurrent(*std::ranges::find(all, value, &PickItem::value));
        arrange();
    });
    QObject::connect(pages, &CardPages::hiddenItemWanted, search, &QLineEdit::clear);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(search, 1);
    row->addWidget(grouping);
    list.addTools(bar);
    mappings.watch(bar, [=] {
        bar->setHidden(mappings.value().items().size() <= mostMappingsWithoutFilter && search->text().isEmpty() &&
                       grouping->current() == "order");
    });
}

} // namespace stirrup
