// Each key and each name of a file that has them all, spelled wrongly in turn.
#include <QRegularExpression>

#include "tests/project/support.hpp"
#include "tests/support/command.hpp"

namespace studio {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* hybrid_keys = R"(
[[atomic]]
name = "Tank"
outputs = [
  { name = "height", type = "double", continuous = true, value = "s.level" },
]
states = [
  { name = "level", type = "double", continuous = true },
]
events = [
  { name = "full", crossing = "s.level - 1", direction = "rising", doc = "At the brim." },
]
derivative = "der.level = 1;"
delta_state = "s.level = 0;"

[[experiment]]
name = "stiff"
model = "Tank"
solver = "stiff"
relative_tolerance = 1e-6
absolute_tolerance = 1e-9
crossing_width = 0.01
)";

class EveryKey : public testing::Test {
protected:
    QList<QRegularExpressionMatch> matches(const char* pattern) const {
        QList<QRegularExpressionMatch> found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            if (match.hasCaptured(1)) found << match;
        return found;
    }

    // What is said about the line `lines_down` below the match, once its first group is replaced.
    std::string said_with(const QRegularExpressionMatch& match, const QString& replacement, int lines_down = 0) {
        const qsizetype start = match.capturedStart(1);
        ReadResult read =
            read_project(QString(text).replace(start, match.capturedLength(1), replacement).toStdString());
        workspace.main = {"m.devs", std::move(read.project), std::move(read.lines)};
        const std::string said = messages(workspace, read.diagnostics.empty() ? check(workspace) : read.diagnostics);
        const QString place = QString("m.devs:%1: ").arg(text.left(start).count('\n') + 1 + lines_down);
        return QString::fromStdString(said).split('\n').filter(place).join('\n').toStdString();
    }

    const QString text = QString::fromStdString(file_text(test_file("project/every_key.devs")) + hybrid_keys);
    Workspace workspace = every_key();
};

TEST_F(EveryKey, MisspeltGetsItsLineAndItsSpelling) {
    // Code, the format and the globs of `vary` and `debug` are passed over.
    const auto keys =
        matches(R"('''[\s\S]*?'''|"[^"\n]*"|#.*|^format|(?<=^vary).*|(?<=^debug).*|\b([a-z_]+)(?= = |\]\]))");
    EXPECT_GT(keys.size(), 150);
    for (const QRegularExpressionMatch& key : keys) {
        const QString name = key.captured(1);
        EXPECT_THAT(said_with(key, name + name.back()), HasSubstr("Did you mean '" + name.toStdString() + "'?"));
    }
}

TEST_F(EveryKey, AMisspeltReferenceGetsItsLineAndItsSpelling) {
    const auto names = matches(R"re(\b(?:class = "|model = "|icon = "|select = \["|from = "|to = "\w+\.)(\w+))re");
    EXPECT_GT(names.size(), 10);
    for (const QRegularExpressionMatch& name : names) {
        EXPECT_THAT(said_with(name, name.captured(1) + "x"),
                    HasSubstr("Did you mean '" + name.captured(1).toStdString() + "'?"));
    }
}

TEST_F(EveryKey, AKeywordAsANameGetsItsLineAndAnotherName) {
    const auto names = matches(R"re(#.*|\[\[experiment\]\]\n.*|(?:name = |generic = \[|^  )"(\w+)")re");
    EXPECT_GT(names.size(), 20);
    for (const QRegularExpressionMatch& name : names) {
        // A type is reported at its header.
        const int lines_down = name.captured().startsWith("name") && text[name.capturedStart() - 1] == '\n' ? -1 : 0;
        EXPECT_THAT(said_with(name, "switch", lines_down), AllOf(HasSubstr("is a C++ keyword"), HasSubstr("'switch_'")))
            << name.captured(1).toStdString();
    }
}

TEST_F(EveryKey, AnEntryOrAKeyGivenTwiceGetsTheSecondLineAndAdvice) {
    const auto entries = matches(R"re(^(  (?:\{ name = |"\w+",).*\n))re");
    EXPECT_GT(entries.size(), 15);
    for (const QRegularExpressionMatch& entry : entries)
        EXPECT_THAT(said_with(entry, entry.captured(1).repeated(2), 1), HasSubstr("Rename one of them."));
    for (const QRegularExpressionMatch& key : matches(R"(^(\w+ = .*["\d\]]\n))"))
        EXPECT_THAT(said_with(key, key.captured(1).repeated(2), 1), HasSubstr("Remove one of the two"));
}

}  // namespace
}  // namespace studio
