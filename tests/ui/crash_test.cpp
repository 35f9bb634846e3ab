#include "core/assets/json_reader.h"
#include "editors/saving/journal.h"
#include "editors/widgets/text.h"
#include "tests/support/matchers.h"
#include "tests/support/random.h"
#include "tests/support/temp_folder.h"
#include "tests/ui/crash_victim.h"

#include <QClipboard>
#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QProcess>
#include <csignal>
#include <iostream>
#include <thread>

namespace stirrup::test {

namespace {

/// What the studio had said by the time that it was killed.
struct Account {
    std::vector<Json> states;
    size_t saved = 0; ///< Which of them was last saved.
    size_t kept = 0;  ///< The last that it had saved or journalled.
    bool wasSaving = false;

    /// What the disk may hold.
    std::vector<Json> onDisk() const { return {states[saved], wasSaving ? states.back() : states[saved]}; }
};

Account killAtRandom(const TempFolder& folder, unsigned seed) {
    Account account{{stateOf(Project::open(folder.path()))}};
    QProcess studio;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_XCB_GL_INTEGRATION", "none");
    studio.setProcessEnvironment(environment);
    studio.start(QCoreApplication::applicationFilePath(), {victimFlag, qs(folder.name()), QString::number(seed)});
    QByteArray output;
    const auto waitFor = [&](const char* word) {
        for (const qsizetype known = output.size(); !output.sliced(known).contains(word) && studio.waitForReadyRead();)
            output += studio.readAllStandardOutput();
    };
    Random random(seed);
    for (int left = 1 + random.below(25); left > 0; --left)
        waitFor("edited");
    // A save replaces its files in a fraction of a millisecond, so every other kill is aimed at that.
    for (const QDeadlineTimer end(seed % 2 == 1 ? 2000 : 0);
         !end.hasExpired() && !folder.has(".stirrup-writing/plan");) {
    }
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(seed % 2 == 1 ? 100 : 60'000)));
    studio.kill();
    studio.waitForFinished();
    EXPECT_EQ(studio.exitCode(), SIGKILL) << studio.readAllStandardError().toStdString();

    QByteArrayList lines = (output + studio.readAllStandardOutput()).split('\n');
    lines.removeLast();
    for (const QByteArray& line : lines) {
        EXPECT_NE(line, "failed");
        if (line.startsWith("edited "))
            account.states.push_back(parseJson(line.sliced(7).toStdString()).tree.value());
        account.wasSaving = line == "saving" || (account.wasSaving && line == "kept");
        account.kept = line == "kept" || line == "saved" ? account.states.size() - 1 : account.kept;
        account.saved = line == "saved" ? account.states.size() - 1 : account.saved;
    }
    return account;
}

TEST(Crashes, LeaveEveryFileWholeAndTheEditsOnOffer) {
    const int leastKills = std::max(qEnvironmentVariableIntValue("STIRRUP_KILLS"), 8);
    const int mostKills = leastKills + 200;
    QGuiApplication::clipboard()->clear(); // A victim would wait for this process, which waits for it.
    int inASave = 0;
    int halfWritten = 0;
    int recovered = 0;
    int kills = 0;
    // It has shown nothing until a kill has landed between two files of one save.
    for (; kills < leastKills || (kills < mostKills && (halfWritten == 0 || recovered == 0)); ++kills) {
        SCOPED_TRACE(kills);
        const TempFolder folder("frontier");
        const Account account = killAtRandom(folder, kills);
        const std::vector<Json> onDisk = account.onDisk();
        const Json found = stateOf(Project::open(folder.path()));
        for (const Json::Member& file : found.members())
            ASSERT_THAT(file.value, testing::AnyOf(onDisk[0][file.name], onDisk[1][file.name])) << file.name;

        Document document(folder.path());
        ASSERT_THAT(onDisk, testing::Contains(stateOf(document.project()))) << "a save is all or nothing";
        for (const auto& [path, bytes] : folder.files())
            EXPECT_THAT(path, Not(HasSubstr(".stirrup-")));
        Journal journal(document);
        recovered += journal.left() ? 1 : 0;
        journal.restoreLeft();
        ASSERT_GT(std::ranges::count(std::span(account.states).subspan(account.kept), stateOf(document.project())), 0);
        EXPECT_TRUE(document.save().isSaved());
        inASave += account.wasSaving ? 1 : 0;
        halfWritten += std::ranges::count(onDisk, found) == 0 ? 1 : 0;
    }
    EXPECT_GT(recovered, 0);
    EXPECT_GT(halfWritten, 0);
    std::cout << kills << " kills: " << inASave << " in a save, " << halfWritten << " between two of its files, "
              << recovered << " with edits to recover\n";
}

} // namespace

} // namespace stirrup::test
