#include "editors/takes/tests_panel.h"

#include "core/analysis/project_tests.h"
#include "editors/widgets/theme.h"

#include <set>

namespace stirrup {

TestsPanel::TestsPanel(Document& document)
    : MessageList(tr("There are no tests yet. Stop the timeline at something that must stay so, and press Pin.")),
      document_(document) {
    setObjectName("tests");
    const auto goTo = [this](QTreeWidgetItem* item) {
        const Diagnostic result = messages()[indexOfTopLevelItem(item)];
        emit document_.revealRequested(result.file, result.pointer);
    };
    connect(this, &QTreeWidget::itemClicked, this, goTo);
    connect(this, &QTreeWidget::itemActivated, this, goTo);
    // Not during a drag, which needs the time.
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &TestsPanel::run);
    connect(&document, &Document::changed, this, [this] {
        job_.cancel();
        pause_.start(300);
    });
    pause_.start(0);
}

void TestsPanel::run() {
    if (document_.isReading()) // It changes when that is done.
        return;
    job_.start([this, project = document_.project()](const std::atomic<bool>& stop) {
        return [this, results = runTests(project, &stop)] {
            Diagnostics lines;
            std::set<std::string> listed; // One broken asset can fail every take.
            failures_ = 0;
            for (const TestResult& result : results) {
                failures_ += result.failures.empty() ? 0 : 1;
                for (const Diagnostic& failure : result.failures)
                    if (listed.insert(toText(failure)).second)
                        lines.push_back(failure);
                if (result.failures.empty())
                    lines.push_back(
                        {Severity::info, result.expectations > 0 ? "passed" : "no-expectations", result.file, "/expect",
                         0,
                         (result.expectations == 0   ? tr("nothing is pinned in it")
                          : result.expectations == 1 ? tr("its expectation holds")
                                                     : tr("all %1 expectations hold").arg(result.expectations))
                             .toStdString()});
            }
            setMessages(std::move(lines));
            emit finished();
        };
    });
}

QString TestsPanel::subjectOf(const Diagnostic& result) const {
    return MessageList::subjectOf(result).section('.', 0, -2);
}

QIcon TestsPanel::iconFor(const Diagnostic& result) const {
    return result.code == "passed" ? iconNamed("passed") : MessageList::iconFor(result);
}

} // namespace stirrup
