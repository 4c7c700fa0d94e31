// What the Modeler does without a window: undo, change signals, completion and first guesses.
#include "app/modeler/document/document.hpp"

#include <random>

#include "app/modeler/code/completion.hpp"
#include "app/modeler/document/choices.hpp"
#include "app/modeler/session/experiments.hpp"
#include "codegen/edit/class_templates.hpp"
#include "codegen/edit/clipboard.hpp"
#include "codegen/edit/grouping.hpp"
#include "codegen/edit/symbol.hpp"
#include "codegen/file/reader.hpp"
#include "codegen/file/writer.hpp"
#include "codegen/project/text.hpp"
#include "tests/modeler/modeler_fixture.hpp"

namespace studio::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

Workspace shop_workspace() { return {.main = {.project = read_project(shop_text).project}}; }

class RandomEdits {
public:
    explicit RandomEdits(unsigned seed) : random_(seed) {}

    std::size_t below(std::size_t count) { return random_() % count; }

    void apply(Workspace& workspace) {
        Project& project = workspace.main.project;
        const std::string fresh = "n" + std::to_string(++serial_);
        if (project.atomics.empty() || below(12) == 0)
            project.atomics.insert(somewhere_in(project.atomics), make_atomic(pick(atomic_templates).id, fresh));
        else if (project.coupleds.empty() || below(25) == 0)
            project.coupleds.emplace(somewhere_in(project.coupleds))->name = fresh;
        else if (below(5) == 0)
            edit_file(project, fresh);
        else if (below(2) == 0)
            edit_atomic(workspace, pick(project.atomics), fresh);
        else
            edit_diagram(workspace, pick(project.coupleds), fresh);
    }

private:
    template <class List>
    auto pick(List& list) -> decltype(list[0]) {
        return list[below(list.size())];
    }

    template <class T>
    typename std::vector<T>::iterator somewhere_in(std::vector<T>& list) {
        return list.begin() + below(list.size() + 1);
    }

    std::string text() {
        static const std::vector<std::string> pieces{"s.sigma", " ",  "\n", "'''", "\"",   "\\",
                                                     "#",       "é∞", "\t", "{",   "1.50", "<b>"};
        std::string result;
        for (std::size_t count = below(5); count > 0; --count) result += pick(pieces);
        return result;
    }

    void edit_file(Project& project, const std::string& fresh) {
        switch (below(6)) {
        case 0: project.prelude += text(); break;
        case 1: project.helpers = text(); break;
        case 2: project.enums.push_back({.name = fresh, .doc = text(), .values = {"a", "b"}}); break;
        case 3: project.messages.push_back({.name = fresh, .fields = {{.name = "id", .type = "int"}}}); break;
        case 4: std::swap(pick(project.atomics), pick(project.atomics)); break;
        default:
            project.experiments.push_back({.name = fresh + text(),
                                           .model = pick(project.coupleds).name,
                                           .until = below(99) / 7.0,
                                           .seed = random_()});
        }
    }

    void edit_atomic(Workspace& workspace, AtomicClass& atomic, const std::string& fresh) {
        using enum Symbol::Kind;
        switch (below(8)) {
        case 0:
            atomic.states.insert(somewhere_in(atomic.states),
                                 {.name = fresh, .type = "int", .value = text(), .doc = text()});
            break;
        case 1: atomic.inputs.push_back({.name = fresh, .type = "int", .count = text()}); break;
        case 2: rename_symbol(workspace, {model_class, {}, atomic.name}, fresh); break;
        case 3: rename_symbol(workspace, {state, atomic.name, "sigma"}, fresh); break;
        case 4:
            remove_symbol(workspace,
                          below(3) == 0 ? Symbol{model_class, {}, atomic.name} : Symbol{input, atomic.name, "in"});
            break;
        default: atomic.*pick(atomic_functions).code += text();
        }
    }

