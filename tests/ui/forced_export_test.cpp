#include "tests/support/matchers.h"
#include "tests/ui/studio_driver.h"

#include <QLabel>

namespace stirrup::test {

namespace {

TEST(Exchange, AnExportStopsAtAChangedFileUntilItIsForced) {
    StudioDriver studio("starter");
    const std::string header = "export/runtime/stirrup_ids.h";
    studio.folder.write(header, "mine");
    studio.send("key ctrl+shift+e");
    studio.click(studio.find("add /exports"));
    studio.click(studio.find("Export Now"));
    const auto summary = [&] { return qobject_cast<QLabel*>(studio.find("export summary"))->text(); };
    studio.waitUntil("it stops", [&] { return summary() == "Nothing was exported."; });
    EXPECT_EQ(studio.folder.read(header), "mine");

    studio.click(studio.find("Force the Export"));
    studio.waitUntil("it is exported", [&] { return summary().startsWith("Exported to"); });
    EXPECT_THAT(studio.folder.read(header), HasSubstr("STIRRUP_IDS_H"));
    EXPECT_EQ(studio.folder.read(".stirrup/originals/exported/stirrup_ids.h"), "mine");
}

} // namespace

} // namespace stirrup::test
