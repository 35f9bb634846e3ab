#include "editors/widgets/theme.h"
#include "tests/ui/crash_victim.h"

#include <QApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Stirrup tests");
    stirrup::applyTheme();
    if (const QStringList words = QApplication::arguments(); words.value(1) == stirrup::test::victimFlag)
        return stirrup::test::workUntilKilled(words.value(2).toStdString(), words.value(3).toUInt());
    return RUN_ALL_TESTS();
}