    void edit_diagram(Workspace& workspace, CoupledClass& coupled, const std::string& fresh) {
        const std::string owner = coupled.name;
        const Point point{static_cast<int>(below(900)) - 100, static_cast<int>(below(900))};
        if (coupled.components.empty() || below(4) == 0) {
            coupled.components.insert(somewhere_in(coupled.components),
                                      {.name = fresh, .class_name = pick(workspace.main.project.atomics).name});
            return;
        }
        const std::string one = pick(coupled.components).name;
        const std::string other = pick(coupled.components).name;
        switch (below(9)) {
        case 0:
            coupled.couplings.push_back(
                {.from = {.component = one, .port = "out"}, .to = {.component = other, .port = "in"}});
            break;
        case 1: coupled.notes.push_back({.text = text(), .position = point}); break;
        case 2: rename_symbol(workspace, {Symbol::Kind::component, owner, one}, fresh); break;
        case 3: remove_symbol(workspace, {Symbol::Kind::component, owner, one}); break;
        case 4: group_part(workspace, owner, {.components = {one, other}}, fresh); break;
        case 5: ungroup_component(workspace, owner, one); break;
        case 6: paste_part(workspace, owner, copy_part(workspace, owner, {.components = {one, other}}), point); break;
        default: pick(coupled.components).position = point;
        }
    }

    std::mt19937 random_;
    int serial_ = 0;
};

TEST(Undo, TakesBackRandomEditsByteForByteAndEveryStateReloadsEqual) {
    for (unsigned seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        Document document(shop_workspace());
        QUndoStack& stack = document.undo_stack();
        RandomEdits edits(seed);
        std::map<int, std::string> bytes_at{{0, write_project(document.project())}};
        for (int step = 0; step < 120; ++step) {
            if (edits.below(10) == 0) {
                stack.undo();
                ASSERT_EQ(write_project(document.project()), bytes_at[stack.index()]);
            }
            document.edit_workspace(
                "Edit", [&](Workspace& workspace) { edits.apply(workspace); }, edits.below(3) == 0 ? "merge" : "");
            const std::string& bytes = bytes_at[stack.index()] = write_project(document.project());
            const ReadResult reloaded = read_project(bytes);
            ASSERT_TRUE(reloaded.diagnostics.empty() && reloaded.project == document.project()) << bytes;
        }
        ASSERT_GT(stack.index(), 50);
        while (stack.canUndo()) {
            stack.undo();
            ASSERT_EQ(write_project(document.project()), bytes_at[stack.index()]);
        }
        EXPECT_TRUE(document.project() == shop_workspace().main.project);
        while (stack.canRedo()) {
            stack.redo();
            ASSERT_EQ(write_project(document.project()), bytes_at[stack.index()]);
        }
    }
}

TEST(Undo, AnEditThatThrowsOrChangesNothingLeavesNoTrace) {
    Document document(shop_workspace());
    EXPECT_FALSE(document.edit("Nothing", [](Project&) {}));
    const auto fail = [](Project& project) {
        project.atomics.clear();
        throw std::runtime_error("halfway");
    };
    EXPECT_THROW(document.edit("Half", fail), std::runtime_error);
    EXPECT_EQ(document.project().atomics.size(), 2);
    EXPECT_FALSE(document.is_modified());
}

TEST(Undo, ChangesSayWhatTheyTouch) {
    Document document(shop_workspace());
    Change last;
    QObject::connect(&document, &Document::changed, [&](const Change& change) { last = change; });

    document.edit_coupled("Shop", "Move", [](CoupledClass& shop) { shop.components[0].position = {10, 20}; });
    EXPECT_TRUE(last.touches(Section::coupled, "Shop") && !last.behaviour && !last.interface && !last.outline);
    document.edit_atomic("Server", "Type", [](AtomicClass& server) { server.ta = "return 1;"; });
    EXPECT_TRUE(last.behaviour && !last.interface && !last.touches(Section::coupled, "Shop"));
    document.edit_atomic("Server", "Rename", [](AtomicClass& server) { server.name = "Clerk"; });
    document.undo_stack().undo();
    EXPECT_TRUE(last.outline && last.replayed);
    EXPECT_EQ(last.renamed.at({Section::atomic, "Clerk"}), "Server");
    document.edit("Reorder", [](Project& project) { std::swap(project.atomics[0], project.atomics[1]); });
    EXPECT_TRUE(last.outline && last.renamed.empty());
}

class Completion : public testing::Test {
protected:
    Completion() {
        server().outputs = {{.name = "out", .type = "Job"}, {.name = "lanes", .type = "Job", .count = "3"}};
        server().states.push_back({.name = "by_id", .type = "std::map<int, std::vector<Job>>"});
        server().states.push_back({.name = "patience", .type = "Timer"});
    }

    AtomicClass& server() { return workspace_.main.project.atomics[1]; }
    CodeScope scope(std::string_view key) {
        return {workspace_, &server(), std::ranges::find(atomic_functions, key, &AtomicFunction::key)};
    }

