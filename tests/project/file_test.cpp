#include <sys/resource.h>

#include <QTemporaryDir>
#include <csignal>
#include <fstream>
#include <random>

#include "codegen/file/save.hpp"
#include "codegen/project/endpoint.hpp"
#include "codegen/project/functions.hpp"
#include "tests/project/support.hpp"
#include "tests/support/command.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string read_errors(const std::string& text) {
    return messages({.main = {"m.devs"}}, read_project(text).diagnostics);
}

std::string sample() { return file_text(test_file("project/every_key.devs")); }

TEST(Reader, ReadsEveryKeyAndWritesTheSameBytes) {
    const Workspace workspace = every_key();
    const Project& project = workspace.main.project;
    EXPECT_EQ(write_project(project), sample());
    EXPECT_EQ(errors_in(workspace), "");
    const Component& last = project.coupleds.at(0).components.at(1);
    EXPECT_EQ(last, (Component{"last", "Station", "", {}, {{"oldest", "1"}}, "0.25", "end", Point{300, -20}, true}));
    EXPECT_EQ(project.coupleds[0].couplings.at(1).from, (Endpoint{"station", "i", "out", "0"}));
    EXPECT_EQ(project.experiments.at(0).debug, (std::vector<DebugRule>{{"station*", 1}, {"last", 2}}));
    EXPECT_EQ(project.experiments.at(0).plots.at(2), (Plot{PlotKind::histogram, {"station[0].queue.size"}}));
    EXPECT_EQ(project.experiments.at(0).breakpoints.at(1), (SavedBreakpoint{"last", true}));
}

// The samples are as a release saved them, and must never be edited.
TEST(Reader, OpensASampleOfEveryReleasedFormatWhole) {
    for (const char* name : {"project/formats/format-1.devs"}) {
        const std::string saved = file_text(test_file(name));
        const ReadResult read = read_project(saved);
        EXPECT_FALSE(has_errors(read.diagnostics)) << name;
        EXPECT_EQ(write_project(read.project), saved) << name;
    }
}

TEST(Reader, EverySpellingReadsTheSame) {
    std::string windows = "\xEF\xBB\xBF";
    for (const char c : sample()) windows += c == '\n' ? std::string("\r\n") : std::string(1, c);
    EXPECT_EQ(read_project(windows).project, read_project(sample()).project);
    EXPECT_EQ(read_project(windows).lines, read_project(sample()).lines);

    const Project inline_form = workspace_of(R"(
coupled = [{ name = "C", components = [{ name = "a", sysparams = { z = "2", b = "1" } }] }])")
                                    .main.project;
    EXPECT_EQ(inline_form, workspace_of(R"(
[[coupled]]
"name" = 'C'
[[coupled.components]]
name = """a"""
[coupled.components.sysparams]
z = 2
b = 1)")
                               .main.project);
    EXPECT_EQ(inline_form.coupleds[0].components[0].sysparams[0].name, "z");
}

TEST(Reader, BareValuesKeepTheirSpelling) {
    for (const auto& [bare, text] : std::map<std::string, std::string>{{"1.50", "1.50"},
                                                                       {"1e-13", "1e-13"},
                                                                       {"1_000", "1000"},
                                                                       {"0xFF", "0xFF"},
                                                                       {"0o17", "017"},
                                                                       {"-inf", "-inf"},
                                                                       {"nan", "NAN"},
                                                                       {"true", "true"}}) {
        const Workspace workspace = workspace_of("[[message]]\nfields = [{ doc = \"größe λ\", value = " + bare + "}]");
        EXPECT_EQ(workspace.main.project.messages[0].fields[0].value, text);
    }
}

