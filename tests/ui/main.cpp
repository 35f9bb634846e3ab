#include "editors/widgets/theme.h"

#include <QApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Stirrup tests");
    stirrup::applyTheme();
    return RUN_ALL_TESTS();
}
