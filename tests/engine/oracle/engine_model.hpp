#pragma once

#include "devs/kernel/node.hpp"
#include "devs/model/builder.hpp"
#include "tests/engine/oracle/spec.hpp"

namespace oracle {

// The spec as a model for the engine, with the port arrays `in` and `out` and the states `history` and `sigma`. The
// root stands for the spec of the latest call, which must outlive the building.
devs::Root engine_root(const Spec& spec);

std::uint64_t history_of(devs::Node atomic);

}  // namespace oracle