    std::vector<std::string> offers(const std::string& code, std::string_view key = "delta_ext") {
        std::vector<std::string> names;
        for (const Member& offer : complete(scope(key), code).offers) names.push_back(offer.name);
        return names;
    }

    std::string argument(const std::string& code) {
        const std::optional<CallTip> tip = call_tip(scope("delta_ext"), code);
        return tip ? tip->text.substr(tip->argument_begin, tip->argument_end - tip->argument_begin) : "no tip";
    }

private:
    Workspace workspace_ = shop_workspace();
};

TEST_F(Completion, OffersWhatTheFunctionMayUse) {
    EXPECT_THAT(offers("s.p"), ElementsAre("phase", "patience"));
    EXPECT_THAT(offers("a = p."), ElementsAre("mean"));
    EXPECT_THAT(offers("x."), ElementsAre("in"));
    EXPECT_THAT(offers("y.", "lambda"), ElementsAre("out", "lanes"));
    EXPECT_THAT(offers("y.lanes[s.queue[0].id].", "lambda"), ElementsAre("send"));
    EXPECT_THAT(offers("rng.e"), ElementsAre("exponential", "erlang", "empirical"));
    EXPECT_THAT(offers("s.patience."), IsSupersetOf({"start", "due", "remaining"}));
    EXPECT_THAT(offers("s.phase = Phase::"), ElementsAre("idle", "busy"));
    EXPECT_THAT(offers("y."), IsEmpty());
    EXPECT_THAT(offers("rng.", "ta"), IsEmpty());
}

TEST_F(Completion, KnowsEachStateTypeOfTheEngine) {
    for (const char* type : engine_state_types) {
        server().states.back().type = type;
        EXPECT_FALSE(offers("s.patience.").empty()) << type;
    }
}

TEST_F(Completion, FindsMessageFieldsThroughContainersAndLocals) {
    for (const char* code : {"x.in.front().", "x.in[0].", "s.queue.back().", "s.by_id[3].front().", "Job next; next.",
                             "for (const Job& job : x.in) if (job.", "for (auto&& job : s.queue) { job.",
                             "const auto first = x.in.front();\nfirst.", "std::vector<Job> all; all[0]."})
        EXPECT_THAT(offers(code), ElementsAre("id", "born")) << code;
}

TEST_F(Completion, KeepsQuietWhereNoNameCanStand) {
    for (const char* code : {"// see s.", "/* s.", "log(\"s.", "a = 1.", "other.s.", ")].", ".", "auto a = a.",
                             "auto a = b; auto b = a; b."})
        EXPECT_THAT(offers(code), IsEmpty()) << code;
}

TEST_F(Completion, CallTipsFollowTheArgument) {
    EXPECT_EQ(argument("rng.triangular("), "low");
    EXPECT_EQ(argument("rng.triangular(std::min(1, 2), "), "mode");
    EXPECT_EQ(argument("rng.normal(1, (2 + "), "deviation");
    EXPECT_EQ(argument("rng.uniform(0, rng.exponential("), "mean");
    EXPECT_EQ(argument("rng.empirical({1, 2"), "values");
    EXPECT_EQ(argument("rng.uniform(1, "), "high");
    EXPECT_EQ(argument("rng.normal(1, 2)"), "no tip");
    EXPECT_EQ(argument("if ("), "no tip");
}

TEST(FirstExperiment, RunsTheOutermostModelAroundWhatIsShown) {
    Workspace workspace = shop_workspace();
    CoupledClass town;
    town.name = "Town";
    town.components = {{.name = "shop", .class_name = "Shop", .count = "2"},
                       {.name = "suburb", .class_name = "Town", .count = "0"}};
    workspace.main.project.coupleds.push_back(town);
    EXPECT_EQ(likely_root(workspace, "Server"), "Town");
    EXPECT_THAT(paths_below(workspace, "Town").states, IsSupersetOf({"shop[*].server.queue"}));
    EXPECT_THAT(make_experiment(workspace, "a", "Town").observe, ElementsAre("*"));
    EXPECT_THAT(make_experiment(workspace, "a", "Source").observe, IsEmpty());
    workspace.main.project.coupleds.clear();
    EXPECT_EQ(likely_root(workspace, "Server"), "Server");
    EXPECT_EQ(likely_root({}, ""), "");
}

}  // namespace
}  // namespace studio::test