TEST(Reader, SaysWhereAndWhyAFileCannotBeRead) {
    const std::string head = "format = 1\n[[atomic]]\nname = 'A'\n";
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "m.devs:1: error: A model file must start with 'format = 1'"},
             {"\nformat = 2\nnovelty = 1", "m.devs:2: error: This file has format 2"},
             {head + "ta = \"open\n", "m.devs:4: error: This is not valid TOML"},
             {head + "doc = \"Gr\xF6\xDF"
                     "e\"\n",
              "m.devs:4: error: The file is not UTF-8"},
             {head + "delta_itn = ''", "m.devs:4: error: A: Unknown key 'delta_itn'. Did you mean 'delta_int'?"},
             {head + "states = [\n{ nmae = 'a' }]",
              "m.devs:5: error: A.states: Unknown key 'nmae'. Did you mean 'name'?"},
             {head + "prelude = ''", "belongs at the top of the file"},
             {head + "states = [{ value = [1, 2] }]", "\"{1, 2, 3}\""},
             {head + "ta = “a”", "straight quotes"},
             {head + "ta\u00a0= ''", "no-break"},
             {"format = 1\r[[atomic]]\r", "line ends LF or CRLF"},
             {std::string("\xFF\xFE"
                          "f\0o\0",
                          6),
              "m.devs:1: error: The file is not UTF-8"},
             {head + "a.b.c.d.e.f.g.h.i.j.k.l.m.n.o.p.q = 1", "m.devs:4: error: This is not a valid key"},
             {head + "ta = 1", "'ta' must be text"},
             {"format = 1\n[atomic]\nname = 'A'", "m.devs:2: error: 'atomic' must be a list of tables, each under"},
             {"format = 1\n[[experiment]]\nseed = -1", "m.devs:3"},
             {"format = 1\n[[experiment]]\nseed = 1.5", "'seed' must be a whole number"},
             {"format = 1\n[[experiment]]\nuntil = true", "'until' must be a number"},
             {"format = 1\n[[experiment]]\nformalism = 'serial'", "\"parallel\" or \"classic\""},
             {"format = 1\n[[experiment]]\ndebug = { a.b = 1 }", "quoted globs"},
             {"format = 1\n[[coupled]]\nnotes = [{ position = [1.5, 2] }]", "two whole numbers"}})
        EXPECT_THAT(read_errors(text), HasSubstr(message));
    EXPECT_THAT(read_errors("oops"), testing::EndsWith("\n    oops\n"));
    EXPECT_THAT(read_errors("\x1b[32m"), testing::Not(HasSubstr("\x1b")));
}

TEST(Reader, KnowsTheFileLineOfEachLineOfCode) {
    const Workspace workspace = workspace_of(R"(
[[atomic]]
name = "A"
init = '''
one\n
two'''
ta = """one
two\nthree \
   still three
four"""
lambda = "one\ntwo\\nstill two"
finish = """\

   one"""
states = [
  { name = "a" },
  { name = "b", doc = """
""", value = 1 },
])");
    const auto line = [&](const char* key, int code_line, int item = -1, const char* field = "") {
        return file_line(workspace.main.lines, {"", Section::atomic, "A", key, item, field, code_line, 3});
    };
    EXPECT_THAT((std::vector{line("init", 0), line("init", 1), line("init", 2)}), testing::ElementsAre(4, 5, 6));
    EXPECT_THAT((std::vector{line("ta", 1), line("ta", 2), line("ta", 3), line("ta", 4)}),
                testing::ElementsAre(7, 8, 8, 10));
    EXPECT_EQ(line("lambda", 2), 11);
    EXPECT_EQ(line("finish", 1), 14);
    EXPECT_EQ(line("states", 0, 0, "type"), 16);
    EXPECT_EQ(line("states", 1, 1, "value"), 18);
    EXPECT_EQ(line("delta_int", 5), 2);
}

TEST(Endpoint, ParsesIndicesAndKeepsMalformedText) {
    EXPECT_EQ(parse_endpoint(" cell[ p.next[i] ] . in[k]"), (Endpoint{"cell", "p.next[i]", "in", "k"}));
    for (const std::string text : {"a", "a.", ".b", "a[].b", "a[0.b", "a.b.c", "a.b[0]x"}) {
        EXPECT_EQ(parse_endpoint(text).port, "");
        EXPECT_EQ(to_string(parse_endpoint(text)), text);
    }
}

// Makes projects of the most awkward text that an editor can hold.
class RandomProjects {
public:
    explicit RandomProjects(unsigned seed) : random_(seed) {}

    Project project() {
        const auto word = [&] { return text(); };
        return {list(word),
                text(),
                text(),
                list([&] {
                    return Enum{text(), text(), list(word)};
                }),
                list([&] {
                    return Message{text(), text(), variables()};
                }),
                list([&] { return atomic(); }),
                list([&] { return coupled(); }),
                list([&] { return experiment(); })};
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }

    std::string text() {
        static const std::vector<std::string> pieces{
            "a",      "b1",     " ",     "\n",     "\r",     "\r\n",   "\t",
            "'",      "'''",    "\"",    "\"\"\"", "\\",     "\\n",    "#",
            ".",      "[",      "]",     "=",      "\x01",   "\x7F",   std::string(1, '\0'),
            "ü",      "δ",      "漢",    "😀",      "\u2028", "\u0085", "\u00A0",
            "\uFEFF", "\u3000", "\u2003"};
        std::string made;
        for (int n = below(5); n > 0; --n) made += pieces[below(static_cast<int>(pieces.size()))];
        return made;
    }

