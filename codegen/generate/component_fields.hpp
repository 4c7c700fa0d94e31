// What a coupled class and an experiment share: both add components.
#pragma once

#include "codegen/generate/generators.hpp"
#include "codegen/project/text.hpp"

namespace studio {

inline bool is_given(const std::string& expression) { return !trimmed(expression).empty(); }

// The fields of component.mustache.
class ComponentFields {
public:
    ComponentFields(Generation& generation, const std::string& class_name, const ClassInstance& type,
                    const Place& place, NameSet& headers)
        : generation_(generation) {
        if (type) headers.insert(CppNames::file_name(type, ".hpp"));
        fields_.set("component_class", type ? generation.names.reference(type, generation.file) : class_name);
        fields_.set("anchor", generation.writer.anchor(place));
    }

    void set(const std::string& target, const std::string& value, const Place& place) {
        if (!is_given(value)) return;
        overrides_.emplace_back("target", target).set("value", generation_.writer.piece(value, place));
        uses_i_ |= uses_name(value, "i");
    }

    Fields done(const std::string& variable, const std::string& label, const std::string& count) {
        set_optional(fields_, "variable", variable);
        set_optional(fields_, "count", count);
        set_list(fields_, "overrides", overrides_);
        fields_.set("label", label);
        fields_.set("uses_i", uses_i_);
        return std::move(fields_);
    }

private:
    Generation& generation_;
    Fields fields_;
    FieldList overrides_;
    bool uses_i_ = false;
};

inline FieldList include_fields(const NameSet& headers) {
    FieldList includes;
    for (const std::string& header : headers) includes.emplace_back("include", header);
    return includes;
}

}  // namespace studio
