// Changed copies of the sample models go through the reader, the checks, the writer and the generator.
#include <QFile>
#include <set>
#include <sstream>

#include "codegen/file/rewrite.hpp"
#include "codegen/file/source_text.hpp"
#include "codegen/generate/sources.hpp"
#include "codegen/project/snippets.hpp"
#include "codegen/project/text.hpp"
#include "tests/fuzz/dice.hpp"
#include "tests/project/support.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

using Lines = std::vector<std::string>;

struct Sample {
    Workspace workspace;
    Lines lines;
};

Lines lines_of(const std::string& text) {
    Lines lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

const std::vector<Sample>& samples() {
    static const std::vector<Sample> all = [] {
        std::vector<Sample> found;
        for (const char* name : {"project/every_key.devs", "project/blocks.devs", "models/tandem.devs",
                                 "models/devstone.devs", "models/life.devs", "../resources/examples/bank.devs",
                                 "../resources/examples/mm1_queue.devs", "../resources/examples/bouncing_ball.devs"}) {
            QFile file(test_file(name));
            EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << name;
            found.push_back({load_test_file(name), lines_of(file.readAll().toStdString())});
        }
        return found;
    }();
    return all;
}

const Lines toml_words{"[",   "]",   "{",       "}",          "[[",   "]]",         "=",
                       ",",   "#",   " # note", "\n# note\n", "\n\n", "'''",        R"(""")",
                       "a.b", "\\n", "\\u0000", "\\uD800",    "\\\n", "[[atomic]]", "[x.y]"};
const Lines toml_values{
    "true",      "[]",   "{}",         "[[]]",    "''",       "[1, 2]",   "[['a', 1], ['a', 2]]", "['a', '', 'b', '']",
    "{ a = 1 }", "[{}]", "1979-05-27", "'class'", "'parent'", "'''\n'''", R"("\u0000\r")"};
const Lines cpp_words{"(",
                      ")",
                      "{",
                      "}",
                      "[",
                      "]",
                      "<",
                      ">",
                      ",",
                      ";",
                      "::",
                      ".",
                      "/",
                      " / 2",
                      "1/3",
                      "-",
                      "2.5",
                      "10^3",
                      "i",
                      "p.",
                      "s.",
                      "x.",
                      "y.",
                      "T",
                      "/*",
                      "*/",
                      "//",
                      "R\"(",
                      ")\"",
                      "\n#if 0\n",
                      "\n#endif\n",
                      "\n#",
                      "=",
                      "der.",
                      "rng.",
                      "static ",
                      "auto ",
                      "int ",
                      "Entity",
                      "devs::Room",
                      "std::vector<",
                      "a < b, "};

// From the sign to the end of a value without commas in it.
std::pair<std::size_t, std::size_t> some_value(Dice& dice, const std::string& line) {
    std::size_t sign = line.find(" = ", dice.below(line.size() + 1));
    if (sign == std::string::npos) sign = line.find(" = ");
    if (sign == std::string::npos) return {0, 0};
    const std::size_t start = sign + 3;
    const std::size_t end = line[start] == '"' ? line.find('"', start + 1) + 1 : line.find_first_of(", ", start);
    return {start, end - start};
}

void change_a_line(Dice& dice, Lines& lines) {
    const auto place = lines.begin() + static_cast<std::ptrdiff_t>(dice.below(lines.size()));
    const std::string other = dice.pick(dice.one_in(3) ? dice.pick(samples()).lines : lines);
    const auto [start, length] = some_value(dice, *place);
    const auto [other_start, other_length] = some_value(dice, other);
    switch (dice.below(10)) {
    case 0: place->clear(); break;
    case 1: lines.insert(place, other); break;
    case 2: std::iter_swap(place, place == lines.begin() ? place : place - 1); break;
    case 3: *place += dice.word({" # note", "\n# note", "\n\n# note\n", "\n# note\n", "\r"}); break;
    case 4: place->replace(start, length, dice.pick(toml_values)); break;
    case 5: place->replace(start, length, dice.awkward_text()); break;
    case 6: dice.damage(*place, toml_words); break;
    default: place->replace(start, length, other.substr(other_start, other_length));
    }
}

void expect_lines(const Workspace& workspace, const Diagnostics& diagnostics, const std::string& text) {
    for (const Diagnostic& diagnostic : diagnostics) {
        if (!diagnostic.place.file.empty()) continue;
        const int line =
            diagnostic.file_line > 0 ? diagnostic.file_line : file_line(workspace.main.lines, diagnostic.place);
        const std::string message = format_diagnostic(workspace, diagnostic);
        ASSERT_TRUE(line >= 1 && line <= 1 + std::ranges::count(text, '\n')) << message << '\n' << text;
    }
}

// A project with a NaN is not equal to itself, but its text is.
void expect_to_read_as(const std::string& text, const Project& project) {
    const ReadResult read = read_project(text);
    ASSERT_EQ(messages({}, read.diagnostics), "") << text;
    const std::string written = write_project(project);
    ASSERT_EQ(write_project(read.project), written) << text;
    if (written.find("nan") == std::string::npos) {
        ASSERT_EQ(read.project, project) << text;
    }
}

std::multiset<std::string> comments_in(const std::string& text) {
    std::multiset<std::string> found;
    for (const SourceComment& comment : SourceText(text).comments()) found.insert(comment.text);
    return found;
}