    template <class Make>
    auto list(const Make& make) -> std::vector<decltype(make())> {
        std::vector<decltype(make())> items;
        for (int n = below(3); n > 0; --n) items.push_back(make());
        return items;
    }

    Point point() { return {below(2000) - 1000, below(2000) - 1000}; }
    std::optional<Point> position() { return below(2) ? std::optional(point()) : std::nullopt; }
    std::vector<Variable> variables() {
        return list([&] { return Variable{text(), text(), text(), text()}; });
    }
    std::vector<Port> ports() {
        return list([&] { return Port{text(), text(), text(), text(), position()}; });
    }
    std::vector<Assignment> assignments() {
        return list([&] { return Assignment{text(), text()}; });
    }
    Endpoint endpoint() { return below(2) ? parse_endpoint(text()) : Endpoint{text(), text(), text(), text()}; }
    ModelClass model() { return {text(), text(), ports(), ports(), variables()}; }

    AtomicClass atomic() {
        AtomicClass made{model(), variables()};
        for (const AtomicFunction& function : atomic_functions) made.*function.code = text();
        return made;
    }

    CoupledClass coupled() {
        const auto component = [&] {
            return Component{text(),
                             text(),
                             text(),
                             assignments(),
                             assignments(),
                             text(),
                             below(2) ? std::optional(text()) : std::nullopt,
                             position(),
                             below(2) == 0};
        };
        const auto coupling = [&] { return Coupling{endpoint(), endpoint(), text(), list([&] { return point(); })}; };
        return {model(), list(component), list(coupling), list([&] { return text(); }), list([&] {
                    return Note{text(), point()};
                })};
    }

    Experiment experiment() {
        const auto time = [&] { return std::ldexp(below(1000) - 500, below(200) - 100) / 7 * 7; };
        return {
            text(),
            text(),
            text(),
            time(),
            time(),
            time(),
            random_(),
            below(2) ? Formalism::classic : Formalism::parallel,
            {below(2) ? SolverKind::stiff : SolverKind::explicit_method, 1.0 / (1 + below(9)), 1e-10, 0.5 * below(3)},
            {assignments(), list([&] { return text(); }), list([&] { return text(); }), random_(), time(), random_(),
             time(), below(2) == 0},
            assignments(),
            list([&] { return text(); }),
            list([&] {
                return DebugRule{text(), below(9) - 3};
            })};
    }

    std::mt19937_64 random_;
};

TEST(Writer, AnyProjectReloadsEqual) {
    for (unsigned seed = 1; seed <= 400; ++seed) {
        const Project project = RandomProjects(seed).project();
        const std::string text = write_project(project);
        const ReadResult read = read_project(text);
        ASSERT_EQ(messages({}, read.diagnostics), "") << "seed " << seed;
        ASSERT_EQ(read.project, project) << "seed " << seed;
    }
}

TEST(Writer, CommentsTypedAnywhereSurvive) {
    const std::string other_spelling = R"(format = 1
enum = [
  { name = "E", values = [
    "a",
  ] },
]
[[coupled]]
name = ""
select = [
]
[[coupled.components]]
name = "a"
position = [
  1,
  2,
]
[coupled.components.sysparams]
k = 1
[[experiment]]
seed = 1
[experiment.debug]
a = 1
)";
    std::mt19937 random(1);
    for (int round = 0; round < 90; ++round) {
        std::istringstream lines(round % 3 == 0   ? sample()
                                 : round % 3 == 1 ? other_spelling
                                                  : file_text(test_file("models/tandem.devs")));
        std::string text;
        int typed = 0;
        const auto comment = [&] { return "# it's \"<" + std::to_string(typed++) + ">"; };
        bool in_string = false;
        for (std::string line; std::getline(lines, line);) {
            while (!in_string && random() % 3 == 0) text += random() % 3 == 0 ? "\n" : comment() + "\n";
            in_string ^= line.find("'''") != std::string::npos;
            text += line + (!in_string && random() % 3 == 0 ? comment() : "") + "\n";
        }
        const ReadResult read = read_project(text);
        ASSERT_EQ(messages({}, read.diagnostics), "");
        const std::string saved = write_project(read.project);
        for (int k = 0; k < typed; ++k) ASSERT_THAT(saved, HasSubstr("<" + std::to_string(k) + ">")) << text;
        ASSERT_EQ(read_project(saved).project, read.project) << text;
    }
}

TEST(Writer, ACommentBeforeAListThatIsNotSavedReloadsEqual) {
    const Project project = read_project("format = 1\n# above\n\nmessage = [] # beside\n").project;
    EXPECT_EQ(write_project(project), "format = 1  # beside\n\n# above\n");
    EXPECT_EQ(read_project(write_project(project)).project, project);
}

