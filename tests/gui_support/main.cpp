#include <gtest/gtest.h>

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

#include "app/common/theme.hpp"

namespace {

// Each test starts as a new user would.
class FreshUser : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& /*test*/) override {
        QSettings().clear();
        QDir(qEnvironmentVariable("XDG_DATA_HOME")).removeRecursively();
    }
};

}  // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QTemporaryDir home;
    if (!home.isValid()) return 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "qt.qpa.*=false");
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("devs-studio");
    QApplication::setApplicationName("devs-studio");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    studio::apply_theme(studio::Theme::light);
    testing::UnitTest::GetInstance()->listeners().Append(new FreshUser);
    return RUN_ALL_TESTS();
}
