#include "codegen/build/batch.hpp"

#include <fmt/format.h>

#include "codegen/build/cache.hpp"

namespace studio {
namespace {

// A small model keeps one unit a class, and a cancelled build loses no more than a few seconds.
constexpr std::size_t fewest_worth_batching = 8;
constexpr std::size_t most_in_batch = 20;

std::string own_namespace(const BatchMember& member) { return "devs_" + member.key; }

// Its lines keep their numbers, which refusals at run time name.
std::string member_text(const SourceFile& file, const BatchMember& member) {
    std::string text = file.text;
    const auto replace = [&text](const std::string& old, const std::string& with) {
        if (const std::size_t at = text.find('\n' + old + '\n'); at != std::string::npos)
            text.replace(at + 1, old.size(), with);
    };
    const std::string& outer = member.unit->batch_class->name_space;
    replace("#pragma once", "");
    replace("#include \"" + member.header->name + '"', "");
    replace("namespace " + outer + " {", "namespace " + outer + "::" + own_namespace(member) + " {");
    return fmt::format("#line 1 \"{}\"\n{}\n", file.name, text);
}

// As in the Itanium C++ ABI.
std::string class_symbol(std::initializer_list<std::string_view> scopes) {
    std::string symbol = "_ZN";
    for (const std::string_view scope : scopes) symbol += fmt::format("{}{}", scope.size(), scope);
    return symbol + "10devs_classE";
}

}  // namespace

std::size_t batch_size(std::size_t classes, std::size_t cores) {
    if (classes < fewest_worth_batching) return 1;
    const std::size_t batches = ((classes - 1) / (cores * most_in_batch) + 1) * cores;
    return (classes - 1) / batches + 1;
}

SourceFile batch_source(std::span<const BatchMember> members) {
    std::string text;
    std::vector<std::string_view> keys;
    for (const BatchMember& member : members) {
        text += member_text(*member.header, member) + member_text(*member.unit, member);
        keys.emplace_back(member.key);
    }
    return {"batch-" + cache_key(keys) + ".cpp", text};
}

std::string batch_binding(const BatchMember& member) {
    const auto& [outer, name] = *member.unit->batch_class;
    return class_symbol({outer, name}) + '=' + class_symbol({outer, own_namespace(member), name});
}

}  // namespace studio