TEST(Writer, MovingABlockChangesOneLine) {
    Project project = every_key().main.project;
    project.coupleds[0].components[0].position = Point{130, 50};
    std::string expected = sample();
    EXPECT_EQ(write_project(project), expected.replace(expected.find("[120, 40]"), 9, "[130, 50]"));
}

TEST(Reader, SurvivesDamagedFiles) {
    std::mt19937 random(2);
    const std::string whole = sample();
    for (int round = 0; round < 400; ++round) {
        std::string text = whole;
        for (int k = 0; k < 2; ++k)
            text.replace(random() % text.size(), random() % 3, 1,
                         std::string_view("\"'[]{}#=,.\n\\ a1(")[random() % 16]);
        const ReadResult read = read_project(text);
        for (const Diagnostic& diagnostic : read.diagnostics) ASSERT_GT(diagnostic.file_line, 0);
        if (has_errors(read.diagnostics)) continue;
        check({.main = {.project = read.project}});
        ASSERT_EQ(read_project(write_project(read.project)).project, read.project) << text;
    }
}

class Files : public testing::Test {
protected:
    fs::path path(const std::string& name) const { return fs::path(folder_.path().toStdString()) / "mö del's" / name; }

    fs::path write(const std::string& name, const std::string& text) const {
        fs::create_directories(path(name).parent_path());
        std::ofstream(path(name)) << text;
        return path(name);
    }

private:
    QTemporaryDir folder_;
};

TEST_F(Files, ImportsAreRelativeAndReadOnce) {
    write("lib/a.devs", "format = 1\nimports = ['base.devs', '../main.devs']");
    write("lib/b.devs", "format = 1\nimports = ['../lib/base.devs', 'a.devs']");
    write("lib/base.devs", "format = 1\n[[atomic]]\nname = 'Gain'");
    const LoadedWorkspace loaded =
        load_workspace(write("main.devs", "format = 1\nimports = ['lib/a.devs', 'lib/b.devs']"));
    EXPECT_EQ(messages(loaded.workspace, loaded.diagnostics) + errors_in(loaded.workspace), "");
    std::vector<std::string> names;
    for (const ModelFile& file : loaded.workspace.libraries)
        if (!file.built_in) names.push_back(file.path.filename());
    EXPECT_THAT(names, testing::ElementsAre("base.devs", "a.devs", "b.devs"));
    EXPECT_FALSE(loaded.workspace.find_class("Gain").file->built_in);
    EXPECT_TRUE(loaded.workspace.find_class("Sum").file->built_in);
}

TEST_F(Files, TellsAFileThatIsNotReadWholeFromOneWithErrors) {
    write("broken.devs", "format = 1\n\noops");
    const LoadedWorkspace loaded =
        load_workspace(write("main.devs", "format = 1\nimports = ['broken.devs',\n'gone.devs', '.']"));
    EXPECT_TRUE(loaded.read_whole);
    EXPECT_THAT(messages(loaded.workspace, loaded.diagnostics),
                testing::AllOf(HasSubstr("broken.devs:3: error"), HasSubstr("It is not a file"),
                               HasSubstr("main.devs:3: error: imports: Cannot read 'gone.devs'")));
    EXPECT_FALSE(load_workspace(write("typo.devs", "format = 1\nprelud = 'x'")).read_whole);
    EXPECT_FALSE(load_workspace(path("gone.devs")).read_whole);
}

TEST_F(Files, AFailedSaveLeavesTheOldFileWhole) {
    const fs::path file = write("m.devs", "old");
    const Project project = every_key().main.project;
    rlimit normal{};
    getrlimit(RLIMIT_FSIZE, &normal);
    const rlimit full_disk{100, normal.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full_disk);
    const std::optional<std::string> problem = save_project(project, file);
    setrlimit(RLIMIT_FSIZE, &normal);
    EXPECT_THAT(problem.value_or(""), HasSubstr("Cannot save"));
    EXPECT_EQ(file_text(file), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(file.parent_path()), {}), 1);

    EXPECT_TRUE(save_project(project, path("no folder/m.devs")));
    EXPECT_EQ(save_project(project, file), std::nullopt);
    EXPECT_EQ(file_text(file), sample());
}

TEST_F(Files, ABrokenLetterDoesNotKeepASavedFileFromOpening) {
    Project project;
    project.helpers = "// caf\xc3 au lait";
    const fs::path file = write("m.devs", "");
    ASSERT_EQ(save_project(project, file), std::nullopt);
    EXPECT_EQ(read_project(file_text(file)).project.helpers, "// caf\ufffd au lait");
}

}  // namespace
}  // namespace studio
