#include <gmock/gmock.h>

#include <bit>

#include "devs/model/time.hpp"
#include "devs/observe/vcd_writer.hpp"
#include "devs/observe/wide_csv_writer.hpp"
#include "tests/support/command.hpp"

namespace studio {
namespace {

using devs::Kind;

template <class Writer>
std::string exported(double end_time, const std::function<void(devs::RowWriter&)>& fill) {
    const ScratchFolder folder;
    Writer writer(folder.path("out"));
    devs::RowWriter rows([&](std::span<const char> bytes) { writer.write(bytes); });
    fill(rows);
    rows.flush();
    writer.close(end_time);
    return file_text(folder.path("out"));
}

void each_kind(devs::RowWriter& rows) {
    rows.write(0, rows.declare({"m[2]", "sigma", Kind::real}), std::bit_cast<devs::Bits>(devs::inf));
    rows.write(0, rows.declare({"m[2]", "phase", Kind::enumeration, false, {"idle", "busy"}}), 0);
    rows.write(0, rows.declare({"", "open", Kind::boolean}), 1);
    rows.write_text(0, rows.declare({"m[2]", "job.name", Kind::text}), "=1+1");
    const std::uint32_t port = rows.declare({"m[2]", "x.in", Kind::integer, true});
    rows.flush();
    rows.write(0.1 + 0.2, port, 5);
    rows.write(0.1 + 0.2, 1, 1);
    rows.write(0.1 + 0.2, port, 5);
    rows.write(0.1 + 0.2, 2, 0);
    rows.write(0.1 + 0.2, 2, 1);
    rows.write(1.25, port, static_cast<devs::Bits>(-2));
}

TEST(WideCsv, HoldsStatesAndLosesNoMessage) {
    EXPECT_EQ(exported<devs::WideCsvWriter>(2, each_kind), R"(time,m[2].sigma,m[2].phase,open,m[2].job.name,m[2].x.in
0,inf,idle,true,'=1+1,
0.3,inf,busy,true,'=1+1,5
0.3,inf,busy,true,'=1+1,5
1.25,inf,busy,true,'=1+1,-2
2,inf,busy,true,'=1+1,
)");
}

TEST(WideCsv, WithoutRowsIsAHeader) {
    EXPECT_EQ(exported<devs::WideCsvWriter>(2,
                                            [](devs::RowWriter& rows) {
                                                rows.declare({"a", "y.out", Kind::real, true});
                                            }),
              "time,a.y.out\n");
}

TEST(Vcd, HasScopesTypesAndTheCoarsestExactTick) {
    EXPECT_EQ(exported<devs::VcdWriter>(2, each_kind), R"($comment model time = 0 + tick * 1e-2 $end
$timescale 10 ms $end
$scope module model $end
$scope module m(2) $end
$scope module job $end
$var string 1 d name $end
$upscope $end
$var string 1 b phase $end
$var real 64 a sigma $end
$scope module x $end
$var integer 64 e in $end
$var event 1 j in_message $end
$upscope $end
$upscope $end
$var wire 1 c open $end
$upscope $end
$enddefinitions $end
#0
rinf a
sidle b
1c
s=1+1 d
#30
b101 e
1j
sbusy b
b101 e
1j
0c
1c
#125
b)" + std::string(63, '1') + R"(0 e
1j
#200
)");
}

TEST(Vcd, TicksFitAnyStartAndScale) {
    const auto toggled_at = [](double first, double second) {
        return exported<devs::VcdWriter>(devs::inf, [&](devs::RowWriter& rows) {
            rows.write(first, rows.declare({"", "on", Kind::boolean}), 0);
            rows.write(second, 0, 1);
        });
    };
    using testing::AllOf, testing::EndsWith, testing::HasSubstr;
    EXPECT_THAT(toggled_at(-2, 1.5), AllOf(HasSubstr("= -2 + tick * 1e-1 "), EndsWith("#0\n0a\n#35\n1a\n")));
    EXPECT_THAT(toggled_at(0, 3e-12), AllOf(HasSubstr("$timescale 1 ps"), EndsWith("#3\n1a\n")));
    EXPECT_THAT(toggled_at(1.0 / 3, 1e6), AllOf(HasSubstr("#33333333\n"), EndsWith("#100000000000000\n1a\n")));
    EXPECT_THAT(toggled_at(1e-3 / 3, 1e-3), AllOf(HasSubstr("$timescale 1 fs"), EndsWith("#1000000000000\n1a\n")));
    EXPECT_THAT(toggled_at(0, 1e30), AllOf(HasSubstr("tick * 1e16 "), EndsWith("#100000000000000\n1a\n")));
}

}  // namespace
}  // namespace studio
