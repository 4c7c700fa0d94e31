// What only running a model can show.
#include "codegen/edit/class_templates.hpp"
#include "codegen/edit/clipboard.hpp"
#include "codegen/edit/grouping.hpp"
#include "codegen/edit/symbol.hpp"
#include "codegen/file/save.hpp"
#include "tests/project/support.hpp"
#include "tests/support/command.hpp"

namespace studio {
namespace {

class Running : public testing::Test {
protected:
    QJsonObject run(Project project, Words options = {}) {
        for (std::string& import : project.imports) import = test_file("project") / import;
        const std::string file = folder_.path("m.devs");
        EXPECT_EQ(save_project(project, file), std::nullopt);
        options.insert(options.begin(), {"run", file, "--json"});
        const Ended ended = run_devs(options);
        EXPECT_EQ(ended.status, 0) << ended.err;
        return ended.json();
    }

    // "time:value " for each observed row, by component.
    std::map<std::string, std::string> rows(const Project& project) {
        const std::string csv = folder_.path("rows.csv");
        run(project, {"--csv", csv});
        std::map<std::string, std::string> found;
        for (const QString& line : QString::fromStdString(file_text(csv)).split('\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList cells = line.trimmed().split(',');
            found[cells[1].toStdString()] += (cells[0] + ':' + cells[3] + ' ').toStdString();
        }
        return found;
    }

private:
    ScratchFolder folder_;
};

TEST_F(Running, EachBlockOfTheModelBaseSendsWhatItShould) {
    const std::map<std::string, std::string> expected{
        {"constant", "0:4 "},
        {"step", "0:-1 2:1 "},
        {"step_at_once", "0:1 "},
        {"pulse", "0:0 2:1 3:0 6:1 7:0 "},
        {"square", "0:1 4:0 8:1 "},
        {"gain", "1:20 3:0 5:30 7:0 "},
        {"difference", "1:2 2:-3 3:-5 4:0 5:-1 6:3 7:0 "},
        {"product", "2:10 3:0 5:12 6:0 "},
        {"above_two", "5:true 7:false "},
        {"above_negative", "0:true "},
        {"both", "2:true 3:false 5:true 6:false "},
        {"either", "1:true 4:false 5:true 7:false "},
        {"one_of", "1:true 2:false 3:true 4:false 6:true 7:false "},
        {"negation", "0:true 1:false 3:true 5:false 7:true "},
        {"flip_flop", "1:true 2:false 6:true 9:false "},
        {"hold", "2:2 5:3 9:0 "},
        {"counter", "1:1 5:3 8:4 "},
        {"reset_counter", "1:1 2:0 8:1 9:0 "},
    };
    Project project = load_test_file("project/blocks.devs").main.project;
    EXPECT_EQ(rows(project), expected);
}

TEST_F(Running, TheClassTemplatesWorkTogether) {
    Project project = workspace_of(R"(
[[coupled]]
name = "Shop"
components = [{ name = "source", class = "Generator" }, { name = "queue", class = "Queue" },
              { name = "server", class = "Processor", sysparams = { service_time = 2 } },
              { name = "direct", class = "Processor", sysparams = { service_time = 2 } },
              { name = "sink", class = "Passive" }]
couplings = [{ from = "source.out", to = "queue.in" }, { from = "queue.out", to = "server.in" },
             { from = "server.out", to = "queue.done" }, { from = "server.out", to = "sink.in" },
             { from = "source.out", to = "direct.in" }]
[[experiment]]
name = "default"
model = "Shop"
until = 7
observe = ["server.y.out", "direct.y.out", "sink.count"])")
                          .main.project;
    for (const AtomicTemplateInfo& info : atomic_templates)
        project.atomics.push_back(make_atomic(info.id, std::string(info.name)));
    EXPECT_EQ(rows(project),
              (std::map<std::string, std::string>{
                  {"server", "3:1 5:2 7:3 "}, {"direct", "3:1 5:3 7:5 "}, {"sink", "0:0 3:1 5:2 7:3 "}}));
}

TEST_F(Running, RenamingGroupingAndCopyingKeepTheRun) {
    Workspace workspace = every_key();
    Project& project = workspace.main.project;
    project.atomics[0].states[0].value = "1";
    project.atomics[0].states[2].value = "std::deque<Job>(20, Job{0, 0})";
    project.experiments[0].debug.clear();
    const auto fingerprint = [&] { return run(project, {"--fingerprint"})["fingerprint"].toString().toStdString(); };
    const std::string original = fingerprint();
    ASSERT_NE(original, "");

    ASSERT_EQ(rename_symbol(workspace, {Symbol::Kind::component, "Line", "station"}, "server"), std::nullopt);
    ASSERT_EQ(group_part(workspace, "Line", {{"server"}}, "Row").problem, std::nullopt);
    ASSERT_EQ(group_part(workspace, "Line", {{"row", "last"}}, "All").problem, std::nullopt);
    EXPECT_EQ(fingerprint(), original);
    ASSERT_EQ(ungroup_component(workspace, "All", "row").problem, std::nullopt);
    EXPECT_EQ(fingerprint(), original);

    Workspace other = workspace_of("[[coupled]]\nname = 'Line'");
    paste_part(other, "Line", copy_part(workspace, "Line", {{"all"}}), {});
    other.main.project.experiments = project.experiments;
    project = other.main.project;
    EXPECT_EQ(fingerprint(), original);
}

TEST_F(Running, UngroupingAWrittenClassKeepsItsStreams) {
    Workspace workspace = every_key();
    Project& project = workspace.main.project;
    project.atomics[0].states[0].value = "1";
    project.atomics[0].states[2].value = "std::deque<Job>(20, Job{0, 0})";
    project.coupleds.push_back(
        {{.name = "Plant"}, {{.name = "line", .class_name = "Line", .sysparams = {{"k", "2"}}}}});
    project.experiments = {{.name = "plant", .model = "Plant"}};
    const QJsonValue original = run(project, {"--fingerprint"})["fingerprint"];
    ASSERT_EQ(ungroup_component(workspace, "Plant", "line").problem, std::nullopt);
    EXPECT_EQ(run(project, {"--fingerprint"})["fingerprint"], original);
}

TEST_F(Running, TheManualsModelsRun) {
    const auto example = [](const std::string& page, int block) {
        const QString text = QString::fromStdString(file_text(source_path("docs/" + page)));
        return read_project(text.section("```toml\n", block, block).section("```", 0, 0).toStdString()).project;
    };
    EXPECT_THAT(rows(example("file-format.md", 1))["twice"], testing::EndsWith(" 9.5:19 10:20 "));
    EXPECT_EQ(rows(example("model-base.md", -1))["counter"], "0:0 0:1 2:2 4:3 6:4 8:5 ");
}

}  // namespace
}  // namespace studio
