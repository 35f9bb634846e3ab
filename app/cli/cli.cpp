#include "app/cli/commands.h"
#include "app/cli/reference.h"
#include "app/templates/templates.h"
#include "core/assets/names.h"

#include "app/cli/compare_command.h"
#include "app/cli/export_command.h"
#include "app/cli/format_command.h"
#include "app/cli/import_command.h"
#include "app/cli/leeway_command.h"
#include "app/cli/scatter_command.h"
#include "app/cli/solve_command.h"
#include "app/cli/table_commands.h"
#include "app/cli/test_command.h"
#include "app/cli/trace_commands.h"
#include "app/cli/why_command.h"
#include "core/analysis/recorded_trace.h"
#include "core/text/encodings.h"
#include <CLI/CLI.hpp>
#include <cmath>

namespace stirrup {

namespace {

/// It spells the number anew, since CLI11 takes a leading zero for octal.
CLI::Validator wholeNumber(long long least, long long most) {
    const auto respell = [=](std::string& text) {
        const bool mayBeThousands = text.find('.') != std::string::npos;
        const double number = mayBeThousands ? -1 : parseNumber(text).value_or(-1);
        if (number != std::floor(number) || number < static_cast<double>(least) || number > static_cast<double>(most))
            return inQuotes(text) + " must be a whole number from " + std::to_string(least) + " to " +
                   std::to_string(most) + ".";
        text = std::to_string(static_cast<long long>(number));
        return std::string();
    };
    return {respell, ""};
}

CLI::Validator withinASecond() {
    return {[](const std::string& text) {
                const double seconds = parseNumber(text).value_or(-1);
                return seconds >= 0 && seconds <= 1
                           ? ""
                           : inQuotes(text) + " must be in seconds, from 0 to 1, such as 0.04.";
            },
            ""};
}

CLI::Option* addChoice(CLI::App& command, const char* option, std::string& value, std::string help,
                       std::span<const Choice> choices) {
    std::vector<std::string> names;
    for (const Choice& choice : choices) {
        names.emplace_back(choice.name);
        help.append("\n").append(choice.name).append(": ").append(choice.help);
    }
    return command.add_option(option, value, help)->transform(CLI::IsMember(names, CLI::ignore_case));
}

/// While `named` holds a value, files that are not Unicode are read in that encoding.
void addEncodingOption(CLI::App& command, std::optional<NamedEncoding>& named) {
    const auto problemWith = [](const std::string& name) {
        return isKnownEncoding(name) ? std::string()
                                     : inQuotes(name) + " is no encoding. Give one such as windows-1251 or shift_jis.";
    };
    command
        .add_option_function<std::string>(
            "--encoding", [&named](const std::string& name) { named.emplace(name); },
            "Of the files that are not Unicode, such as windows-1251. Without it, that is guessed")
        ->type_name("NAME")
        ->check(CLI::Validator(problemWith, ""));
}

} // namespace

ExitCode runCli(std::vector<std::string> arguments, const Console& console) {
    CLI::App app("Makes, checks and plays Stirrup projects, with no display.", "stirrup");
    app.allow_windows_style_options(false); // On Windows too, what begins with a slash is a path.
    app.footer("Exit status: 0 fine, 1 the content is at fault, 2 the command line is.");
    app.set_version_flag("--version", STIRRUP_VERSION);
    app.require_subcommand(0, 1);

    ExitCode result = ExitCode::fine;
    std::string folder;
    const auto projectCommand = [&](const char* name, const char* help,
                                    const std::function<ExitCode(const Project&)>& run) {
        CLI::App* command = app.add_subcommand(name, help);
        command->add_option("DIR", folder, "The project's folder")->required();
        command->callback([&, run] { result = withProject(folder, console, run); });
        return command;
    };
    const auto playCommand = [&](const char* name, const char* help,
                                 const std::function<ExitCode(const Project&)>& run) {
        CLI::App* command = app.add_subcommand(name, help);
        command->add_option("DIR", folder, "The project's folder, or an exported bundle")->required();
        command->callback([&, run] { result = withProjectOrBundle(folder, console, run); });
        return command;
    };

    std::string templateName(projectTemplates[0].name);
    CLI::App* create = app.add_subcommand("new", "Make a project");
    create->add_option("DIR", folder, "A new or empty folder")->required();
    addChoice(*create, "--template", templateName, "What to start from", projectTemplates)->capture_default_str();
    create->callback([&] { result = runNew(folder, templateName, console); });

    bool asJson = false;
    projectCommand("check", "Print a project's problems; exit 1 on any error", [&](const Project& project) {
        return runCheck(project, asJson, console);
    })->add_flag("--json", asJson, "As an array of {severity, code, file, line, pointer, message}");

    bool onlyCheck = false;
    projectCommand("format", "Rewrite assets in canonical form", [&](const Project& project) {
        return runFormat(project, onlyCheck, console);
    })->add_flag("--check", onlyCheck, "Only list the files that would change; exit 1 if there are any");

    const std::string takeHelp = "A take's name, or the path of its file";
    std::string take;
    playCommand("play", "Print a take's trace, one JSON object for each tick",
                [&](const Project& project) { return runPlay(project, take, console); })
        ->add_option("TAKE", take, takeHelp)
        ->required();

    std::string junitFile;
    projectCommand("test", "Check the expectations of every take, and the pinned figures",
                   [&](const Project& project) { return runTest(project, junitFile, console); })
        ->add_option("--junit", junitFile, "Also write the results to this file, as JUnit XML")
        ->type_name("FILE");

    WhyOptions asking;
    CLI::App* why = playCommand("why", "Explain an action, an ability or a table's answer at a tick of a take",
                                [&](const Project& project) { return runWhy(project, asking, console); });
    why->add_option("TAKE", asking.take, takeHelp)->required();
    why->add_option("--tick", asking.tick, "Counted from 0")->required()->transform(wholeNumber(0, mostTicksInTake));
    CLI::Option* action =
        why->add_option("--action", asking.action, "Without it, each action whose key is down")->type_name("NAME");
    CLI::Option* asked = why->add_option("--table", asking.table, "Its latest answer up to that tick")
                             ->type_name("NAME")
                             ->excludes(action);
    why->add_option("--ability", asking.ability, "Its state, and what became of it in that tick")
        ->type_name("NAME")
        ->excludes(action, asked);
    why->add_option("--player", asking.player, "Counted from 0")->transform(wholeNumber(0, mostPlayers - 1));
    why->add_flag("--json", asking.asJson, "As an array of {tick, summary, causes}");

    CompareOptions comparing;
    CLI::App* compare = playCommand("compare",
                                    "Name the first tick and field at which a take differs between two projects, or "
                                    "from a recorded trace; exit 1 if it does",
                                    [&](const Project& project) { return runCompare(project, comparing, console); });
    compare->add_option("OTHER", comparing.other, "The other folder or bundle, or a .jsonl trace")->required();
    compare->add_option("TAKE", comparing.take, takeHelp)->required();
    compare->add_option("--tick-rate", comparing.tickRate, "Play the other at this rate, and compare only positions")
        ->transform(wholeNumber(10, 1000));
    const auto addTolerance = [&](CLI::App* command) {
        command
            ->add_option("--tolerance", comparing.tolerance,
                         "How far a trace may be off, in cm, cm/s and degrees. Without it, 1")
            ->check(CLI::Range(0.0, largestNumber));
    };
    addTolerance(compare);
    CLI::App* calibrate = playCommand(
        "calibrate",
        "Say where the preview and your game part, by the traces of the calibration takes; exit 1 if they do",
        [&](const Project& project) {
            return runCalibrate(project, comparing.other, comparing.tolerance.value_or(usualTolerance), console);
        });
    calibrate->add_option("TRACES", comparing.other, "The folder that the editor's script has recorded them to")
        ->required();
    addTolerance(calibrate);

    SolveOptions solving;
    std::vector<std::string> figures;
    CLI::App* feel =
        playCommand("feel", "Print the figures that the values add up to, such as jump.height, as JSON",
                    [&](const Project& project) { return runFeel(project, figures, solving.tickRate, console); });
    feel->add_option("FIGURE", figures, "Without any, all of them");
    CLI::App* solve = projectCommand("solve", "Find the values that give the wanted figures; exit 1 if there are none",
                                     [&](const Project& project) { return runSolve(project, solving, console); });
    const auto addRepeated = [&](const char* option, std::vector<std::string>& into, const char* kind,
                                 const char* help) {
        return solve->add_option(option, into, help)->type_name(kind)->allow_extra_args(false);
    };
    addRepeated("--vary", solving.varied, "ASSET/FIELD",
                "A field that may move, such as Hero/jumpZVelocity. Without any, the usual ones do");
    CLI::Option* want =
        addRepeated("--want", solving.wanted, "FIGURE=VALUE", "Such as jump.height=120. >= and <= also work");
    CLI::Option* lock = addRepeated("--lock", solving.locked, "FIGURE", "A figure that must stay as it is");
    solve->add_option("--fit", solving.fit, "Find the values that best match a .jsonl trace of this take")
        ->type_name("TRACE TAKE")
        ->type_size(2)
        ->expected(1)
        ->allow_extra_args(false)
        ->excludes(want, lock);
    solve->add_flag("--write", solving.writes, "Write the values into the assets");
    solve->add_flag("--json", solving.asJson, "As {met, values, figures}, or for a fit {values, gapBefore, gapAfter}");
    for (CLI::App* command : {feel, solve})
        command->add_option("--tick-rate", solving.tickRate, "The rate that a character is measured at")
            ->transform(wholeNumber(10, 1000))
            ->capture_default_str();

    LeewayOptions leeways;
    CLI::App* leeway = playCommand("leeway", "Print how much earlier or later each press of a take could come, as JSON",
                                   [&](const Project& project) { return runLeeway(project, leeways, console); });
    leeway->add_option("TAKE", leeways.take, takeHelp)->required();
    CLI::Option* shares = leeway->add_flag("--shares", leeways.printsShares,
                                           "Print instead the share of tries that pass, at 30, 60 and 120 Hz");
    for (const auto& [option, seconds, help] :
         {std::tuple("--spread", &leeways.sloppiness.spread, "How far off a player's presses usually are, in seconds"),
          {"--lag", &leeways.sloppiness.lag, "How much later they come in the tries with lag, in seconds"}})
        leeway->add_option(option, *seconds, help)->check(withinASecond())->capture_default_str()->needs(shares);

    std::string table;
    std::vector<std::string> values;
    CLI::App* lookup = playCommand("lookup", "Print the row that a table chooses, as JSON",
                                   [&](const Project& project) { return runLookup(project, table, values, console); });
    lookup->add_option("TABLE", table, "The table's name")->required();
    lookup->add_option("VALUES", values, "NAME=VALUE for each of its inputs, such as direction=left slopeAngle=12.5");

    ScatterOptions scattering;
    CLI::App* scatter = playCommand("scatter", "Print where an air drop's boxes land, one JSON object for each",
                                    [&](const Project& project) { return runScatter(project, scattering, console); });
    scatter->add_option("AIRDROP", scattering.airDrop, "The air drop's name")->required();
    scatter->add_option("--runs", scattering.runs, "How many explosions")
        ->transform(wholeNumber(1, 10'000'000))
        ->capture_default_str();
    scatter->add_option("--seed", scattering.seed, "Starts the random numbers")
        ->transform(wholeNumber(0, 1LL << 53))
        ->capture_default_str();
    scatter->add_option("--level", scattering.level, "From where it is placed in this level, and not on flat ground")
        ->type_name("NAME");

    std::string source;
    ImportOptions importing;
    CLI::App* bringIn =
        app.add_subcommand("import", "Import Unreal's input or tables, and list the assets that were written");
    bringIn
        ->add_option("SOURCE", source,
                     "An Unreal project or content folder, a .uasset or a DefaultInput.ini; or a CSV or TSV file, or a "
                     "folder of them")
        ->required();
    bringIn->add_option("DIR", folder, "The project's folder. It is made a project if it is not one")->required();
    bringIn->add_flag("--update", importing.updates,
                      "Replace the assets that have changed in the engine, and not here");
    bringIn->add_flag("--replace", importing.replaces,
                      "Replace assets of the same name, even those edited here, keeping copies");
    bringIn->add_flag("--bind", importing.binds,
                      "Also in an existing project, activate the contexts and add the proposed bindings");
    bringIn->callback([&] { result = runImport(source, folder, importing, console); });

    ExportOptions exporting;
    static constexpr auto remembered = choicesOf(ExportKind{});
    std::vector<Choice> exportKinds(remembered.begin(), remembered.end());
    exportKinds.push_back({"xlsx", "A workbook for each condition table"});
    exportKinds.push_back({"html", "One page of the controls, figures, frame data and tables"});
    CLI::App* sendOut =
        projectCommand("export",
                       "Export to a game, Unreal, Godot or Unity, and list the files. With no options, to every "
                       "target that the project remembers",
                       [&](const Project& project) { return runExport(project, exporting, console); });
    CLI::Option* to = addChoice(*sendOut, "--to", exporting.to, "What to export", exportKinds);
    sendOut->add_option("--out", exporting.out, "A folder; or a .csv or .xlsx file for one table; or an .html file")
        ->type_name("PATH")
        ->needs(to);
    sendOut->add_option("--table", exporting.table, "Only this table")->type_name("NAME");
    sendOut->add_flag("--force", exporting.isForced,
                      "Also replace files that were changed since the last export, keeping copies in the project");

    std::optional<NamedEncoding> encoding;
    for (CLI::App* command : app.get_subcommands({}))
        if (command != create)
            addEncodingOption(*command, encoding);

    app.add_subcommand("reference", "Print the reference of every asset and field, as Markdown")->callback([&] {
        console.results << referencePage();
    });

    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({}))
        names.emplace_back(command->get_name());
    if (!arguments.empty() && arguments[0] == "help") {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
    }
    if (!arguments.empty() && !arguments[0].starts_with('-') && std::ranges::count(names, arguments[0]) == 0) {
        console.messages << "error: " << inQuotes(arguments[0]) << " is not a command."
                         << didYouMean(arguments[0], names) << " Run with --help for the list.\n";
        return ExitCode::badCommandLine;
    }

    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the back.
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.results, console.messages) == 0 ? ExitCode::fine : ExitCode::badCommandLine;
    } catch (const std::bad_alloc&) {
        console.messages << "error: there is not enough memory for this. Look for a very large file among those "
                            "given, or allow more memory.\n";
        return ExitCode::badContent;
    }
    if (app.get_subcommands().empty()) {
        console.messages << app.help();
        return ExitCode::badCommandLine;
    }
    if (!console.results.flush()) {
        console.messages << "error: the results could not be written. Check the free space where they go.\n";
        return ExitCode::badContent;
    }
    return result;
}

} // namespace stirrup
