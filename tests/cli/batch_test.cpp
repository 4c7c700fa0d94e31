// Many classes are compiled together, which must show in nothing but the time.
#include <gmock/gmock.h>

#include <QThread>

#include "tests/support/command.hpp"

namespace studio {
namespace {

constexpr int batched_classes = 10;

class ManyClasses : public testing::TestWithParam<const char*> {
protected:
    // Each class adds its number once. The first has these states and this `delta_int`, and its states are in line 5.
    Ended run(const std::string& states, const std::string& code) {
        std::string text = "format = 1\nprelude = '" + prelude + "'\n";
        std::string components;
        for (int index = 0; index < batched_classes; ++index) {
            const std::string number = std::to_string(index);
            text += "[[atomic]]\nname = 'Part" + number + "'\nstates = [" + (index == 0 ? states : "") +
                    "{ name = 'sum', type = 'int' }]\nta = 'return 1;'\ndelta_int = '" +
                    (index == 0 ? code : "s.sum += " + number + ';') + "'\n";
            components.append("{ name = 'p" + number).append("', class = 'Part" + number + "' },");
        }
        text += "[[coupled]]\nname = 'All'\ncomponents = [" + components +
                "]\n[[experiment]]\nname = 'default'\nmodel = 'All'\nuntil = 1\n";
        folder.write("calls", "");
        return run_devs({"run", folder.write("m.devs", text), "--json", "--final", "*"},
                        {compiler, "XDG_CACHE_HOME=" + folder.path("cache")});
    }

    qsizetype calls_with(const char* part) const {
        return QString::fromStdString(file_text(folder.path("calls"))).count(part);
    }

    std::string prelude;
    ScratchFolder folder;
    const std::string compiler =
        "CXX=sh " + folder.write("cxx", "echo \"$@\" >> " + folder.path("calls") + "; exec " + GetParam() + " \"$@\"");
};

TEST_P(ManyClasses, AreCompiledTogetherAndReplacedOneByOne) {
    // The first version's fault must not outlive it, though its code stays among its neighbours'.
    const Ended undefined = run("", "int absent(int); s.sum = absent(1);");
    EXPECT_THAT(undefined.err, testing::HasSubstr("absent"));
    if (QThread::idealThreadCount() < batched_classes) {
        EXPECT_EQ(calls_with(" -c classes/Part"), 0);
    }

    const Ended wider = run("{ name = 'text', type = 'std::string' },", "s.sum = 7; s.text = \"new\";");
    EXPECT_EQ(calls_with(" -c classes/Part") + calls_with(" -c batch"), 1);
    EXPECT_EQ(wider.final_number("p0.sum"), 7) << wider.err;
    EXPECT_EQ(wider.final_value("p0.text").toString().toStdString(), "new");
    for (int index = 1; index < batched_classes; ++index)
        EXPECT_EQ(wider.final_number('p' + std::to_string(index) + ".sum"), index);

    // A new prelude has them all compiled together again.
    prelude = "using Some = int;";
    const Ended refused = run("{ name = 'whole', type = 'int', value = 'std::sqrt(2.0)' },", "");
    EXPECT_THAT(refused.err, testing::HasSubstr("m.devs:5:"));
    EXPECT_EQ(refused.status, 2);

    prelude = "using Other = int;";
    EXPECT_THAT(run("", "s.sum = wrong;").err, testing::HasSubstr("m.devs:7:"));
    EXPECT_EQ(run("", "s.sum = 3;").final_number("p0.sum"), 3);
    EXPECT_EQ(calls_with(" -c classes/Part") + calls_with(" -c batch"), 1);
}

TEST(ManyClassesWithAStaticVariable, EachHaveTheirOwn) {
    const ScratchFolder folder;
    std::string text = "format = 1\nhelpers = 'static int next_id() { static int last = 0; return ++last; }'\n";
    std::string components;
    for (int index = 0; index < batched_classes; ++index) {
        const std::string name = "'Part" + std::to_string(index) + "'";
        text.append("[[atomic]]\nname = ")
            .append(name)
            .append("\nta = 'return inf;'\nstates = [{ name = 'id', type = 'int', value = 'next_id()' }]\n");
        components.append("{ name = 'p" + std::to_string(index)).append("', class = ").append(name).append(" },");
    }
    text += "[[coupled]]\nname = 'All'\ncomponents = [" + components +
            "]\n[[experiment]]\nname = 'default'\nmodel = 'All'\n";
    const Ended ended = run_devs({"run", folder.write("m.devs", text), "--json", "--final", "*"});
    for (int index = 0; index < batched_classes; ++index)
        EXPECT_EQ(ended.final_number('p' + std::to_string(index) + ".id"), 1) << ended.err;
}

INSTANTIATE_TEST_SUITE_P(Compilers, ManyClasses, testing::Values("g++", "clang++"));

}  // namespace
}  // namespace studio
