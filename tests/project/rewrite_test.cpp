#include "codegen/file/rewrite.hpp"

#include <QFile>
#include <random>

#include "tests/project/support.hpp"

namespace studio {
namespace {

std::string typed_model(const std::string& name) {
    QFile file(test_file("models/" + name));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    return file.readAll().toStdString();
}

TEST(Rewrite, AnUneditedFileKeepsEveryByte) {
    for (const auto& entry : std::filesystem::directory_iterator(test_file("models"))) {
        if (entry.path().extension() != ".devs") continue;
        const std::string typed = typed_model(entry.path().filename());
        EXPECT_EQ(rewrite_project(read_project(typed).project, typed), typed) << entry;
    }
}

TEST(Rewrite, MovingABlockOfATypedFileChangesOneLine) {
    std::string typed = typed_model("assembly_line.devs");
    Project project = read_project(typed).project;
    project.coupleds.at(0).components.at(2).position = Point{10, 20};
    const std::string saved = rewrite_project(project, typed);
    const std::string before = R"({ name = "am_g3", class = "Generator", sysparams = { period = 5 } })";
    EXPECT_EQ(
        saved,
        typed.replace(typed.find(before), before.size(),
                      R"({ name = "am_g3", class = "Generator", sysparams = { period = "5" }, position = [10, 20] })"));
}

TEST(Rewrite, RandomEditsOfATypedFileReloadEqualAndSpareTheRest) {
    const std::string typed = typed_model("assembly_line.devs");
    const Project original = read_project(typed).project;
    std::mt19937 random(4);
    for (int round = 0; round < 60; ++round) {
        Project project = original;
        const auto any = [&](auto& list) { return list.begin() + random() % list.size(); };
        CoupledClass& coupled = *any(project.coupleds);
        if (random() % 2 == 0) coupled.couplings.erase(any(coupled.couplings));
        if (random() % 2 == 0) coupled.inputs.push_back({.name = "more", .type = "int"});
        if (random() % 2 == 0) any(coupled.components)->flipped = true;
        if (random() % 4 == 0) project.coupleds.erase(any(project.coupleds));
        if (random() % 2 == 0) project.atomics.at(1).delta_ext += "s.sigma = inf;\n";
        const std::string saved = rewrite_project(project, typed);
        ASSERT_EQ(read_project(saved).project, project) << "round " << round;
        EXPECT_THAT(saved, testing::HasSubstr(R"(states = [{ name = "counter", type = "int" }])")) << "round " << round;
    }
}

TEST(Rewrite, AFileFromWindowsKeepsItsLineEndsAndItsSpelling) {
    const auto for_windows = [](const std::string& text) {
        return QByteArray::fromStdString(text).replace("\n", "\r\n").toStdString();
    };
    const std::string typed = typed_model("assembly_line.devs");
    Project project = read_project(typed).project;
    project.atomics.at(1).delta_ext += "s.sigma = inf;\n";
    const std::string saved = rewrite_project(project, for_windows(typed));
    EXPECT_EQ(saved, for_windows(rewrite_project(project, typed)));
    EXPECT_EQ(read_project(saved).project, project);
}

TEST(Rewrite, KeysInAnotherOrderStillSaveWhatWasEdited) {
    const std::string typed =
        "format = 1\n[[atomic]]\nta = 'return 1;'\ninit = 'log(1, 2);'\ndoc = 'Old.'\nname = 'A'\n";
    Project project = read_project(typed).project;
    project.atomics.at(0).ta = "return 2;";
    project.atomics.at(0).doc = "New.";
    EXPECT_EQ(read_project(rewrite_project(project, typed)).project, project);
    EXPECT_EQ(rewrite_project(project, "not a model"), write_project(project));
}

}  // namespace
}  // namespace studio
