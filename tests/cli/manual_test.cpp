// The manual's models and commands are run as they are printed.
#include <gmock/gmock.h>

#include <QDir>
#include <QRegularExpression>
#include <filesystem>

#include "tests/support/command.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

QStringList captures(const QString& text, const char* pattern) {
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) found << match.captured(1);
    return found;
}

Words manual_pages() {
    Words pages{"README.md"};
    for (const QString& name : QDir(DEVS_SOURCE_DIR "/docs").entryList({"*.md"}))
        pages.push_back("docs/" + name.toStdString());
    return pages;
}

class ManualPage : public testing::TestWithParam<std::string> {
protected:
    const fs::path page = source_path(GetParam());
    const QString text = QString::fromStdString(file_text(page));
};

// Commands run beside the examples and the page's own models, which name their files in a first comment.
TEST_P(ManualPage, HasModelsThatCompileAndCommandsThatRun) {
    const ScratchFolder folder;
    fs::copy(source_path("resources/examples"), folder.path(""), fs::copy_options::recursive);
    fs::create_directory_symlink(source_path("resources"), folder.path("resources"));
    for (const QString& model : captures(text, R"(^```toml\n((?:#.*\n)*format = \d+\n[\s\S]*?)^```)")) {
        const QString name = captures(model, R"(\A# (\w+\.devs))").value(0, "model.devs");
        const Ended ended = run_devs({"check", folder.write(name.toStdString(), model.toStdString())});
        EXPECT_EQ(ended.status, 0) << ended.err;
    }
    const QString scripts = captures(text, R"(^```sh\n([\s\S]*?)^```)").join("").remove("\\\n");
    for (const QString& arguments : captures(scripts, "^(?:build/bin/)?devs (.*)")) {
        // A build without the windows cannot draw.
        if (arguments.contains("--plot") && !fs::exists(devs_program() + "-plot")) continue;
        const std::string script = R"(cd "$1" && "$0" )" + arguments.toStdString();
        const Ended ended = Command("sh", {"-c", script, devs_program(), folder.path("")}).wait();
        EXPECT_EQ(ended.status, 0) << script << '\n' << ended.err;
    }
}

TEST_P(ManualPage, HasLinksThatLeadSomewhere) {
    for (const QString& link : captures(text, R"(\]\((?!https?:)([\w./#-]+)\))")) {
        const fs::path target =
            link.startsWith('#') ? page : page.parent_path() / link.section('#', 0, 0).toStdString();
        EXPECT_TRUE(fs::exists(target)) << target;
        if (!link.contains('#') || !fs::exists(target)) continue;
        QStringList anchors = captures(QString::fromStdString(file_text(target)).toLower(), "^#+ (.*)");
        anchors.replaceInStrings(QRegularExpression(R"([^\w -])"), "").replaceInStrings(" ", "-");
        EXPECT_TRUE(anchors.contains(link.section('#', 1))) << link.toStdString();
    }
}

INSTANTIATE_TEST_SUITE_P(Manual, ManualPage, testing::ValuesIn(manual_pages()), [](const auto& info) {
    return QString::fromStdString(fs::path(info.param).stem()).replace('-', '_').toStdString();
});

}  // namespace
}  // namespace studio
