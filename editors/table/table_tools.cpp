#include "editors/table/table_tools.h"

#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/exchange/export_writer.h"
#include "core/exchange/sheets/sheet_format.h"
#include "core/exchange/sheets/table_import.h"
#include "core/gameplay/table_templates.h"
#include "core/project/cross_checks.h"
#include "editors/widgets/text.h"
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <algorithm>

namespace stirrup {

namespace {

void addInputs(const FieldRef& table, const Json::Array& inputs, const Report& report) {
    const Project& project = table.context().project();
    Edit edit(project);
    Json& tree = edit.tree(table.context().path);
    int added = 0;
    for (const Json& input : inputs) {
        if (indexOfName(columnsOf(tree).inputs, input["name"].text(), &TableInput::name) < 0) {
            pointer::make(tree, "/inputs").editItems().push_back(input);
            ++added;
        }
    }
    Thresholds thresholds;
    for (const Asset* user : usersOf(*table.context().asset(), project))
        if (const auto mount = user->as<Mount>())
            thresholds = static_cast<const Thresholds&>(*mount);
    int patterns = 0;
    for (const Json& pattern : impossibleBySensing(columnsOf(tree).inputs, thresholds)) {
        Json::Array& known = pointer::make(tree, "/impossible").editItems();
        const auto isSame = [&](const Json& other) {
            return other.members().size() == pattern.members().size() &&
                   std::ranges::is_permutation(other.members(), pattern.members());
        };
        if (std::ranges::none_of(known, isSame)) {
            known.push_back(pattern);
            ++patterns;
        }
    }
    table.document().commit(edit, QObject::tr("addition of inputs to %1").arg(qs(table.context().asset()->name)));
    report(QObject::tr("Inputs added: %1. Impossible patterns added: %2.").arg(added).arg(patterns), Severity::info);
}

/// Runs a command on the file that the designer chooses, and reports a FileError. With no `extension` it is one to
/// read.
void withFile(const FieldRef& table, QWidget* parent, const QString& extension, const Report& report,
              const std::function<void(const std::filesystem::path&)>& run) {
    const QString folder = qs(toUtf8(absolutePath(table.context().project().root())));
    const QString file =
        extension.isEmpty() ? QFileDialog::getOpenFileName(parent, QObject::tr("Import a Sheet"), folder,
                                                           QObject::tr("Sheets (*.xlsx *.csv *.tsv *.txt)"))
                            : QFileDialog::getSaveFileName(parent, QObject::tr("Export a Sheet"),
                                                           folder + '/' + qs(table.context().asset()->name) + extension,
                                                           QObject::tr("Sheets (*%1)").arg(extension));
    try {
        if (!file.isEmpty() && table.context().asset())
            run(toPath(file.toStdString()));
    } catch (const FileError& error) {
        report(file + ": " + qs(error.what()), Severity::error);
    }
}

/// The file dialog has already asked before a file is replaced.
void exportSheetTo(const std::filesystem::path& file, const FieldRef& table, const Report& report) {
    Export made = exportSheet(*table.context().asset(), toUtf8(file.filename()));
    made.report.clear();
    const bool isDone = writeExport(made, file.parent_path(), table.context().project(), IfChanged::replace);
    QStringList lines{isDone ? QObject::tr("Exported to %1.").arg(qs(toUtf8(file)))
                             : QObject::tr("Nothing was exported.")};
    for (const Diagnostic& line : made.report)
        lines << asSentence(line.message);
    report(lines.join(' '), isDone ? Severity::info : Severity::error);
}

} // namespace

void importSheetInto(const FieldRef& table, std::string_view bytes, const Report& report) {
    SheetTable sheet = importTable(bytes, table.context().project(), table.context().path);
    // Only a few fit, and a guess can be seen in the table, but not a line that is left out.
    std::stable_partition(sheet.diagnostics.begin(), sheet.diagnostics.end(),
                          [](const Diagnostic& line) { return line.code == "left-out" || line.code == "encoding"; });
    QStringList lines;
    for (const Diagnostic& diagnostic : sheet.diagnostics)
        if (lines.size() < 3 && (diagnostic.severity == Severity::error || !sheet.tree.isNull()))
            lines << asSentence(diagnostic.message);
    if (sheet.tree.isNull())
        return report(QObject::tr("Nothing has changed. ") + lines.join(' '), Severity::error);
    Edit edit(table.context().project());
    edit.create(table.context().path, sheet.tree);
    table.document().commit(edit, QObject::tr("import into %1").arg(qs(table.context().asset()->name)));
    report(
        QObject::tr("The sheet has replaced the rows, and there are now %1. ").arg(sheet.tree["rows"].items().size()) +
            lines.join(' '),
        Severity::info);
}

QMenu* makeSheetMenu(const FieldRef& table, const Report& report) {
    auto* menu = new QMenu;
    menu->addAction(QObject::tr("Import a Workbook or CSV…"), [=] {
        withFile(table, menu->parentWidget(), {}, report, [&](const std::filesystem::path& file) {
            importSheetInto(table, readFile(file, mostBytesInFile), report);
        });
    });
    const auto addExport = [=](const QString& text, const QString& extension) {
        return menu->addAction(text, [=] {
            withFile(table, menu->parentWidget(), extension, report,
                     [&](const std::filesystem::path& file) { exportSheetTo(file, table, report); });
        });
    };
    QAction* workbook = addExport(QObject::tr("Export a Workbook…"), ".xlsx");
    QAction* save = addExport(QObject::tr("Export CSV…"), ".csv");
    menu->addSeparator();
    QAction* copy = menu->addAction(QObject::tr("Copy the Whole Table"),
                                    [=] { QApplication::clipboard()->setText(qs(writeTableCells(table.value()))); });
    menu->addAction(QObject::tr("Paste a Whole Table"),
                    [=] { importSheetInto(table, QApplication::clipboard()->text().toStdString(), report); });
    table.watch(menu, [=] {
        for (QAction* action : {workbook, save, copy})
            action->setEnabled(table.context().asset() && !table.context().asset()->hasErrors());
    });
    return menu;
}

QMenu* makeTemplateMenu(const FieldRef& table, const Report& report) {
    auto* menu = new QMenu;
    menu->setToolTipsVisible(true);
    menu->addAction(QObject::tr("All for a Dismount Table"), [=] { addInputs(table, dismountInputs(), report); });
    menu->addAction(QObject::tr("All for a Landing Table"), [=] { addInputs(table, landingInputs(), report); });
    menu->addSeparator();
    for (size_t i = 0; i < choicesOf(Condition{}).size(); ++i) {
        const Choice choice = choicesOf(Condition{})[i];
        menu->addAction(labelFor(choice.name), [=] { addInputs(table, {inputFor(static_cast<Condition>(i))}, report); })
            ->setToolTip(withLabels(choice.help));
    }
    menu->addSeparator();
    const auto addOwn = [=](std::string_view source, std::string_view kind, const std::string& firstField) {
        Json::Array inputs = table.value()["inputs"].items();
        inputs.emplace_back(
            Json::Object{{"name", "input" + std::to_string(inputs.size() + 1)}, {"kind", kind}, {"source", source}});
        table.child("inputs").set(inputs);
        emit table.document().revealRequested(
            table.context().path, pointer::child("/inputs", static_cast<int>(inputs.size()) - 1) + firstField);
    };
    menu->addAction(QObject::tr("A Tag"), [=] { addOwn(tagSource, "bool", "/tag"); });
    menu->addAction(QObject::tr("An Attribute"), [=] { addOwn(attributeSource, "number", "/attribute"); });
    menu->addAction(QObject::tr("Your Own"), [=] { addOwn(toggleSource, "bool", "/name"); });
    menu->addAction(QObject::tr("Only the Impossible Patterns"), [=] { addInputs(table, {}, report); })
        ->setToolTip(QObject::tr("Those that follow from how the table's inputs are sensed"));
    return menu;
}

} // namespace stirrup
