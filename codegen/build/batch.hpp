// Several atomic classes in one translation unit, which compiles in well under half the time of one unit each.
//
// An edit must not recompile a class's neighbours, so their object stays in use with the old version in it. Each member
// therefore has a namespace of its own, named by its cache key: no symbol of the old version can meet one of the new.
// The linker binds a class's one public symbol to the member that is wanted, and drops the members that are not.
#pragma once

#include <span>

#include "codegen/generate/sources.hpp"

namespace studio {

struct BatchMember {
    const SourceFile* header;
    const SourceFile* unit;  // it has a `batch_class`
    std::string key;
};

// How many of that many classes to compile together, so that all cores have work. 1 means each on its own.
std::size_t batch_size(std::size_t classes, std::size_t cores);

SourceFile batch_source(std::span<const BatchMember> members);

// `SYMBOL=SYMBOL`, for the linker.
std::string batch_binding(const BatchMember& member);

}  // namespace studio
