#include "app/modeler/canvas/edits/wiring.hpp"

#include <gmock/gmock.h>

#include "codegen/project/endpoint.hpp"

namespace studio {
namespace {

Coupling written(const char* from, const char* to, const char* count = "") {
    return {.from = parse_endpoint(from), .to = parse_endpoint(to), .count = count};
}

TEST(Rewiring, ChangesOnlyTheEndThatWasDragged) {
    const auto rewired = [](Coupling old, const Coupling& proposed, bool keeps_from) {
        rewire(old, proposed, keeps_from);
        return old;
    };
    EXPECT_EQ(rewired(written("router.out[0]", "b.in"), written("router.out[1]", "b.in"), false),
              written("router.out[1]", "b.in"));
    EXPECT_EQ(rewired(written("a[p.k - 1].out", "b[0].in"), written("a[i].out", "c.in", "p.k"), true),
              written("a[p.k - 1].out", "c.in"));
    EXPECT_EQ(rewired(written("a.out", "b[i].in", "3"), written("a.out", "c.in"), true), written("a.out", "c.in"));
    EXPECT_EQ(rewired(written("a[i].out", "b.in", "3"), written("a[i].out", "c[i].in", "2"), true),
              written("a[i].out", "c[i].in", "2"));
}

TEST(Rewiring, TwoArraysThatBecomeSingleKeepOneWire) {
    CoupledClass coupled;
    coupled.components = {{.name = "a", .count = "3"}, {.name = "b", .count = "4"}};
    coupled.couplings = {written("a[i].out", "b[i].in", "3")};
    set_count(coupled, 0, "");
    set_count(coupled, 1, "");
    EXPECT_EQ(coupled.couplings.at(0), written("a.out", "b.in"));
}

}  // namespace
}  // namespace studio