// The workspace is that of the sample from which the text was made.
void follow_file(Dice& dice, const std::string& text, Workspace workspace) {
    ReadResult read = read_project(text);
    const Project original = std::exchange(workspace.main.project, std::move(read.project));
    workspace.main.lines = std::move(read.lines);
    expect_lines(workspace, read.diagnostics, text);
    if (has_errors(read.diagnostics)) return;

    const Project& project = workspace.main.project;
    const std::string written = write_project(project);
    expect_to_read_as(written, project);
    ASSERT_EQ(comments_in(written), comments_in(text)) << text;
    expect_to_read_as(rewrite_project(original, text), original);

    const Diagnostics checked = check(workspace);
    expect_lines(workspace, checked, text);
    // The Modeler shows the C++ of a class with errors too.
    if (!project.atomics.empty()) class_sources(workspace, dice.pick(project.atomics).name);
    if (!project.coupleds.empty()) class_sources(workspace, dice.pick(project.coupleds).name);
    if (has_errors(checked)) return;
    for (const SourceFile& source : model_sources(workspace, {}))
        ASSERT_EQ(source.text.find('\0'), std::string::npos) << text;
}

TEST(FuzzedModel, WithChangedLines) {
    play_rounds(400, [](Dice& dice) {
        const Sample& sample = dice.pick(samples());
        Lines lines = sample.lines;
        do change_a_line(dice, lines);
        while (dice.one_in(2));
        const char* const line_end = dice.one_in(8) ? "\r\n" : "\n";
        std::string text = dice.one_in(8) ? "\ufeff" : "";
        for (const std::string& line : lines) text += line + line_end;
        if (dice.one_in(8)) dice.damage(text, toml_words);
        follow_file(dice, text, sample.workspace);
    });
}

// Short files are quick, and these spellings are not the writer's.
TEST(FuzzedModel, OfAFewTables) {
    const Lines tables{
        "imports = [\n'a',\n\"b\"\n]\nprelude = \"\"\"\\\n a\\n\n\\u00e9\"\"\"\n",
        "enum = [\n{ name = 'E', values = [\n'a',\n'a'] }\n]\n",
        "message = []\n",
        "[[message]]\nname = 'M'\n[[message.fields]]\nname = 'é'\ntype = 'M'\nvalue = +1_0.0e1\n",
        "[[atomic]]\n'name' = 'A'\ngeneric = ['T']\nta = '''\nreturn 1;''''\nstates = []\n",
        "[[atomic.inputs]]\nname = 'in'\ntype = 'T'\ncount = 0o7\nposition = [\n1,\n'2',\n]\n",
        "[[coupled]]\nname = 'C'\nselect = [\n]\ncomponents = [{ name = 'a', class = 'A', states.k = 1 }]\n",
        "[[coupled]]\n[[coupled.components]]\nclass = 'C'\n[coupled.components.sysparams]\nk = -inf\n",
        "[[coupled.couplings]]\nfrom = 'a[ i ].out'\nto = ['a', '', 'in', '0']\nroute = [\n[1, 2],\n]\n",
        "[[experiment]]\nname = ''\nseed = '7'\nuntil = 1e3\nvary = [\n['k', 1],\n['k', '2']]\n",
        "[[experiment]]\nstart = 0\ndebug.a = 1\ndebug.'b*' = '2'\n[experiment.sysparams]\nk = true\n",
        "[[experiment.plots]]\nkind = 'xy'\nvariables = [\n'a',\n'b']\n"};
    play_rounds(3000, [&](Dice& dice) {
        std::string whole = "format = 1\n";
        for (std::size_t next = dice.below(tables.size()); next < tables.size(); next += 1 + dice.below(3)) {
            whole += tables[next];
            if (dice.one_in(3)) break;
        }
        Lines lines = lines_of(whole);
        while (dice.one_in(2)) change_a_line(dice, lines);
        std::string text;
        for (const std::string& line : lines)
            text += line + (dice.one_in(4) ? dice.word({" # a", "\n# b", "\n\n#", "\n# c\n", "\r"}) : "") + '\n';
        while (dice.one_in(3)) dice.damage(text, toml_words);
        follow_file(dice, text, {.main = {.project = read_project(whole).project}});
    });
}

TEST(FuzzedModel, WithChangedCode) {
    play_rounds(200, [](Dice& dice) {
        const Workspace& workspace = dice.pick(samples()).workspace;
        Project project = workspace.main.project;
        std::vector<std::string*> snippets;
        for_each_snippet(project, [&](SnippetKind, const Place&, std::string& text) { snippets.push_back(&text); });
        for (std::size_t changes = 1 + dice.below(8); changes > 0; --changes) {
            std::string& snippet = *dice.pick(snippets);
            if (dice.one_in(4)) snippet = *dice.pick(snippets);
            std::string damaged = snippet;
            do dice.damage(damaged, cpp_words);
            while (dice.one_in(2));
            // As an editor holds it: without broken letters.
            snippet = QString::fromStdString(damaged).toStdString();
        }
        const std::string text = write_project(project);
        ASSERT_EQ(read_project(text).project, project);
        follow_file(dice, text, workspace);
    });
}

}  // namespace
}  // namespace studio
